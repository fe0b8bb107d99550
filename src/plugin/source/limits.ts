import type { Place, Problem } from '../../report/problem.ts';

export const MAX_DEPTH = 100;
/** How many values a YAML file may stand for once its aliases are written out. */
export const MAX_VALUES = 2_000_000;

export const tooDeep = (at: Place): Problem => ({
  rule: 'file.unreadable',
  at,
  message: `values are nested more than ${MAX_DEPTH} levels deep`,
  fix: 'flatten the structure',
});

/** Whether parsed data is nested past the limit that keeps every recursive walk over it safe. */
export function isTooDeep(value: unknown, room = MAX_DEPTH): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return room === 0 || Object.values(value).some((item) => isTooDeep(item, room - 1));
}

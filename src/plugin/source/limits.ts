import type { Place, Problem } from '../../report/problem.ts';
import { MAX_DEPTH } from '../../support/json.ts';

/** How many values a YAML file may stand for once its aliases are written out. */
export const MAX_VALUES = 2_000_000;

export const tooDeep = (at: Place): Problem => ({
  rule: 'file.unreadable',
  at,
  message: `values are nested more than ${MAX_DEPTH} levels deep`,
  fix: 'flatten the structure',
});

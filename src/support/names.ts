import { escapeRegExp } from './secrets.ts';

/** Whether SERVER.FUNCTION is what a user's pattern means: itself, its server, or a name with `*` for any text. */
export function matchesName(pattern: string, name: string): boolean {
  if (pattern === name) return true;
  if (!pattern.includes('*')) return !pattern.includes('.') && name.startsWith(`${pattern}.`);
  return new RegExp(`^${pattern.split(/\*+/).map(escapeRegExp).join('.*')}$`, 's').test(name);
}

export const matchesAny = (patterns: readonly string[], name: string): boolean =>
  patterns.some((pattern) => matchesName(pattern, name));

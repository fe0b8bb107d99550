import { mapStrings } from './json.ts';
import { partsOf, SHORTEST_TELLING, spellingsOf } from './secret-forms.ts';

/** Hiding "1" or "on" would mangle every report and protect nothing. */
const SHORTEST_HIDDEN = 4;

// One list for the process: a value given to one plugin must not come out through another's report either.
const values = new Set<string>();
const spellings = new Set<string>();
let compiled: RegExp | undefined;

/** From now on `redact` hides this value and its parts, in each of their spellings. */
export function keepSecret(value: string): void {
  if (values.has(value)) return;
  values.add(value);
  for (const text of [value, ...partsOf(value.trim())]) {
    if (text.trim().length < SHORTEST_HIDDEN) continue;
    for (const spelling of spellingsOf(text)) spellings.add(spelling);
  }
  compiled = undefined;
}

export const isSecret = (value: string): boolean => values.has(value);

function pattern(): RegExp {
  compiled ??= new RegExp(
    [...spellings]
      .sort((a, b) => b.length - a.length)
      .map(toPattern)
      .join('|'),
    'g',
  );
  return compiled;
}

/** A short one is hidden only as a whole word. */
function toPattern(spelling: string): string {
  const literal = escapeRegExp(spelling);
  return spelling.length < SHORTEST_TELLING ? `(?<![A-Za-z0-9])${literal}(?![A-Za-z0-9])` : literal;
}

export function escapeRegExp(text: string): string {
  return text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');
}

export const hasSecrets = (): boolean => spellings.size > 0;

export const redact = (text: string): string => replaceSecrets(text, '***');

export function replaceSecrets(text: string, mark: string): string {
  return hasSecrets() ? text.replace(pattern(), mark) : text;
}

export function redactAll<T>(value: T): T {
  return hasSecrets() ? mapStrings(value, redact) : value;
}

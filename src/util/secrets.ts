import { mapStrings } from './json.ts';

/** Hiding "1" or "on" would mangle every report and protect nothing. */
const SHORTEST_HIDDEN = 4;
/** Below this length a value is hidden only as a whole word. */
const SHORTEST_HIDDEN_INSIDE_WORDS = 8;

// One list for the process: a value given to one plugin must not come out through another's report either.
const spellings = new Set<string>();
let pattern: RegExp | undefined;

/** From now on `redact` hides this value: as it is, escaped for JSON or a URL, in base64, and line by line. */
export function keepSecret(value: string): void {
  const escaped = JSON.stringify(value).slice(1, -1);
  const forms = [
    value.trim(),
    escaped,
    JSON.stringify(escaped).slice(1, -1),
    encodeURIComponent(value),
    Buffer.from(value)
      .toString('base64')
      .replace(/={1,2}$/, ''),
    ...value.split(/\r?\n/).filter((line) => line.trim().length >= SHORTEST_HIDDEN_INSIDE_WORDS),
  ];
  if (value.trim().length < SHORTEST_HIDDEN) return;
  for (const form of forms) spellings.add(form);
  const longestFirst = [...spellings].sort((a, b) => b.length - a.length);
  pattern = new RegExp(longestFirst.map(toPattern).join('|'), 'g');
}

function toPattern(spelling: string): string {
  const literal = escapeRegExp(spelling);
  return spelling.length < SHORTEST_HIDDEN_INSIDE_WORDS ? `(?<![A-Za-z0-9])${literal}(?![A-Za-z0-9])` : literal;
}

export function escapeRegExp(text: string): string {
  return text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');
}

export const hasSecrets = (): boolean => pattern !== undefined;

export const redact = (text: string): string => replaceSecrets(text, '***');

export function replaceSecrets(text: string, mark: string): string {
  return pattern ? text.replace(pattern, mark) : text;
}

export function redactAll<T>(value: T): T {
  return pattern ? mapStrings(value, redact) : value;
}

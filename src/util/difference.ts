import { isDeepStrictEqual } from 'node:util';
import { isObject, type JsonObject } from './json.ts';
import { redact } from './secrets.ts';
import { excerpt } from './text.ts';

const SHOWN = 600;

export const shown = (text: string): string => (text === '' ? '(empty)' : excerpt(text, SHOWN));

/** The part of a long text around `index`. */
export function around(text: string, index: number): string {
  if (index < SHOWN / 2) return shown(text);
  // The cut must not fall inside a secret, so it is made in the redacted text.
  const safe = redact(text);
  return `…${shown(safe.slice(Math.max(0, Math.min(index, safe.length) - SHOWN / 4)))}`;
}

/** Two texts, each cut to the line where they first differ. */
export function whereTheyDiffer(a: string, b: string): [string, string] {
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  const start = a.slice(0, same).lastIndexOf('\n') + 1;
  const label = start > 0 ? `(line ${a.slice(0, start).split('\n').length}) ` : '';
  const lineOf = (text: string) => {
    const end = text.indexOf('\n', same + 1);
    return label + around(text.slice(start, end < 0 ? undefined : end), same - start);
  };
  return [lineOf(a), lineOf(b)];
}

/** The path to the first value that differs, as `items[2].name`. */
export function firstDifference(a: unknown, b: unknown, path = ''): string {
  const bothLists = Array.isArray(a) && Array.isArray(b);
  if (!bothLists && !(isObject(a) && isObject(b))) return path;
  const left = a as JsonObject;
  const right = b as JsonObject;
  const key = Object.keys({ ...left, ...right }).find((each) => !isDeepStrictEqual(left[each], right[each]));
  if (key === undefined) return path;
  if (bothLists) return firstDifference(left[key], right[key], `${path}[${key}]`);
  return firstDifference(left[key], right[key], path ? `${path}.${key}` : key);
}

/** Labelled texts, one under the other and lined up. */
export function sideBySide(texts: Record<string, string>): string {
  const width = Math.max(...Object.keys(texts).map((label) => label.length)) + 2;
  const lines = Object.entries(texts).map(
    ([label, text]) => `${label}:`.padEnd(width) + text.replaceAll('\n', `\n${' '.repeat(width)}`),
  );
  return lines.join('\n');
}

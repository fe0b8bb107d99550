// What may differ between a recording and its replay: ids, times, and the patterns of an eval's `volatile`.
import { withTimeLimit } from '../system/time-limit.ts';
import { isObject } from '../util/json.ts';
import { escapeRegExp } from '../util/secrets.ts';

const ALWAYS = [
  /\b[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}\b/gi,
  /\b\d{4}-\d\d-\d\d[T ]\d\d:\d\d(:\d\d([.,]\d+)?)?(Z|[+-]\d\d:?\d\d)?/g,
  /\b(Mon|Tue|Wed|Thu|Fri|Sat|Sun),? (\d\d [A-Z][a-z]{2}|[A-Z][a-z]{2} \d\d) \d{4} \d\d:\d\d:\d\d( GMT([+-]\d{4} \([^()]*\))?)?/g,
];
/** Seconds or milliseconds since 1970, or else just a number of that length. */
const EPOCH = /(?<![\w.])[12]\d{9}(\d{3}|\.\d+)?(?!\w)/g;
const DAY = 86_400_000;

export const isToday = (milliseconds: number): boolean => Math.abs(milliseconds - Date.now()) < DAY;

export interface Masked {
  /** The text with a mark in place of each volatile value. */
  rest: string;
  values: string[];
  /** Those of them that the eval's own patterns took. */
  declared: string[];
}

export function mask(text: string, own: readonly RegExp[]): Masked {
  const values: string[] = [];
  const withoutOwn = maskOwn(text, own, values);
  const declared = [...values];
  return { rest: takeMatches(withoutOwn, ALWAYS, values), values, declared };
}

/** With the user's own patterns alone. What they match is added to `values`. */
export function maskOwn(text: string, own: readonly RegExp[], values: string[] = []): string {
  return own.length > 0 ? withTimeLimit('a volatile pattern', own.join(), () => takeMatches(text, own, values)) : text;
}

/** The same for data. A pattern is held against each value, and against each field as `name: value` and as JSON has it. */
export function maskData<T>(data: T, own: readonly RegExp[]): T {
  const visit = (value: unknown, name?: string): unknown => {
    if (Array.isArray(value)) return value.map((item) => visit(item));
    if (isObject(value)) return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, visit(item, key)]));
    const text = String(value);
    const masked = takeMatches(text, own, []);
    if (masked !== text) return masked;
    const json = JSON.stringify(value);
    const fields = name === undefined ? [] : [`${name}: ${text}`, `"${name}":${json}`, `"${name}": ${json}`];
    return fields.some((field) => takeMatches(field, own, []) !== field) ? '…' : value;
  };
  return own.length > 0 ? withTimeLimit('a volatile pattern', own.join(), () => visit(data) as T) : data;
}

function takeMatches(text: string, patterns: readonly RegExp[], values: string[]): string {
  const take = (rest: string, pattern: RegExp) =>
    rest.replace(new RegExp(pattern.source, `${pattern.flags.replace('g', '')}g`), (value) => {
      if (value === '') return value;
      values.push(value);
      return '…';
    });
  return patterns.reduce(take, text);
}

/** The pairs of stored and present values, where two texts differ in volatile values alone. */
export function pairVolatile(stored: Masked, now: Masked): [string, string][] | undefined {
  if (stored.rest.replace(EPOCH, '…') !== now.rest.replace(EPOCH, '…')) return undefined;
  const zip = (before: string[], after: string[]) =>
    before.map((value, i): [string, string] => [value, after[i] ?? '']).filter(([a, b]) => a !== b);
  const numbers = zip(stored.rest.match(EPOCH) ?? [], now.rest.match(EPOCH) ?? []);
  // A number is taken for a timestamp only if it tells today's time: an order's number must not be.
  const tellsToday = (number: string) => [1, 1000].some((unit) => isToday(Number(number) * unit));
  return numbers.every(([, after]) => tellsToday(after)) ? [...zip(stored.values, now.values), ...numbers] : undefined;
}

/** Gives a function that puts today's values in place of the stored ones that they were paired with. */
export function renamer(pairs: ReadonlyMap<string, string>): (text: string) => string {
  if (pairs.size === 0) return (text) => text;
  const values = [...pairs.keys()].sort((a, b) => b.length - a.length).map(escapeRegExp);
  const pattern = new RegExp(`(?<![A-Za-z\\d])(?:${values.join('|')})(?![A-Za-z\\d])`, 'g');
  return (text) => text.replace(pattern, (value) => pairs.get(value) ?? value);
}

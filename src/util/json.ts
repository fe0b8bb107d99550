import { orUndefined } from './errors.ts';
export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export const objectOf = (value: unknown): JsonObject => (isObject(value) ? value : {});
export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** As JSON Schema names it, with every number a `number`. */
export function typeOf(value: unknown): string {
  if (value === null) return 'null';
  return Array.isArray(value) ? 'array' : typeof value;
}

export const MAX_DEPTH = 100;

/** Whether parsed data is nested past the limit that keeps every recursive walk over it safe. */
export function isTooDeep(value: unknown, room = MAX_DEPTH): boolean {
  if (typeof value !== 'object' || value === null) return false;
  if (room === 0) return true;
  for (const item of Array.isArray(value) ? value : Object.values(value)) if (isTooDeep(item, room - 1)) return true;
  return false;
}

/** Parsed, a value takes some thirty times the memory of its two or three characters. */
export const MAX_VALUES = 2_000_000;

/** Whether JSON holds more values than the limit, told without parsing it. */
export function hasTooManyValues(text: string): boolean {
  if (text.length <= MAX_VALUES) return false;
  const marks = /["\\,[{]/g;
  let values = 0;
  let inString = false;
  while (values <= MAX_VALUES && marks.test(text)) {
    const mark = text[marks.lastIndex - 1];
    if (mark === '\\') marks.lastIndex++;
    else if (mark === '"') inString = !inString;
    else if (!inString) values++;
  }
  return values > MAX_VALUES;
}

/** The parsed value, or undefined where the text is not JSON or has too many values. */
export function tryJson(text: string): unknown {
  return orUndefined(() => (hasTooManyValues(text) ? undefined : JSON.parse(text)));
}

/** A string as it is, anything else as compact JSON. */
export function asText(value: unknown): string {
  return typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
}

/** Like `String`, which throws for a mapping that has a key named toString. */
export function scalarText(value: unknown): string {
  return typeof value === 'object' ? asText(value) : String(value);
}

/** A copy with every string, keys included, passed through `change`. */
export function mapStrings<T>(value: T, change: (text: string) => string): T {
  if (typeof value === 'string') return change(value) as T;
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, change)) as T;
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [change(key), mapStrings(item, change)])) as T;
}

/** A copy whose objects have sorted keys, so that equal values give equal bytes. */
export function sortKeys<T>(value: T): T {
  if (Array.isArray(value)) return value.map(sortKeys) as T;
  if (!isObject(value)) return value;
  const keys = Object.keys(value).sort();
  return Object.fromEntries(keys.map((key) => [key, sortKeys(value[key])])) as T;
}

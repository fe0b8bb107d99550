// Cuts the middle out of what is too long, since the end of a log or a file says as much as its start.
import { asText, isTooDeep, tryJson } from './json.ts';
import { redact } from './secrets.ts';
import { thousands } from './text.ts';

/** Stands where the middle was. */
const CUT = /… ([\d,]{1,15}) characters left out …/;
const ROOM_FOR_MARK = 40;
const LEAST_ROOM = 120;
/** Data with more fields than this, or deeper down, is cut as one text. */
const MOST_FIELDS = 50;
const DEEPEST_FIELD = 3;

export const wasShortened = (text: string): boolean => CUT.test(text);

/** At most `room` characters. Secrets go first, since half of one could no longer be recognised. */
export function shorten(whole: string, room: number): string {
  const text = redact(whole);
  if (text.length <= room) return text;
  const half = Math.floor((room - ROOM_FOR_MARK) / 2);
  const start = text.slice(0, half).replace(/[\ud800-\udbff]$/, '');
  const end = text.slice(-half).replace(/^[\udc00-\udfff]/, '');
  const middle = text.slice(start.length, -end.length);
  // A copy, since a slice would keep the whole of a huge text alive.
  return structuredClone(`${start}\n… ${thousands(lengthBeforeCut(middle))} characters left out …\n${end}`);
}

/** A text may be cut twice, and its mark must then count both parts. */
function lengthBeforeCut(text: string): number {
  const [mark, number] = CUT.exec(text) ?? [];
  if (mark === undefined || number === undefined) return text.length;
  return text.length - `\n${mark}\n`.length + Number(number.replaceAll(',', ''));
}

/** About the number of characters in data, without making them. */
export function sizeOf(value: unknown): number {
  if (typeof value === 'string') return value.length;
  if (typeof value !== 'object' || value === null) return 4;
  let size = 2;
  for (const [key, item] of Object.entries(value)) size += key.length + sizeOf(item);
  return size;
}

/** Cuts data field by field, so that a long one does not take the others with it. The long ones share `room`. */
export function shortenData(value: unknown, room: number, depth = 0): unknown {
  if (sizeOf(value) <= room) return value;
  if (typeof value !== 'object' || value === null) return shorten(asText(value), room);
  const fields = Object.entries(value);
  if (fields.length > MOST_FIELDS || depth === DEEPEST_FIELD) return shorten(asText(value), room);
  const long = fields.filter(([, item]) => sizeOf(item) > room / fields.length);
  const share = Math.max(LEAST_ROOM, Math.floor(room / Math.max(1, long.length)));
  if (Array.isArray(value)) return value.map((item) => shortenData(item, share, depth + 1));
  return Object.fromEntries(fields.map(([key, item]) => [shorten(key, share), shortenData(item, share, depth + 1)]));
}

/** Parsing rounds a number of this length. */
const LONG_NUMBER = /[:,[] ?-?[\d.]{16}/;

/** The object or list that a text is the JSON of, unless it would not be written back the same. */
export function dataIn(text: string): object | undefined {
  if (!/^\s*[[{]/.test(text) || LONG_NUMBER.test(text)) return undefined;
  const value = tryJson(text);
  return typeof value === 'object' && value !== null && !isTooDeep(value) ? value : undefined;
}

/** Like `shorten`, but JSON stays JSON. */
export function shortenText(text: string, room: number): string {
  if (text.length <= room) return text;
  const data = dataIn(text);
  if (!data) return shorten(text, room);
  const short = asText(shortenData(data, room));
  // Short fields, quotes and escapes come on top of the room.
  return short.length <= room * 4 ? short : shorten(text, room);
}

// A recording may hold anything in any field, so readers take fields through these.
import { asText, isObject, isTooDeep as nestsPast, tryJson } from '../../util/json.ts';

export const stringOf = (value: unknown): string | undefined =>
  typeof value === 'string' && value !== '' ? value : undefined;
export const idOf = (value: unknown): string | undefined =>
  typeof value === 'number' ? String(value) : stringOf(value);
export const tokensOf = (value: unknown): number =>
  typeof value === 'number' && Number.isFinite(value) && value > 0 ? value : 0;

const LATEST_DATE = 8.64e15;
/** As seconds this is the year 5138, and as milliseconds 1973. */
const MOST_SECONDS = 1e11;

/** Milliseconds since 1970, from a date as text, from seconds or from milliseconds. */
export function timeOf(value: unknown): number | undefined {
  const time = typeof value === 'string' ? Date.parse(value) : value;
  if (typeof time !== 'number' || !(time > 0 && time < LATEST_DATE)) return undefined;
  return Math.round(typeof value === 'number' && time < MOST_SECONDS ? time * 1000 : time);
}

/** Arguments that were stored as JSON text, as data. */
export function argumentsOf(value: unknown): unknown {
  return typeof value === 'string' ? (tryJson(value) ?? value) : value;
}

/** A recording cannot be corrected, so it gets more room than a file that somebody writes. */
export const isTooDeep = (value: unknown): boolean => nestsPast(value, 201);

export function dataText(value: unknown): string {
  if (value === null) return '';
  return isTooDeep(value) ? '[nested too deeply]' : asText(value);
}

/** The text of a string or of a list of content blocks. A picture becomes `[image]`. */
export function contentText(content: unknown): string {
  return Array.isArray(content) ? content.map(blockText).join('\n') : dataText(content);
}

function blockText(block: unknown): string {
  if (!isObject(block)) return dataText(block);
  if (typeof block.text === 'string') return block.text;
  return block.type === 'image' || block.type === 'input_image' ? '[image]' : dataText(block);
}

// Whether a request is the one that was recorded.
import { hash } from 'node:crypto';
import { isToday, mask, pairVolatile } from '../../../plugin/volatile.ts';
import { PLACEHOLDER } from '../../../system/placeholders.ts';
import { sortKeys, tryJson } from '../../../util/json.ts';
import { memoised } from '../../../util/memo.ts';
import { compareText } from '../../../util/text.ts';
import { bytesOf } from './body.ts';
import type { Request } from './exchange.ts';

/** A request as it is compared: in the same words, whatever the order of its parameters and keys. */
export interface Compared {
  /** With the method. */
  path: string;
  query: string;
  body: string;
}

export const comparedOf = memoised((request: Request): Compared => {
  const [path = '', query = ''] = request.url.split(/\?(.*)/s);
  const parameters = [...new URLSearchParams(query)].sort(([a], [b]) => compareText(a, b));
  return {
    path: `${request.method} ${new URLSearchParams(`path=${path.replace(/[+&]/g, encodeURIComponent)}`).get('path')}`,
    query: parameters.map(([name, value]) => `${name}=${value.replaceAll('&', '%26')}`).join('&'),
    body: bodyText(request),
  };
});

function bodyText(request: Request): string {
  const { json, text = '', base64 } = request;
  if (base64 !== undefined) return `bytes with the SHA-256 ${hash('sha256', bytesOf(request))}`;
  if (json !== undefined) return JSON.stringify(sortKeys(json));
  // Parsed, two long ids could become the same number.
  const data = /^\s*[[{]/.test(text) && !/\d{16}/.test(text) ? tryJson(text) : undefined;
  return data === undefined ? text : JSON.stringify(sortKeys(data));
}

export interface Leeway {
  volatile: readonly RegExp[];
  /** Whether the case, an earlier answer or the code gave this id or time. Then the server did not make it up, and it must not differ. */
  isGiven(value: string): boolean;
  /** Then a time that is not today's was probably worked out from that date, and not from the clock. */
  givesDate: boolean;
}

/** The pairs of recorded and present values where two texts differ in nothing else, and undefined where they do. */
export function pairsBetween(
  stored: string,
  now: string,
  { volatile, isGiven, givesDate }: Leeway,
): [string, string][] | undefined {
  const present = withPlaceholdersOf(stored, now);
  if (present === stored) return [];
  const before = mask(stored, volatile);
  const pairs = pairVolatile(before, mask(present, volatile));
  const isWorkedOut = (value: string) => givesDate && value.includes(':') && !isToday(Date.parse(value));
  const isMadeUp = (pair: [string, string]) => !pair.some(isGiven) && !isWorkedOut(pair[1]);
  return pairs?.every((pair) => before.declared.includes(pair[0]) || isMadeUp(pair)) ? pairs : undefined;
}

/** An equals sign at a word's end is the padding of base64. */
const BETWEEN_WORDS = /(["&?\s/<>]|=(?![="&\s<]|$))/;

/** Where the recording hides a credential, any word will do. */
function withPlaceholdersOf(stored: string, now: string): string {
  if (!stored.includes(PLACEHOLDER)) return now;
  const [before = [], after = []] = [stored, now].map((text) => text.split(BETWEEN_WORDS));
  const words = after.map((word, index) => {
    const [start = '', end] = before[index]?.split(PLACEHOLDER) ?? [];
    return end !== undefined && word.startsWith(start) && word.endsWith(end) ? before[index] : word;
  });
  return words.join('');
}

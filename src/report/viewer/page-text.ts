// A plugin's texts as the page holds them: without secrets or a terminal's codes, and not too long.
import { asText, mapStrings } from '../../util/json.ts';
import { redact } from '../../util/secrets.ts';
import { dataIn, shortenData, shortenText } from '../../util/shorten.ts';

export const LONGEST_TEXT = 20_000;

/** Colours and cursor moves; titles and links; the choice of a character set. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what it removes
const TERMINAL_CODES = /\x1b(\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(\x07|\x1b\\)|\([0-B])/g;
const COLOURS_IN_JSON = /\\u001b\[[\d;]*m/g;

/** A code may stand in the middle of a secret, so secrets go last. */
export const plain = (text: string): string => redact(text.includes('\x1b') ? text.replace(TERMINAL_CODES, '') : text);

/** For a quote of something that may have been JSON. */
export const plainQuote = (text: string): string => plain(text.replace(COLOURS_IN_JSON, ''));

export function pageText(text: string): string {
  const data = text.includes('\\u001b') ? dataIn(text) : undefined;
  return data ? pageJson(data) : shortenText(plain(text), LONGEST_TEXT);
}

export function pageJson(data: unknown): string {
  return asText(shortenData(mapStrings(data, plain), LONGEST_TEXT));
}

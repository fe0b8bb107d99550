// The value that a user most likely meant. A schema names one of these with the keyword `repair`.
import { parseDuration } from '../util/duration.ts';

const UNITS: [RegExp, string][] = [
  [/^(ms|msecs?|millis(econds?)?)$/, 'ms'],
  [/^(s|secs?|seconds?)$/, 's'],
  [/^(m|mins?|minutes?)$/, 'm'],
  [/^(h|hrs?|hours?)$/, 'h'],
];

function duration(text: string): string | undefined {
  const compact = text
    .toLowerCase()
    .replace(/\s+/g, '')
    .replace(/[a-z]+/g, (word) => UNITS.find(([spelling]) => spelling.test(word))?.[1] ?? '?');
  // Nothing can be done in no time, so the shortest that we take stands in for zero or less.
  if (/^-\d/.test(compact) || /^0+$/.test(compact) || parseDuration(compact) === 0) return '1s';
  return parseDuration(compact) ? compact : undefined;
}

function version(text: string): string | undefined {
  const [, major, minor = '0', patch = '0', rest = ''] =
    /^[vV]?(\d+)(?:\.(\d+))?(?:\.(\d+))?([-+][\dA-Za-z.-]+)?$/.exec(text.trim()) ?? [];
  return major && `${major}.${minor}.${patch}${rest}`;
}

/** As a literal, its classes would be built whenever this file is loaded. */
const OTHER_SCRIPT = String.raw`[^\P{L}\p{Script=Latin}]`;

export function slug(text: string, separator: '-' | '_'): string | undefined {
  // Dropping the letters of another script would make up a name.
  if (new RegExp(OTHER_SCRIPT, 'u').test(text)) return undefined;
  const words = text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .match(/[a-z\d]+/g);
  return words?.join(separator);
}

function vendorOf(modelName: string): string | undefined {
  if (/^claude/i.test(modelName)) return 'anthropic';
  return /^(gpt|chatgpt|o\d)/i.test(modelName) ? 'openai' : undefined;
}

function model(text: string): string | undefined {
  const [, named, rest = ''] = /^(?:(anthropic|openai)\s{0,9}[:/ ]\s{0,9})?([^\s:]+)$/i.exec(text.trim()) ?? [];
  const vendor = named?.toLowerCase() ?? vendorOf(rest);
  return vendor && `${vendor}:${rest}`;
}

export const REPAIRS: Record<string, (text: string) => string | undefined> = {
  duration,
  version,
  model,
  name: (text) => slug(text, '-'),
  id: (text) => slug(text, '_'),
};

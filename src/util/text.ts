import { distance } from 'fastest-levenshtein';
import { redact } from './secrets.ts';

/** 16000 as "16,000". Intl would do it, but takes longer to load than a small run takes. */
export function thousands(value: number): string {
  return String(value).replace(/(?<!\.\d{0,25})\B(?=(\d{3}){1,7}(?!\d))/g, ',');
}

/** "1 case", "2,000 cases". */
export function count(value: number, noun: string, plural = `${noun}s`): string {
  return `${thousands(value)} ${value === 1 ? noun : plural}`;
}

/** The start of a plugin's text. Secrets go first, since half of one could no longer be recognised. */
export function excerpt(text: string, length = 300): string {
  const safe = redact(text);
  if (safe.length <= length) return safe;
  return `${safe.slice(0, length).replace(/[\ud800-\udbff]$/, '')}… (${count(safe.length - length, 'more character')})`;
}

/** "a, b, c and 4 more". */
export function listSome(items: readonly string[], most = 8): string {
  const shown = items.slice(0, most).join(', ');
  return items.length > most ? `${shown} and ${thousands(items.length - most)} more` : shown;
}

const LONGEST_WORD = 300;

/** The candidate that `word` is probably a misspelling of. */
export function nearest(word: string, candidates: Iterable<string>): string | undefined {
  // Comparing two texts takes the product of their lengths.
  if (word.length > LONGEST_WORD) return undefined;
  let best: string | undefined;
  let bestDistance = Math.max(2, Math.floor(word.length / 3)) + 1;
  for (const candidate of candidates) {
    if (Math.abs(word.length - candidate.length) >= bestDistance) continue;
    const apart = distance(word.toLowerCase(), candidate.toLowerCase());
    if (apart < bestDistance && apart < word.length) {
      best = candidate;
      bestDistance = apart;
    }
  }
  return best;
}

/** Whether `word` is so near to `meant` that it can be corrected unasked. */
export function isTypo(word: string, meant: string): boolean {
  const bare = (text: string) => text.toLowerCase().replace(/[-_ ]/g, '');
  const a = bare(word);
  const b = bare(meant);
  const isSwap = distance(a, b) === 2 && [...a].sort().join() === [...b].sort().join();
  return isSwap || distance(a, b) <= (b.length > 8 ? 2 : 1);
}

/** A fix for a name that is not among `known`: the nearest one, or else the choice. */
export function suggest(word: string, known: readonly string[], whenNone: string): string {
  const near = nearest(word, known);
  if (near) return `change it to ${near}`;
  return known.length > 0 ? `use one of ${listSome(known)}` : whenNone;
}

/** Orders by code unit, the same in every locale. */
export function compareText(a: string, b: string): number {
  if (a === b) return 0;
  return a < b ? -1 : 1;
}

/** One word of a command that the user is to type. */
export function shellWord(word: string): string {
  return /^[\w./=:@-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** One pattern that matches what any of these does, in either case. */
export const anyOf = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join('|'), 'i');

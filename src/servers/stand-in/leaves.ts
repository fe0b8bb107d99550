// The plain values of an invented answer. Each says that all went well, and fits the name of its field.
import { wordsIn } from '../../core/tool-verbs.ts';
import type { Kind } from './shape.ts';

const DATE = '2024-01-02T03:04:05Z';

/** By the words of a field's name. The first that fits decides. */
const BY_NAME: [pattern: RegExp, value: string | number | boolean][] = [
  [/^(ok|success|successful|done|completed|is last( page)?)$/, true],
  [/^(is|has|can|was|should) |^(private|archived|deleted|draft|truncated|active|enabled|disabled)$/, false],
  [/^(status|state)$/, 'OK'],
  [/^(status code|code)$/, 200],
  [/\b(count|total|size|number|num|index|page|pages|limit|offset|score|amount|price|year|expires in)$|^total\b/, 1],
  [/\b(lat|lng|lon|latitude|longitude|width|height|duration|length)$/, 1],
  [/\b(at|date|time|timestamp|created|updated|modified|published)$/, DATE],
  [/\bemail( address)?$/, 'invented@example.com'],
  [/\b(id|key)$/, '1001'],
];

/** With `isSettled`, a validator has named the kind. */
export function makeLeaf(kind: Kind | undefined, name: string, isSettled = false): unknown {
  const words = wordsIn(name).join(' ');
  const suggested = BY_NAME.find(([pattern]) => pattern.test(words))?.[1];
  if (kind === 'null') return null;
  if (kind === 'date') return DATE;
  if (kind === 'number') return typeof suggested === 'number' ? suggested : 1;
  if (kind === 'boolean') return suggested === true;
  if (kind === 'url' || /\b(url|uri|href|link)$/.test(words))
    return `https://invented.example.com/${encodeURIComponent(name)}`;
  return suggested !== undefined && (!isSettled || typeof suggested === 'string')
    ? suggested
    : `invented ${name}`.trim();
}

/** Whether a text repeats one of the values above that stand for any text. */
export const quotesInvention = (text: string): boolean => /\binvented[ .@]/.test(text);

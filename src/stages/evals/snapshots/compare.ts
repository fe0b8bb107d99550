// Holds an answer against its snapshot, line by line.
import { diffArrays } from 'diff';
import { isToday, mask, pairVolatile } from '../../../plugin/volatile.ts';
import { whereTheyDiffer } from '../../../util/difference.ts';
import { count, excerpt } from '../../../util/text.ts';

const DATE = /\b\d{4}-\d\d-\d\d\b(?! \d\d:)/;
const UUID = /^[\da-f]{8}-[\da-f]{4}-/i;
const MOST_EDITS = 500;
const MOST_LINES = 30;
const LONGEST_LINE = 200;
const CONTEXT = 2;

/** The part that changed, with - for the snapshot's lines and + for today's. `isGiven` knows the values that came from outside. */
export function diffSnapshot(stored: string, now: string, isGiven: (value: string) => boolean): string | undefined {
  if (stored === now) return undefined;
  const before = stored.trimEnd().split('\n');
  const after = now.trimEnd().split('\n');
  // A line that differs only in what the server makes anew in each run is taken as it was stored.
  const shapes = new Map(before.map((line) => [findShape(line), line]));
  const steady = after.map((line, index) => {
    const candidates = [before[index], shapes.get(findShape(line))];
    return candidates.find((old) => old !== undefined && isRenewed(old, line, isGiven)) ?? line;
  });
  if (before.join('\n') === steady.join('\n')) return undefined;
  const parts = diffArrays(before, steady, { maxEditLength: MOST_EDITS }) ?? [
    { value: before, removed: true, added: false },
    { value: steady, removed: false, added: true },
  ];
  const lines = parts.flatMap(({ value, added, removed }, index) => {
    if (added || removed)
      return cutToChange(value, parts[index + (added ? -1 : 1)]?.value).map((line) => `${added ? '+' : '-'} ${line}`);
    return showContext(value, index > 0, index < parts.length - 1).map((line) => `  ${excerpt(line, LONGEST_LINE)}`);
  });
  const more = lines.length - MOST_LINES;
  return [...lines.slice(0, MOST_LINES), ...(more > 0 ? [`… and ${count(more, 'more line')}`] : [])].join('\n');
}

const findShape = (line: string): string => mask(line, [DATE]).rest.replace(/\d{10,13}(\.\d{1,9})?/g, '');

/** A new UUID, or the present time. Any other time is data, and so is a value that the server was given. */
function isRenewed(old: string, line: string, isGiven: (value: string) => boolean): boolean {
  if (old === line) return true;
  const pairs = pairVolatile(mask(old, [DATE]), mask(line, [DATE]));
  const isNew = (value: string) => UUID.test(value) || /^[\d.]+$/.test(value) || isToday(readTime(value));
  return pairs?.every(([, value]) => isNew(value) && !isGiven(value)) ?? false;
}

/** A date stands for its noon, so that it is today's in every time zone. */
const readTime = (value: string): number => Date.parse(DATE.test(value) ? `${value}T12:00Z` : value);

/** A long line is cut so that the place where it differs from its counterpart shows. */
function cutToChange(lines: string[], counterparts: string[] = []): string[] {
  return lines
    .slice(0, MOST_LINES + 1)
    .map((line, index) => (line.length > LONGEST_LINE ? whereTheyDiffer(line, counterparts[index] ?? '')[0] : line));
}

function showContext(lines: string[], followsChange: boolean, precedesChange: boolean): string[] {
  if (followsChange && precedesChange && lines.length <= 2 * CONTEXT + 1) return lines;
  return [
    ...(followsChange ? lines.slice(0, CONTEXT) : []),
    ...(followsChange && precedesChange ? ['…'] : []),
    ...(precedesChange ? lines.slice(-CONTEXT) : []),
  ];
}

// The few lines that show how one of a plugin's texts became another.
import { clip, printable } from '../util/printable.ts';
import { count } from '../util/text.ts';

/** A diff of up to this many lines is shown whole. */
const MOST_LINES = 8;
/** In a longer diff, for the removed lines and for the added lines. */
const MOST_OF_A_SIDE = 3;
/** Matching takes the product of the two sides' lengths. */
const MOST_MATCHED = 300;
const LONGEST_LINE = 160;
/** What stays of the start that a long removed line shares with the line that replaces it. */
const LEAD_IN = 30;

interface Line {
  sign: '-' | '+' | ' ';
  text: string;
}

/** Printable lines that start with "- ", "+ " or two spaces. */
export function writeShortDiff(before: string, after: string): string[] {
  const lines = matchLines(splitLines(before), splitLines(after));
  const removed = lines.filter(({ sign }) => sign === '-');
  const added = lines.filter(({ sign }) => sign === '+');
  for (const [index, line] of removed.entries()) dropSharedStart(line, added[index]);
  if (lines.length <= MOST_LINES) return lines.map(spellLine);

  const shown = new Set([...removed.slice(0, MOST_OF_A_SIDE), ...added.slice(0, MOST_OF_A_SIDE)]);
  const isShown = (index: number) => shown.has(lines[index] as Line);
  const diff: string[] = [];
  let hasSkipped = false;
  for (const [index, line] of lines.entries()) {
    const isKept = isShown(index) || (line.sign === ' ' && (isShown(index - 1) || isShown(index + 1)));
    if (isKept && hasSkipped && diff.length > 0) diff.push('  …');
    if (isKept) diff.push(spellLine(line));
    hasSkipped = !isKept;
  }
  const more = removed.length + added.length - shown.size;
  return more > 0 ? [...diff, `  … and ${count(more, 'more changed line')}`] : diff;
}

const splitLines = (text: string): string[] => (text === '' ? [] : text.split('\n'));

/** `printable` would drop colours, and they may be all that differs. */
const spellLine = ({ sign, text }: Line): string =>
  `${sign} ${clip(printable(clip(text, LONGEST_LINE).replaceAll('\x1b', '\\x1b')), LONGEST_LINE)}`;

/** The longest run of lines that both sides have, in order, becomes the context. */
function matchLines(before: string[], after: string[]): Line[] {
  const height = Math.min(before.length, MOST_MATCHED);
  const width = Math.min(after.length, MOST_MATCHED);
  const table = new Uint16Array(height * width);
  const sharedFrom = (i: number, j: number) => (i < height && j < width ? (table[i * width + j] ?? 0) : 0);
  for (let i = height - 1; i >= 0; i--) {
    for (let j = width - 1; j >= 0; j--) {
      const withoutOne = Math.max(sharedFrom(i + 1, j), sharedFrom(i, j + 1));
      table[i * width + j] = before[i] === after[j] ? sharedFrom(i + 1, j + 1) + 1 : withoutOne;
    }
  }

  const lines: Line[] = [];
  let i = 0;
  let j = 0;
  while (i < before.length || j < after.length) {
    const old = before[i];
    const fresh = after[j];
    if (old !== undefined && old !== fresh && sharedFrom(i + 1, j) >= sharedFrom(i, j + 1)) {
      lines.push({ sign: '-', text: old });
      i++;
    } else {
      lines.push({ sign: old === fresh ? ' ' : '+', text: fresh ?? '' });
      if (old === fresh) i++;
      j++;
    }
  }
  return lines;
}

/** Two long lines that differ near their ends would look the same once they are cut. */
function dropSharedStart(removed: Line, added: Line | undefined): void {
  if (!added || Math.max(removed.text.length, added.text.length) <= LONGEST_LINE) return;
  let shared = 0;
  while (shared < removed.text.length && removed.text[shared] === added.text[shared]) shared++;
  if (shared <= LEAD_IN) return;
  for (const line of [removed, added])
    line.text = `…${line.text.slice(shared - LEAD_IN).replace(/^[\udc00-\udfff]/, '')}`;
}

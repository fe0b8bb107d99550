// Holds what one call did at the base against what it does now.
import { diffArrays, diffWords } from 'diff';
import { DIFFERENCE_KINDS } from '../../core/report.ts';
import { maskOwn } from '../../plugin/volatile.ts';
import { excerpt } from '../../util/text.ts';
import type { Kind } from './effects.ts';
import type { Played } from './play.ts';

/** Stands for a line that differed between two runs of one commit. */
const NOISE = '<varies>';
const MOST_EDITS = 400;
const MOST_SHOWN = 6;
const LONGEST_LINE = 160;

export interface Difference {
  kind: Kind;
  before: string;
  after: string;
  /** The words that differ. Calls with the same ones are taken to have one cause. */
  signature: string;
}

export interface Compared {
  difference?: Difference;
  isNoisy: boolean;
}

/** Each side has one or more runs of the same step. Only the most telling kind of difference is given. */
export function compareRuns(before: Played[], after: Played[], volatile: readonly RegExp[] = []): Compared {
  let isNoisy = false;
  const read = (runs: Played[], kind: Kind) => runs.map(({ effects }) => splitLines(effects[kind], volatile));
  for (const kind of DIFFERENCE_KINDS) {
    if (kind === 'answer' && !hasOwnWords(before, after)) continue;
    const [old, now] = [keepSteadyLines(read(before, kind)), keepSteadyLines(read(after, kind))];
    const hasNoise = !old || !now || old.includes(NOISE) || now.includes(NOISE);
    isNoisy ||= hasNoise;
    // All else follows from the outcome.
    if (hasNoise && kind === 'outcome') break;
    const difference = old && now && findDifference(kind, old, now);
    if (!difference) continue;
    if (kind !== 'outcome' && kind !== 'decision') return { difference, isNoisy };
    const [was, is] = [before, after].map((runs) => keepSteadyLines(read(runs, 'answer')) ?? []);
    const shown = { before: showOutcome(old, was), after: showOutcome(now, is) };
    return { difference: { kind, ...shown, signature: `${difference.signature} ${is?.[0] ?? ''}` }, isNoisy };
  }
  return { isNoisy };
}

/** The words of a crash, or of a programming error that both have, are not the plugin's to keep. */
function hasOwnWords([old]: Played[], [now]: Played[]): boolean {
  return !(old?.hasMistake && now?.hasMistake) && old?.effects.outcome !== 'crashed';
}

function splitLines(text: string | undefined, volatile: readonly RegExp[]): string[] {
  return text ? maskOwn(text, volatile).split('\n') : [];
}

/** Undefined where the runs do not even have as many lines. */
function keepSteadyLines([first = [], ...others]: string[][]): string[] | undefined {
  if (others.some(({ length }) => length !== first.length)) return undefined;
  return first.map((line, index) => (others.every((lines) => lines[index] === line) ? line : NOISE));
}

const isSameLine = (a: string, b: string): boolean => a === b || a === NOISE || b === NOISE;

function findDifference(kind: Kind, before: string[], after: string[]): Difference | undefined {
  if (before.length === after.length && before.every((line, index) => isSameLine(line, after[index] ?? '')))
    return undefined;
  const parts = diffArrays(before, after, { comparator: isSameLine, maxEditLength: MOST_EDITS }) ?? [
    { value: before, removed: true, added: false },
    { value: after, removed: false, added: true },
  ];
  const first = parts.findIndex(({ added, removed }) => added || removed);
  const end = parts.findIndex(({ added, removed }, index) => index > first && !added && !removed);
  const hunk = parts.slice(first, end < 0 ? undefined : end);
  const removed = hunk.flatMap((part) => (part.removed ? part.value : []));
  const added = hunk.flatMap((part) => (part.added ? part.value : []));
  // An indented line belongs to the request or the file that heads it.
  const above = parts[first - 1]?.value ?? [];
  const isIndented = (line = '') => line.startsWith('  ');
  const heading = isIndented(removed[0] ?? added[0]) ? above.findLast((line) => !isIndented(line)) : undefined;
  const context = [heading ?? above.at(-1)].filter((line) => line !== undefined).filter((line) => line.trim());
  const from = findCommonStart(removed[0] ?? '', added[0] ?? '');
  const show = (lines: string[]) => [...context.map((line) => shorten(line)), ...showSome(lines, from)].join('\n');
  return { kind, before: show(removed), after: show(added), signature: `${kind} ${listChangedWords(removed, added)}` };
}

function findCommonStart(a: string, b: string): number {
  let index = 0;
  while (index < a.length && a[index] === b[index]) index++;
  return index;
}

/** A long line is cut so that the place at `from` shows. */
function shorten(line: string, from = 0): string {
  const start = line.length > LONGEST_LINE && from > LONGEST_LINE / 2 ? from - 40 : 0;
  return (start > 0 ? '…' : '') + excerpt(line.slice(start), LONGEST_LINE);
}

function showSome(lines: string[], from = 0): string[] {
  const shown = lines.slice(0, MOST_SHOWN).map((line, index) => shorten(line, index === 0 ? from : 0));
  return lines.length > MOST_SHOWN ? [...shown, `… and ${lines.length - MOST_SHOWN} more lines`] : shown;
}

function showOutcome([outcome]: string[], [first, ...rest]: string[] = []): string {
  return showSome([first ? `${outcome}: ${first}` : `${outcome}`, ...rest.slice(0, 2)]).join('\n');
}

function listChangedWords(removed: string[], added: string[]): string {
  const [before = '', after = ''] = [removed, added].map(([line = '']) =>
    line.slice(0, 2000).replace(/\[\d+\]/g, '[]'),
  );
  const changed = diffWords(before, after).filter((part) => part.added || part.removed);
  return changed.map(({ added: isNew, value }) => (isNew ? '+' : '-') + value.trim()).join(' ');
}

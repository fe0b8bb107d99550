// How the comparison with the base is put into words, for the terminal and the summary alike.
import { getOrMake } from '../util/memo.ts';
import { compareText, count, listSome, thousands } from '../util/text.ts';
import type { BehaviourDifference, PluginReport } from './report.ts';
import { countDifferences, sum } from './totals.ts';

const MOST_SUBJECTS = 3;
const MOST_FILES = 3;
const MOST_RANGES = 4;

/** Makes a plugin's text fit to be shown, as the terminal or the summary needs it. */
export interface Quoting {
  name(raw: string): string;
  prose(raw: string): string;
}

export const DIFFERENCE_TITLES: Record<BehaviourDifference['kind'], string> = {
  outcome: 'Different outcome',
  decision: 'Different decision',
  request: 'Different request sent',
  program: 'Different program started',
  files: 'Different files written',
  answer: 'Different answer',
  listing: 'Different listing',
};

/** "shop.get, shop.list (24 calls) at src/a.ts:12". */
export function describeExtent({ subjects, calls, file, line }: BehaviourDifference, quote: Quoting): string {
  const names = subjects.map((subject) => quote.name(subject));
  const place = line === undefined ? file : `${file}:${line}`;
  const at = file && place ? ` at ${quote.name(place)}` : '';
  return `${listSome(names, MOST_SUBJECTS)} (${count(calls, 'call')})${at}`;
}

/** 'Input: {"id":"a1"}, when its API answers 404.' Empty for a listing that needs no setting to differ. */
export function describeExample(difference: BehaviourDifference, quote: Quoting): string {
  const { kind, subjects, input, when, standIn } = difference;
  const owner = subjects.length > 1 ? ` of ${quote.name(subjects[0] ?? '')}` : '';
  const hasInput = kind !== 'listing' || Object.keys(input).length > 0;
  const given = hasInput && `Input${owner}: ${quote.name(JSON.stringify(input))}`;
  const condition = when && `${given ? 'when' : 'When'} ${quote.prose(when)}`;
  const example = [given, condition].filter(Boolean).join(', ');
  return [example && `${example}.`, standIn && 'It rests on an invented API answer.'].filter(Boolean).join(' ');
}

/** How many calls stand behind the result, so that "no difference" is not read as more. Empty with no comparison. */
export function describeComparison(plugins: readonly PluginReport[]): string {
  const compared = plugins.flatMap(({ behaviour }) => behaviour ?? []);
  if (compared.length === 0) return '';
  const calls = sum(compared, (each) => each.calls);
  const noisy = sum(compared, (each) => each.noisy);
  const differences = countDifferences(plugins);
  if (calls + differences === 0) return 'No call was compared with the base.';
  const found = differences > 0 ? count(differences, 'difference') : 'No difference';
  const isOfSome = compared.length < plugins.length;
  const share = isOfSome ? ` to ${thousands(compared.length)} of ${count(plugins.length, 'plugin')}` : '';
  const noise = noisy > 0 ? ` (${thousands(noisy)} with noise, which was left out)` : '';
  return `${found} from the base in ${count(calls, 'call')}${share}${noise}.`;
}

/** "Reached 12 of 15 changed lines." Empty where none is known. */
export function describeChangedLines(plugins: readonly PluginReport[]): string {
  const total = sum(plugins, ({ lines }) => lines?.changed?.total ?? 0);
  const reached = sum(plugins, ({ lines }) => lines?.changed?.reached ?? 0);
  return total > 0 ? `Reached ${thousands(reached)} of ${count(total, 'changed line')}.` : '';
}

/** "No call reached the changes at src/a.ts:40-42, 50 and 7 more lines." Empty where all were reached. */
export function describeMissedLines(plugins: readonly PluginReport[], quote: Quoting): string {
  const byFile = new Map<string, Set<number>>();
  for (const { file, line } of plugins.flatMap(({ lines }) => lines?.changed?.missed ?? []))
    getOrMake(byFile, file, () => new Set()).add(line);
  if (byFile.size === 0) return '';

  const shown = [...byFile]
    .sort(([a], [b]) => compareText(a, b))
    .slice(0, MOST_FILES)
    .map(([file, lines]) => ({ file, ranges: joinRanges(lines).slice(0, MOST_RANGES) }));
  const places = shown.map(({ file, ranges }) => quote.name(`${file}:${ranges.map(spellRange).join(', ')}`));
  const named = sum(shown, ({ ranges }) => sum(ranges, ({ first, last }) => last - first + 1));
  const more = sum([...byFile.values()], (lines) => lines.size) - named;
  return `No call reached the changes at ${places.join('; ')}${more > 0 ? ` and ${count(more, 'more line')}` : ''}.`;
}

interface Range {
  first: number;
  last: number;
}

function joinRanges(lines: Set<number>): Range[] {
  const ranges: Range[] = [];
  for (const line of [...lines].sort((a, b) => a - b)) {
    const open = ranges.at(-1);
    if (open?.last === line - 1) open.last = line;
    else ranges.push({ first: line, last: line });
  }
  return ranges;
}

const spellRange = ({ first, last }: Range): string => (first === last ? `${first}` : `${first}-${last}`);

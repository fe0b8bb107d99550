import {
  DIFFERENCE_TITLES,
  describeChangedLines,
  describeComparison,
  describeExample,
  describeExtent,
  describeMissedLines,
  type Quoting,
} from '../core/behaviour-words.ts';
import type { BehaviourDifference, PluginReport } from '../core/report.ts';
import { clip, oneLine } from '../util/printable.ts';
import { count } from '../util/text.ts';
import type { Paint, Style } from './paint.ts';
import { writeShortDiff } from './short-diff.ts';

const MOST_DIFFERENCES = 10;
const SIGN_STYLES: Record<string, Style> = { '-': 'red', '+': 'green' };

const shorten = (raw: string): string => clip(oneLine(raw), 200);
const PLAIN: Quoting = { name: shorten, prose: shorten };

/** Paragraphs: each difference from the base, then how much the comparison covered. */
export function describeBehaviour(plugins: PluginReport[], paint: Paint): string[][] {
  const differences = plugins.flatMap(({ name, behaviour }) =>
    (behaviour?.differences ?? []).map((difference) => ({ difference, owner: plugins.length > 1 ? name : '' })),
  );
  const shown = differences.slice(0, MOST_DIFFERENCES);
  const more = differences.length - shown.length;
  const coverage = [
    more > 0 ? `And ${count(more, 'more difference')}, which the JSON report has.` : '',
    [describeComparison(plugins), describeChangedLines(plugins)].filter(Boolean).join(' '),
    describeMissedLines(plugins, PLAIN),
  ];
  return [
    ...shown.map(({ difference, owner }) => describeDifference(difference, owner, paint)),
    coverage.filter(Boolean),
  ];
}

function describeDifference(difference: BehaviourDifference, owner: string, paint: Paint): string[] {
  const title = `${DIFFERENCE_TITLES[difference.kind]}${owner && ` in ${shorten(owner)}`}`;
  const example = describeExample(difference, PLAIN);
  const diff = writeShortDiff(difference.before, difference.after);
  return [
    `${paint('bold', title)}: ${describeExtent(difference, PLAIN)}`,
    ...(example ? [`  ${example}`] : []),
    ...diff.map((line) => `  ${paint('dim', '|')} ${paint(SIGN_STYLES[line.charAt(0)] ?? 'dim', line)}`),
    ...(difference.call ? [`  To see it again: ${oneLine(difference.call)}`] : []),
  ];
}

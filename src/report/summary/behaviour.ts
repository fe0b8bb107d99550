import {
  DIFFERENCE_TITLES,
  describeChangedLines,
  describeComparison,
  describeExample,
  describeExtent,
} from '../../core/behaviour-words.ts';
import type { BehaviourDifference, PluginReport } from '../../core/report.ts';
import { count } from '../../util/text.ts';
import { writeShortDiff } from '../short-diff.ts';
import { CLOSE_FOLD, codeBlock, listItem, MARKDOWN, openFold, text } from './markdown.ts';
import type { AddRest, Page } from './page.ts';

/** How much was compared, and then the first `mostOpen` differences in the open and the rest folded. */
export function addDifferences(page: Page, plugins: PluginReport[], mostOpen: number): AddRest {
  const comparison = describeComparison(plugins);
  if (!comparison) return () => [];
  const entries = plugins
    .flatMap(({ name, behaviour }) =>
      (behaviour?.differences ?? []).map((difference, rank) => ({ name, difference, rank })),
    )
    // Each plugin's first difference comes before the second of any, so that one plugin hides no other.
    .sort((a, b) => a.rank - b.rank)
    .map(({ name, difference }, i) => listItem(i + 1, writeEntry(difference, plugins.length > 1 ? name : undefined)));

  const coverage = [comparison, describeChangedLines(plugins)].filter(Boolean).join(' ');
  page.add(`### What changed in behaviour\n\n${coverage}\n\n`);
  const rest = entries.slice(page.addSome('', entries.slice(0, mostOpen), ''));
  const place = page.keepPlace();
  return () => {
    const missing = rest.length - place.addSome(openFold(count(rest.length, 'more difference')), rest, CLOSE_FOLD);
    return missing > 0 ? [count(missing, 'difference')] : [];
  };
}

function writeEntry(difference: BehaviourDifference, owner: string | undefined): string {
  const title = `**${DIFFERENCE_TITLES[difference.kind]}**${owner === undefined ? '' : ` in ${text(owner, 100)}`}`;
  const lines = [`${title}: ${describeExtent(difference, MARKDOWN)}`, describeExample(difference, MARKDOWN)];
  const words = lines.filter(Boolean).join('<br>');
  const diff = writeShortDiff(difference.before, difference.after);
  const block = [...diff, ...(difference.call ? [`# to see it again: ${difference.call}`] : [])];
  return block.length > 0 ? `${words}\n\n${codeBlock(block.join('\n'), 10_000, 'diff')}` : words;
}

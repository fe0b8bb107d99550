import { describeMissedLines } from '../../core/behaviour-words.ts';
import type { Report } from '../../core/report.ts';
import { listUntested } from '../../core/tested.ts';
import { count, listSome } from '../../util/text.ts';
import { CLOSE_FOLD, MARKDOWN, openFold, text } from './markdown.ts';
import type { AddRest, Page } from './page.ts';

const MOST_OPEN_ITEMS = 3;
const MOST_NAMES = 3;

/** The changed lines that no call reached, and each reason why something did not run. */
export function addUntested(page: Page, report: Report): AddRest {
  const reasons = listUntested(report).map(({ reason, plugins }) => {
    const names = plugins.map((name) => text(name, 100));
    // Our own words come first: at the start of an item, a plugin's text could open a list or a heading.
    const label = report.plugins.length > 1 ? `In ${listSome(names, MOST_NAMES)}` : 'Skipped';
    return `${label}: ${text(reason, 700)}.`;
  });
  const items = [describeMissedLines(report.plugins, MARKDOWN), ...reasons]
    .filter(Boolean)
    .map((item) => `- ${item}\n`);
  const rest = items.slice(page.addSome('### What was not tested\n\n', items.slice(0, MOST_OPEN_ITEMS), '\n'));
  const place = page.keepPlace();
  return () => {
    const missing = rest.length - place.addSome(openFold(count(rest.length, 'more reason')), rest, `\n${CLOSE_FOLD}`);
    return missing > 0 ? [`${count(missing, 'reason')} for not testing`] : [];
  };
}

import type { Finding } from '../../core/report.ts';
import { placeOf, tally } from '../../core/totals.ts';
import { CLOSE_FOLD, code, codeBlock, openFold, text } from './markdown.ts';
import type { Page } from './page.ts';
import { ICONS } from './table.ts';

const MOST_UNFOLDED = 10;

function entry(finding: Finding, number: number, withDetail: boolean): string {
  const icon = ICONS[finding.severity === 'error' ? 'failed' : 'warning'];
  // The <br> keeps the plugin's text off the start of a line, where it could open a list or a heading.
  const what = `${icon} **${text(finding.rule)}** at ${code(placeOf(finding))}<br>${text(finding.message, 1000)}`;
  const between = withDetail && finding.detail ? `\n${codeBlock(finding.detail)}\n` : '<br>';
  const marker = `${number}. `;
  const item = `${marker}${what}${between}**Fix:** ${text(finding.fix, 1000)}${finding.fixable ? ' (`plugin-gate lint --fix` does this)' : ''}`;
  return `${item.replaceAll('\n', `\n${' '.repeat(marker.length)}`)}\n\n`;
}

export interface FindingsLeftOut {
  findings: Finding[];
  /** How many findings are there without their evidence. */
  details: number;
}

/** The first findings in the open and the rest folded. Evidence gives way before a finding does. */
export function addFindings(page: Page, findings: Finding[]): FindingsLeftOut {
  const first = findings.slice(0, MOST_UNFOLDED).map((finding, i) => entry(finding, i + 1, true));
  const unfolded = page.addSome('### What to fix\n\n', first, '');

  const rest = findings.slice(unfolded);
  const open = openFold(`More to fix: ${tally(rest)}`);
  const whole = rest.map((finding, i) => entry(finding, unfolded + i + 1, true));
  if (rest.length === 0 || page.add(open + whole.join('') + CLOSE_FOLD)) return { findings: [], details: 0 };

  const short = rest.map((finding, i) => entry(finding, unfolded + i + 1, false));
  const folded = page.addSome(open, short, CLOSE_FOLD);
  return { findings: rest.slice(folded), details: rest.slice(0, folded).filter(({ detail }) => detail).length };
}

import type { Finding } from '../../core/report.ts';
import { placeOf, tally } from '../../core/totals.ts';
import { count } from '../../util/text.ts';
import { CLOSE_FOLD, code, codeBlock, listItem, openFold, text } from './markdown.ts';
import type { AddRest, Page } from './page.ts';
import { ICONS } from './table.ts';

export const MOST_OPEN_FINDINGS = 3;
const MOST_OPEN_EVIDENCE_LINES = 8;

type Evidence = 'open' | 'folded' | 'none';

function entry(finding: Finding, number: number, evidence: Evidence): string {
  const icon = ICONS[finding.severity === 'error' ? 'failed' : 'warning'];
  // The <br> keeps the plugin's text off the start of a line, where it could open a list or a heading.
  const what = `${icon} **${text(finding.rule)}** at ${code(placeOf(finding))}<br>${text(finding.message, 1000)}`;
  const fix = `**Fix:** ${text(finding.fix, 1000)}${finding.fixable ? ' (`plugin-gate lint --fix` does this)' : ''}`;
  if (evidence === 'none' || !finding.detail) return listItem(number, `${what}<br>${fix}`);
  const block = codeBlock(finding.detail);
  if (evidence === 'open') return listItem(number, `${what}\n${block}\n${fix}`);
  return listItem(number, `${what}<br>${fix}\n${openFold('Evidence')}${block}\n\n${CLOSE_FOLD.trimEnd()}`);
}

/** A screen has room for one short piece of evidence. */
function chooseEvidence({ detail = '' }: Finding, index: number): Evidence {
  return index === 0 && detail.trimEnd().split('\n').length <= MOST_OPEN_EVIDENCE_LINES ? 'open' : 'folded';
}

/** The first findings in the open and the rest folded. Evidence gives way before a finding does. */
export function addFindings(page: Page, findings: Finding[]): AddRest {
  const first = findings
    .slice(0, MOST_OPEN_FINDINGS)
    .map((finding, i) => entry(finding, i + 1, chooseEvidence(finding, i)));
  const unfolded = page.addSome('### What to fix\n\n', first, '');
  const place = page.keepPlace();
  return () => addFolded(place, findings.slice(unfolded), unfolded + 1);
}

function addFolded(page: Page, findings: Finding[], firstNumber: number): string[] {
  const open = openFold(`More to fix: ${tally(findings)}`);
  const whole = findings.map((finding, i) => entry(finding, firstNumber + i, 'open'));
  if (findings.length === 0 || page.add(open + whole.join('') + CLOSE_FOLD)) return [];

  const short = findings.map((finding, i) => entry(finding, firstNumber + i, 'none'));
  const folded = page.addSome(open, short, CLOSE_FOLD);
  const missing = findings.slice(folded);
  const bare = findings.slice(0, folded).filter(({ detail }) => detail);
  return [
    ...(missing.length > 0 ? [`${count(missing.length, 'finding')} (${tally(missing)})`] : []),
    ...(bare.length > 0 ? [`the evidence of ${count(bare.length, 'finding')}`] : []),
  ];
}

import { type Report, verdictOf } from '../../core/report.ts';
import { testedLines } from '../../core/tested.ts';
import {
  allFindings,
  failOnNote,
  outcome,
  partialNote,
  pluginsInVerdict,
  recordingNote,
  tally,
} from '../../core/totals.ts';
import { formatDuration } from '../../util/duration.ts';
import { count } from '../../util/text.ts';
import { about, folds } from './details.ts';
import { addFindings } from './findings.ts';
import { code, codeBlock, text } from './markdown.ts';
import { Page } from './page.ts';
import { gateTable, ICONS, iconOf } from './table.ts';

/** Kept free for the sentence that says what was left out. */
const LEFT_OUT_BYTES = 300;

export interface SummaryOptions {
  maxBytes: number;
  /** Sentences of the caller's own, in Markdown, to stand under the table. */
  notes?: readonly string[];
}

/** The Markdown step summary. Room goes to the verdict, then the table, then what to fix, then the folded detail. */
export function renderSummary(report: Report, { maxBytes, notes = [] }: SummaryOptions): string {
  const page = new Page(maxBytes - LEFT_OUT_BYTES);
  if (!page.add(verdict(report))) return orNothing(`${heading(report)}\n\n`, maxBytes);

  const table = gateTable(report);
  const rowsLeftOut = table.rows.length - page.addSome(table.head, table.rows, '\n');
  const nothing = report.plugins.length === 0 && 'No plugin needed checking, so every gate was skipped.';
  const partial = text(partialNote(report) ?? '');
  for (const note of [nothing, partial, recordingNote(report), failOnNote(report), ...notes])
    if (note) page.add(`${note}\n\n`);
  const { findings, details } = addFindings(page, allFindings(report));
  const detail = folds(report, { withGates: !table.isWhole });
  const foldsLeftOut = detail.length - page.addSome('### Details\n\n', detail, '');

  const leftOut = [
    rowsLeftOut > 0 && `${count(rowsLeftOut, 'row')} of the table`,
    findings.length > 0 && `${count(findings.length, 'finding')} (${tally(findings)})`,
    details > 0 && `the evidence of ${count(details, 'finding')}`,
    foldsLeftOut > 0 && `${count(foldsLeftOut, 'section')} of details`,
  ].filter(Boolean);
  if (leftOut.length === 0) return page.toString();
  return `${page}**Left out to fit the size limit:** ${leftOut.join('; ')}. The log and the JSON report have every finding.\n\n`;
}

/** The summary of a run that ended with exit code 2. */
export function renderCannotRun(message: string, maxBytes: number): string {
  const summary = `## ${ICONS.failed} plugin-gate could not run\n\n${codeBlock(message)}\n\nThere is no verdict, so the step fails with exit code 2.\n\n`;
  return orNothing(summary, maxBytes);
}

const orNothing = (summary: string, maxBytes: number): string =>
  Buffer.byteLength(summary) <= maxBytes ? summary : '';

const heading = (report: Report): string => `## ${iconOf(report)} plugin-gate ${verdictOf(report)}`;

function verdict(report: Report): string {
  const only = report.plugins.length === 1 ? report.plugins[0] : undefined;
  const subject = only ? text(only.name, 100) : pluginsInVerdict(report);
  const result = outcome(report).replace(/^no/, 'No');
  const base = report.plugins.find(({ change }) => change?.base)?.change?.base;
  const compared = base ? [`compared with ${code(base.slice(0, 7))}`] : [];
  const facts = [`**${result}**`, ...(only ? [about(only)] : []), ...compared, formatDuration(report.durationMs)];
  const lines = [facts.join(' · '), ...testedLines(report).map((line) => text(line, 700))];
  return `${heading(report)}: ${subject}\n\n${lines.join('<br>')}\n\n`;
}

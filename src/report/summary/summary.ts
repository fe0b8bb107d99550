import { describeChangedLines, describeComparison, describeMissedLines } from '../../core/behaviour-words.ts';
import { type Report, verdictOf } from '../../core/report.ts';
import { describeCalled } from '../../core/tested.ts';
import {
  allFindings,
  failOnNote,
  outcome,
  partialNote,
  pluginsInVerdict,
  recordingNote,
  worstFirst,
} from '../../core/totals.ts';
import { formatDuration } from '../../util/duration.ts';
import { count } from '../../util/text.ts';
import { addDifferences } from './behaviour.ts';
import { addChanges } from './change.ts';
import { about, folds } from './details.ts';
import { addFindings, MOST_OPEN_FINDINGS } from './findings.ts';
import { code, codeBlock, MARKDOWN, text } from './markdown.ts';
import { Page } from './page.ts';
import { isQuiet } from './quiet.ts';
import { addGateTable, countCalmGates, ICONS, iconOf } from './table.ts';
import { addUntested } from './untested.ts';

/** Kept free for the sentence that says what was left out. */
const LEFT_OUT_BYTES = 400;

export interface SummaryOptions {
  maxBytes: number;
  /** Sentences of the caller's own, in Markdown, to stand under the verdict. */
  notes?: readonly string[];
}

/** The Markdown step summary. Room goes to all that is in the open, and then to the folds from the top down. */
export function renderSummary(report: Report, { maxBytes, notes = [] }: SummaryOptions): string {
  const page = new Page({ bytes: maxBytes - LEFT_OUT_BYTES });
  if (!page.add(verdict(report))) return orNothing(`${heading(report)}\n\n`, maxBytes);

  const nothing = report.plugins.length === 0 && 'No plugin needed checking, so every gate was skipped.';
  const partial = text(partialNote(report) ?? '');
  for (const note of [nothing, partial, recordingNote(report), failOnNote(report), ...notes])
    if (note) page.add(`${note}\n\n`);
  if (report.plugins.length === 0) return page.toString();

  const leftOut = isQuiet(report) ? addOneFold(page, report) : addParts(page, report);
  if (leftOut.length === 0) return page.toString();
  return `${page}**Left out to fit the size limit:** ${leftOut.join('; ')}. The log and the JSON report have every finding.\n\n`;
}

/** Returns what did not fit. */
function addParts(page: Page, report: Report): string[] {
  const plugins = worstFirst(report.plugins);
  const findings = allFindings(report);
  const rests = [
    addFindings(page, findings),
    // Findings and differences share the first screen.
    addDifferences(page, plugins, Math.max(1, MOST_OPEN_FINDINGS - findings.length)),
    addChanges(page, plugins),
    addUntested(page, report),
    addGateTable(page, plugins),
  ];
  return [...rests.flatMap((addRest) => addRest()), ...addDetails(page, report)];
}

/** Returns what did not fit. */
function addOneFold(page: Page, report: Report): string[] {
  const inside = page.addFold(`Details: ${countCalmGates(report.plugins.flatMap(({ gates }) => gates))}`);
  const called = describeCalled(report).join(' ');
  // The comparison has taken this sentence's place under the verdict.
  if (called && describeComparison(report.plugins)) inside.add(`${called}\n\n`);
  return addDetails(inside, report);
}

function addDetails(page: Page, report: Report): string[] {
  const detail = folds(report);
  const missing = detail.length - page.addSome('', detail, '');
  return missing > 0 ? [`${count(missing, 'section')} of details`] : [];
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
  const lines = [facts.join(' · '), describeTesting(report)].filter(Boolean);
  return `${heading(report)}: ${subject}\n\n${lines.join('<br>')}\n\n`;
}

/** A quiet run has only this line to say what its pass is worth. */
function describeTesting(report: Report): string {
  const { plugins } = report;
  const called = describeCalled(report).join(' ');
  if (!isQuiet(report)) return called;
  const sentences = [
    describeComparison(plugins) || called,
    describeChangedLines(plugins),
    describeMissedLines(plugins, MARKDOWN),
  ];
  return sentences.filter(Boolean).join(' ');
}

import * as core from '@actions/core';
import type { Finding, Report } from '../core/report.ts';
import { allFindings, tally } from '../core/totals.ts';
import { clip, clipMiddle, oneLine, safeToPrint } from '../util/printable.ts';

/** GitHub drops a step's further annotations of a level, and cuts a longer message. */
const MOST_OF_A_LEVEL = 10;
const LONGEST_MESSAGE = 4096;
/** For each of a finding's message and fix; its evidence gets the rest. */
const LONGEST_PART = 1200;

/** The first finding of every rule comes before the second of any, so that one noisy rule hides no other. */
function mostImportant(findings: Finding[]): Finding[] {
  const seen = new Map<string, number>();
  const ranked = findings.map((finding) => {
    const rank = seen.get(finding.rule) ?? 0;
    seen.set(finding.rule, rank + 1);
    return { finding, rank };
  });
  return ranked
    .sort((a, b) => a.rank - b.rank)
    .slice(0, MOST_OF_A_LEVEL)
    .map(({ finding }) => finding);
}

export function describe(finding: Finding): string {
  const [message, fix] = [finding.message, `fix: ${finding.fix}`].map((part) =>
    clip(safeToPrint(oneLine(part)), LONGEST_PART),
  );
  const room = LONGEST_MESSAGE - `${message}\n\n${fix}`.length;
  const detail = finding.detail && clipMiddle(safeToPrint(finding.detail).trimEnd(), room);
  return [message, detail, fix].filter(Boolean).join('\n');
}

/** Annotates the findings, and returns those that did not fit. */
export function annotate(report: Report): Finding[] {
  const findings = allFindings(report);
  const chosen = (['error', 'warning'] as const).flatMap((level) =>
    mostImportant(findings.filter(({ severity }) => severity === level)),
  );
  for (const finding of chosen) {
    const { severity, rule, file, line, column } = finding;
    const send = severity === 'error' ? core.error : core.warning;
    send(describe(finding), { title: rule, file, startLine: line, startColumn: column });
  }
  return findings.filter((finding) => !chosen.includes(finding));
}

export function unannotatedNote(rest: Finding[]): string | undefined {
  if (rest.length === 0) return undefined;
  return `Not annotated: ${tally(rest)}. GitHub shows ten annotations of each level for a step; the log has every finding.`;
}

export function annotateCannotRun(message: string): void {
  core.error(clip(safeToPrint(message), LONGEST_MESSAGE), { title: 'plugin-gate could not run' });
}

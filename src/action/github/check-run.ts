import { blocks, type Finding, type Report } from '../../core/report.ts';
import { outcome, verdictTitle } from '../../core/totals.ts';
import { renderSummary } from '../../report/summary/summary.ts';
import { clip, oneLine } from '../../util/printable.ts';
import { describe } from '../annotations.ts';
import type { Api } from './api.ts';

const MOST_A_REQUEST = 50;
/** Twenty requests, of the thousand an hour that all of a repository's workflows share. */
const MOST_ANNOTATIONS = 1000;
const LONGEST_SUMMARY = 65_535;
const LONGEST_TITLE = 255;

export interface CheckRun {
  name: string;
  head: string;
  report: Report;
  findings: Finding[];
}

/** Yields how many of the findings GitHub has taken, after each request. */
export async function* postCheckRun(api: Api, { name, head, report, findings }: CheckRun): AsyncGenerator<number> {
  const { checks } = api.octokit.rest;
  const total = Math.min(findings.length, MOST_ANNOTATIONS);
  const title = clip(`${verdictTitle(report)}: ${outcome(report)}`, LONGEST_TITLE);
  const summary = renderSummary(report, { maxBytes: LONGEST_SUMMARY });
  const outputFrom = (start: number) => ({
    title,
    summary,
    annotations: findings.slice(start, start + MOST_A_REQUEST).map(annotationOf),
  });
  const { data } = await checks.create({
    ...api.repository,
    name: clip(oneLine(name), LONGEST_TITLE),
    head_sha: head,
    status: 'completed',
    conclusion: conclusionOf(report),
    output: outputFrom(0),
  });
  yield Math.min(MOST_A_REQUEST, total);
  for (let start = MOST_A_REQUEST; start < total; start += MOST_A_REQUEST) {
    await checks.update({ ...api.repository, check_run_id: data.id, output: outputFrom(start) });
    yield Math.min(start + MOST_A_REQUEST, total);
  }
}

function conclusionOf(report: Report): 'success' | 'failure' | 'neutral' {
  if (report.ok) return 'success';
  return blocks(report) ? 'failure' : 'neutral';
}

function annotationOf(finding: Finding) {
  return {
    path: finding.file,
    start_line: finding.line,
    end_line: finding.line,
    annotation_level: finding.severity === 'error' ? ('failure' as const) : ('warning' as const),
    title: clip(finding.rule, LONGEST_TITLE),
    message: describe(finding),
  };
}

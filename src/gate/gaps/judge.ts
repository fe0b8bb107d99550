import type { Expected } from '../../core/expected.ts';
import type { Problem } from '../../core/problem.ts';
import type { PluginReport } from '../../core/report.ts';
import { type Gap, gapsOf } from './gaps.ts';

/** Whether a plugin was tested whole, and the one finding that says what was not. */
export function judgeGaps(report: PluginReport, expected: Expected): { complete: boolean; problems: Problem[] } {
  const gaps = gapsOf(report, expected);
  const hasOwnFinding = ({ cause }: Gap) =>
    report.findings.some(
      ({ rule, severity }) => (severity === 'error' || rule === 'eval.stale') && (rule === cause || cause === 'any'),
    );
  const unsaid = gaps.filter((gap) => !expected.leftOut.includes(gap.stage ?? '') && !hasOwnFinding(gap));
  const worstFirst = unsaid.toSorted((a, b) => Number(b.isTotal ?? false) - Number(a.isTotal ?? false));
  return { complete: gaps.length === 0 && !expected.isNarrowed, problems: problemOf(worstFirst, expected) };
}

function problemOf(gaps: Gap[], { excuse }: Expected): Problem[] {
  const [first, ...others] = gaps;
  if (!first) return [];
  const stages = [...new Set(gaps.flatMap(({ stage }) => stage ?? []))];
  const accept = stages.length > 0 ? `; or accept the gap in plugin-gate.yaml: skip: [${stages.join(', ')}]` : '';
  const isOfCalls = first.stage === 'smoke' || first.stage === 'hooks';
  return [
    {
      rule: 'run.incomplete',
      at: first.at,
      severity: first.isTotal && excuse === undefined ? undefined : 'warning',
      message: excuse ? first.what.replace(`; ${excuse}`, '') : first.what,
      fix: `${(isOfCalls && excuse) || first.fix}${accept}`,
      detail: others.map(({ what }) => `also: ${what}`).join('\n') || undefined,
    },
  ];
}

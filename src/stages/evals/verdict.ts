// From what happened in an eval's cases to its report and its problems.

import type { Place, Problem } from '../../core/problem.ts';
import type { CaseReport, EvalReport } from '../../core/report.ts';
import type { RuleId, Rules } from '../../core/rules.ts';
import { sideBySide } from '../../util/difference.ts';
import { count } from '../../util/text.ts';
import type { CaseRun } from './run-eval.ts';
import { placeOfFailure } from './steps.ts';

const MOST_MISMATCHES_SHOWN = 5;

type Grade = Pick<CaseReport, 'status' | 'reason'> & { problem?: Problem };

/** `lenient` is for a team that has lowered `eval.stale`. */
export function grade(run: CaseRun, rules: Rules, lenient: boolean): Grade {
  const { suite, one, mismatches, halt } = run;
  const [mismatch] = mismatches;
  const say = (reason: string) => `case ${one.name} of ${suite.name}: ${reason}`;
  if (mismatch) {
    const reason =
      mismatches.length > 1
        ? `${mismatch.reason} (and ${count(mismatches.length - 1, 'more failed expectation')})`
        : mismatch.reason;
    const detail = mismatches
      .slice(0, MOST_MISMATCHES_SHOWN)
      .map(({ expected, actual, diff }) => diff ?? sideBySide({ expected, actual }))
      .join('\n\n');
    const fix = mismatch.fix ?? 'fix the plugin, or change the expectation if this result is right';
    return {
      status: 'failed',
      reason,
      problem: { rule: 'eval.case', at: placeOfFailure(run), message: say(reason), fix, detail },
    };
  }
  if (!halt) return { status: 'passed' };
  // A server's fault has a finding of its own, at the server.
  const rule: RuleId = rules[halt.rule]?.stage === 'servers' ? 'eval.case' : halt.rule;
  const status = lenient && rule === 'eval.stale' ? 'skipped' : 'failed';
  return { status, reason: halt.message, problem: { ...halt.at(placeOfFailure(run), say(halt.message)), rule } };
}

/** `elsewhere` cases run in other shards, and may all pass. */
export function scoreCases(cases: CaseReport[], threshold: number, elsewhere = 0): Omit<EvalReport, 'name' | 'file'> {
  const counted = cases.filter(({ status }) => status !== 'skipped').length + elsewhere;
  const passed = cases.filter(({ status }) => status === 'passed').length;
  const ok = counted === 0 || (passed + elsewhere) / counted >= threshold;
  return { threshold, passed, total: cases.length, ok, cases };
}

export function noThreshold(evalName: string, at: Place): Problem {
  return {
    rule: 'eval.weak',
    at,
    message: `eval ${evalName} has a threshold of 0, so it passes even when every case fails`,
    fix: 'raise the threshold, or remove it',
  };
}

export const thresholdText = (threshold: number): string => `${Math.round(threshold * 10_000) / 100}%`;

export function belowThreshold({ name, threshold, passed, total }: EvalReport, at: Place): Problem {
  const needed = threshold === 1 ? 'every case must pass' : `its threshold is ${thresholdText(threshold)}`;
  return {
    rule: 'eval.threshold',
    at,
    message: `eval ${name} passed ${passed} of ${count(total, 'case')}, and ${needed}`,
    fix: 'fix the failed cases, which each have a finding; or lower threshold if some may fail',
  };
}

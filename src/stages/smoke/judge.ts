// One server's part of the report, from the smoke stage's calls and from those that the evals and the probe made.
import type { Flaw } from '../../calls/check.ts';
import { checks } from '../../calls/checks.generated.ts';
import { groupFlaws } from '../../calls/findings.ts';
import { listOutcomes } from '../../calls/outcome.ts';
import { type CallLog, type CallRecord, hasSucceeded, labelOf } from '../../calls/record.ts';
import type { Problem } from '../../core/problem.ts';
import { reportFlaws } from '../call-findings.ts';
import type { LiveContext } from '../context.ts';
import type { StageResult } from '../result.ts';

export function judgeServer(context: LiveContext, own: CallLog): StageResult {
  const { plugin, pool, earlier, rules } = context;
  const { log, flaws } = findFlaws(context, own);
  const called = new Set(log.calls.map(({ step }) => labelOf(step.subject)));
  const failedEvals = earlier.calls.filter(({ plan, step }) => plan === 'evals' && !called.has(labelOf(step.subject)));
  const smoke = listOutcomes({ ...log, calls: [...log.calls, ...failedEvals] }, flaws);

  const isSaidByProbe = ({ rule, call }: Flaw) =>
    rule === 'smoke.oversized' &&
    earlier.problems.some((each) => each.rule === 'probe.oversized' && each.subject === call?.step.subject.name);
  const isSkipped = ({ rule }: Flaw) => plugin.settings.skip.includes('smoke') && rules[rule]?.stage === 'smoke';
  const shown = flaws.filter((flaw) => !isSaidByProbe(flaw) && !isSkipped(flaw));
  const problems = reportFlaws(context, log, shown);
  // These have the input and the line too.
  const isSaidHere = (other: Problem) =>
    other.subject !== undefined &&
    problems.some(({ rule, subject }) => rule === other.rule && subject === other.subject);
  return { sections: { smoke }, problems, replaces: [...pool.problems, ...earlier.problems].filter(isSaidHere) };
}

/** The smoke stage's own calls that findings will show as failures, those of errors first. */
export function findFailures(context: LiveContext, own: CallLog): CallRecord[] {
  const firsts = groupFlaws(findFlaws(context, own).flaws, context.rules).map(([first]) => first);
  return firsts
    .sort((a, b) => Number(b.isBroken ?? false) - Number(a.isBroken ?? false))
    .flatMap(({ call }) =>
      call && own.calls.includes(call) && !['answered', 'timed-out'].includes(call.result.status) ? call : [],
    );
}

function findFlaws({ earlier }: LiveContext, own: CallLog): { log: CallLog; flaws: Flaw[] } {
  const called = new Set(own.calls.map(({ step }) => labelOf(step.subject)));
  // What an eval's calls broke is its own finding, and what large inputs did is the probe's, unless clients refuse it.
  const counts = (call: CallRecord) => {
    const { step, result } = call;
    if (hasSucceeded(call)) return step.size === undefined || step.size === 'small';
    if (result.status === 'malformed') return step.size !== undefined;
    return step.size === 'small' && !called.has(labelOf(step.subject));
  };
  const log = { ...own, calls: [...own.calls, ...earlier.calls.filter(counts)] };
  return { log, flaws: checks.flatMap((check) => check(log)) };
}

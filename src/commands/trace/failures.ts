// What a case's page says of its expectations: the ones that were missed, and the failures that were asked for.
import type { EventOf, TraceEvent } from '../../core/trace.ts';
import type { ExpectedCall } from '../../plugin/expect.ts';
import type { Failure } from '../../report/viewer/data.ts';
import type { Ending } from '../../report/viewer/timeline.ts';
import { hasArguments } from '../../stages/evals/calls.ts';
import { callsAtFault } from '../../stages/evals/mismatch.ts';
import type { CaseRun } from '../../stages/evals/run-eval.ts';
import { matchesCall } from '../../util/names.ts';
import { excerpt } from '../../util/text.ts';

const MOST_FAILURES = 50;

export function failuresOf({ mismatches, halt }: CaseRun): Failure[] {
  const failures = mismatches.slice(0, MOST_FAILURES).map((mismatch): Failure => {
    const calls = callsAtFault(mismatch);
    return {
      reason: excerpt(mismatch.reason, 1000),
      expected: excerpt(mismatch.expected, 2000),
      actual: excerpt(mismatch.actual, 2000),
      fix: mismatch.fix,
      calls,
      callCount: mismatch.culprits?.total ?? calls.length,
    };
  });
  if (!halt) return failures;
  return [
    ...failures,
    { reason: excerpt(halt.message, 1000), actual: halt.detail, fix: halt.fix, calls: [], callCount: 0 },
  ];
}

export function endingOf({ trace: { outcome }, one }: CaseRun): Ending | undefined {
  if (!outcome) return undefined;
  if (outcome.status === 'completed') return { status: 'completed', text: outcome.text, expected: false };
  return { status: 'failed', text: outcome.error, expected: one.expect.status === 'failed' };
}

/** Marks the failed results that `succeeded: false` asks for, and the one that ended a job that was to fail. */
export function expectedFailureMarker(run: CaseRun): (event: TraceEvent) => TraceEvent {
  const wanted = run.one.expect.calls.with.filter(({ succeeded, count }) => succeeded === false && count !== 0);
  const ending = endingOf(run);
  const lastResult = run.trace.events.findLast((event) => event.type === 'result');
  const cause = ending?.expected && lastResult && ending.text.includes(lastResult.text) ? lastResult : undefined;
  const meantToFail = new Set<string>();
  return (event) => {
    if (event.type === 'call' && wanted.some((each) => fits(each, event))) meantToFail.add(event.id);
    if (event.type !== 'result' || event.ok) return event;
    return event === cause || meantToFail.has(event.id) ? { ...event, expected: true } : event;
  };
}

const fits = (wanted: ExpectedCall, { name, input }: EventOf<'call'>): boolean =>
  matchesCall(wanted.tool, name) && hasArguments(wanted, input);

// `expect.steps`: the matchers of a case, for each step of its flow.
import type { Place } from '../../core/problem.ts';
import type { Outcome, Trace } from '../../core/trace.ts';
import type { StepRun } from '../../jobs/job.ts';
import type { Target } from '../../plugin/eval.ts';
import type { Expect } from '../../plugin/expect.ts';
import { excerpt } from '../../util/text.ts';
import type { Mismatch } from './mismatch.ts';
import { matchOutcome } from './output.ts';
import type { CaseRun } from './run-eval.ts';
import { matchEvents } from './watchers.ts';

const FIX_EXPRESSION = 'correct the expression, or the step whose answer it reads';

/** A flow in place goes on after a failure that its case expects. A plugin's own flow ends there, as it does for users. */
export function stepsThatMayFail({ flow }: Target, { status, steps }: Expect): string[] {
  if (!flow || status === 'failed') return [];
  return [...steps].filter(([, step]) => step.status === 'failed').map(([id]) => id);
}

/** The step in which the job failed or was halted, if it was in one. */
function lastIfBroken(outcome: Outcome | undefined, steps: StepRun[]): StepRun | undefined {
  const last = steps.at(-1);
  if (!last || outcome?.status === 'completed') return undefined;
  return (last.outcome?.status ?? 'failed') === 'failed' ? last : undefined;
}

/** Then that step's own matchers say all that there is to say of the failure. */
export function isEndedByExpectedStep(
  { status, steps: expected }: Expect,
  outcome: Outcome,
  steps: StepRun[],
): boolean {
  const broken = lastIfBroken(outcome, steps);
  if (!broken || status === 'failed') return false;
  const step = expected.get(broken.id);
  return step !== undefined && (step.status !== 'failed' || Boolean(broken.hasMistake));
}

/** In a flow that the eval holds, a broken expression is the eval's own mistake, and not the failure that it expects. */
export function mistakeTakenForFailure(
  { flow }: Target,
  { status, steps: expected }: Expect,
  steps: StepRun[],
): Mismatch[] {
  const last = steps.at(-1);
  if (!flow || status !== 'failed' || !last?.hasMistake || last.outcome?.status !== 'failed' || expected.has(last.id))
    return [];
  const reason = excerpt(last.outcome.error, 200);
  return [
    ofStep(last.id, {
      field: [],
      reason,
      fix: FIX_EXPRESSION,
      expected: 'it runs',
      actual: 'its input could not be made',
    }),
  ];
}

export async function matchSteps(expect: Expect, { events, outcome }: Trace, steps: StepRun[]): Promise<Mismatch[]> {
  const all: Mismatch[] = [];
  for (const [index, run] of steps.entries()) {
    const expected = expect.steps.get(run.id);
    if (!expected) continue;
    const own = events.slice(run.firstEvent, steps[index + 1]?.firstEvent);
    const mismatches = [...(await matchRun(expected, run)), ...matchEvents(expected, own)];
    all.push(...mismatches.map((mismatch) => ofStep(run.id, { call: run.id, ...mismatch })));
  }
  // A failure that was not expected explains why the later steps did not run.
  if (outcome?.status !== expect.status) return all;
  const unreached = [...expect.steps.keys()].filter((id) => !steps.some((run) => run.id === id));
  const notRun = { field: [], reason: 'it did not run', expected: 'it runs', actual: 'the flow ended without it' };
  return [...all, ...unreached.map((id) => ofStep(id, notRun))];
}

const ofStep = (id: string, mismatch: Mismatch): Mismatch => ({
  ...mismatch,
  field: ['steps', id, ...mismatch.field],
  reason: `step ${id}: ${mismatch.reason}`,
});

async function matchRun(expected: Expect, { outcome, hasMistake }: StepRun): Promise<Mismatch[]> {
  if (!outcome) return [];
  const wrongStatus = (reason: string, fix?: string): Mismatch[] => [
    { field: ['status'], reason, fix, expected: `status ${expected.status}`, actual: `status ${outcome.status}` },
  ];
  if (outcome.status === 'skipped') return expected.status === 'skipped' ? [] : wrongStatus('it was skipped');
  if (hasMistake && outcome.status === 'failed') return wrongStatus(excerpt(outcome.error, 200), FIX_EXPRESSION);
  return expected.status === 'skipped' ? wrongStatus('it was not skipped') : matchOutcome(expected, outcome);
}

/** Where a failed case's finding goes: to the step that it failed in, if the eval's file has a line for that. */
export function placeOfFailure({ suite, one, trace, mismatches, steps = [] }: CaseRun): Place {
  const [first, second] = mismatches[0]?.field ?? ['status'];
  let id: string | undefined;
  if (first === 'steps') id = String(second);
  if (first === 'status') id = lastIfBroken(trace.outcome, steps)?.id;
  if (id === undefined) return one.node.place;
  const { flow } = suite.definition.target;
  const step = flow?.node.at('steps').items.find((each) => each.at('id').text === id);
  return (step ?? one.expect.steps.get(id)?.node ?? one.node).place;
}

import { randomUUID } from 'node:crypto';
import { asFault, type Fault } from '../../core/fault.ts';
import type { Trace } from '../../core/trace.ts';
import type { Effects, Job, JobResult, StepRun } from '../../jobs/job.ts';
import { runJob } from '../../jobs/run.ts';
import type { Case, EvalDefinition } from '../../plugin/eval.ts';
import { Approver } from './approver.ts';
import type { CaseCassettes, EvalCassettes } from './cassettes.ts';
import type { EvalContext } from './context.ts';
import { effectsOf } from './effects.ts';
import type { Mismatch } from './mismatch.ts';
import { matchOutcome } from './output.ts';
import { isEndedByExpectedStep, matchSteps, mistakeTakenForFailure, stepsThatMayFail } from './steps.ts';
import { matchEvents } from './watchers.ts';

/** An eval that can be run. */
export interface Suite {
  name: string;
  definition: EvalDefinition;
  allCassettes: EvalCassettes;
}

export interface Attempt {
  trace: Trace;
  /** Why the job says nothing about the plugin: it could not run to its end, or its cassette is stale. */
  halt?: Fault;
  steps?: StepRun[];
  unpriced?: JobResult['unpriced'];
  approver: Approver;
  cassettes: CaseCassettes;
}

export type Runner = (job: Job, effects: Effects) => Promise<JobResult>;

/** Runs a case's job once. */
export async function attempt(
  context: EvalContext,
  { definition, allCassettes }: Suite,
  one: Case,
  cassettes: CaseCassettes,
  runner: Runner = runJob,
): Promise<Attempt> {
  const { target, policy } = definition;
  const { catalog } = context;
  const job: Job = {
    id: randomUUID(),
    target: { kind: target.kind, name: target.name },
    input: one.input,
    origin: one.origin,
    policy,
    catalog: {
      ...catalog,
      agents: target.agent ? [target.agent, ...catalog.agents] : catalog.agents,
      flows: target.flow ? [target.flow] : catalog.flows,
    },
    mayFail: stepsThatMayFail(target, one.expect),
    prices: context.plugin.settings.prices,
  };
  const approver = new Approver(one.expect.approvals);
  const { http } = cassettes;
  const work = () => runner(job, effectsOf(context, approver, cassettes, allCassettes.command('--record')));
  const { trace, halt, steps, unpriced } = await (http ? http.during(work) : work());
  const used = [cassettes.steps, cassettes.cassette].filter((cassette) => cassette !== undefined);
  if (!halt) for (const cassette of used) cassette.finish();
  const stale = used.find((cassette) => cassette.stale)?.stale;
  return { trace, halt: stale ?? halt ?? http?.fault, steps, unpriced, approver, cassettes };
}

/** Runs a case as the flags say, and keeps its cassettes where they ask for that. */
export async function play(context: EvalContext, suite: Suite, one: Case, written: string[]): Promise<Attempt> {
  let result = await attempt(context, suite, one, suite.allCassettes.open(one.name));
  // Replayed steps touch nothing, so a flow whose steps are stale can simply start over.
  const hasBadSteps = result.halt?.rule === 'eval.stale' || result.halt?.rule === 'recording.unreadable';
  if (hasBadSteps && result.cassettes.steps?.replays && context.cassettePlan.mode === 'mend')
    result = await attempt(context, suite, one, suite.allCassettes.open(one.name, true));
  // A job that broke off, or that was denied for want of an answer, must not replace a good cassette.
  if (result.halt || result.approver.unanswered().length > 0) return result;
  const { http } = result.cassettes;
  written.push(...(http?.save() ?? []));
  if (http?.fault) return { ...result, halt: http.fault };
  for (const cassette of [result.cassettes.steps, result.cassettes.cassette]) {
    const file = cassette?.save();
    if (file) written.push(file);
  }
  return result;
}

/** A case that could not begin. */
export function notRun(error: unknown): Attempt {
  return { trace: { events: [] }, halt: asFault(error), approver: new Approver([]), cassettes: {} };
}

export async function mismatchesOf(
  { target }: EvalDefinition,
  { expect }: Case,
  { trace, halt, approver, steps = [], cassettes }: Attempt,
): Promise<Mismatch[]> {
  // An unanswered approval explains whatever went wrong after it.
  const unanswered = approver.unanswered();
  if (unanswered.length > 0 || halt || !trace.outcome) return unanswered;
  return [
    ...mistakeTakenForFailure(target, expect, steps),
    ...(await matchSteps(expect, trace, steps)),
    ...(isEndedByExpectedStep(expect, trace.outcome, steps) ? [] : await matchOutcome(expect, trace.outcome)),
    ...matchEvents(expect, trace.events),
    ...(expect.requests ? await (await import('./requests.ts')).matchRequests(expect, cassettes.http) : []),
    ...approver.unasked(),
  ];
}

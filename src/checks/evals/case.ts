import { randomUUID } from 'node:crypto';
import type { Effects, Job, JobResult } from '../../jobs/job.ts';
import { runJob } from '../../jobs/run.ts';
import type { Case, EvalDefinition } from '../../plugin/eval.ts';
import { asFault, type Fault } from '../../support/fault.ts';
import type { Trace } from '../../trace/trace.ts';
import { Approver } from './approver.ts';
import type { Bench } from './bench.ts';
import { effectsOf } from './effects.ts';
import type { Miss } from './miss.ts';
import { matchOutcome } from './output.ts';
import type { TapeDeck, Tapes } from './tapes.ts';
import { watchersOf } from './watchers.ts';

/** An eval that can be run. */
export interface Suite {
  name: string;
  definition: EvalDefinition;
  deck: TapeDeck;
}

export interface Attempt {
  trace: Trace;
  /** Why the job says nothing about the plugin: it could not run to its end, or its recording is stale. */
  halt?: Fault;
  approver: Approver;
  tapes: Tapes;
}

export type Runner = (job: Job, effects: Effects) => Promise<JobResult>;

/** Runs a case's job once. */
export async function attempt(
  bench: Bench,
  { definition, deck }: Suite,
  one: Case,
  tapes: Tapes,
  runner: Runner = runJob,
): Promise<Attempt> {
  const { target, policy } = definition;
  const { catalog } = bench;
  const job: Job = {
    id: randomUUID(),
    target: { kind: target.kind, name: target.name },
    input: one.input,
    origin: one.origin,
    policy,
    catalog: target.inPlace ? { ...catalog, agents: [target.inPlace, ...catalog.agents] } : catalog,
    prices: bench.plugin.settings.prices,
  };
  const approver = new Approver(one.expect.approvals);
  const { trace, halt } = await runner(job, effectsOf(bench, approver, tapes, deck.command('--record')));
  const used = [tapes.steps, tapes.cassette].filter((tape) => tape !== undefined);
  if (!halt) for (const tape of used) tape.finish();
  return { trace, halt: used.find((tape) => tape.stale)?.stale ?? halt, approver, tapes };
}

/** Runs a case as the flags say, and keeps its recordings where they ask for that. */
export async function play(bench: Bench, suite: Suite, one: Case, written: string[]): Promise<Attempt> {
  let result = await attempt(bench, suite, one, suite.deck.open(one.name));
  // Replayed steps touch nothing, so a flow whose steps are stale can simply start over.
  const hasBadSteps = result.halt?.rule === 'eval.stale' || result.halt?.rule === 'recording.unreadable';
  if (hasBadSteps && result.tapes.steps?.replays && bench.recordings.mode === 'mend')
    result = await attempt(bench, suite, one, suite.deck.open(one.name, true));
  // A job that broke off, or that was denied for want of an answer, must not replace a good recording.
  if (result.halt || result.approver.unanswered().length > 0) return result;
  for (const tape of [result.tapes.steps, result.tapes.cassette]) {
    const file = tape?.save();
    if (file) written.push(file);
  }
  return result;
}

/** A case that could not begin. */
export function notRun(error: unknown): Attempt {
  return { trace: { format: 'job', events: [] }, halt: asFault(error), approver: new Approver([]), tapes: {} };
}

export async function missesOf({ expect }: Case, { trace, halt, approver }: Attempt): Promise<Miss[]> {
  // An unanswered approval explains whatever went wrong after it.
  const unanswered = approver.unanswered();
  if (unanswered.length > 0 || halt || !trace.outcome) return unanswered;
  const watchers = watchersOf(expect);
  for (const event of trace.events) for (const watcher of watchers) watcher.see(event);
  return [
    ...(await matchOutcome(expect, trace.outcome)),
    ...watchers.flatMap((watcher) => watcher.misses()),
    ...approver.unasked(),
  ];
}

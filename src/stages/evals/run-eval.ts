import { setImmediate } from 'node:timers/promises';
import type { Problem } from '../../core/problem.ts';
import type { CaseReport, EvalReport } from '../../core/report.ts';
import { lastSteps } from '../../core/steps.ts';
import type { Case, Eval } from '../../plugin/eval.ts';
import { relativePath } from '../../util/files.ts';
import { type Attempt, mismatchesOf, notRun, play, type Suite } from './case.ts';
import { EvalCassettes } from './cassettes.ts';
import type { EvalContext } from './context.ts';
import { callsAtFault, type Mismatch } from './mismatch.ts';
import { belowThreshold, grade, noThreshold, scoreCases } from './verdict.ts';

/** How long a service may take to end after it has hung up on a server. */
const ENDING_MS = 100;

export interface CaseRun extends Attempt {
  suite: Suite;
  one: Case;
  mismatches: Mismatch[];
  /** For a `trace` eval: the recording. `trace` then holds only its last events. */
  sessionFile?: string;
}

/** Later stages learn of the cases this way, so that no trace has to be kept until the end. */
export interface CaseObserver {
  /** The servers are fresh again. */
  renewed?(): void;
  before?(): Promise<void>;
  after(run: CaseRun): void | Promise<void>;
}

export interface EvalResult {
  report: EvalReport;
  problems: Problem[];
  written: string[];
}

/** `picked` gives the positions of the cases to run, where that is not all of them. */
export async function runEval(
  context: EvalContext,
  { name, file, definition }: Eval,
  picked?: number[],
  inOtherShards = 0,
): Promise<EvalResult> {
  const base = { name, file: relativePath(context.plugin.root, file) };
  if (!definition) return { report: { ...base, ...scoreCases([], 1), ok: false }, problems: [], written: [] };
  const { threshold, target, node } = definition;
  const declared = picked?.flatMap((index) => definition.cases[index] ?? []) ?? definition.cases;
  const obstacle = context.references.obstacle(target);
  if (obstacle) {
    const cases = declared.map(
      (one): CaseReport => ({ name: one.name, status: 'failed', reason: obstacle, durationMs: 0 }),
    );
    const message = `eval ${name} cannot run: ${obstacle}`;
    const fix = 'fix that first; another finding says how';
    const report = { ...base, ...scoreCases(cases, threshold), ok: false };
    return { report, problems: [{ rule: 'eval.blocked', at: node.at(target.kind).place, message, fix }], written: [] };
  }

  const suite = {
    name,
    definition: { ...definition, cases: declared },
    allCassettes: new EvalCassettes(context, name, definition),
  };
  const written: string[] = [];
  const notes: Problem[] = [];
  const failures: Problem[] = [];
  const cases: CaseReport[] = [];
  const runs = await runsOf(context, suite, written, notes);
  let started = performance.now();
  for await (const run of runs) {
    const { problem, status, reason } = grade(run, context.rules, context.cassettePlan.mode === 'lenient');
    const durationMs = Math.round(performance.now() - started);
    const steps = status === 'failed' ? lastSteps(run.trace, run.mismatches.flatMap(callsAtFault)) : [];
    cases.push({ name: run.one.name, status, reason, durationMs, lastSteps: steps.length > 0 ? steps : undefined });
    if (problem) failures.push(problem);
    if (!run.halt) notes.push(...(run.cassettes.http?.unusedProblems() ?? []));
    // A hook's case calls no function of the plugin.
    if (target.kind !== 'hook') for (const observer of context.observers) await observer.after(run);
    await context.traces?.keep(context.plugin.name, run, status);
    started = performance.now();
  }
  const tolerated = (problem: Problem): Problem =>
    problem.rule === 'eval.case' ? { ...problem, severity: 'warning' } : problem;
  const report: EvalReport = { ...base, ...scoreCases(cases, threshold, inOtherShards) };
  if (target.kind === 'trace') report.recording = true;
  const problems = report.ok
    ? failures.map(tolerated)
    : [belowThreshold(report, node.at('threshold').place), ...failures];
  // No threshold excuses a case that could not run.
  if (threshold === 0 && failures.every(({ rule }) => rule === 'eval.case'))
    notes.push(noThreshold(name, node.at('threshold').place));
  return { report, problems: [...problems, ...notes], written };
}

async function runsOf(
  context: EvalContext,
  suite: Suite,
  written: string[],
  notes: Problem[],
): Promise<AsyncGenerator<CaseRun>> {
  switch (suite.definition.target.kind) {
    case 'trace':
      return (await import('./sessions/run.ts')).checkSessions(context, suite, notes);
    case 'hook':
      return (await import('./hooks.ts')).runHookCases(context, suite);
    case 'tool':
    case 'prompt':
    case 'resource':
    case 'agent':
    case 'flow':
      return runJobs(context, suite, written);
  }
}

async function* runJobs(context: EvalContext, suite: Suite, written: string[]): AsyncGenerator<CaseRun> {
  const { isolate, cases, target } = suite.definition;
  const begin = async (one: Case, index: number) => {
    context.progress.working(`${context.plugin.name}: eval ${suite.name}, case ${index + 1} of ${cases.length}`);
    if (isolate === 'case' || (isolate === 'eval' && index === 0)) {
      await context.pool.renew();
      for (const observer of context.observers) observer.renewed?.();
    }
    try {
      await context.fake?.reset();
      for (const observer of context.observers) await observer.before?.();
      const result = await play(context, suite, one, written);
      if (isolate !== 'case' && index < cases.length - 1) return result;
      // No later call would notice a service that this case has brought down.
      return { ...result, halt: result.halt ?? (await context.pool.services.commands.check(ENDING_MS)) };
    } catch (error) {
      return notRun(error);
    }
  };
  // A lone call is graded while the server works on the next. A fake must be counted in between, and an agent has a clock.
  const overlaps = target.kind === 'tool' && isolate !== 'case' && !context.fake;
  let next: Promise<Attempt> | undefined;
  try {
    for (const [index, one] of cases.entries()) {
      const result = await (next ?? begin(one, index));
      const following = overlaps ? cases[index + 1] : undefined;
      next = following && begin(following, index + 1);
      // Its request goes out first. An error is thrown where it is awaited.
      if (next) await Promise.race([next.catch(() => {}), setImmediate()]);
      const run = { ...result, suite, one, mismatches: await mismatchesOf(suite.definition, one, result) };
      yield one.expect.snapshot ? (await import('./snapshots/judge.ts')).judgeSnapshot(context, run, written) : run;
    }
  } finally {
    await next?.catch(() => {});
  }
}

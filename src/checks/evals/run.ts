import type { Case, Eval } from '../../plugin/eval.ts';
import type { Problem } from '../../report/problem.ts';
import type { CaseReport, EvalReport } from '../../report/report.ts';
import { relativePath } from '../../support/files.ts';
import type { Bench } from './bench.ts';
import { type Attempt, missesOf, notRun, play, type Suite } from './case.ts';
import type { Miss } from './miss.ts';
import { TapeDeck } from './tapes.ts';
import { belowThreshold, grade, meetsThreshold } from './verdict.ts';

export interface CaseRun extends Attempt {
  suite: Suite;
  one: Case;
  misses: Miss[];
  /** For a `trace` eval: the recording. `trace` then holds only its last events. */
  recording?: string;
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

export async function runEval(
  bench: Bench,
  { name, file, definition }: Eval,
  observers: CaseObserver[],
): Promise<EvalResult> {
  const base = { name, file: relativePath(bench.plugin.root, file) };
  if (!definition)
    return { report: { ...base, threshold: 1, passed: 0, total: 0, ok: false, cases: [] }, problems: [], written: [] };
  const { threshold, target, spot, cases: declared } = definition;
  const total = declared.length;
  const obstacle = bench.references.obstacle(target);
  if (obstacle) {
    const cases = declared.map(
      (one): CaseReport => ({ name: one.name, status: 'failed', reason: obstacle, durationMs: 0 }),
    );
    const fix = 'mend that first: it has a finding of its own';
    const problem: Problem = {
      rule: 'eval.blocked',
      at: spot.at(target.kind).place,
      message: `eval ${name} cannot run: ${obstacle}`,
      fix,
    };
    return { report: { ...base, threshold, passed: 0, total, ok: false, cases }, problems: [problem], written: [] };
  }

  const written: string[] = [];
  const { cases, failures } = await runCases(
    bench,
    { name, definition, deck: new TapeDeck(bench, name, definition) },
    observers,
    written,
  );
  const passed = cases.filter(({ status }) => status === 'passed').length;
  const ok = meetsThreshold(cases, threshold);
  const tolerated = (problem: Problem): Problem =>
    problem.rule === 'eval.case' ? { ...problem, severity: 'warning' } : problem;
  const problems = ok ? failures.map(tolerated) : [belowThreshold(name, definition, passed, total), ...failures];
  return { report: { ...base, threshold, passed, total, ok, cases }, problems, written };
}

async function runCases(bench: Bench, suite: Suite, observers: CaseObserver[], written: string[]) {
  const { isolate, cases: declared } = suite.definition;
  const cases: CaseReport[] = [];
  const failures: Problem[] = [];
  for (const [index, one] of declared.entries()) {
    bench.progress.working(`${bench.plugin.name}: eval ${suite.name}, case ${index + 1} of ${declared.length}`);
    if (isolate === 'case' || (isolate === 'eval' && index === 0)) {
      await bench.pool.renew();
      for (const observer of observers) observer.renewed?.();
    }
    const started = performance.now();
    const begin = async () => {
      await bench.fake?.reset();
      for (const observer of observers) await observer.before?.();
      return play(bench, suite, one, written);
    };
    const result = await begin().catch(notRun);
    const misses = await missesOf(one, result);
    const { problem, ...report } = grade(suite.name, one, misses, result.halt, bench.recordings.mode === 'lenient');
    cases.push({ ...report, durationMs: Math.round(performance.now() - started) });
    if (problem) failures.push(problem);
    for (const observer of observers) await observer.after({ ...result, suite, one, misses });
  }
  return { cases, failures };
}

import type { Bench } from '../../checks/evals/bench.ts';
import { orphanedRecordings } from '../../checks/evals/orphans.ts';
import { type CaseObserver, runEval } from '../../checks/evals/run.ts';
import { type PluginRun, skip } from '../plugin-run.ts';

/** Under `--drill-only` the cases run all the same, since the drill needs their answers, but are not graded. */
export async function runEvals(run: PluginRun, bench: Bench, observers: CaseObserver[]): Promise<void> {
  const { plugin, options, problems, sections } = run;
  const chosen = plugin.evals.filter(({ name }) => options.eval === undefined || name === options.eval);
  sections.evals = [];
  if (options.drillOnly) skip(run, 'evals', 'only the drill was asked for');
  else if (chosen.length === 0)
    skip(run, 'evals', plugin.evals.length === 0 ? 'it has no evals' : `it has no eval ${options.eval}`);
  if (options.drillOnly && !bench.fake) return;
  for (const each of chosen) {
    const result = await runEval(bench, each, observers);
    run.written.push(...result.written);
    if (options.drillOnly) continue;
    sections.evals.push(result.report);
    // A target that does not exist is already reported, at the same line.
    const isReported = problems.some(({ rule, at }) => rule === 'eval.target' && at.file === each.file);
    for (const problem of isReported ? [] : result.problems) problems.push(problem);
  }
  if (options.eval === undefined) problems.push(...orphanedRecordings(plugin, bench.recordings));
}

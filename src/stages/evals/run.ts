import type { StepReport } from '../../core/report.ts';
import { lastSteps } from '../../core/steps.ts';
import { type PluginRun, skip } from '../../gate/plugin-run.ts';
import type { EvalContext } from './context.ts';
import { orphanedCassettes } from './orphans.ts';
import { type CaseObserver, runEval } from './run-eval.ts';
import { grade } from './verdict.ts';

/** Under `--drill-only` the cases run all the same, since the drill needs their answers, but are not graded. */
export async function runEvals(run: PluginRun, context: EvalContext, observers: CaseObserver[]): Promise<void> {
  const { plugin, options, problems, sections } = run;
  const chosen = plugin.evals.filter(({ name }) => options.eval === undefined || name === options.eval);
  sections.evals = [];
  if (options.drillOnly) skip(run, 'evals', 'only the drill was asked for');
  else if (chosen.length === 0)
    skip(run, 'evals', plugin.evals.length === 0 ? 'it has no evals' : `it has no eval ${options.eval}`);
  if (options.drillOnly && !context.fake) return;
  for (const each of chosen.filter(({ name }) => run.share?.evals.has(name) ?? true)) {
    const endings: (StepReport[] | undefined)[] = [];
    const result = await runEval(
      context,
      each,
      [...observers, witness(run, context, endings)],
      run.share?.evals.get(each.name),
    );
    for (const [index, one] of result.report.cases.entries()) one.lastSteps = endings[index];
    run.written.push(...result.written);
    if (options.drillOnly) continue;
    sections.evals.push(result.report);
    // A target that does not exist is already reported, at the same line.
    const isReported = problems.some(({ rule, at }) => rule === 'eval.target' && at.file === each.file);
    for (const problem of isReported ? [] : result.problems) problems.push(problem);
  }
  if (options.eval === undefined) problems.push(...orphanedCassettes(plugin, context.recordings));
}

/** Keeps what shows why a case failed: its trace, and in `endings` its last steps. */
function witness(
  { plugin, traces }: PluginRun,
  context: EvalContext,
  endings: (StepReport[] | undefined)[],
): CaseObserver {
  return {
    async after(run) {
      const { suite, one, mismatches, halt, trace } = run;
      const { status } = grade(suite.name, one, mismatches, halt, context.recordings.mode === 'lenient');
      const atFault = mismatches.map(({ call }) => call);
      const steps = status === 'failed' ? lastSteps(trace, atFault) : [];
      endings.push(steps.length > 0 ? steps : undefined);
      await traces?.keep(plugin.name, run, status);
    },
  };
}

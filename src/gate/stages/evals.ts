import { runEval } from '../../checks/evals/run.ts';
import type { ServerPool } from '../../servers/pool.ts';
import { type PluginRun, skip } from '../plugin-run.ts';

export async function runEvals(run: PluginRun, pool: ServerPool): Promise<void> {
  const { plugin, options, progress, problems, sections } = run;
  const chosen = plugin.evals.filter(({ name }) => options.eval === undefined || name === options.eval);
  sections.evals = [];
  if (chosen.length === 0)
    skip(run, 'evals', plugin.evals.length === 0 ? 'it has no evals' : `it has no eval ${options.eval}`);
  for (const each of chosen) sections.evals.push(await runEval(each, plugin, pool, progress, problems));
}

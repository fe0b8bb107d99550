import { join } from 'node:path';
import { type ChosenEval, chosenEvals } from '../../plugin/chosen-evals.ts';
import { claudeEvalCases, runsClaudeEvals } from '../../plugin/host-evals.ts';
import { isDirectory } from '../../util/files.ts';
import { count } from '../../util/text.ts';
import type { LiveContext } from '../context.ts';
import { combine, type StageResult, skip } from '../result.ts';
import { type EvalContext, evalContextOf } from './context.ts';
import { orphanedHttpFiles } from './http-orphans.ts';
import { orphanedCassettes } from './orphans.ts';
import { MissingPrices } from './prices.ts';
import { runEval } from './run-eval.ts';

/** Under `--drill-only` the cases run all the same, since the drill needs their answers, but are not graded. */
export async function run(live: LiveContext): Promise<StageResult> {
  const { plugin, options, share } = live;
  const prices = new MissingPrices();
  const context = evalContextOf({ ...live, observers: [...live.observers, prices] });
  const chosen = chosenEvals(plugin.evals, options.eval);
  const results: StageResult[] = [{ sections: { evals: [] } }, skipOf(live, chosen)];
  if (options.drillOnly && !live.fake) return combine(...results);

  for (const each of chosen) if (!share || share.evals.has(each.one.name)) results.push(await runOne(each, context));
  results.push({ problems: prices.problems(plugin), calls: context.calls });
  if (options.eval === undefined)
    results.push(
      { problems: [...orphanedCassettes(plugin, context.cassettePlan), ...orphanedHttpFiles(context)] },
      await sweepSnapshots(context),
    );
  return combine(...results);
}

function skipOf({ plugin, options }: LiveContext, chosen: ChosenEval[]): StageResult {
  if (options.drillOnly) return skip('evals', 'not-asked', 'only the drill was asked for');
  const ofClaude = claudeEvalCases(plugin).length;
  if (ofClaude > 0 && options.eval === undefined) {
    const reason = `it has ${count(ofClaude, 'case')} for claude plugin eval, which runs with --live and --load-in claude`;
    return runsClaudeEvals(plugin, options.live) ? {} : skip('evals', 'not-asked', reason);
  }
  if (plugin.evals.length === 0) return skip('evals', 'nothing-to-run', 'it has no evals');
  return chosen.length === 0 ? skip('evals', 'not-asked', `it has no eval ${options.eval?.join(' or ')}`) : {};
}

/** Most plugins have no snapshots, and so do not load their code. */
async function sweepSnapshots(context: EvalContext): Promise<StageResult> {
  if (!isDirectory(join(context.plugin.dir, 'evals/snapshots'))) return {};
  return (await import('./snapshots/unused.ts')).sweepUnused(context);
}

async function runOne({ one, picked: asked }: ChosenEval, context: EvalContext): Promise<StageResult> {
  const shared = context.share?.evals.get(one.name);
  const picked = asked && shared ? asked.filter((index) => shared.includes(index)) : (asked ?? shared);
  if (picked?.length === 0) return {};
  // The cases that were not asked for do not count towards the threshold. Those of other shards do.
  const inOtherShards = asked || !shared ? 0 : (one.definition?.cases.length ?? 0) - shared.length;
  const { report, problems, written } = await runEval(context, one, picked, inOtherShards);
  if (context.options.drillOnly) return { written };
  // A target that does not exist is already reported, at the same line.
  const isReported = context.earlier.problems.some(({ rule, at }) => rule === 'eval.target' && at.file === one.file);
  return { sections: { evals: [report] }, problems: isReported ? [] : problems, written };
}

// The stages that run the plugin's code, in their order. `lint` never loads this file.

import { type Decision, keyOf } from '../core/decisions.ts';
import { startOf } from '../core/problem.ts';
import { LiveModels } from '../jobs/models/live.ts';
import type { Fake } from '../servers/fake.ts';
import type { ServerPool } from '../servers/pool.ts';
import { measureCoverage } from '../stages/coverage/run.ts';
import { cassettePlan } from '../stages/evals/cassette-plan.ts';
import type { EvalContext } from '../stages/evals/context.ts';
import { runEvals } from '../stages/evals/run.ts';
import type { CaseObserver } from '../stages/evals/run-eval.ts';
import { runLint } from '../stages/lint/index.ts';
import { measureListing } from '../stages/listing/run.ts';
import { runProbe } from '../stages/probe/run.ts';
import { type PluginRun, skip } from './plugin-run.ts';
import type { Used } from './uses.ts';

export async function runLiveStages(run: PluginRun, used: Used, pool: ServerPool, fake?: Fake): Promise<void> {
  const { plugin, options, progress } = run;
  const context: EvalContext = {
    ...measureListing(run, pool, used),
    plugin,
    pool,
    progress,
    fake,
    models: new LiveModels({ anthropic: options.llmAnthropicUrl, openai: options.llmOpenaiUrl }),
    recordings: cassettePlan(run),
  };
  await runLint(run, context.catalog);
  await exercise(run, context);
}

async function exercise(run: PluginRun, context: EvalContext): Promise<void> {
  const { plugin, options, command } = run;
  const drill = options.drill || options.drillOnly ? await import('../stages/drill/run.ts') : undefined;
  const cases = drill?.caseDrillFor(context);
  const seen = new Seen();
  await runEvals(run, context, cases ? [seen, cases] : [seen]);
  const isHome = run.share?.isHome ?? true;
  if (isHome && !run.withheld && !options.drillOnly && plugin.servers.some(({ launch }) => launch.kind === 'kotoba'))
    await (await import('../stages/kotoba/run.ts')).runKotoba(run, context.pool);
  if (options.drillOnly) skip(run, 'probe', 'only the drill was asked for');
  else if (isHome) await runProbe(run, context.pool);
  const wantsCoverage =
    options.coverage || options.coverageOut !== undefined || plugin.settings.minCoverage !== undefined;
  if (wantsCoverage || (command === 'check' && !options.drillOnly)) measureCoverage(run, seen);
  if (drill && run.withheld && plugin.drill)
    run.problems.push({
      rule: 'drill.fake',
      at: startOf(plugin.drill.file),
      message: `the drill did not run: ${run.withheld}`,
      fix: 'run it on pull_request',
    });
  if (drill) await drill.runDrill(run, context, cases);
  else if (plugin.drill) skip(run, 'drill', 'it runs with --drill, or the input drill: true');
}

/** What coverage needs of the traces. */
class Seen implements CaseObserver {
  readonly called = new Set<string>();
  readonly #decisions = new Map<string, Decision>();

  get decisions(): Decision[] {
    return [...this.#decisions.values()];
  }

  after: CaseObserver['after'] = ({ trace }) => {
    for (const event of trace.events) {
      if (event.type === 'call' && !event.blocked) this.called.add(event.name);
      if (event.type === 'branch') this.#decisions.set(keyOf(event), event);
    }
  };
}

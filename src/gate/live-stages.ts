// The stages that run the plugin's code, in their order. `lint` never loads this file.
import type { Fake } from '../checks/drill/fake.ts';
import type { Bench } from '../checks/evals/bench.ts';
import type { CaseObserver } from '../checks/evals/run.ts';
import { LiveModels } from '../jobs/models/live.ts';
import { startOf } from '../report/problem.ts';
import type { ServerPool } from '../servers/pool.ts';
import { type Decision, keyOf } from '../trace/decisions.ts';
import { type PluginRun, skip } from './plugin-run.ts';
import { recordingPlan } from './recording-plan.ts';
import { measureCoverage } from './stages/coverage.ts';
import { runEvals } from './stages/evals.ts';
import { runLint } from './stages/lint.ts';
import { measureListing } from './stages/listing.ts';
import { runProbe } from './stages/probe.ts';
import type { Used } from './uses.ts';

export async function runLiveStages(run: PluginRun, used: Used, pool: ServerPool, fake?: Fake): Promise<void> {
  const { plugin, options, progress } = run;
  const bench: Bench = {
    ...measureListing(run, pool, used),
    plugin,
    pool,
    progress,
    fake,
    models: new LiveModels({ anthropic: options.llmAnthropicUrl, openai: options.llmOpenaiUrl }),
    recordings: recordingPlan(run),
  };
  await runLint(run, bench.catalog);
  await exercise(run, bench);
}

async function exercise(run: PluginRun, bench: Bench): Promise<void> {
  const { plugin, options, command } = run;
  const drill = options.drill || options.drillOnly ? await import('./stages/drill.ts') : undefined;
  const cases = drill?.caseDrillFor(bench);
  const seen = new Seen();
  await runEvals(run, bench, cases ? [seen, cases] : [seen]);
  const isHome = run.share?.isHome ?? true;
  if (isHome && !run.withheld && !options.drillOnly && plugin.servers.some(({ launch }) => launch.kind === 'kotoba'))
    await (await import('./stages/kotoba.ts')).runKotoba(run, bench.pool);
  if (options.drillOnly) skip(run, 'probe', 'only the drill was asked for');
  else if (isHome) await runProbe(run, bench.pool);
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
  if (drill) await drill.runDrill(run, bench, cases);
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

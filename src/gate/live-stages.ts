// The stages that run the plugin's code, in their order. `lint` never loads this file.
import type { Fake } from '../checks/drill/fake.ts';
import type { Bench } from '../checks/evals/bench.ts';
import type { CaseObserver } from '../checks/evals/run.ts';
import { LiveModels } from '../jobs/models/live.ts';
import type { Plugin } from '../plugin/plugin.ts';
import { type Problem, startOf } from '../report/problem.ts';
import { ServerPool } from '../servers/pool.ts';
import { asFault } from '../support/fault.ts';
import type { Decision } from '../trace/decisions.ts';
import { type PluginRun, skip } from './plugin-run.ts';
import { recordingPlan } from './recording-plan.ts';
import { measureCoverage } from './stages/coverage.ts';
import { runEvals } from './stages/evals.ts';
import { runLint } from './stages/lint.ts';
import { measureListing } from './stages/listing.ts';
import { runProbe } from './stages/probe.ts';
import type { Used } from './uses.ts';

export async function runLiveStages(run: PluginRun, used: Used): Promise<void> {
  const { plugin, options, progress } = run;
  const pool = new ServerPool(run.toolchain, options.kotoba?.[0]);
  const drill = plugin.drill?.definition;
  const fake = run.withheld
    ? undefined
    : drill && (await (await import('../checks/drill/fake.ts')).Fake.create(drill, plugin));
  try {
    const isFakeUp = fake !== undefined && (await startFake(run, fake));
    for (const each of [...used.plugins, plugin]) {
      if (run.withheld) pool.withhold(each, run.withheld);
      else await pool.add(each, fake?.serverEnvironment);
    }
    const bench: Bench = {
      ...measureListing(run, pool, used),
      plugin,
      pool,
      progress,
      fake: isFakeUp ? fake : undefined,
      models: new LiveModels({ anthropic: options.llmAnthropicUrl, openai: options.llmOpenaiUrl }),
      recordings: recordingPlan(run),
    };
    await runLint(run, bench.catalog);
    await exercise(run, bench);
  } finally {
    await pool.stop();
    fake?.stop();
  }
  for (const problem of pool.problems) run.problems.push(raiseSkip(problem, plugin));
}

async function startFake({ plugin, problems, toolchain }: PluginRun, fake: Fake): Promise<boolean> {
  try {
    await fake.start(toolchain);
    return true;
  } catch (error) {
    problems.push(asFault(error).at(plugin.drill?.definition?.spot.at('fake').place ?? plugin.at));
    return false;
  }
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
      if (event.type === 'branch')
        this.#decisions.set([event.file, event.kind, event.point, event.branch].join('\0'), event);
    }
  };
}

/** A limit that somebody set cannot be met by a server that nobody measured. */
function raiseSkip(problem: Problem, { settings, agents }: Plugin): Problem {
  const limits = [settings.toolTokens, settings.maxAmplification, ...agents.map((agent) => agent.limits.toolTokens)];
  if (problem.rule !== 'server.skipped' || limits.every((limit) => limit === undefined)) return problem;
  return {
    ...problem,
    severity: 'error',
    message: `${problem.message}; a limit is set that it was not measured against`,
  };
}

// A plugin's servers take longer to start than all else, so they start first and the rest is loaded and read meanwhile.

import { setImmediate as nextTurn } from 'node:timers/promises';
import { asFault } from '../core/fault.ts';
import type { Problem } from '../core/problem.ts';
import { listNeededServers } from '../plugin/chosen-evals.ts';
import { hooksOf } from '../plugin/hooks/hook.ts';
import type { Plugin } from '../plugin/plugin.ts';
import type { Fake } from '../servers/fake.ts';
import { ServerPool } from '../servers/pool.ts';
import type { PluginRun, StartingRun } from '../stages/context.ts';
import { startEarly } from '../stages/early-start.ts';
import { recordingsOf } from '../stages/evals/cassette-plan.ts';
import { combine } from '../stages/result.ts';
import { refuseFullDisk } from '../system/disk.ts';
import { secretEnvFiles } from '../system/env-files.ts';
import { whenNoneIsHeldBack } from '../system/sandbox/connections.ts';
import { projectRootOf } from '../toolchain/copy/site.ts';
import type { StagesOutcome } from './checked.ts';
import { mergeRemoteServers } from './remote-servers.ts';
import { STAGES } from './stages.ts';
import type { Used } from './uses.ts';

export async function runWithServers(run: PluginRun, used: Used): Promise<StagesOutcome> {
  const { plugin, options, toolchain } = run;
  const plugins = [...used.plugins, plugin];
  const runsCode = !run.withheld && plugins.some(({ servers }) => servers.length > 0);
  if (!run.withheld) for (const each of plugins.filter(hasCode)) secretEnvFiles(projectRootOf(each));
  if (runsCode && run.command === 'check') await run.sandboxes.setUp(plugin);
  const walls = runsCode ? await run.sandboxes.wallsFor(plugin) : undefined;
  const fake = await createFake(run);
  const pool = new ServerPool(toolchain, {
    kotobaVersion: options.kotoba?.[0],
    walls,
    wallsForGuesses: () => run.sandboxes.wallsIfAny(plugin),
    ports: fake && [fake.port],
    recordings: recordingsOf(run),
    countsLinesOf: options.eval ? undefined : plugin,
  });
  let outcome: StagesOutcome;
  try {
    const fakeProblems = fake ? await startFake(run, fake) : [];
    const live = { ...run, pool, fake: fakeProblems.length === 0 ? fake : undefined };
    // Loading would take a core from the sandbox's test, which the contained server is waiting for.
    const tested = startEarly(run, pool);
    const loading = plugins.some(({ settings }) => settings.build)
      ? loadStages(live, plugins)
      : tested.then(() => loadStages(live, plugins));
    const starting = startServers(run, pool, plugins, fake);
    // Whichever fails, no server may still be starting when the pool is stopped.
    await Promise.allSettled([starting, loading]);
    await starting;
    const { runStages, runners, problems } = await loading;
    outcome = await runStages(runners, live, used, { problems: [...fakeProblems, ...problems] });
    if (pool.servers.every(({ listing }) => listing)) pool.services.upstreams.reportUnusedAtStart();
  } finally {
    await pool.stop();
    await fake?.stop();
  }
  const problems = pool.problems.map((problem) => raiseSkip(problem, plugin));
  const results = combine(outcome.results, { problems, written: [...pool.services.upstreams.written] });
  const hasTrouble = results.problems.length > 0 || results.skipped.some(({ code }) => code !== 'nothing-to-run');
  if (hasTrouble && plugins.some(hasCode)) refuseFullDisk();
  return { ...outcome, results: mergeRemoteServers(results, pool.servers), servers: pool.servers };
}

const hasCode = (plugin: Plugin): boolean =>
  plugin.servers.length + plugin.services.length + hooksOf(plugin).length > 0 || plugin.settings.build !== undefined;

async function startServers(run: PluginRun, pool: ServerPool, plugins: Plugin[], fake?: Fake): Promise<void> {
  const { withheld, options } = run;
  const needed =
    options.eval && !options.probe && !options.drill ? listNeededServers(run.plugin, options.eval) : undefined;
  for (const plugin of plugins) {
    if (withheld) pool.withhold(plugin, withheld);
    else await pool.add(plugin, fake?.serverEnvironment, needed);
  }
}

/** Also reads the plugins' evals, which asking for their problems does. */
async function loadStages(run: StartingRun, plugins: Plugin[]) {
  // A build may write among the evals, so then they are read before it starts.
  if (!plugins.some(({ settings }) => settings.build)) await letServersStart(run);
  const problems = plugins.flatMap((plugin) => plugin.problems);
  const { runStages } = await import('./run-stages.ts');
  const runners = await Promise.all(STAGES.map((stage) => stage.load()));
  for (const runner of runners) runner.prepare?.(run);
  return { runStages, problems, runners };
}

async function letServersStart({ toolchain }: StartingRun): Promise<void> {
  await whenNoneIsHeldBack();
  // A failure is thrown where the server starts.
  await toolchain.copies.latestShield?.catch(() => {});
  await nextTurn();
}

async function createFake({ plugin, withheld, toolchain }: PluginRun): Promise<Fake | undefined> {
  const drill = plugin.drill?.definition;
  if (!drill || withheld) return undefined;
  return (await import('../servers/fake.ts')).Fake.create(drill, plugin, toolchain);
}

async function startFake({ plugin }: PluginRun, fake: Fake): Promise<Problem[]> {
  try {
    await fake.start();
    return [];
  } catch (error) {
    return [asFault(error).at(plugin.drill?.definition?.node.at('fake').place ?? plugin.at)];
  }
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

// A plugin's servers take longer to start than all else, so they start first and the rest is loaded and read meanwhile.
import { setImmediate } from 'node:timers/promises';
import { asFault } from '../core/fault.ts';
import type { Problem } from '../core/problem.ts';
import type { Plugin } from '../plugin/plugin.ts';
import type { Fake } from '../servers/fake.ts';
import { ServerPool } from '../servers/pool.ts';
import type { PluginRun } from './plugin-run.ts';
import type { Used } from './uses.ts';

export async function runWithServers(run: PluginRun, used: Used): Promise<void> {
  const { plugin, options, withheld } = run;
  const plugins = [...used.plugins, plugin];
  const pool = new ServerPool(run.toolchain, options.kotoba?.[0]);
  const drill = plugin.drill?.definition;
  const fake = withheld ? undefined : drill && (await (await import('../servers/fake.ts')).Fake.create(drill, plugin));
  const start = async () => {
    for (const each of plugins) {
      if (withheld) pool.withhold(each, withheld);
      else await pool.add(each, fake?.serverEnvironment);
    }
  };
  const meanwhile = async () => {
    // A build may write among the evals, so then they are read before it starts.
    if (!plugins.some(({ settings }) => settings.build)) await setImmediate();
    for (const problem of plugins.flatMap(({ problems }) => problems)) run.problems.push(problem);
    return import('./live-stages.ts');
  };
  try {
    const isFakeUp = fake !== undefined && (await startFake(run, fake));
    const [stages, started] = [meanwhile(), start()];
    // Whichever fails, no server may still be starting when the pool is stopped.
    await Promise.allSettled([started, stages]);
    await started;
    await (await stages).runLiveStages(run, used, pool, isFakeUp ? fake : undefined);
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
    problems.push(asFault(error).at(plugin.drill?.definition?.node.at('fake').place ?? plugin.at));
    return false;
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

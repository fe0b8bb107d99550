// A start is most of a small server's check. So one contained process is started while the server is being listed, for
// the probe and then for the smoke stage.
import { Instance } from '../servers/instance.ts';
import type { ServerPool } from '../servers/pool.ts';
import { isLikelyHttp } from '../servers/start-http.ts';
import type { StartPlan } from '../servers/start-plan.ts';
import { isPrimary, type PluginRun, whyLeftOut } from './context.ts';

/** A server that needed a guess gets a new start plan, and so does not find the instance that was started without it. */
export const startedEarly = new WeakMap<StartPlan, Promise<Instance | undefined>>();

/** Tests the sandbox and returns. The first server then starts in it, beside the one that is being listed. */
export async function startEarly(run: PluginRun, pool: ServerPool): Promise<void> {
  const { plugin, withheld, sandboxes } = run;
  const first = plugin.servers.find(({ launch }) => launch.kind !== 'remote');
  if (!first || withheld || whyNoCalls(run)) return;
  const finding = sandboxes.wallsIfAny(plugin);
  pool.whenReady(({ spec, plan, planWithin }) => {
    // Services are the listed server's until the evals are over.
    if (spec !== first || !plan || !planWithin || pool.services.ports.length > 0) return;
    if ((plan.launch.kind === 'command' && plan.launch.fetches) || isLikelyHttp(spec, plugin)) return;
    const starting = finding.then(async (walls) => {
      const instance = walls && new Instance(await planWithin(pool.services.withPorts({ ...walls, isSteady: true })));
      instance?.listTools();
      return instance;
    });
    const settled = starting.catch(() => undefined);
    startedEarly.set(plan, starting);
    pool.stopAlso(async () => (await settled)?.kill());
  });
  // A failure is thrown by the stage that needs the sandbox.
  await finding.catch(() => {});
}

/** Why the smoke stage makes no calls, if it makes none. */
export function whyNoCalls(context: PluginRun): string | undefined {
  const { plugin, options } = context;
  if (plugin.settings.skip.includes('smoke')) return 'skip leaves out the calls of every function';
  if (options.probe === 'off') return '--probe off leaves out the calls of every function';
  return whyLeftOut(context) ?? (isPrimary(context) ? undefined : 'another shard makes the calls');
}

// A start is most of a small server's check. So one contained process is started while the server is being listed, for
// the probe and then for the smoke stage.
import { Instance } from '../servers/instance.ts';
import type { ServerPool } from '../servers/pool.ts';
import { isLikelyHttp } from '../servers/start-http.ts';
import type { StartPlan } from '../servers/start-plan.ts';
import { isPrimary, type PluginRun, whyLeftOut } from './context.ts';

/** A server that needed a guess gets a new start plan, and so does not find the instance that was started without it. */
export const startedEarly = new WeakMap<StartPlan, Promise<Instance | undefined>>();

/** Tests the sandbox, and starts the first server in it beside the one that is being listed. */
export function startEarly(run: PluginRun, pool: ServerPool): void {
  const { plugin, withheld, sandboxes } = run;
  const first = plugin.servers.find(({ launch }) => launch.kind !== 'remote');
  if (!first || withheld || whyNoCalls(run)) return;
  const finding = sandboxes.wallsIfAny(plugin);
  // A failure is thrown where it is awaited.
  finding.catch(() => {});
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
}

/** Why the smoke stage makes no calls, if it makes none. */
export function whyNoCalls(context: PluginRun): string | undefined {
  const { plugin, options } = context;
  if (plugin.settings.skip.includes('smoke')) return 'skip leaves out the calls of every function';
  if (options.probe === 'off') return '--probe off leaves out the calls of every function';
  return whyLeftOut(context) ?? (isPrimary(context) ? undefined : 'another shard makes the calls');
}

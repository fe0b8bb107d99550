// Where the gate's own inputs may go: into the sandbox, or else to code that has none of the user's keys.
import { asFault, Fault } from '../core/fault.ts';
import type { Walls } from '../servers/containment.ts';
import { Instance } from '../servers/instance.ts';
import type { PooledServer } from '../servers/pooled-server.ts';
import { secretEnvFiles } from '../system/env-files.ts';
import { projectRootOf } from '../toolchain/copy/site.ts';
import { Toolchain } from '../toolchain/toolchain.ts';
import type { PluginRun, StartingRun } from './context.ts';

export interface MadeUpPlace {
  /** Undefined where there is no sandbox. */
  walls?: Walls;
  /** Installs, builds and starts the plugin for it. */
  toolchain: Toolchain;
}

export async function placeForMadeUp({ plugin, toolchain, sandboxes }: PluginRun): Promise<MadeUpPlace> {
  const walls = await sandboxes.wallsIfAny(plugin);
  if (walls || secretEnvFiles(projectRootOf(plugin)).size === 0) return { walls, toolchain };
  // Nothing can hide a file from code that is not contained, so that code gets a copy of its own.
  const withoutSecrets = await toolchain.once('without secrets', async () => {
    const other = new Toolchain(toolchain.cacheDir, toolchain.progress, toolchain.mirrors);
    other.copies.protection = 'secrets';
    return other;
  });
  return { toolchain: withoutSecrets };
}

/** A new instance of a local server in the sandbox, with new services. A fault says why one of those did not start. */
export async function containForMadeUp(
  run: StartingRun,
  server: PooledServer,
  era = server.instance?.era,
): Promise<Instance | Fault> {
  const walls = await openWalls(run);
  if (!walls || !server.planWithin) throw new Error(`server ${server.spec.id} cannot be contained`);
  return walls instanceof Fault ? walls : new Instance(await server.planWithin(walls), {}, era);
}

/** For one that was started ahead of its calls. It starts anew for them if it failed or asked the network, as much may have changed since. */
export async function keepIfQuiet(instance: Instance): Promise<void> {
  const started = await instance.start().catch(asFault);
  const { connections, asked } = instance.countTraffic();
  if (started instanceof Fault || connections || asked) await instance.kill();
}

/** Restarts the services inside the sandbox, and gives the walls that lead to them. Undefined where there is no sandbox. */
export async function openWalls({ plugin, sandboxes, pool }: StartingRun): Promise<Walls | Fault | undefined> {
  const walls = await sandboxes.wallsIfAny(plugin);
  return walls && pool.restarts.wallsForMadeUp(walls.sandbox);
}

// Where the gate's own inputs may go: into the sandbox, or else to code that has none of the user's keys.
import type { Walls } from '../servers/containment.ts';
import { secretEnvFiles } from '../system/env-files.ts';
import { projectRootOf } from '../toolchain/copy/site.ts';
import { Toolchain } from '../toolchain/toolchain.ts';
import type { PluginRun } from './context.ts';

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

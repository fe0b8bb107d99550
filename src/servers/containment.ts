// How a plugin's code is contained, by the setting `plugin_sandbox`.

import type { Plugin } from '../plugin/plugin.ts';
import { secretEnvFiles } from '../system/env-files.ts';
import type { Environment } from '../system/environment.ts';
import { withPlaceholders } from '../system/placeholders.ts';
import type { Containment, Sandbox } from '../system/sandbox/sandbox.ts';
import type { Runnable } from '../toolchain/language.ts';
import type { Toolchain } from '../toolchain/toolchain.ts';
import { makeStartSteady, refusesPreload } from './stand-in/preload.ts';

/** What all the contained processes of one plugin share. */
export interface Walls {
  sandbox: Sandbox;
  network?: boolean;
  /** For what the gate makes up, which gets placeholders for the user's keys and `.env` files. */
  isMadeUp?: boolean;
  /** Node.js and Python get a frozen clock and seeded randomness. An eval never does. */
  isSteady?: boolean;
  /** Of this machine's loopback, which they may reach without the network. */
  ports?: number[];
}

export interface ContainedLaunch {
  launch: Runnable;
  contained: Containment;
}

/** The user's variables as code gets them inside these walls. */
export const variablesWithin = (walls: Pick<Walls, 'isMadeUp'> | undefined, variables: Environment): Environment =>
  walls?.isMadeUp ? withPlaceholders(variables) : variables;

/** Without these, a launcher would wait for its registry before it looks in its cache. */
const OFFLINE_LAUNCHERS = { UV_OFFLINE: '1', npm_config_offline: 'true' };

/** The launch as it runs inside the walls. `plugin` is the one of the site where it runs. */
export async function contain(
  launch: Runnable,
  plugin: Plugin,
  toolchain: Toolchain,
  walls: Walls,
): Promise<ContainedLaunch> {
  const { codeFoldersOf } = await import('../toolchain/code-folders.ts');
  const { code, own, caches, project } = codeFoldersOf(launch, plugin, toolchain);
  const hasLauncher = caches.length > 0 && !walls.network;
  const replaced = walls.isMadeUp ? secretEnvFiles(project) : undefined;
  const env = { ...(hasLauncher && OFFLINE_LAUNCHERS), ...launch.env };
  const contained = { ...walls, own, replaced, code: walls.sandbox.overlays ? [...code, ...caches] : code };
  return addSteadiness({ ...launch, env }, contained, walls);
}

/** Gives a contained launch the frozen clock and the seeds, if these walls ask for them. */
export function addSteadiness(launch: Runnable, contained: Containment, walls: Walls): ContainedLaunch {
  if (!walls.isSteady || refusesPreload(launch.args)) return { launch, contained };
  const steady = makeStartSteady({ contained, env: launch.env });
  return { launch: { ...launch, env: steady.env }, contained: steady.contained };
}

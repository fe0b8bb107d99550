// How a plugin's code is contained, by the setting `plugin_sandbox`.
import type { Plugin } from '../plugin/plugin.ts';
import type { Containment, Sandbox } from '../system/sandbox/sandbox.ts';
import type { Runnable } from '../toolchain/language.ts';
import type { Toolchain } from '../toolchain/toolchain.ts';

/** What all the contained processes of one plugin share. */
export interface Walls {
  sandbox: Sandbox;
  network?: boolean;
  /** Of this machine's loopback, which they may reach without the network. */
  ports?: number[];
}

/** Without these, a launcher would wait for its registry before it looks in its cache. */
const OFFLINE_LAUNCHERS = { UV_OFFLINE: '1', npm_config_offline: 'true' };

/** The launch as it runs inside the walls. `plugin` is the one of the site where it runs. */
export async function contain(
  launch: Runnable,
  plugin: Plugin,
  toolchain: Toolchain,
  walls: Walls,
): Promise<{ launch: Runnable; contained: Containment }> {
  const { codeFoldersOf } = await import('../toolchain/code-folders.ts');
  const { code, own, caches } = codeFoldersOf(launch, plugin, toolchain);
  const hasLauncher = caches.length > 0 && !walls.network;
  return {
    launch: hasLauncher ? { ...launch, env: { ...OFFLINE_LAUNCHERS, ...launch.env } } : launch,
    contained: { ...walls, own, code: walls.sandbox.hasOverlay ? [...code, ...caches] : code },
  };
}

// Builds a plugin as the base commit has it, and starts its servers, contained.
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from '../../plugin/plugin.ts';
import { Fake } from '../../servers/fake.ts';
import { ServerPool } from '../../servers/pool.ts';
import type { PooledServer } from '../../servers/pooled-server.ts';
import { Toolchain } from '../../toolchain/toolchain.ts';
import { relativePath } from '../../util/files.ts';
import { mapStrings } from '../../util/json.ts';
import type { BaseCommit, PluginRun, StartingRun } from '../context.ts';

export interface BaseServers {
  /** Undefined where its folder was no plugin yet. */
  run?: StartingRun;
  checkout: string;
  /** Why some of its servers did not start. */
  trouble?: string;
  stop(): Promise<void>;
}

/** `lent` are files of the user's that the base's servers get too, by their paths from the root. */
export async function startBase(run: PluginRun, base: BaseCommit, lent: string[]): Promise<BaseServers> {
  const { plugin: today, sandboxes, progress } = run;
  const walls = await sandboxes.wallsIfAny(today);
  if (!walls) throw new Error('there is no sandbox');
  progress.log('info', `${today.name}: building and running the base, ${base.commit.slice(0, 7)}`);
  const checkout = await base.checkout();
  const plugin = findTwin(run, base, checkout);
  if (!plugin) return { checkout, stop: async () => {} };

  const toolchain = await openToolchain(run, base);
  const fake = plugin.drill?.definition && (await Fake.create(plugin.drill.definition, plugin, toolchain));
  const kotobaVersion = run.options.kotoba?.[0];
  const pool = new ServerPool(toolchain, {
    kotobaVersion,
    walls,
    wallsForGuesses: async () => walls,
    ports: fake && [fake.port],
  });
  const stop = async () => {
    await pool.stop();
    await fake?.stop();
  };
  try {
    await fake?.start();
    await pool.add(plugin, fake?.serverEnvironment);
    await pool.crash();
    // Only now, so that no build sees them, and what the base has built is its own.
    for (const path of lent.filter((each) => !existsSync(join(checkout, each))))
      cpSync(join(today.root, path), join(checkout, path), { recursive: true, verbatimSymlinks: true });
  } catch (error) {
    await stop();
    throw error;
  }
  return { run: { ...run, plugin, toolchain, pool }, checkout, trouble: findTrouble(plugin, pool.servers), stop };
}

/** One for a commit, so that its plugins share their installs as today's do. */
export function openToolchain({ plugin, toolchain, progress }: PluginRun, base: BaseCommit): Promise<Toolchain> {
  return toolchain.once(`base ${base.commit}`, async () => {
    const checkout = await base.checkout();
    const toToday = (path: string) => join(plugin.root, relativePath(checkout, path));
    return new Toolchain(toolchain.cacheDir, progress, toolchain.mirrors, { copies: toolchain.copies, toToday });
  });
}

/** Undefined where its folder was no plugin yet. A remote server has no base: it is whatever is deployed. */
export function findTwin(
  { plugin: today, options }: PluginRun,
  base: BaseCommit,
  checkout: string,
): Plugin | undefined {
  const dir = join(checkout, relativePath(today.root, today.dir));
  // A whole path, in a flag or a file, would lead back to today's code.
  const move = <T>(value: T) => mapStrings(value, (text) => text.replaceAll(`${today.root}/`, `${checkout}/`));
  const plugin = base.findPlugins(dir, checkout, { build: move(options.build) }).find((found) => found.dir === dir);
  const local = plugin?.servers.filter(({ launch }) => launch.kind !== 'remote') ?? [];
  return plugin && { ...plugin, servers: local.map((spec) => ({ ...spec, launch: move(spec.launch) })) };
}

function findTrouble({ incomplete }: Plugin, servers: PooledServer[]): string | undefined {
  const broken = servers.find(({ down }) => down);
  if (broken) return `server ${broken.spec.id} ${broken.down?.message}`;
  return incomplete ? 'its servers could not be read' : undefined;
}

// Installs a package, and starts its server, while the other stages are at work on the tree's.

import { Fault } from '../../core/fault.ts';
import type { Instance } from '../../servers/instance.ts';
import type { PackedInstall } from '../../toolchain/language.ts';
import type { LiveContext } from '../context.ts';
import { keepIfQuiet, openWalls } from '../made-up.ts';
import { installIfHarmless } from './install.ts';
import type { Published } from './shipped.ts';
import { planStarts } from './starts.ts';
import { makeInstance, type TreeServer } from './trial.ts';

export interface EarlyInstall {
  /** Undefined where the install has to wait for the other stages. */
  installed: Promise<PackedInstall | undefined>;
  /** The installed server as hosts start it, if it has been started. From now on it will not be. */
  takeInstance(): Promise<Instance | undefined>;
}

export function installEarly(context: LiveContext, tree: TreeServer, published: Published): EarlyInstall {
  const installed = installIfHarmless(context, published);
  let isTaken = false;
  let starting: Promise<Instance | undefined> | undefined;
  const startWhenDue = async (): Promise<void> => {
    const install = await installed;
    // With no stand-in it may yet get one, and services can serve only one process.
    if (!install || !tree.plan.standIn || context.pool.services.ports.length > 0) return;
    await tree.plan.standIn.lessonsEnded;
    if (isTaken) return;
    starting = startInstalled(context, tree, published, install);
    await starting;
  };
  // What fails here is met again in the stage itself.
  startWhenDue().catch(() => {});
  return {
    installed,
    async takeInstance() {
      isTaken = true;
      const instance = await starting;
      if (instance) await keepIfQuiet(instance);
      return instance;
    },
  };
}

async function startInstalled(
  context: LiveContext,
  tree: TreeServer,
  published: Published,
  installed: PackedInstall,
): Promise<Instance | undefined> {
  const walls = await openWalls(context);
  if (!walls || walls instanceof Fault) return undefined;
  const starts = await planStarts(context, tree, published, installed, walls);
  const instance = makeInstance(tree, installed.dir, starts.asHostsDo(), true);
  context.pool.stopAlso(() => instance.kill());
  instance.listTools();
  return instance;
}

// Servers that are named as npm packages: the repository's own, one of its dependencies, or one from the registry.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { Fault } from '../../core/fault.ts';
import { isDependency, ownPackage } from '../../plugin/own-packages.ts';
import { type LocalPackage, mainProgram, readPackage } from '../../plugin/packages.ts';
import type { CommandLaunch, PackageLaunch } from '../../plugin/server.ts';
import { readIfExists } from '../../util/files.ts';
import type { Context, Packages, Runnable } from '../language.ts';
import { findBun } from './bun.ts';
import { findNode } from './find.ts';
import { ensureInstalled } from './install.ts';
import { findNodeProject, installedPackage } from './project.ts';
import { installFromRegistry } from './registry.ts';

export const SCRIPTS = /\.[cm]?[jt]s$/;

export const npmPackages: Packages = {
  registry: 'npm',
  asCommand,
  prepare,
  loadPacker: () => import('./packed.ts'),
};

function asCommand(launch: PackageLaunch, { plugin }: Context): CommandLaunch | undefined {
  const own = ownPackage(launch, plugin);
  return own && commandOf(own, launch);
}

async function prepare(launch: PackageLaunch, { plugin, top, toolchain }: Context): Promise<Runnable> {
  const { name, cwd } = launch;
  const project = isDependency(launch, plugin) ? findNodeProject(cwd, top) : undefined;
  if (project) await ensureInstalled(project, toolchain, !installedPackage(cwd, name));
  const node = await findNode(project?.local.dir ?? plugin.dir, top, toolchain, project ? 'run' : 'install');
  const dir = project ? cwd : await installFromRegistry(launch, node, toolchain);
  const manifest = installedPackage(dir, name);
  const installed = manifest === undefined ? undefined : readPackage(manifest);
  const command = commandOf(installed, launch);
  const bun = command.command === 'bun' ? await findBun(plugin.dir, top, toolchain) : [];
  return { ...command, path: [...bun, ...node.path] };
}

function commandOf(local: LocalPackage | undefined, launch: PackageLaunch): CommandLaunch {
  const { name, program, args, env, cwd, startsIn } = launch;
  const file = local && binOf(local, program);
  if (!file) {
    const wanted = program ? `program ${program}` : 'program';
    throw new Fault(
      'server.start',
      `the package ${name} has no ${wanted}`,
      'name a package with a bin entry, or use command',
    );
  }
  const interpreter = interpreterOf(file);
  return {
    kind: 'command',
    command: interpreter ?? file,
    args: interpreter ? [file, ...args] : args,
    env,
    cwd,
    startsIn,
  };
}

function binOf(local: LocalPackage, program: string | undefined): string | undefined {
  const bin = program ? local.programs.find(([name]) => name === program) : mainProgram(local);
  const path = bin?.[1].text;
  return path ? resolve(local.dir, path) : undefined;
}

/** Undefined for a bin that runs by itself: a native program, or a script in another language. */
export function interpreterOf(file: string): string | undefined {
  const start = existsSync(file) ? (readIfExists(file)?.slice(0, 100) ?? '') : '';
  const named = /^#!.*\b(tsx|ts-node|bun|deno)\b/.exec(start)?.[1];
  if (named) return named;
  // A file that is not there is one that the build will make.
  const isForNode = SCRIPTS.test(file) || start === '' || /^#!.*\bnode\b/.test(start);
  return isForNode ? 'node' : undefined;
}

// Servers that are named as npm packages: the repository's own, one of its dependencies, or one from the registry.
import { existsSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Fault } from '../../core/fault.ts';
import { isDependency, ownPackage } from '../../plugin/own-packages.ts';
import { type LocalPackage, mainProgram, readPackage } from '../../plugin/packages.ts';
import type { CommandLaunch, PackageLaunch, PackageRef } from '../../plugin/server.ts';
import { readIfExists } from '../../util/files.ts';
import type { Context, Packages, Runnable } from '../language.ts';
import { installPublished, PUBLISHED_FIX } from '../published.ts';
import type { Toolchain } from '../toolchain.ts';
import { findNode, majorOf, type Node } from './find.ts';
import { ensureInstalled } from './install.ts';
import { findNodeProject, installedPackage } from './project.ts';

export const SCRIPTS = /\.[cm]?[jt]s$/;

export const npmPackages: Packages = { registry: 'npm', asCommand, prepare };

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
  return { ...commandOf(installed, launch), path: node.path };
}

function installFromRegistry(ref: PackageRef, node: Node, toolchain: Toolchain): Promise<string> {
  const spec = `${ref.name}@${ref.version ?? 'latest'}`;
  const install = async (cwd: string) => {
    writeFileSync(join(cwd, 'package.json'), '{ "private": true }\n');
    const command = ['npm', 'install', '--no-audit', '--no-fund', spec];
    await toolchain.run({ rule: 'server.install', command, cwd, path: node.path, fix: PUBLISHED_FIX });
  };
  const expectedFile = (dir: string) => join(dir, 'node_modules', ref.name, 'package.json');
  // Native modules are built for one major version.
  return installPublished(ref, { spec, runtime: majorOf(node.version), install, expectedFile }, toolchain);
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
function interpreterOf(file: string): string | undefined {
  const start = existsSync(file) ? (readIfExists(file)?.slice(0, 100) ?? '') : '';
  const named = /^#!.*\b(tsx|ts-node|bun|deno)\b/.exec(start)?.[1];
  if (named) return named;
  // A file that is not there is one that the build will make.
  const isForNode = SCRIPTS.test(file) || start === '' || /^#!.*\bnode\b/.test(start);
  return isForNode ? 'node' : undefined;
}

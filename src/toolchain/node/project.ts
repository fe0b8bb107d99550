// Installs and builds the repository's own Node.js packages.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Fault } from '../../core/fault.ts';
import { nodePackageAbove } from '../../plugin/own-packages.ts';
import { type LocalPackage, readPackage } from '../../plugin/packages.ts';
import { isDirectory, isFile, readIfExists, relativePath, upFrom } from '../../util/files.ts';
import { hideFromGit } from '../folders.ts';
import type { Toolchain } from '../toolchain.ts';
import { findNode } from './find.ts';
import { installArguments, type Manager, managerCommand, storeOf } from './manager.ts';

const LOCK_FILES: [string, Manager][] = [
  ['pnpm-lock.yaml', 'pnpm'],
  ['yarn.lock', 'yarn'],
  ['package-lock.json', 'npm'],
  ['npm-shrinkwrap.json', 'npm'],
];

export interface NodeProject {
  local: LocalPackage;
  /** Where its lock file is: its own folder, or the root of its workspace. */
  installDir: string;
  manager: Manager;
  locked: boolean;
  /** The highest folder that belongs to it. */
  top: string;
}

/** The nearest package at or above `dir`, within `top`. */
export function findNodeProject(dir: string, top: string): NodeProject | undefined {
  const local = nodePackageAbove(dir, top);
  if (!local) return undefined;
  const owners = upFrom(local.dir, top).filter((folder) => folder === local.dir || isWorkspaceOf(folder, local));
  for (const installDir of owners) {
    const lock = LOCK_FILES.find(([name]) => isFile(join(installDir, name)));
    if (lock) return { local, installDir, manager: lock[1], locked: true, top };
  }
  const installDir = owners.at(-1) ?? local.dir;
  return {
    local,
    installDir,
    manager: isFile(join(installDir, 'pnpm-workspace.yaml')) ? 'pnpm' : 'npm',
    locked: false,
    top,
  };
}

function isWorkspaceOf(folder: string, member: LocalPackage): boolean {
  const path = relativePath(folder, member.dir);
  const lock = (name: string) => readIfExists(join(folder, name));
  // A lock file names the members that it covers.
  const named = lock('pnpm-lock.yaml')?.includes(`${path}:`) ?? lock('package-lock.json')?.includes(`"${path}":`);
  return named ?? (isFile(join(folder, 'pnpm-workspace.yaml')) || /"workspaces"\s*:/.test(lock('package.json') ?? ''));
}

export const binFolders = (dir: string, top: string): string[] =>
  upFrom(dir, top)
    .map((folder) => join(folder, 'node_modules/.bin'))
    .filter(isDirectory);

export const installedPackage = (dir: string, name: string): string | undefined =>
  upFrom(dir)
    .map((folder) => join(folder, 'node_modules', name, 'package.json'))
    .find(isFile);

/** Installs the project unless all that it needs is there. A build also needs the development dependencies. */
export async function ensureInstalled(project: NodeProject, toolchain: Toolchain, forBuild = false): Promise<void> {
  const { local, installDir } = project;
  const modules = join(installDir, 'node_modules');
  const isFresh = !existsSync(modules);
  const needed = forBuild || isFresh ? [...local.dependencies, ...local.devDependencies] : local.dependencies;
  const workspaceTools = forBuild && isFresh && installDir !== local.dir;
  if (!workspaceTools && needed.every((name) => installedPackage(local.dir, name))) return;
  await toolchain.once(`install ${installDir}`, async () => {
    const command = [...managerCommand(project), ...installArguments(project)];
    // Yarn's own linker would leave no node_modules for `node` to find.
    const env = { YARN_NODE_LINKER: 'node-modules', ...storeOf(project, toolchain.cacheDir) };
    const { path } = await findNode(local.dir, project.top, toolchain, 'install');
    await toolchain.runInProject(installDir, { rule: 'server.install', command, cwd: installDir, env, path });
    if (isFresh) hideFromGit(modules);
  });
}

const hasBuild = ({ local }: NodeProject): boolean => local.manifest.at('scripts', 'build').text !== undefined;

/** Runs the package's `build` script, if it has one and the entry file is missing. */
export async function tryToBuild(project: NodeProject, entry: string, toolchain: Toolchain): Promise<void> {
  const { local, installDir } = project;
  if (existsSync(entry) || !hasBuild(project)) return;
  await ensureInstalled(project, toolchain, true);
  // An install may have built it, through a `prepare` script.
  if (existsSync(entry)) return;
  const { path } = await findNode(local.dir, project.top, toolchain, 'install');
  const build = (cwd: string) =>
    toolchain.once(`build ${cwd}`, () =>
      toolchain.runInProject(installDir, {
        rule: 'server.build',
        command: [...managerCommand(project), 'run', 'build'],
        cwd,
        path,
      }),
    );
  // In a workspace, the root's script builds the members that this one imports, in the right order.
  const root = installDir === local.dir ? undefined : readPackage(join(installDir, 'package.json'));
  const importsMembers = local.dependencies.some((name) =>
    /^(workspace:|\*$)/.test(local.manifest.at('dependencies', name).text ?? ''),
  );
  if (importsMembers && root?.manifest.at('scripts', 'build').text) await build(installDir);
  if (!existsSync(entry)) await build(local.dir);
}

export async function ensureBuilt(project: NodeProject, entry: string, toolchain: Toolchain): Promise<void> {
  await tryToBuild(project, entry, toolchain);
  if (existsSync(entry) || !hasBuild(project)) return;
  const name = relativePath(project.local.dir, entry);
  throw new Fault(
    'server.build',
    `the build script did not make ${name}`,
    `make it write ${name}, or start the file that it does write`,
  );
}

// Finds the repository's own Node.js packages, and what is installed for them.

import { join } from 'node:path';
import { nodePackageAbove } from '../../plugin/own-packages.ts';
import { type LocalPackage, packagesAmong } from '../../plugin/packages.ts';
import { filesAbove, isDirectory, isFile, readIfExists, relativePath, upFrom } from '../../util/files.ts';
import { declaredManager, type Managed, type Manager, managerWithoutLock } from './manager.ts';

const LOCK_FILES: [string, Manager][] = [
  ['pnpm-lock.yaml', 'pnpm'],
  ['yarn.lock', 'yarn'],
  ['package-lock.json', 'npm'],
  ['npm-shrinkwrap.json', 'npm'],
  ['bun.lock', 'bun'],
  ['bun.lockb', 'bun'],
];

export interface NodeProject extends Managed {
  local: LocalPackage;
  /** The highest folder that belongs to it. */
  top: string;
}

/** The nearest package at or above `dir`, within `top`. */
export function findNodeProject(dir: string, top: string): NodeProject | undefined {
  const local = nodePackageAbove(dir, top);
  if (!local) return undefined;
  const owners = upFrom(local.dir, top).filter((folder) => folder === local.dir || isWorkspaceOf(folder, local));
  for (const installDir of owners) {
    const locks = LOCK_FILES.filter(([name]) => isFile(join(installDir, name)));
    // A project that has changed its manager often keeps the old one's lock file.
    const declared = locks.length > 1 ? declaredManager(installDir) : undefined;
    const lock = locks.find(([, manager]) => manager === declared) ?? locks[0];
    if (lock) return { local, installDir, manager: lock[1], locked: true, top };
  }
  const installDir = owners.at(-1) ?? local.dir;
  return { local, installDir, manager: managerWithoutLock(installDir), locked: false, top };
}

function isWorkspaceOf(folder: string, member: LocalPackage): boolean {
  const path = relativePath(folder, member.dir);
  const lock = (name: string) => readIfExists(join(folder, name));
  // A lock file names the members that it covers.
  const named = lock('pnpm-lock.yaml')?.includes(`${path}:`) ?? lock('package-lock.json')?.includes(`"${path}":`);
  return named ?? (isFile(join(folder, 'pnpm-workspace.yaml')) || /"workspaces"\s*:/.test(lock('package.json') ?? ''));
}

/** The packages that one install covers: the one in `installDir`, and the members of its workspace among `files`. */
export function packagesOf({ installDir }: NodeProject, files: string[]): LocalPackage[] {
  return packagesAmong(files, ['package.json']).filter(
    (local) => local.dir === installDir || isWorkspaceOf(installDir, local),
  );
}

export const binFolders = (dir: string, top: string): string[] =>
  upFrom(dir, top)
    .map((folder) => join(folder, 'node_modules/.bin'))
    .filter(isDirectory);

export const installedPackage = (dir: string, name: string, top?: string): string | undefined =>
  filesAbove(dir, top, join('node_modules', name, 'package.json'))[0];

// How each package manager is started, and how it is told to install.

import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { readPackage } from '../../plugin/packages.ts';
import { scratchDir } from '../../system/cleanup.ts';
import { type Environment, findOnPath } from '../../system/environment.ts';
import { isFile, readIfExists } from '../../util/files.ts';
import { versionOf } from '../programs.ts';
import { devEngine } from './version.ts';

export type Manager = 'npm' | 'pnpm' | 'yarn' | 'bun';

/** What this file needs to know of a project. */
export interface Managed {
  manager: Manager;
  /** Where its lock file is: its own folder, or the root of its workspace. */
  installDir: string;
  locked: boolean;
}

/** Left to themselves, these keep their packages in the home folder, which lasts for one step. */
export function storeOf({ manager }: Managed, cacheDir: string): Environment {
  const store = join(cacheDir, manager);
  if (manager === 'pnpm') return { npm_config_store_dir: store, pnpm_config_store_dir: store };
  return manager === 'yarn' ? { YARN_GLOBAL_FOLDER: store, XDG_CACHE_HOME: store } : {};
}

export const isYarnClassic = (dir: string): boolean => !readIfExists(join(dir, 'yarn.lock'))?.includes('__metadata:');

const manifestIn = (dir: string) => readPackage(join(dir, 'package.json'))?.manifest;

/** For a project with no lock file. npm refuses one whose `devEngines` names only pnpm. */
export function managerWithoutLock(dir: string): Manager {
  const isPnpm = isFile(join(dir, 'pnpm-workspace.yaml')) || devEngine(manifestIn(dir), 'packageManager', 'pnpm');
  if (isPnpm) return 'pnpm';
  return manifestIn(dir)?.at('packageManager').text?.startsWith('bun@') ? 'bun' : 'npm';
}

/** The last major version of pnpm that installs from each older format of its lock file. */
const PNPM_FOR_LOCK: Record<string, string> = { 5: '7', 6: '8' };

/** The version or range that the project declares, or that its lock file needs. */
function wantedVersion({ manager, installDir }: Managed): string | undefined {
  const manifest = manifestIn(installDir);
  const pinned = new RegExp(`^${manager}@([\\w.-]+)`).exec(manifest?.at('packageManager').text ?? '')?.[1];
  const range = devEngine(manifest, 'packageManager', manager)?.at('version').text?.replace(/\+.*/, '');
  const declared = pinned ?? range;
  if (declared !== undefined || manager !== 'pnpm') return declared;
  const format = /^lockfileVersion: ['"]?(\d+)/m.exec(readIfExists(join(installDir, 'pnpm-lock.yaml')) ?? '')?.[1];
  return PNPM_FOR_LOCK[format ?? ''];
}

/** The npm package to fetch the manager from. Undefined where the one on PATH will do. */
export async function managerPackage(project: Managed, nodePath: string[]): Promise<string | undefined> {
  const { manager, installDir } = project;
  if (manager === 'bun') return undefined;
  if (manager === 'npm') {
    // npm pays no heed to `packageManager`, but refuses to run where it does not fit `devEngines`.
    const range = devEngine(manifestIn(installDir), 'packageManager', 'npm')?.at('version').text;
    const present = range && (await versionOf(findOnPath('npm', nodePath) ?? '', installDir));
    return present && !(await import('semver')).default.satisfies(present, range) ? `npm@${range}` : undefined;
  }
  const version = wantedVersion(project);
  if (manager === 'yarn' && !isYarnClassic(installDir)) return `@yarnpkg/cli-dist@${version ?? 4}`;
  if (!version && findOnPath(manager)) return undefined;
  return `${manager}@${version ?? (manager === 'yarn' ? 1 : 10)}`;
}

/** The one that `packageManager` or `devEngines` names. */
export function declaredManager(dir: string): string | undefined {
  const manifest = manifestIn(dir);
  const field = manifest?.at('devEngines', 'packageManager');
  return manifest?.at('packageManager').text?.split('@')[0] ?? (field?.items[0] ?? field)?.at('name').text;
}

/** npm runs nothing in a project whose `devEngines` names another manager, so it is given an empty project. */
export function prefixFor(installDir: string): string[] {
  if (manifestIn(installDir)?.at('devEngines').value === undefined) return [];
  const { path } = scratchDir();
  // It may name the registry.
  if (isFile(join(installDir, '.npmrc'))) copyFileSync(join(installDir, '.npmrc'), join(path, '.npmrc'));
  return [`--prefix=${path}`];
}

export function installArguments({ manager, locked, installDir }: Managed): string[] {
  if (manager === 'npm')
    return [...(locked ? ['ci'] : ['install', '--no-package-lock']), '--include=dev', '--no-audit', '--no-fund'];
  if (manager === 'pnpm') return ['install', locked ? '--frozen-lockfile' : '--no-lockfile'];
  if (manager === 'bun') return ['install', locked ? '--frozen-lockfile' : '--no-save'];
  return ['install', isYarnClassic(installDir) ? '--frozen-lockfile' : '--immutable'];
}

/** An install that finds every package in place, and so only runs the project's own scripts. Yarn's would skip them. */
export function repeatArguments(project: Managed): string[] | undefined {
  if (project.manager === 'yarn') return undefined;
  if (project.manager !== 'npm' || !project.locked) return installArguments(project);
  return ['install', '--no-save', '--include=dev', '--no-audit', '--no-fund'];
}

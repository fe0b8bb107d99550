// How each package manager is started, and how it is told to install.

import { join } from 'node:path';
import { readPackage } from '../../plugin/packages.ts';
import { type Environment, findOnPath } from '../../system/environment.ts';
import { readIfExists } from '../../util/files.ts';

export type Manager = 'npm' | 'pnpm' | 'yarn';

/** What this file needs to know of a project. */
interface Managed {
  manager: Manager;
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

/** The manager on PATH, or else the one that npm fetches from the registry. */
export function managerCommand({ manager, installDir }: Managed): string[] {
  if (manager === 'npm') return ['npm'];
  const declared = readPackage(join(installDir, 'package.json'))?.manifest.at('packageManager').text;
  const version = new RegExp(`^${manager}@([\\w.-]+)`).exec(declared ?? '')?.[1];
  const viaNpm = (spec: string) => ['npm', 'exec', '--yes', `--package=${spec}`, '--', manager];
  if (manager === 'yarn' && !isYarnClassic(installDir)) return viaNpm(`@yarnpkg/cli-dist@${version ?? 4}`);
  if (!version && findOnPath(manager)) return [manager];
  const usual = manager === 'yarn' ? 1 : 10;
  return viaNpm(`${manager}@${version ?? usual}`);
}

export function installArguments({ manager, locked, installDir }: Managed): string[] {
  if (manager === 'npm')
    return [...(locked ? ['ci'] : ['install', '--no-package-lock']), '--include=dev', '--no-audit', '--no-fund'];
  if (manager === 'pnpm') return ['install', locked ? '--frozen-lockfile' : '--no-lockfile'];
  return ['install', isYarnClassic(installDir) ? '--frozen-lockfile' : '--immutable'];
}

import { type LocalPackage, readPackage } from '../plugin/packages.ts';
import { installedPackage } from './node/project.ts';
import { versionIn } from './python/packed.ts';
import { syncedEnvironmentOf } from './python/project.ts';

/** The version of a dependency that one of the repository's packages ran with from the tree. */
export function installedVersion({ registry, dir }: LocalPackage, name: string): string | undefined {
  if (registry === 'npm') {
    const manifest = installedPackage(dir, name);
    return manifest && readPackage(manifest)?.version;
  }
  const venv = syncedEnvironmentOf(dir);
  return venv && versionIn(venv, name);
}

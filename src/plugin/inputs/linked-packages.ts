// The repository's own packages that a project is installed with: members of its workspace, and those given by path.
import { resolve } from 'node:path';
import { isInside, relativePath, upFrom } from '../../util/files.ts';
import { getOrMake } from '../../util/memo.ts';
import {
  declaresWorkspace,
  isPackage,
  isPnpmWorkspace,
  type LocalPackage,
  PACKAGE_FILES,
  packagesAbove,
  packagesAmong,
} from '../packages.ts';
import { FileTree, liesAside } from '../tree.ts';

const members = new Map<string, LocalPackage[]>();

/** The folders of those that the projects at `paths` depend on, directly or through others. */
export function linkedPackages(paths: string[], top: string): string[] {
  const linked = new Set<string>();
  // A set's loop also visits what is added on the way.
  const visited = new Set(paths.filter((path) => isInside(top, path)));
  for (const path of visited) {
    const above = packagesAbove(path, top);
    const nearest = above.filter(({ dir }) => dir === above[0]?.dir);
    const workspace = above.find(declaresWorkspace)?.dir ?? upFrom(path, top).find(isPnpmWorkspace);
    for (const dir of nearest.flatMap((local) => [...byPath(local), ...byName(local, workspace)])) {
      if (!isInside(top, dir)) continue;
      linked.add(dir);
      visited.add(dir);
    }
  }
  return [...linked];
}

function byPath({ dir, manifest }: LocalPackage): string[] {
  const versions = ['dependencies', 'devDependencies'].flatMap((field) => Object.values(manifest.at(field).textsByKey));
  const ofNpm = versions.flatMap((version) => /^(?:file|link|portal):(.+)/.exec(version)?.[1] ?? []);
  const ofUv = manifest.at('tool', 'uv', 'sources').entries.flatMap(([, source]) => source.at('path').text ?? []);
  return [...ofNpm, ...ofUv].map((path) => resolve(dir, path));
}

function byName({ registry, dependencies, devDependencies }: LocalPackage, workspace: string | undefined): string[] {
  if (workspace === undefined) return [];
  const names = [...dependencies, ...devDependencies];
  return getOrMake(members, workspace, findMembers)
    .filter((member) => names.some((name) => isPackage(member, { registry, name })))
    .map(({ dir }) => dir);
}

function findMembers(workspace: string): LocalPackage[] {
  return packagesAmong(
    new FileTree(workspace).named(...PACKAGE_FILES).filter((file) => !liesAside(relativePath(workspace, file))),
  );
}

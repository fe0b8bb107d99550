import { join, resolve } from 'node:path';
import { type LocalPackage, readPackage } from '../../plugin/packages.ts';
import type { WorkingCopy } from '../copy/working-copy.ts';

export const DEPENDENCY_FIELDS = ['dependencies', 'devDependencies', 'optionalDependencies', 'peerDependencies'];

/** The folders and archives that a package depends on by path. */
export function pathDependencies({ dir, manifest }: LocalPackage): string[] {
  return DEPENDENCY_FIELDS.flatMap((field) => manifest.at(field).members).flatMap(({ text = '' }) => {
    const [, path] = /^(?:file:|link:|portal:|(?=\.\.?\/))(.+)$/.exec(text) ?? [];
    return path ? resolve(dir, path) : [];
  });
}

/** These packages of a copy, and all that they reach by path. One that lies beside the repository is copied first. */
export function withPathDependencies(packages: LocalPackage[], copy: WorkingCopy): LocalPackage[] {
  const byFolder = new Map(packages.map((local) => [local.dir, local]));
  // A map's loop also visits what is added on the way.
  for (const local of byFolder.values()) {
    for (const path of pathDependencies(local).filter((each) => !byFolder.has(each))) {
      copy.addBeside(path);
      const found = readPackage(join(path, 'package.json'));
      if (found) byFolder.set(path, found);
    }
  }
  return [...byFolder.values()];
}

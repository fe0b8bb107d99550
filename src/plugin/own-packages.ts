// Which of the repository's own packages a plugin's server runs from.
import { basename, join } from 'node:path';
import { filesAbove, isFile, isInside, upFrom } from '../util/files.ts';
import { isPackage, type LocalPackage, PACKAGE_FILES, packagesAmong } from './packages.ts';
import type { Plugin } from './plugin.ts';
import type { PackageLaunch } from './server.ts';

/** The highest folder that belongs to the plugin's project. */
export const topOf = ({ root, dir }: Plugin): string => (isInside(root, dir) ? root : dir);

/** The package of this repository that a launch names, if it names one. */
export function ownPackage(launch: PackageLaunch, plugin: Plugin): LocalPackage | undefined {
  const folders = [launch.cwd, ...upFrom(plugin.dir, topOf(plugin))];
  const above = folders.flatMap((dir) => PACKAGE_FILES.map((name) => join(dir, name)));
  const below = plugin.files.filter((file) => PACKAGE_FILES.includes(basename(file)));
  const packages = packagesAmong([...new Set([...above.filter(isFile), ...below])]);
  const isUnnamedHere = (local: LocalPackage) =>
    local.dir === launch.cwd && local.programs.some(([name]) => !local.name && name === launch.program);
  return packages.find((local) => isPackage(local, launch) || isUnnamedHere(local));
}

/** `npx x` with no version runs the `x` that the project itself depends on, which its lock file pins. */
export function isDependency(launch: PackageLaunch, plugin: Plugin): boolean {
  const local = launch.registry === 'npm' && !launch.version ? nodePackageAbove(launch.cwd, topOf(plugin)) : undefined;
  return local !== undefined && [...local.dependencies, ...local.devDependencies].includes(launch.name);
}

/** The nearest npm package at or above `dir`, within `top`. */
export function nodePackageAbove(dir: string, top: string): LocalPackage | undefined {
  const isInstalled = (file: string) => /[\\/]node_modules[\\/]/.test(file.slice(top.length));
  const packages = packagesAmong(filesAbove(dir, top, 'package.json').filter((file) => !isInstalled(file)));
  // A package.json that only sets "type" for a build folder is not a project.
  return packages.find(
    ({ name, dependencies, devDependencies, manifest }) =>
      name || dependencies.length + devDependencies.length > 0 || manifest.at('scripts', 'build').text,
  );
}

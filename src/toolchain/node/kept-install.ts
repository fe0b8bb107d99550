// Tells whether the packages that an earlier run installed in a working copy are still the right ones.
import { createHash } from 'node:crypto';
import { readFileSync, realpathSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { LOCK_FILES, type LocalPackage } from '../../plugin/packages.ts';
import { namesIn } from '../../source/read.ts';
import { isFile } from '../../util/files.ts';
import { removeAll } from '../copy/mirror.ts';
import type { Install } from '../copy/state.ts';
import type { WorkingCopy } from '../copy/working-copy.ts';
import { majorOf, type Node } from './find.ts';
import { installedPackage, type NodeProject } from './project.ts';

const DEPENDENCY_FIELDS = ['dependencies', 'devDependencies', 'optionalDependencies', 'peerDependencies'];
const INSTALL_FIELDS = [
  ...DEPENDENCY_FIELDS,
  'name',
  'bin',
  'overrides',
  'resolutions',
  'pnpm',
  'workspaces',
  'packageManager',
  'devEngines',
  'allowScripts',
  'dependenciesMeta',
];
const INSTALL_FILES = [...LOCK_FILES.npm, '.npmrc', '.yarnrc', '.yarnrc.yml', 'pnpm-workspace.yaml', '.pnpmfile.cjs'];
const INSTALL_SCRIPTS = ['preinstall', 'install', 'postinstall', 'prepare'];
/** Where compilers note what they have built. With that left and its output gone, they would build nothing. */
const BUILD_NOTES = /^\.(cache|tmp|vite.*)$|\.tsbuildinfo$/;

/** The folders and archives that the packages depend on by path. */
export function localDependencies(packages: LocalPackage[]): string[] {
  return packages.flatMap(({ dir, manifest }) =>
    DEPENDENCY_FIELDS.flatMap((field) => manifest.at(field).members).flatMap(({ text = '' }) => {
      const [, path] = /^(?:file:|link:|portal:|(?=\.\.?\/))(.+)$/.exec(text) ?? [];
      return path ? resolve(dir, path) : [];
    }),
  );
}

export function installKey(project: NodeProject, packages: LocalPackage[], node: Node, copy: WorkingCopy): string {
  const { installDir, manager } = project;
  const settings = copy
    .filesUnder(installDir)
    .filter((file) => INSTALL_FILES.includes(basename(file)) || file.endsWith('.patch'));
  // npm links to a folder, which then is always current. The others copy it.
  const copied = localDependencies(packages).flatMap((path) => {
    if (isFile(path)) return path;
    return manager === 'npm' ? join(path, 'package.json') : copy.filesUnder(path);
  });
  const declared = packages.map(({ dir, manifest }) => [dir, INSTALL_FIELDS.map((field) => manifest.at(field).value)]);
  // Native modules are built for one machine and one major version.
  const sum = createHash('sha256').update(
    JSON.stringify([process.platform, process.arch, majorOf(node.version), declared]),
  );
  for (const file of [...settings, ...copied].filter(isFile)) sum.update(`\0${file}\0`).update(readFileSync(file));
  return sum.digest('hex');
}

export function describe(key: string, folders: string[]): Install {
  const namesOf = (folder: string) => namesIn(folder).filter((name) => !BUILD_NOTES.test(name));
  return { key, folders: Object.fromEntries(folders.map((folder) => [folder, namesOf(folder)])) };
}

/** Removes what builds have put beside the packages. False where a package has gone, as after `npm prune`. */
export function tidy({ folders }: Install): boolean {
  return Object.entries(folders).every(([folder, installed]) => {
    const wanted = new Set(installed);
    for (const name of namesIn(folder)) if (!wanted.delete(name)) removeAll(join(folder, name));
    return wanted.size === 0;
  });
}

/** The project's own scripts that an install runs: a package's after those of the members that it needs, the root's last. */
export function installScripts(project: NodeProject, packages: LocalPackage[]): { dir: string; script: string }[] {
  const members = packages.filter((local) => local.dir !== project.installDir && wasInstalled(local, project));
  const ordered: LocalPackage[] = [];
  const seen = new Set<LocalPackage>();
  const visit = (local: LocalPackage) => {
    if (seen.has(local)) return;
    seen.add(local);
    const needs = [...local.dependencies, ...local.devDependencies];
    for (const member of members) if (needs.includes(member.name ?? '')) visit(member);
    ordered.push(local);
  };
  for (const local of [...members, ...packages.filter(({ dir }) => dir === project.installDir)]) visit(local);
  return ordered.flatMap(({ dir, manifest }) =>
    INSTALL_SCRIPTS.filter((script) => manifest.at('scripts', script).text).map((script) => ({ dir, script })),
  );
}

/** A package.json below a workspace may be an example's or a test's. npm and Yarn link each true member into the root. */
function wasInstalled({ dir, name = '' }: LocalPackage, { manager, installDir, locked }: NodeProject): boolean {
  if (manager === 'pnpm') return locked || namesIn(join(dir, 'node_modules')).length > 0;
  const linked = installedPackage(installDir, name, installDir);
  return linked !== undefined && realpathSync(linked) === join(dir, 'package.json');
}

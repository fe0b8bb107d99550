// Tells whether the packages that an earlier run installed in a working copy are still the right ones.
import { createHash } from 'node:crypto';
import { chmodSync, readFileSync, realpathSync } from 'node:fs';
import { basename, join, relative, resolve, sep } from 'node:path';
import { LOCK_FILES, type LocalPackage } from '../../plugin/packages.ts';
import { namesIn } from '../../source/read.ts';
import { isFile } from '../../util/files.ts';
import { removeAll, statOf } from '../copy/mirror.ts';
import type { Install } from '../copy/state.ts';
import type { WorkingCopy } from '../copy/working-copy.ts';
import { majorOf, type Node } from './find.ts';
import { DEPENDENCY_FIELDS, pathDependencies } from './path-dependencies.ts';
import type { NodeProject } from './project.ts';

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
const INSTALL_FILES = [
  ...LOCK_FILES.npm,
  '.npmrc',
  '.yarnrc',
  '.yarnrc.yml',
  'pnpm-workspace.yaml',
  '.pnpmfile.cjs',
  'bunfig.toml',
];
/** Patches, and the schemas from which Prisma's own install makes its client. */
const READ_BY_INSTALLS = /\.(patch|prisma)$/;
const INSTALL_SCRIPTS = ['preinstall', 'install', 'postinstall', 'prepublish', 'prepare'];
/** Where compilers note what they have built. With that left and its output gone, they would build nothing. */
export const BUILD_NOTES = /^\.(cache|tmp|vite.*)$|\.tsbuildinfo$/;

/** A hash of all that decides what is installed. It is the same wherever the project lies. */
export function installKey(
  { installDir, manager }: Pick<NodeProject, 'installDir' | 'manager'>,
  packages: LocalPackage[],
  node: Node,
  listFiles: (dir: string) => string[],
): string {
  const settings = listFiles(installDir).filter(
    (file) => INSTALL_FILES.includes(basename(file)) || READ_BY_INSTALLS.test(file),
  );
  // npm links to a folder, which then is always current. The others copy it.
  const copied = packages.flatMap(pathDependencies).flatMap((path) => {
    if (isFile(path)) return path;
    return manager === 'npm' ? join(path, 'package.json') : listFiles(path);
  });
  const scriptsOf = ({ manifest }: LocalPackage) =>
    INSTALL_SCRIPTS.map((name) => manifest.at('scripts', name).text ?? '');
  const declared = packages.map((local) => [
    relative(installDir, local.dir),
    INSTALL_FIELDS.map((field) => local.manifest.at(field).value),
    scriptsOf(local),
  ]);
  // An install script may patch the packages, and then the file that it runs decides what they hold.
  const scriptFiles = packages.flatMap((local) =>
    scriptsOf(local).flatMap((line) => line.split(/\s+/).map((word) => resolve(local.dir, word))),
  );
  // Native modules are built for one machine and one major version.
  const sum = createHash('sha256').update(
    JSON.stringify([process.platform, process.arch, majorOf(node.version), declared]),
  );
  for (const file of [...settings, ...copied, ...scriptFiles].filter(isFile))
    sum.update(`\0${relative(installDir, file)}\0`).update(readFileSync(file));
  return sum.digest('hex');
}

export function describe(key: string, folders: string[]): Install {
  const namesOf = (folder: string) => namesIn(folder).filter((name) => !BUILD_NOTES.test(name));
  const names = Object.fromEntries(folders.map((folder) => [folder, namesOf(folder)]));
  return { key, folders: names, fingerprint: fingerprintOf(names) };
}

/** False where a build or a server has changed an installed package. */
export const isUnchanged = ({ folders, fingerprint }: Install): boolean => fingerprintOf(folders) === fingerprint;

/** Of the name, size and time of every installed file. */
function fingerprintOf(folders: Install['folders']): string {
  const sum = createHash('sha256');
  const add = (path: string) => {
    const stats = statOf(path);
    if (stats?.isDirectory()) for (const name of namesIn(path)) add(path + sep + name);
    else sum.update(`${path}\0${stats?.size}\0${stats?.mtimeMs}\0`);
  };
  // The other names with a dot are a manager's notes, which it may rewrite whenever it runs.
  const holdsCode = (name: string) => !name.startsWith('.') || ['.pnpm', '.bun', '.store', '.prisma'].includes(name);
  for (const [folder, names] of Object.entries(folders))
    for (const name of names.filter(holdsCode)) add(join(folder, name));
  return sum.digest('hex');
}

/** Removes what builds have put beside the packages. False where a package has gone, as after `npm prune`. */
export function tidy({ folders }: Install): boolean {
  return Object.entries(folders).every(([folder, installed]) => {
    const wanted = new Set(installed);
    for (const name of namesIn(folder)) if (!wanted.delete(name)) removeAll(join(folder, name));
    return wanted.size === 0;
  });
}

/** Whether an install may make files among the packages' own, which a copy loses with all other output. */
export function hasInstallScripts(packages: LocalPackage[]): boolean {
  return packages.some(
    ({ dir, manifest }) =>
      INSTALL_SCRIPTS.some((script) => manifest.at('scripts', script).text) || isFile(join(dir, 'binding.gyp')),
  );
}

/** A manager makes a linked package's programs executable when it links them, and not again. */
export function makeProgramsExecutable({ installDir }: NodeProject, packages: LocalPackage[], copy: WorkingCopy): void {
  for (const { dir, programs } of packages.filter((local) => local.dir !== installDir)) {
    const files = programs.map(([, { text = '' }]) => resolve(dir, text)).filter(isFile);
    for (const file of files) if (copy.holds(realpathSync(file))) chmodSync(file, 0o755);
  }
}

// The repository's own npm and Python packages.
import { basename, dirname, join } from 'node:path';
import type { SourceNode } from '../source/node.ts';
import { readDoc } from '../source/read.ts';
import { filesAbove, isFile } from '../util/files.ts';
import type { PackageRef } from './server.ts';

export const PACKAGE_FILES = ['package.json', 'pyproject.toml'];

export const LOCK_FILES = {
  npm: ['package-lock.json', 'npm-shrinkwrap.json', 'pnpm-lock.yaml', 'yarn.lock', 'bun.lock', 'bun.lockb'],
  pypi: ['uv.lock'],
};
/** What decides how a project is installed. */
export const PROJECT_FILES = [
  ...PACKAGE_FILES,
  ...LOCK_FILES.npm,
  ...LOCK_FILES.pypi,
  ...['go.mod', 'go.sum', 'Cargo.toml', 'Cargo.lock', 'rust-toolchain.toml', '.bun-version'],
  ...['requirements.txt', '.nvmrc', '.node-version', '.python-version'],
];

export interface LocalPackage {
  registry: PackageRef['registry'];
  dir: string;
  manifest: SourceNode;
  name?: string;
  version?: string;
  /** Its `bin` or `[project.scripts]`. For npm, each value is the entry file. */
  programs: [name: string, entry: SourceNode][];
  dependencies: string[];
  devDependencies: string[];
}

/** Python compares names without regard to case or to the kind of separator. */
const normalisePythonName = (name: string): string => name.toLowerCase().replace(/[-_.]+/g, '-');

/** The package that a requirement such as `Mcp[cli]>=1` is of. */
export const requirementOf = (text: string): string => normalisePythonName(/^[\w.-]*/.exec(text.trim())?.[0] ?? '');

export const unscoped = (name: string): string => name.replace(/^@[^/]+\//, '');

/** Undefined for a file that does not parse: it may have nothing to do with any plugin. */
export function readPackage(file: string): LocalPackage | undefined {
  const manifest = readDoc(file, []);
  if (!manifest) return undefined;
  const dir = dirname(file);
  if (basename(file) === 'package.json') {
    const name = manifest.at('name').text;
    const bin = manifest.at('bin');
    const keysOf = (field: string) => manifest.at(field).entries.map(([key]) => key);
    return {
      registry: 'npm',
      dir,
      manifest,
      name,
      version: manifest.at('version').text,
      programs: bin.text === undefined ? bin.entries : [[unscoped(name ?? basename(dir)), bin]],
      dependencies: keysOf('dependencies'),
      devDependencies: keysOf('devDependencies'),
    };
  }
  const project = manifest.at('project');
  return {
    registry: 'pypi',
    dir,
    manifest,
    name: project.at('name').text,
    version: project.at('version').text,
    programs: project.at('scripts').entries,
    dependencies: project.at('dependencies').items.map(({ text = '' }) => requirementOf(text)),
    devDependencies: [],
  };
}

/** The packages whose manifests are among the files. */
export function packagesAmong(files: readonly string[], names = PACKAGE_FILES): LocalPackage[] {
  return files.filter((file) => names.includes(basename(file))).flatMap((file) => readPackage(file) ?? []);
}

/** The packages in `dir` and the folders above it as far as `top`, nearest first. */
export function packagesAbove(dir: string, top: string): LocalPackage[] {
  return packagesAmong(filesAbove(dir, top, ...PACKAGE_FILES));
}

/** Of npm, Yarn, Bun or uv. */
export const declaresWorkspace = ({ manifest }: LocalPackage): boolean =>
  manifest.at('workspaces').value !== undefined || manifest.at('tool', 'uv', 'workspace').value !== undefined;

export const isPnpmWorkspace = (dir: string): boolean => isFile(join(dir, 'pnpm-workspace.yaml'));

export function isPackage(local: LocalPackage, { registry, name }: PackageRef): boolean {
  if (local.registry !== registry || local.name === undefined) return false;
  if (registry === 'pypi') return normalisePythonName(local.name) === normalisePythonName(name);
  return local.name === name || (local.name === unscoped(name) && isPublishedAs(local, name));
}

/** Some packages get their scope only at release. The server.json that their `mcpName` names has the full name. */
function isPublishedAs({ dir, manifest }: LocalPackage, name: string): boolean {
  const file = join(dir, 'server.json');
  const mcpName = manifest.at('mcpName').text;
  const entry = mcpName && isFile(file) ? readDoc(file, []) : undefined;
  if (!entry || entry.at('name').text !== mcpName) return false;
  return entry.at('packages').items.some((each) => each.at('identifier').text === name);
}

/** The program that a package runs when none is named: the one that speaks of MCP, its namesake, or its first. */
export function mainProgram({ name = '', programs }: LocalPackage): [string, SourceNode] | undefined {
  const namesake = programs.find(([program]) => program === unscoped(name));
  if (namesake && /mcp/i.test(namesake[0])) return namesake;
  return programs.find(([program]) => /mcp/i.test(program)) ?? namesake ?? programs[0];
}

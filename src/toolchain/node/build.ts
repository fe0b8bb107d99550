// Builds the repository's own Node.js packages.

import { existsSync, utimesSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { asFault, Fault } from '../../core/fault.ts';
import { linkedPackages } from '../../plugin/inputs/linked-packages.ts';
import { type LocalPackage, readPackage } from '../../plugin/packages.ts';
import { untilExit } from '../../system/cleanup.ts';
import { isFile, readIfExists, relativePath } from '../../util/files.ts';
import { memoised } from '../../util/memo.ts';
import { isOutdated, isOutput, removeOldOutput } from '../outdated.ts';
import type { Toolchain } from '../toolchain.ts';
import { ensureInstalled } from './install.ts';
import { findNodeProject, type NodeProject } from './project.ts';
import { managerStep, runUnlessKept } from './scripts.ts';

const BUILD_SCRIPTS = ['build', 'compile'];
/** Packing runs these. They may be the build, or only set up git hooks. */
const PACK_SCRIPTS = ['prepack', 'prepare'];
/** A longer program is more than a few lines that load the built one. */
const LONGEST_SHIM = 4000;

const scriptOf = ({ local }: NodeProject, name: string): string | undefined => local.manifest.at('scripts', name).text;

export const buildScriptOf = (project: NodeProject, among = BUILD_SCRIPTS): string | undefined =>
  among.find((name) => scriptOf(project, name) !== undefined);

/** The folders of the packages that this run has built. */
const builtIn = memoised((_: Toolchain) => new Set<string>());

export const wasBuilt = ({ local }: NodeProject, toolchain: Toolchain): boolean => builtIn(toolchain).has(local.dir);

/** Whether a script does nothing but the build. */
export function onlyBuilds(project: NodeProject, name: string): boolean {
  const script = scriptOf(project, name)?.trim() ?? '';
  return /^(npm run|(pnpm|yarn|bun)( run)?) build$/.test(script) || script === scriptOf(project, 'build')?.trim();
}

/** The entry file, and the files that it loads if it is only a few lines that start the built program. */
function filesRunBy(entry: string): string[] {
  const text = readIfExists(entry) ?? '';
  if (text.length > LONGEST_SHIM) return [entry];
  const loaded = text.matchAll(/\b(?:from|import|require)[ (]{0,2}['"](\.\.?\/[^'"\n]{1,200})['"]/g);
  const paths = Array.from(loaded, ([, path = '']) => resolve(dirname(entry), path));
  return [entry, ...paths.map((path) => [`${path}.js`, join(path, 'index.js')].find(isFile) ?? path)];
}

/** The scripts that a manifest names for others to load or start. */
export function filesNamedBy({ dir, manifest }: LocalPackage): string[] {
  const named = ['main', 'bin', 'exports'].flatMap((field) => manifest.at(field).textsBelow);
  return named.flatMap(({ text = '' }) => (/^[^*]+\.[cm]?js$/.test(text) ? join(dir, text) : []));
}

export const outdatedAmong = (files: string[], { local, top }: NodeProject, toolchain: Toolchain): string | undefined =>
  files.find((file) => isOutdated(file, local.dir, top, toolchain));

/** Runs a script of the package in `cwd` once. `outputs` are among what it may write. */
function runScript(project: NodeProject, name: string, cwd: string, outputs: () => string[], toolchain: Toolchain) {
  return toolchain.once(`${name} ${cwd}`, async () => {
    const step = await managerStep(project, ['run', name], toolchain);
    toolchain.copies.requireWritable(cwd);
    // A build that fails or is interrupted may leave output, which the next run must not take for today's.
    const settle = untilExit(() => {
      if (toolchain.builtFolders.has(cwd)) return;
      for (const file of outputs()) if (isOutput(file, project.local.dir, toolchain)) utimesSync(file, 0, 0);
    });
    try {
      const run = () => toolchain.run({ ...step, rule: 'server.build', cwd });
      await runUnlessKept(project, { command: `${project.manager} run ${name}`, cwd, run }, toolchain);
      toolchain.builtFolders.add(cwd);
    } finally {
      settle();
    }
  });
}

/** Builds again those of the repository's packages that this one is installed with, where their output is outdated. */
async function rebuildLinked({ local, top }: NodeProject, toolchain: Toolchain): Promise<void> {
  // The last are those that the others depend on.
  for (const dir of linkedPackages([local.dir], top).toReversed()) {
    const linked = findNodeProject(dir, top);
    if (linked) await rebuild(linked, filesNamedBy(linked.local), toolchain);
  }
}

async function rebuild(project: NodeProject, outputs: string[], toolchain: Toolchain): Promise<void> {
  const script = buildScriptOf(project);
  const outdated = script && outdatedAmong(outputs, project, toolchain);
  if (!script || !outdated) return;
  await ensureInstalled(project, toolchain, true);
  removeOldOutput(outdated, project.local.dir, toolchain);
  await runScript(project, script, project.local.dir, () => outputs, toolchain);
  builtIn(toolchain).add(project.local.dir);
}

/** For a command that names no script, such as `npm start`. */
export async function rebuildOutdated(project: NodeProject, toolchain: Toolchain): Promise<void> {
  const { local } = project;
  const started = (scriptOf(project, 'start') ?? '').split(/\s+/).map((word) => resolve(local.dir, word));
  await rebuildLinked(project, toolchain);
  await rebuild(project, [...filesNamedBy(local), ...started], toolchain);
}

/** Runs the script that builds the package, if it has one and the entry file is not built from today's source. */
export async function tryToBuild(project: NodeProject, entry: string, toolchain: Toolchain): Promise<void> {
  const { local, installDir } = project;
  await rebuildLinked(project, toolchain);
  const unbuilt = () => {
    const files = filesRunBy(entry);
    const missing = files.find((file) => !existsSync(file === entry ? file : dirname(file)));
    return missing ?? outdatedAmong(files, project, toolchain);
  };
  const script = buildScriptOf(project, [...BUILD_SCRIPTS, ...PACK_SCRIPTS]);
  const missing = script && unbuilt();
  if (!script || !missing) return;
  await ensureInstalled(project, toolchain, true);
  // An install may have built it, through a `prepare` script.
  if (!unbuilt()) {
    builtIn(toolchain).add(local.dir);
    return;
  }
  const run = (name: string, cwd: string) => runScript(project, name, cwd, () => filesRunBy(entry), toolchain);
  // In a workspace, the root's script builds the members that this one imports, in the right order.
  const root = installDir === local.dir ? undefined : readPackage(join(installDir, 'package.json'));
  const importsMembers = local.dependencies.some((name) =>
    /^(workspace:|\*$)/.test(local.manifest.at('dependencies', name).text ?? ''),
  );
  const buildsAll = importsMembers && root?.manifest.at('scripts', 'build').text && !existsSync(missing);
  removeOldOutput(missing, local.dir, toolchain);
  if (buildsAll) await run('build', installDir);
  if (unbuilt()) await run(script, local.dir);
  builtIn(toolchain).add(local.dir);
  // It may also do what only a release can, so its failure shows nothing.
  if (addsToBuild(project, missing)) await run('prepack', local.dir).catch(asFault);
}

/** Whether `prepack` names the folder of a built file, as one does that copies data there. */
function addsToBuild(project: NodeProject, built: string): boolean {
  const [folder] = relativePath(project.local.dir, built).split('/');
  const words = scriptOf(project, 'prepack')?.split(/[\s/'"]+/) ?? [];
  return words.some((word) => word === folder);
}

export async function ensureBuilt(project: NodeProject, entry: string, toolchain: Toolchain): Promise<void> {
  await tryToBuild(project, entry, toolchain);
  const script = buildScriptOf(project);
  if (existsSync(entry) || !script) return;
  const name = relativePath(project.local.dir, entry);
  throw new Fault(
    'server.build',
    `the ${script} script did not make ${name}`,
    `make it write ${name}, or start the file that it does write`,
  );
}

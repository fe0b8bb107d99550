// Builds the repository's own Node.js packages.
import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { asFault, Fault } from '../../core/fault.ts';
import { readPackage } from '../../plugin/packages.ts';
import { readIfExists, relativePath } from '../../util/files.ts';
import { memoised } from '../../util/memo.ts';
import type { Toolchain } from '../toolchain.ts';
import { ensureInstalled } from './install.ts';
import type { NodeProject } from './project.ts';
import { managerStep } from './scripts.ts';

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

/** The entry file if it is missing, or else a file that it loads from a folder that is. */
function unbuiltFile(entry: string): string | undefined {
  if (!existsSync(entry)) return entry;
  const text = readIfExists(entry) ?? '';
  if (text.length > LONGEST_SHIM) return undefined;
  const loaded = [...text.matchAll(/\b(?:from|import|require)[ (]{0,2}['"](\.\.?\/[^'"\n]{1,200})['"]/g)];
  return loaded.map(([, path = '']) => resolve(dirname(entry), path)).find((file) => !existsSync(dirname(file)));
}

/** Runs the script that builds the package, if it has one and the entry file is not built. */
export async function tryToBuild(project: NodeProject, entry: string, toolchain: Toolchain): Promise<void> {
  const { local, installDir } = project;
  const script = buildScriptOf(project, [...BUILD_SCRIPTS, ...PACK_SCRIPTS]);
  const missing = script && unbuiltFile(entry);
  if (!script || !missing) return;
  await ensureInstalled(project, toolchain, true);
  // An install may have built it, through a `prepare` script.
  if (!unbuiltFile(entry)) {
    builtIn(toolchain).add(local.dir);
    return;
  }
  const run = (name: string, cwd: string) =>
    toolchain.once(`${name} ${cwd}`, async () => {
      const step = await managerStep(project, ['run', name], toolchain);
      return toolchain.runInProject({ ...step, rule: 'server.build', cwd });
    });
  // In a workspace, the root's script builds the members that this one imports, in the right order.
  const root = installDir === local.dir ? undefined : readPackage(join(installDir, 'package.json'));
  const importsMembers = local.dependencies.some((name) =>
    /^(workspace:|\*$)/.test(local.manifest.at('dependencies', name).text ?? ''),
  );
  if (importsMembers && root?.manifest.at('scripts', 'build').text) await run('build', installDir);
  if (unbuiltFile(entry)) await run(script, local.dir);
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

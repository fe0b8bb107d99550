// Packs one of the repository's Node.js packages as its own manager would.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { asFault, type Fault } from '../../core/fault.ts';
import { namesIn } from '../../source/read.ts';
import { scratchDir } from '../../system/cleanup.ts';
import { NotInstalled } from '../language.ts';
import type { Toolchain } from '../toolchain.ts';
import { buildScriptOf, filesNamedBy, onlyBuilds, outdatedAmong, wasBuilt } from './build.ts';
import { ensureInstalled } from './install.ts';
import { isYarnClassic } from './manager.ts';
import type { NodeProject } from './project.ts';
import { managerStep } from './scripts.ts';

const PACK_SCRIPTS = ['prepack', 'prepare', 'postpack'];

function packArguments({ manager, installDir }: NodeProject, dir: string): string[] {
  if (manager === 'bun') return ['pm', 'pack', '--destination', dir];
  if (manager === 'pnpm') return ['pack', '--pack-destination', dir];
  // npm keeps what it packs in its cache, and the user's files must stay out of ours.
  if (manager === 'npm') return ['pack', '--pack-destination', dir, `--cache=${join(dir, 'cache')}`];
  return ['pack', isYarnClassic(installDir) ? '--filename' : '--out', join(dir, 'package.tgz')];
}

/** Whether packing runs the package's own code, which may write anywhere. */
const runsScripts = ({ local }: NodeProject): boolean =>
  PACK_SCRIPTS.some((script) => local.manifest.at('scripts', script).text);

/** npm 10 runs `prepare` in spite of the first flag, so it is also given a shell that does nothing. */
const NO_SCRIPTS = ['--ignore-scripts', ...(process.platform === 'win32' ? [] : ['--script-shell=true'])];

function wouldOnlyBuildAgain(project: NodeProject): boolean {
  const scripts = project.local.manifest.at('scripts');
  const ofPacking = [...PACK_SCRIPTS, 'preprepare', 'postprepare'].filter((name) => scripts.at(name).text);
  return project.manager === 'npm' && ofPacking.every((name) => onlyBuilds(project, name));
}

/** Only npm is known to write nothing of its own beside the package. */
const mayWrite = (project: NodeProject, toolchain: Toolchain): boolean =>
  runsScripts(project) || project.manager !== 'npm' || neededBuild(project, toolchain) !== undefined;

/** Whether packing neither installs nor builds, nor runs a script. */
export function leavesTreeAlone(project: NodeProject, toolchain: Toolchain): boolean {
  if (!wasBuilt(project, toolchain)) return !mayWrite(project, toolchain);
  return !runsScripts(project) || wouldOnlyBuildAgain(project);
}

/** Gives the archive. A sibling that no server of the run imports may not have been built yet. */
export function pack(project: NodeProject, toolchain: Toolchain): Promise<string> {
  const { local, manager } = project;
  const writes = mayWrite(project, toolchain);
  if (writes) toolchain.copies.requireWritable(local.dir);
  return toolchain.once(`pack ${local.dir}`, async () => {
    const run = async (args: string[], shown?: string) =>
      toolchain.run({ ...(await managerStep(project, args, toolchain)), rule: 'server.build', cwd: local.dir, shown });
    if (writes) await ensureInstalled(project, toolchain, true);
    const isBuilt = wasBuilt(project, toolchain);
    const build = isBuilt ? undefined : neededBuild(project, toolchain);
    if (build) await run(['run', build]);
    const flags = (isBuilt || build) && wouldOnlyBuildAgain(project) ? NO_SCRIPTS : [];
    const { path } = scratchDir();
    const shown = manager === 'bun' ? 'bun pm pack' : `${manager} pack`;
    await run([...packArguments(project, path), ...flags], shown).catch((error: unknown) =>
      Promise.reject(whyNotPacked(asFault(error), project)),
    );
    return join(path, namesIn(path).find((name) => name.endsWith('.tgz')) ?? 'package.tgz');
  });
}

/** The script to run, where a file that the manifest names is not built from today's source. */
function neededBuild(project: NodeProject, toolchain: Toolchain): string | undefined {
  const script = buildScriptOf(project);
  const files = script ? filesNamedBy(project.local) : [];
  return files.some((file) => !existsSync(file)) || outdatedAmong(files, project, toolchain) ? script : undefined;
}

/** A script of its own that fails here fails at its release too, unless it only lacks the network. */
function whyNotPacked(fault: Fault, { local }: NodeProject): Fault {
  const { message, detail = '' } = fault;
  const script = PACK_SCRIPTS.map((name) => local.manifest.at('scripts', name)).find(({ text }) => text);
  if (!script || /\bE(NOTFOUND|AI_AGAIN|CONNRE\w+|TIMEDOUT)\b/.test(detail)) return fault;
  return new NotInstalled(
    `${message} in its ${script.label}`,
    'make that script pass in a fresh checkout',
    detail,
    script.place,
  );
}

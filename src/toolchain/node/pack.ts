// Packs one of the repository's Node.js packages as its own manager would.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { namesIn } from '../../source/read.ts';
import { scratchDir } from '../../system/cleanup.ts';
import type { Toolchain } from '../toolchain.ts';
import { buildScriptOf, onlyBuilds, wasBuilt } from './build.ts';
import { ensureInstalled } from './install.ts';
import { isYarnClassic } from './manager.ts';
import type { NodeProject } from './project.ts';
import { managerStep } from './scripts.ts';

const PACK_SCRIPTS = ['prepack', 'prepare', 'postpack'];

function packArguments({ manager, installDir }: NodeProject, dir: string): string[] {
  if (manager === 'bun') return ['pm', 'pack', '--destination', dir];
  if (manager !== 'yarn') return ['pack', '--pack-destination', dir];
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

/** Gives the archive. A sibling that no server of the run imports may not have been built yet. */
export function pack(project: NodeProject, toolchain: Toolchain): Promise<string> {
  const { local, manager } = project;
  // Only npm is known to write nothing of its own beside the package.
  const mayWrite = runsScripts(project) || manager !== 'npm' || neededBuild(project) !== undefined;
  if (mayWrite) toolchain.copies.requireWritable(local.dir);
  return toolchain.once(`pack ${local.dir}`, async () => {
    const run = async (args: string[], shown?: string) =>
      toolchain.run({ ...(await managerStep(project, args, toolchain)), rule: 'server.build', cwd: local.dir, shown });
    if (mayWrite) await ensureInstalled(project, toolchain, true);
    const isBuilt = wasBuilt(project, toolchain);
    const build = isBuilt ? undefined : neededBuild(project);
    if (build) await run(['run', build]);
    const flags = (isBuilt || build) && wouldOnlyBuildAgain(project) ? NO_SCRIPTS : [];
    const { path } = scratchDir();
    await run([...packArguments(project, path), ...flags], manager === 'bun' ? 'bun pm pack' : `${manager} pack`);
    return join(path, namesIn(path).find((name) => name.endsWith('.tgz')) ?? 'package.tgz');
  });
}

/** The script to run, where a file that the manifest names is not built. */
function neededBuild(project: NodeProject): string | undefined {
  const { dir, manifest } = project.local;
  const named = ['main', 'bin', 'exports'].flatMap((field) => manifest.at(field).textsBelow);
  const scripts = named.flatMap(({ text = '' }) => (/^[^*]+\.[cm]?js$/.test(text) ? join(dir, text) : []));
  return scripts.some((file) => !existsSync(file)) ? buildScriptOf(project) : undefined;
}

import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { isInside } from '../../util/files.ts';
import { type Context, callsProgram, type Language, type Runnable, type ServerCommand } from '../language.ts';
import { ensureBuilt, tryToBuild } from './build.ts';
import { findBun } from './bun.ts';
import { findNode } from './find.ts';
import { ensureInstalled } from './install.ts';
import { npmPackages, SCRIPTS } from './packages.ts';
import { binFolders, findNodeProject } from './project.ts';
import { callsBun } from './scripts.ts';

const NEEDS_NODE = /^(node|npm|npx|pnpm|yarn|tsx|ts-node|bunx?)$/;

export const node: Language = {
  launchers: /^(node|npm|npx|pnpm|yarn|tsx|ts-node|bun)$/,
  installers: /^(npx|npm|pnpm|yarn|bunx?)$/,
  scripts: SCRIPTS,
  packages: npmPackages,
  prepareCommand,
  prepareBuild,
  isMissingAfterBuild,
};

async function prepareCommand(
  command: ServerCommand,
  { plugin, top, toolchain }: Context,
): Promise<Runnable | undefined> {
  const { launch, program, entry, dir } = command;
  const isOurs = isInside(top, dir);
  const project = isOurs && mayBeNode(command) ? findNodeProject(dir, top) : undefined;
  if (!project && !NEEDS_NODE.test(program)) return undefined;
  if (project) await ensureInstalled(project, toolchain);
  if (project && entry) await ensureBuilt(project, entry, toolchain);
  const bins = project ? binFolders(project.local.dir, top) : [];
  const purpose = /^np[mx]$/.test(program) ? 'install' : 'run';
  const { path } = await findNode(isOurs ? dir : plugin.dir, top, toolchain, purpose);
  const bun = program.startsWith('bun') ? await findBun(isOurs ? dir : plugin.dir, top, toolchain) : [];
  return { ...launch, path: [...bins, ...bun, ...path] };
}

/** Many projects of other languages have a package.json for their tools, which their servers do not need. */
function mayBeNode({ languages, isMissing }: ServerCommand): boolean {
  if (languages.length === 0) return isMissing;
  return languages.every((language) => language === node);
}

async function prepareBuild(line: string, cwd: string, { top, toolchain }: Context): Promise<string[]> {
  const project = findNodeProject(cwd, top);
  if (project) await ensureInstalled(project, toolchain, true);
  const path = binFolders(cwd, top);
  if (project?.manager === 'bun' || callsBun(line)) path.push(...(await findBun(cwd, top, toolchain)));
  if (project || callsProgram(line, 'node', 'npm', 'npx')) {
    const found = await findNode(cwd, top, toolchain, 'install');
    path.push(...found.path);
  }
  return path;
}

async function isMissingAfterBuild(file: string, { top, toolchain }: Context): Promise<boolean> {
  const project = /\.[cm]?js$/.test(file) ? findNodeProject(dirname(file), top) : undefined;
  if (!project) return false;
  await tryToBuild(project, file, toolchain);
  return !existsSync(file);
}

import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { isInside } from '../../util/files.ts';
import {
  type Context,
  callsProgram,
  type Language,
  type Runnable,
  type ServerCommand,
  type Supplied,
} from '../language.ts';
import { ensureBuilt, rebuildOutdated, tryToBuild } from './build.ts';
import { findBun } from './bun.ts';
import { findNode } from './find.ts';
import { ensureInstalled } from './install.ts';
import { npmPackages, SCRIPTS } from './packages.ts';
import { binFolders, findNodeProject } from './project.ts';
import { callsBun, supplyManager } from './scripts.ts';

const NEEDS_NODE = /^(node|npm|npx|pnpm|yarn|tsx|ts-node|bunx?)$/;

export const node: Language = {
  launchers: /^(node|npm|npx|pnpm|yarn|tsx|ts-node|bun)$/,
  installers: /^(npx|npm|pnpm|yarn|bunx?)$/,
  scripts: SCRIPTS,
  packages: npmPackages,
  prepareCommand,
  supply,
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
  else if (project) await rebuildOutdated(project, toolchain);
  const bins = project ? binFolders(project.local.dir, top) : [];
  const purpose = /^np[mx]$/.test(program) ? 'install' : 'run';
  const { path } = await findNode(isOurs ? dir : plugin.dir, top, toolchain, purpose);
  return { ...launch, path: [...bins, ...path] };
}

/** Many projects of other languages have a package.json for their tools, which their servers do not need. */
function mayBeNode({ languages, isMissing }: ServerCommand): boolean {
  if (languages.length === 0) return isMissing;
  return languages.every((language) => language === node);
}

async function supply(text: string, cwd: string, { top, toolchain }: Context): Promise<Supplied> {
  const supplied: Required<Supplied> = {
    path: callsBun(text) ? [...(await findBun(cwd, top, toolchain))] : [],
    env: {},
  };
  for (const manager of ['npm', 'pnpm', 'yarn'] as const) {
    if (!callsProgram(text, manager)) continue;
    const project = findNodeProject(cwd, top) ?? { installDir: cwd, locked: false };
    const { path, env } = await supplyManager({ ...project, manager }, cwd, top, toolchain);
    supplied.path.unshift(...path);
    Object.assign(supplied.env, env);
  }
  return supplied;
}

async function prepareBuild(line: string, cwd: string, { top, toolchain }: Context): Promise<Supplied> {
  const project = findNodeProject(cwd, top);
  if (project) await ensureInstalled(project, toolchain, true);
  const bins = binFolders(cwd, top);
  // A Makefile may call the project's manager.
  const manager = project && (await supplyManager(project, cwd, top, toolchain));
  if (manager) return { ...manager, path: [...bins, ...manager.path] };
  const found = callsProgram(line, 'node', 'npx') ? await findNode(cwd, top, toolchain, 'install') : undefined;
  return { path: [...bins, ...(found?.path ?? [])] };
}

async function isMissingAfterBuild(file: string, { top, toolchain }: Context): Promise<boolean> {
  const project = /\.[cm]?js$/.test(file) ? findNodeProject(dirname(file), top) : undefined;
  if (!project) return false;
  await tryToBuild(project, file, toolchain);
  return !existsSync(file);
}

// Turns a declared server into a command that can run: installed, built, and from the working tree where it is ours.

import { existsSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { Fault } from '../core/fault.ts';
import { isDependency, ownPackage, topOf } from '../plugin/own-packages.ts';
import { type LocalPackage, mainProgram, readPackage } from '../plugin/packages.ts';
import type { Plugin } from '../plugin/plugin.ts';
import type { CommandLaunch, PackageLaunch, ServerSpec } from '../plugin/server.ts';
import { type Environment, findOnPath, launcherEnvironment } from '../system/environment.ts';
import { isFile, isInside, readIfExists } from '../util/files.ts';
import { findNode } from './node.ts';
import {
  binFolders,
  ensureBuilt,
  ensureInstalled,
  findNodeProject,
  installedPackage,
  tryToBuild,
} from './node-project.ts';
import { installPublished } from './published.ts';
import { findPythonProject, pythonPath, syncPythonProject, venvBin } from './python-project.ts';
import type { Toolchain } from './toolchain.ts';
import { uvPath } from './uv.ts';

/** A command with nothing left to install. */
export interface Runnable extends CommandLaunch {
  /** Folders to search for programs first. */
  path: string[];
}

const NODE_LAUNCHERS = /^(node|npm|npx|pnpm|yarn|tsx|ts-node|bun)$/;
const PYTHON_LAUNCHERS = /^(uvx?|python[\d.]*|py|fastmcp|mcp)$/;
const SCRIPT = /\.([cm]?[jt]s|py)$/;

/** Whether a bundle's entry file is one that its package's build does not make, so that only packing can. */
export async function needsPacking(
  { staged, entry }: ServerSpec,
  plugin: Plugin,
  toolchain: Toolchain,
): Promise<boolean> {
  const project =
    staged && entry && /\.[cm]?js$/.test(entry.file) && findNodeProject(dirname(entry.file), topOf(plugin));
  if (!project) return false;
  await tryToBuild(project, entry.file, toolchain);
  return !existsSync(entry.file);
}

/** Runs the `build` setting, after installing what it may call. */
export async function runBuild(plugin: Plugin, env: Environment, toolchain: Toolchain): Promise<void> {
  if (!plugin.settings.build) return;
  const { command, cwd = plugin.dir } = plugin.settings.build;
  await toolchain.once(`${command} in ${cwd}`, async () => {
    const project = findNodeProject(cwd, topOf(plugin));
    if (project) await ensureInstalled(project, toolchain, true);
    const callsNode = project || /(^|[\s;&|(])(node|npm|npx)\s/.test(command);
    const path = [
      ...binFolders(cwd, topOf(plugin)),
      ...(callsNode ? (await findNode(cwd, topOf(plugin), toolchain, 'install')).path : []),
      ...(/(^|[\s;&|(])uvx?\s/.test(command) ? await uvPath(toolchain) : []),
    ];
    await toolchain.runInProject(project?.installDir ?? cwd, { rule: 'server.build', command, cwd, env, path });
  });
}

export function prepare(
  launch: CommandLaunch | PackageLaunch,
  plugin: Plugin,
  toolchain: Toolchain,
): Promise<Runnable> {
  return launch.kind === 'command'
    ? prepareCommand(launch, plugin, toolchain)
    : preparePackage(launch, plugin, toolchain);
}

async function prepareCommand(launch: CommandLaunch, plugin: Plugin, toolchain: Toolchain): Promise<Runnable> {
  const top = topOf(plugin);
  const program = basename(launch.command).replace(/\.(exe|cmd)$/, '');
  const named = ['--directory', '--project', '--prefix', '--cwd']
    .map((flag) => launch.args.indexOf(flag))
    .find((index) => index >= 0);
  const base = resolve(launch.cwd, named === undefined ? '.' : (launch.args[named + 1] ?? '.'));
  const script = [launch.command, ...launch.args].find((word) => SCRIPT.test(word) && !/^-|\$\{/.test(word));
  const entry = script && resolve(base, script);
  const dir = entry ? dirname(entry) : base;
  const isUnknown = !/[\\/]/.test(launch.command) && !findOnPath(launch.command);
  const usesNode = NODE_LAUNCHERS.test(program) && program !== 'bun';
  const runnable: Runnable = { ...launch, path: [] };
  if (program === 'uv' || program === 'uvx') runnable.path = await uvPath(toolchain);
  if (/^(uvx?|npx|npm|pnpm|yarn|bunx?)$/.test(program))
    runnable.env = { ...launcherEnvironment(toolchain.cacheDir), ...toolchain.pythonMirror, ...launch.env };
  const nodePath = async () => {
    const purpose = /^np[mx]$/.test(program) ? 'install' : 'run';
    return (await findNode(isInside(top, dir) ? dir : plugin.dir, top, toolchain, purpose)).path;
  };
  if (!isInside(top, dir)) return usesNode ? { ...runnable, path: await nodePath() } : runnable;

  const isPython = PYTHON_LAUNCHERS.test(program) || entry?.endsWith('.py');
  const node =
    !isPython && (NODE_LAUNCHERS.test(program) || entry || isUnknown) ? findNodeProject(dir, top) : undefined;
  if (node) {
    await ensureInstalled(node, toolchain);
    if (entry) await ensureBuilt(node, entry, toolchain);
    return { ...runnable, path: [...binFolders(node.local.dir, top), ...(await nodePath())] };
  }
  if (usesNode) return { ...runnable, path: await nodePath() };
  // A script that lists its own dependencies is installed by `uv run` itself.
  const isSelfContained =
    program === 'uvx' || (program === 'uv' && entry && readIfExists(entry)?.includes('# /// script'));
  const python =
    (isPython || isUnknown) && !isSelfContained && !isFile(resolve(launch.cwd, launch.command).replace(/\.py$/, ''))
      ? findPythonProject(dir, top)
      : undefined;
  if (!python && /^python3?$/.test(launch.command))
    return { ...runnable, path: await pythonPath(launch.command, dir, top, toolchain) };
  if (!python) return runnable;
  const venv = await syncPythonProject(python, top, toolchain);
  const env = { ...runnable.env, VIRTUAL_ENV: venv, UV_PROJECT_ENVIRONMENT: venv, UV_NO_SYNC: '1' };
  return { ...runnable, env, path: [venvBin(venv), ...runnable.path] };
}

async function preparePackage(launch: PackageLaunch, plugin: Plugin, toolchain: Toolchain): Promise<Runnable> {
  const { args, env, cwd, startsIn } = launch;
  const top = topOf(plugin);
  const own = ownPackage(launch, plugin);
  if (launch.registry === 'pypi') {
    const venv = own ? await syncPythonProject(own.dir, top, toolchain) : await installPublished(launch, toolchain);
    const command = launch.program ?? (own && mainProgram(own)?.[0]) ?? launch.name;
    return { kind: 'command', command, args, env, cwd, startsIn, path: [venvBin(venv)] };
  }
  if (own)
    return prepareCommand({ kind: 'command', ...nodeProgram(own, launch), env, cwd, startsIn }, plugin, toolchain);
  const project = isDependency(launch, plugin) ? findNodeProject(cwd, top) : undefined;
  if (project) await ensureInstalled(project, toolchain, !installedPackage(cwd, launch.name));
  const node = await findNode(project?.local.dir ?? plugin.dir, top, toolchain, project ? 'run' : 'install');
  const manifest = installedPackage(project ? cwd : await installPublished(launch, toolchain, node), launch.name);
  return {
    kind: 'command',
    ...nodeProgram(manifest === undefined ? undefined : readPackage(manifest), launch),
    env,
    cwd,
    startsIn,
    path: node.path,
  };
}

function nodeProgram(
  local: LocalPackage | undefined,
  { name, program, args }: PackageLaunch,
): { command: string; args: string[] } {
  const [, entry] = (program ? local?.programs.find(([each]) => each === program) : local && mainProgram(local)) ?? [];
  if (!local || !entry?.text) {
    throw new Fault(
      'server.start',
      `the package ${name} has no program${program ? ` ${program}` : ''}`,
      'name a package with a bin entry, or use command',
    );
  }
  const file = resolve(local.dir, entry.text);
  const start = existsSync(file) ? (readIfExists(file)?.slice(0, 100) ?? '') : '';
  // A bin may be for another interpreter, or a native program.
  const interpreter = /^#!.*\b(tsx|ts-node|bun|deno)\b/.exec(start)?.[1];
  if (!interpreter && !SCRIPT.test(file) && start && !/^#!.*\bnode\b/.test(start)) return { command: file, args };
  return { command: interpreter ?? 'node', args: [file, ...args] };
}

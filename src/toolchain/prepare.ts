// Turns a declared server into a command that can run: installed, built, and from the working tree where it is ours.

import { dirname, resolve } from 'node:path';
import { topOf } from '../plugin/own-packages.ts';
import type { Plugin } from '../plugin/plugin.ts';
import { type CommandLaunch, type PackageLaunch, programName, type ServerSpec } from '../plugin/server.ts';
import { type Environment, findOnPath, launcherEnvironment } from '../system/environment.ts';
import { isInside, readIfExists } from '../util/files.ts';
import type { Context, Runnable, ServerCommand, Supplied } from './language.ts';
import { LANGUAGES } from './languages.ts';
import { joinSupplied, supply } from './supply.ts';
import type { Toolchain } from './toolchain.ts';

/** Launchers take these to mean "act as if started there". */
const FOLDER_FLAGS = ['--directory', '--project', '--prefix', '--cwd'];

/** A script with one of these may install or build before it starts the server. */
const MAY_WRITE = /\b(install|ci|sync|build|make|mkdir|cp|venv)\b/;

export const contextOf = (plugin: Plugin, toolchain: Toolchain): Context => ({ plugin, top: topOf(plugin), toolchain });

/** Whether a bundle's entry file is one that its package's build does not make, so that only packing can. */
export async function needsPacking(
  { staged, entry }: ServerSpec,
  plugin: Plugin,
  toolchain: Toolchain,
): Promise<boolean> {
  if (!staged || !entry) return false;
  for (const language of LANGUAGES) {
    if (await language.isMissingAfterBuild?.(entry.file, contextOf(plugin, toolchain))) return true;
  }
  return false;
}

/** Runs the `build` setting, after installing what it may call. */
export async function runBuild(plugin: Plugin, env: Environment, toolchain: Toolchain): Promise<void> {
  if (!plugin.settings.build) return;
  const { command, cwd = plugin.dir } = plugin.settings.build;
  toolchain.copies.requireWritable(cwd);
  await toolchain.once(`${command} in ${cwd}`, async () => {
    const context = contextOf(plugin, toolchain);
    const all: Supplied[] = [await supply(command, cwd, context)];
    for (const language of LANGUAGES) all.push(await language.prepareBuild(command, cwd, context));
    const supplied = joinSupplied(all);
    await toolchain.runInProject({ rule: 'server.build', command, cwd, ...supplied, env: { ...supplied.env, ...env } });
    toolchain.builtFolders.add(cwd);
  });
}

export function prepare(
  launch: CommandLaunch | PackageLaunch,
  plugin: Plugin,
  toolchain: Toolchain,
): Promise<Runnable> {
  const context = contextOf(plugin, toolchain);
  return launch.kind === 'command' ? prepareCommand(launch, context) : preparePackage(launch, context);
}

async function preparePackage(launch: PackageLaunch, context: Context): Promise<Runnable> {
  const packages = LANGUAGES.find((language) => language.packages?.registry === launch.registry)?.packages;
  if (!packages) throw new Error(`no language installs from ${launch.registry}`);
  const command = packages.asCommand?.(launch, context);
  return command ? prepareCommand(command, context) : packages.prepare(launch, context);
}

async function prepareCommand(launch: CommandLaunch, context: Context): Promise<Runnable> {
  const { toolchain } = context;
  const command = readCommand(launch);
  const script = shellScriptOf(launch, context.top);
  if (script && MAY_WRITE.test(script.text)) toolchain.copies.requireWritable(dirname(script.file));
  const shellText = script?.text ?? (/^(ba)?sh$/.test(command.program) ? launch.args.join(' ') : '');
  const programs = [command.program, ...(shellText.match(/[\w-]+/g) ?? [])];
  const installs = LANGUAGES.some(({ installers }) => programs.some((name) => installers?.test(name)));
  if (installs) {
    const env = { ...launcherEnvironment(toolchain.cacheDir), ...toolchain.pythonMirror, ...launch.env };
    command.launch = { ...launch, env };
  }
  const runnable = await prepareInLanguage(command, context);
  const dir = isInside(context.top, command.dir) ? command.dir : context.plugin.dir;
  const { path, env } = await supply(`${launch.command} \n${shellText}`, dir, context);
  return {
    fetches: installs,
    ...runnable,
    path: [...new Set([...path, ...runnable.path])],
    env: { ...env, ...runnable.env },
  };
}

async function prepareInLanguage(command: ServerCommand, context: Context): Promise<Runnable> {
  for (const language of LANGUAGES) {
    const runnable = await language.prepareCommand(command, context);
    if (runnable) return runnable;
  }
  return { ...command.launch, path: [] };
}

/** The shell script of the repository's that a command runs, if it runs one. */
function shellScriptOf({ command, args, cwd }: CommandLaunch, top: string): { file: string; text: string } | undefined {
  const word = [command, ...args].find((each) => /\.(ba)?sh$/.test(each));
  const file = word === undefined ? undefined : resolve(cwd, word);
  return file && isInside(top, file) ? { file, text: readIfExists(file) ?? '' } : undefined;
}

function readCommand(launch: CommandLaunch): ServerCommand {
  const program = programName(launch.command);
  const flag = FOLDER_FLAGS.find((each) => launch.args.includes(each));
  const folder = flag && launch.args[launch.args.indexOf(flag) + 1];
  const base = resolve(launch.cwd, folder ?? '.');
  const script = [launch.command, ...launch.args].find(isScript);
  const entry = script && resolve(base, script);
  return {
    launch,
    program,
    entry,
    dir: entry ? dirname(entry) : base,
    languages: LANGUAGES.filter(({ launchers, scripts }) => launchers.test(program) || scripts?.test(script ?? '')),
    isMissing: !/[\\/]/.test(launch.command) && !findOnPath(launch.command),
  };
}

function isScript(word: string): boolean {
  const isFlagOrVariable = /^-|\$\{/.test(word);
  return !isFlagOrVariable && LANGUAGES.some(({ scripts }) => scripts?.test(word));
}

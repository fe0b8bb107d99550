// The code outside a plugin's folder that its servers, services, fake and build run, as far as their commands tell.
import { isAbsolute, join, resolve } from 'node:path';
import { ignoredByGit } from '../../system/git.ts';
import { isDirectory, isFile, isInside, upFrom } from '../../util/files.ts';
import { ownPackage, topOf } from '../own-packages.ts';
import { PACKAGE_FILES } from '../packages.ts';
import type { Plugin } from '../plugin.ts';
import { splitWords } from '../shell/commands.ts';
import { linkedPackages } from './linked-packages.ts';

const SCRIPT = /\.([cm]?[jt]s|py)$/;
/** The lock files stand for what is installed. */
const INSTALLED = /[\\/](node_modules|\.?venv)([\\/]|$)/;

interface Command {
  cwd: string;
  words: string[];
}

const isProject = (folder: string): boolean => PACKAGE_FILES.some((name) => isFile(join(folder, name)));

/** Imports are not followed, so a file stands for its whole project, or else its folder. */
export function codeRunBy(plugin: Plugin): string[] {
  const commands = commandsOf(plugin);
  if (commands.length === 0) return [];
  const top = topOf(plugin);
  const named = commands.flatMap((command) => pathsNamedBy(command, plugin));
  const inRepository = named.filter((path) => isInside(top, path));
  const ignored = ignoredByGit(top, inRepository);
  const code = [
    ...inRepository.flatMap((path) => (ignored.has(path) ? builtFrom(path, top) : sourceOf(path, plugin))),
    ...named.filter((path) => !isInside(top, path) && isFile(path)),
    ...startedProjects(plugin),
  ];
  return [...code, ...linkedPackages([plugin.dir, ...code], top)].filter((path) => !isInside(plugin.dir, path));
}

function commandsOf({ servers, services, settings, drill, dir }: Plugin): Command[] {
  const commands: Command[] = [];
  for (const { launch } of [...servers, ...services.filter((service) => service.kind === 'command')]) {
    if (launch.kind === 'remote') continue;
    const program = launch.kind === 'command' ? [launch.command] : [];
    commands.push({ cwd: launch.cwd, words: ['.', ...program, ...launch.args, ...Object.values(launch.env)] });
  }
  const fake = drill?.definition?.fake;
  if (fake) commands.push({ cwd: dir, words: [fake.command, ...fake.args, ...Object.values(fake.env)] });
  const { build } = settings;
  if (build) commands.push({ cwd: build.cwd ?? dir, words: splitWords(build.command) });
  return commands;
}

/** Each word as a path, where that is beside the plugin. An absolute one outside the repository is the machine's. */
function pathsNamedBy({ cwd, words }: Command, { dir, root }: Plugin): string[] {
  return words
    .map((word) => word.replace(/^--?[\w-]+=/, ''))
    .filter((word) => !/[\0\n]/.test(word) && (!isAbsolute(word) || word.startsWith(root)))
    .map((word) => resolve(cwd, word))
    .map((path) => (isInside(root, path) ? root + path.slice(root.length).split(INSTALLED)[0] : path))
    .filter((path) => !isInside(dir, path) && !isInside(path, dir));
}

function sourceOf(path: string, plugin: Plugin): string {
  const beside = upFrom(path, plugin.root).filter((folder) => !isInside(folder, plugin.dir));
  return beside.find(isProject) ?? beside.find(isDirectory) ?? path;
}

/** A script that git ignores is made by a build, from the sources of the project that it lies in. */
function builtFrom(path: string, top: string): string[] {
  const project = SCRIPT.test(path) ? upFrom(path, top).find(isProject) : undefined;
  return project ? [project] : [];
}

/** The projects that are started by name, as with `npx NAME`, or from their folder, as with `npm start`. */
function startedProjects(plugin: Plugin): string[] {
  return plugin.servers.flatMap(({ launch }) => {
    if (launch.kind === 'package') return ownPackage(launch, plugin)?.dir ?? [];
    if (launch.kind !== 'command' || [launch.command, ...launch.args].some((word) => SCRIPT.test(word))) return [];
    return isInside(topOf(plugin), launch.cwd) && isProject(launch.cwd) ? launch.cwd : [];
  });
}

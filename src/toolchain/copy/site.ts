// Decides whether a plugin is prepared and run in the user's folder or in a working copy.

import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { topOf } from '../../plugin/own-packages.ts';
import { PROJECT_FILES } from '../../plugin/packages.ts';
import type { Plugin } from '../../plugin/plugin.ts';
import type { Launch } from '../../plugin/server.ts';
import { isTooWide } from '../../system/sandbox/programs.ts';
import type { Shield } from '../../system/sandbox/shield.ts';
import { CannotRun } from '../../util/errors.ts';
import { isFile, isInside, upFrom } from '../../util/files.ts';
import type { Toolchain } from '../toolchain.ts';
import { NeedsCopy, type WorkingCopies } from './copies.ts';
import type { WorkingCopy } from './working-copy.ts';

/** Where a plugin's code runs. */
export interface Site {
  /** With its folders, files and build there. Its servers are as they were declared. */
  plugin: Plugin;
  /** With every path of the user's in its texts changed to the same path there. */
  moved<T>(value: T): T;
  /** The same for a launch, whose relative paths may also lead out of what was copied. */
  movedLaunch<Kind extends Launch>(launch: Kind): Kind;
  /** Call this for code that is to run there. Gives the shield to start it behind, if it needs one and there is one. */
  protect(): Promise<Shield | undefined>;
}

function inPlace(plugin: Plugin, { copies }: Toolchain): Site {
  const protect = async () => {
    const shield = await shieldFor(plugin, copies);
    if (!shield) copies.requireWritable(plugin.dir);
    return shield;
  };
  return { plugin, moved: (value) => value, movedLaunch: (launch) => launch, protect };
}

async function shieldFor(plugin: Plugin, copies: WorkingCopies): Promise<Shield | undefined> {
  return plugin.settings.pluginSandbox === 'off' ? undefined : copies.shield(projectRootOf(plugin));
}

/** Does `work` in place unless it might write there and may not. Then it does it again, in a copy. */
export async function whereWritable<T>(
  plugin: Plugin,
  toolchain: Toolchain,
  work: (site: Site) => Promise<T>,
): Promise<T> {
  const { copies } = toolchain;
  // What an earlier plugin of the run built is in the copy, and this one may need it.
  let copy = copies.of(plugin.dir);
  for (;;) {
    try {
      return await work(copy ? inCopy(plugin, copy, copies) : inPlace(plugin, toolchain));
    } catch (error) {
      if (!(error instanceof NeedsCopy) || copy?.covers(error.dir)) throw error;
      copy ??= await copies.open(rootToCopy(plugin, error.dir));
      if (copy.covers(error.dir)) continue;
      if (isTooWide(error.dir))
        throw new CannotRun(`${error.dir} is too large to copy. Give the server its own folder.`);
      copy.add(error.dir);
    }
  }
}

function inCopy(plugin: Plugin, copy: WorkingCopy, copies: WorkingCopies): Site {
  const { settings } = plugin;
  const needed = pathsOf(plugin).filter((path) => isInside(topOf(plugin), path));
  if (settings.build || needed.some((path) => copy.isInEnvironment(path))) copy.addEnvironments();
  const moved = <T>(value: T) => copy.toCopy(value);
  return {
    plugin: {
      ...plugin,
      dir: moved(plugin.dir),
      root: copy.topFor(topOf(plugin)),
      files: moved(plugin.files),
      settings: { ...settings, build: moved(settings.build) },
    },
    moved,
    movedLaunch: (launch) => moved(withOutsidePathsAbsolute(launch, copy)),
    // From the copy, a whole path still leads to the user's files.
    protect: () => shieldFor(plugin, copies),
  };
}

function withOutsidePathsAbsolute<Kind extends Launch>(launch: Kind, copy: WorkingCopy): Kind {
  if (launch.kind === 'remote') return launch;
  const absolute = (word: string) => {
    const path = resolve(launch.cwd, word);
    return word.startsWith('..') && !copy.covers(path) && existsSync(path) ? path : word;
  };
  const command = launch.kind === 'command' && { command: absolute(launch.command) };
  return { ...launch, ...command, args: launch.args.map(absolute) };
}

/** What its servers' words would name, if they are paths. */
function pathsOf({ servers }: Plugin): string[] {
  return servers.flatMap(({ launch }) =>
    launch.kind === 'command' ? ['.', launch.command, ...launch.args].map((word) => resolve(launch.cwd, word)) : [],
  );
}

/** The folder that holds all of a plugin's own code. */
export const projectRootOf = (plugin: Plugin): string => rootToCopy(plugin, plugin.dir);

/** The repository. Outside one, only as much as the plugin reaches, and never all of the home or temporary folder. */
function rootToCopy(plugin: Plugin, written: string): string {
  const root = topOf(plugin);
  if (existsSync(join(root, '.git')) && !isInside(root, homedir())) return root;

  const folders = upFrom(plugin.dir, root).filter((folder) => !isTooWide(folder));
  const top = folders.at(-1) ?? plugin.dir;
  const named = [written, plugin.settings.build?.cwd ?? plugin.dir, ...pathsOf(plugin)];
  const needed = named.filter((path) => isInside(top, path) && existsSync(path));
  const lowest = folders.findIndex((folder) => needed.every((path) => isInside(folder, path)));
  const isProject = (folder: string) => PROJECT_FILES.some((name) => isFile(join(folder, name)));
  return folders[Math.max(lowest, folders.findLastIndex(isProject))] ?? top;
}

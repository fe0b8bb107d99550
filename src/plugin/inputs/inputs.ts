// What a plugin's verdict depends on beside its own files. `changed-only`, `release` and `verify` all ask here.

import { realpathSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { type Options, pickOptions } from '../../core/options.ts';
import { orUndefined } from '../../util/errors.ts';
import { isInside, lstatOf, upFrom } from '../../util/files.ts';
import { memoised } from '../../util/memo.ts';
import { findFiles } from '../find-files.ts';
import { topOf } from '../own-packages.ts';
import { PROJECT_FILES } from '../packages.ts';
import type { Plugin } from '../plugin.ts';
import { SETTINGS_FILES } from '../settings.ts';
import { codeRunBy } from './code.ts';
import { filesLoadedBy } from './loaded.ts';

/** Each of these has a say in every plugin and project below its folder. */
const INHERITED = [...SETTINGS_FILES, ...PROJECT_FILES, 'pnpm-workspace.yaml'];

export interface InputContext {
  options: Options;
  cwd: string;
  /** The plugins that it may use. */
  plugins: Plugin[];
}

/** Files and folders, as absolute paths. Some do not exist: for those, appearing is the change. */
export function inputsOf(plugin: Plugin, context: InputContext): string[] {
  return collect(plugin, context, (each) => [...ofDefinitions(each), ...ofEvals(each)]);
}

/** Those that are known without reading its evals. */
export const inputsBesideEvals = (plugin: Plugin, context: InputContext): string[] =>
  collect(plugin, context, ofDefinitions);

function collect(
  plugin: Plugin,
  { options, cwd, plugins }: InputContext,
  directInputs: (plugin: Plugin) => string[],
): string[] {
  // Not what a variable names: a job may set one that no eval reads.
  const given = Object.values(pickOptions(options, ({ path }) => path === 'read')).flat();
  const paths = new Set(given.flatMap((pattern) => findFiles(String(pattern), cwd)));
  // A set's loop also visits what is added on the way.
  const users = new Set([plugin]);
  for (const user of users) {
    const sources = sourcesOf(user);
    for (const path of [...directInputs(user), ...sources]) paths.add(path);
    for (const other of user.uses.length > 0 ? plugins : []) {
      if (!sources.includes(other.dir) && !user.uses.some(({ name }) => name === other.name)) continue;
      users.add(other);
      paths.add(other.dir);
    }
  }
  const own = new Set([plugin.dir, ...plugin.files]);
  return [...paths].filter((path) => !own.has(path)).sort();
}

/** Those of a folder that is no plugin by its own files. */
export function inheritedBy(dir: string, top: string): string[] {
  if (dir === top || !isInside(top, dir)) return [];
  return upFrom(dirname(dir), top).flatMap((folder) => INHERITED.map((name) => join(folder, name)));
}

export const outsideCodeOf = memoised(codeRunBy);

const ofDefinitions = memoised((plugin: Plugin): string[] => {
  const top = topOf(plugin);
  const code = outsideCodeOf(plugin);
  const named = [...plugin.pathsRead, ...code];
  return [
    ...named,
    ...filesLoadedBy(plugin),
    ...[plugin.dir, ...code].flatMap((path) => inheritedBy(path, top)),
    ...linkTargets([...plugin.files, ...named], plugin),
  ];
});

const sourcesOf = ({ uses }: Plugin): string[] =>
  uses.flatMap(({ source, node }) => (source === undefined ? [] : resolve(dirname(node.file), source)));

const ofEvals = memoised((plugin: Plugin): string[] => {
  const recordings = plugin.evals.flatMap(({ definition }) =>
    definition?.target.kind === 'trace' ? findFiles(definition.target.name, plugin.dir) : [],
  );
  const named = [...recordings, ...plugin.pathsRead];
  return [...named, ...linkTargets(named, plugin)];
});

/** A digest has only where a link leads, and not what is there. */
function linkTargets(paths: string[], { dir, root }: Plugin): string[] {
  return paths.flatMap((path) => {
    const target = lstatOf(path)?.isSymbolicLink() && orUndefined(() => realpathSync.native(path));
    return target && isInside(root, target) && !isInside(dir, target) ? target : [];
  });
}

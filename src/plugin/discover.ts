import { realpathSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Rules } from '../core/rules.ts';
import { readDoc } from '../source/read.ts';
import { CannotRun } from '../util/errors.ts';
import { isDirectory, isFile, isInside, relativePath, removeLeftovers } from '../util/files.ts';
import { memoised } from '../util/memo.ts';
import { compareText } from '../util/text.ts';
import { GENERATED } from './digest.ts';
import { formats } from './formats/index.generated.ts';
import { loadPlugin } from './load.ts';
import { ownPackage } from './own-packages.ts';
import type { FormatReader, Plugin } from './plugin.ts';
import { isIgnored, mergeSettings, SETTINGS_FILES, SettingsFiles, type SettingsLayer } from './settings.ts';
import { splitWords } from './shell/commands.ts';
import { FileTree, liesAside, repositoryRoot } from './tree.ts';

export interface Search {
  /** As the user gave them. None means the working directory. */
  paths: string[];
  cwd: string;
  flags: SettingsLayer;
  /** Every rule that the settings may name. */
  rules: Rules;
  /** The line of `--command`. */
  command?: string;
  /** For a run that writes anyway: removes what a killed one left. */
  tidy?: boolean;
}

/** Every plugin under the paths, in the order of their folders. */
export function discoverPlugins(search: Search): Plugin[] {
  const cwd = realpathSync.native(search.cwd);
  const dirs = foldersToSearch(search.paths, cwd);
  const root = repositoryRoot(dirs[0] ?? cwd) ?? cwd;
  const settingsFiles = new SettingsFiles(search.rules);
  const plugins = new Map<string, Plugin>();
  for (const dir of dirs) {
    const found = pluginsUnder(dir, root, settingsFiles, search);
    if (found.length === 0) throw noPluginIn(relativePath(cwd, dir));
    for (const plugin of found) plugins.set(plugin.dir, plugin);
  }
  return [...plugins.values()].sort((a, b) => compareText(relativePath(root, a.dir), relativePath(root, b.dir)));
}

export const foldersToSearch = (paths: string[], cwd: string): string[] =>
  (paths.length > 0 ? paths : ['.']).map((path) => folderOf(path, cwd));

function folderOf(path: string, cwd: string): string {
  const full = resolve(cwd, path);
  if (isDirectory(full)) return realpathSync.native(full);
  if (isFile(full))
    return realpathSync.native(
      dirname(full).replace(/[\\/](\.(claude-|codex-|cursor-)?plugin|\.github[\\/]plugin)$/, ''),
    );
  throw new CannotRun(`The path ${path} does not exist. Give the folder of a plugin, or a folder above some.`);
}

function noPluginIn(path: string): CannotRun {
  return new CannotRun(
    `No plugin found in ${path === '.' ? 'this folder' : path}. Check the path, or say how to start the server: ` +
      'with servers: in plugin-gate.yaml, or with command.',
  );
}

function pluginsUnder(
  top: string,
  root: string,
  settingsFiles: SettingsFiles,
  { flags, command, tidy }: Search,
): Plugin[] {
  const tree = new FileTree(top);
  if (tidy) removeLeftovers(tree.unfinished);
  const ceiling = repositoryRoot(top) ?? (isInside(root, top) ? root : top);
  const candidates = new Map<string, FormatReader[]>();
  for (const reader of formats.toSorted((a, b) => a.rank - b.rank)) {
    for (const dir of new Set(reader.find(tree, [...candidates.keys()])))
      candidates.set(dir, [...(candidates.get(dir) ?? []), reader]);
  }
  const words = command === undefined ? undefined : splitWords(command);
  const load = (dir: string) => {
    const readers = candidates.get(dir) ?? [];
    return loadPlugin({
      dir,
      root,
      tree,
      readers,
      settingsFiles: settingsFiles.downTo(dir, ceiling),
      flags,
      command: words,
    });
  };
  if (command) return [load(top)];

  const settingsDirs = [top, ...tree.foldersWith(...SETTINGS_FILES)].filter((dir) => settingsFiles.in(dir));
  const isPlugin = (dir: string) =>
    settingsFiles.in(dir)?.node?.at('servers').value !== undefined || isDirectory(join(dir, 'evals'));
  const isWanted = (dir: string) => {
    if (dir === top) return true;
    const settings = mergeSettings(settingsFiles.downTo(dir, ceiling).map((file) => file.layer));
    const isAside = liesAside(relativePath(top, dir)) && !listedByMarketplaces(tree).has(dir);
    return !isAside && !isIgnored(settings, dir);
  };
  const dirs = [...new Set([...candidates.keys(), ...settingsDirs.filter(isPlugin)])].filter(isWanted);
  // A settings file with a mistake may have been meant to declare servers. Its findings need a plugin to belong to.
  const isLoneMistake = (dir: string) =>
    settingsFiles.in(dir)?.problems.length !== 0 && isWanted(dir) && !dirs.some((found) => isInside(dir, found));
  const plugins = [...dirs, ...new Set(settingsDirs.filter(isLoneMistake))].map(load);
  const starters = plugins.filter(({ servers }) => servers.length > 0);
  return plugins.filter((plugin) => !isBarePackage(plugin) || !starters.some((outer) => isPartOf(plugin, outer)));
}

/** The folders that a marketplace offers as plugins, whatever they are named. One among a test's samples offers none. */
const listedByMarketplaces = memoised((tree: FileTree): Set<string> => {
  const files = tree.named('marketplace.json').filter((file) => !liesAside(relativePath(tree.dir, file)));
  const folders = files.flatMap((file) => {
    const marketplace = readDoc(file, []);
    const top = dirname(file).replace(/[\\/](\.[\w-]*plugin|\.github[\\/]plugin|\.agents[\\/]plugins)$/, '');
    const below = marketplace?.at('metadata', 'pluginRoot').text ?? '.';
    const sources = marketplace?.at('plugins').items.map((entry) => entry.at('source')) ?? [];
    const paths = sources.flatMap((source) => source.text ?? source.at('path').text ?? []);
    return paths.flatMap((path) => [resolve(top, path), resolve(top, below, path)]);
  });
  return new Set(folders);
});

const isBarePackage = (plugin: Plugin): boolean =>
  plugin.parts.every((part) => part.guessed && !part.manifest) && plugin.evals.length === 0;

/** A package that another plugin starts as its server is checked as part of that plugin. */
function isPartOf(inner: Plugin, outer: Plugin): boolean {
  if (inner === outer) return false;
  // Its committed listing would be left with no plugin.
  if (['gemini', 'copilot', 'cursor'].includes(outer.format) && isFile(join(inner.dir, GENERATED.listing)))
    return false;
  return outer.servers.some(({ launch }) => {
    if (launch.kind === 'remote') return false;
    // Another package may have the same name, such as the same server in a second language.
    if (launch.kind === 'package')
      return launch.name === inner.name && (ownPackage(launch, outer)?.dir ?? inner.dir) === inner.dir;
    const paths = ['.', launch.command, ...launch.args].map((word) => resolve(launch.cwd, word));
    return !isInside(inner.dir, outer.dir) && paths.some((path) => isInside(inner.dir, path));
  });
}

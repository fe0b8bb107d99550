// A plugin or a server that is no longer found is checked by nothing, so only the base can tell that it is missing.
import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { PACKAGE_FILES } from '../plugin/packages.ts';
import type { Plugin } from '../plugin/plugin.ts';
import { liesAside } from '../plugin/tree.ts';
import { isInside, readIfExists, relativePath, upFrom } from '../util/files.ts';
import type { Base } from './base.ts';
import type { OldPlugins } from './old-plugin.ts';

/** The files that make a folder a plugin, or declare a server. */
const MANIFEST =
  /^(package\.json|pyproject\.toml|go\.mod|Cargo\.toml|(plugin-gate|oz0-plugin)\.ya?ml|(plugin|server|manifest|\.?mcp|gemini-extension)\.json|SKILL\.md)$/;

export interface Gone {
  kind: 'plugin' | 'server';
  name: string;
  /** The plugin of today's that reports it. */
  reporter: Plugin;
}

interface Search {
  base: Base;
  oldPlugins: OldPlugins;
  changed: string[];
  /** The folders that the run was asked to check. */
  scope: string[];
  plugins: Plugin[];
}

export async function findGone({ base, oldPlugins, changed, scope, plugins }: Search): Promise<Gone[]> {
  const [first] = plugins;
  if (!first) return [];
  const { root } = first;
  const manifests = changed.filter(
    (file) =>
      MANIFEST.test(basename(file)) &&
      // A skill that is only edited stays a plugin, whatever it says.
      !(basename(file) === 'SKILL.md' && existsSync(file)) &&
      scope.some((top) => isInside(top, file) && !liesAside(relativePath(top, file))) &&
      base.hasFile(file),
  );
  await base.exportFiles(manifests);
  const isOfOtherPackage = (file: string) =>
    PACKAGE_FILES.includes(basename(file)) &&
    !/mcp|modelcontextprotocol|kotoba/i.test(readIfExists(base.twinOf(file)) ?? '');
  const pluginDirs = new Set(plugins.map(({ dir }) => dir));
  const folders = manifests
    .filter((file) => !isOfOtherPackage(file))
    .map((file) => dirname(file).replace(/[\\/]\.[\w-]*plugin$/, ''))
    // What lies in a plugin is read as a part of that plugin.
    .map((dir) => upFrom(dir).find((each) => pluginDirs.has(each)) ?? dir);

  const gone = new Map<string, Gone>();
  await oldPlugins.prepare(
    plugins.filter(({ dir }) => folders.includes(dir)),
    base.filesUnder(folders),
  );
  for (const folder of new Set(folders)) {
    for (const old of oldPlugins.in(folder)) {
      const dir = join(root, relativePath(base.dir, old.dir));
      for (const each of goneOf(old, dir, plugins, first)) gone.set(`${dir} ${each.name}`, each);
    }
  }
  return [...gone.values()];
}

/** `dir` is where the old plugin would be today. One that has moved keeps its name. */
function goneOf(old: Plugin, dir: string, plugins: Plugin[], fallback: Plugin): Gone[] {
  const today = plugins.find((plugin) => plugin.dir === dir) ?? plugins.find(({ name }) => name === old.name);
  if (today) {
    const isKept = (id: string) => today.incomplete || today.servers.some((server) => server.id === id);
    return old.servers.filter(({ id }) => !isKept(id)).map(({ id }) => ({ kind: 'server', name: id, reporter: today }));
  }
  // Where the file that made it a plugin is as it was, it is now a part of another plugin, or ignored on purpose.
  if (readIfExists(old.at.file) === readIfExists(join(dir, relativePath(old.dir, old.at.file)))) return [];
  const reporter = plugins.findLast((plugin) => isInside(plugin.dir, dir)) ?? fallback;
  return [{ kind: 'plugin', name: old.name, reporter }];
}

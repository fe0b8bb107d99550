import { basename, dirname, join, resolve } from 'node:path';
import { PACKAGE_FILES, PROJECT_FILES } from '../plugin/packages.ts';
import type { Plugin } from '../plugin/plugin.ts';
import { SETTINGS_FILES } from '../plugin/settings.ts';
import { isDirectory, isFile, isInside, upFrom } from '../util/files.ts';

/** Each of these has a say in every plugin below its folder. */
const INHERITED = new Set([...SETTINGS_FILES, ...PROJECT_FILES]);

/** The plugins that the changed files can affect. `shared` are the folders that every plugin uses. */
export function affectedPlugins(plugins: Plugin[], changed: string[], shared: string[]): Plugin[] {
  const above = changed.filter((file) => INHERITED.has(basename(file))).map((file) => dirname(file));
  // A changed path that holds the folder is a submodule.
  const isTouched = (dir: string) => changed.some((file) => isInside(dir, file) || isInside(file, dir));
  const affected = new Set(
    plugins.filter(
      (plugin) =>
        above.some((dir) => isInside(dir, plugin.dir)) ||
        [plugin.dir, ...shared, ...sourcesOf(plugin), ...serverFoldersOf(plugin)].some(isTouched),
    ),
  );
  // A set's loop also visits what is added on the way.
  for (const used of affected) {
    for (const user of plugins) if (user.uses.some(({ name }) => name === used.name)) affected.add(user);
  }
  return plugins.filter((plugin) => affected.has(plugin));
}

const sourcesOf = ({ uses }: Plugin): string[] =>
  uses.flatMap(({ source, node }) => (source === undefined ? [] : resolve(dirname(node.file), source)));

/** The projects elsewhere in the repository that its servers are started from. */
function serverFoldersOf({ servers, dir, root }: Plugin): string[] {
  const isProject = (folder: string) => PACKAGE_FILES.some((name) => isFile(join(folder, name)));
  return servers
    .flatMap(({ launch }) =>
      launch.kind === 'command' ? ['.', launch.command, ...launch.args].map((word) => resolve(launch.cwd, word)) : [],
    )
    .filter((path) => isInside(root, path) && !isInside(dir, path) && !isInside(path, dir))
    .map((path) => {
      const outside = upFrom(path, root).filter((folder) => !isInside(folder, dir));
      return outside.find(isProject) ?? outside.find(isDirectory) ?? path;
    });
}

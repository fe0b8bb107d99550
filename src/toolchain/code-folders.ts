// Where a server's code and dependencies lie, so that the sandbox can show those and nothing else.

import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { PACKAGE_FILES } from '../plugin/packages.ts';
import type { Plugin } from '../plugin/plugin.ts';
import { namesIn } from '../source/read.ts';
import type { Environment } from '../system/environment.ts';
import { askGit } from '../system/git.ts';
import { isTooWide } from '../system/sandbox/programs.ts';
import type { Reach } from '../system/sandbox/sandbox.ts';
import { isFile, isInside, upFrom } from '../util/files.ts';
import { projectRootOf } from './copy/site.ts';
import type { Runnable } from './language.ts';
import type { Toolchain } from './toolchain.ts';

const SCRIPT = /\.([cm]?[jt]s|py|sh|rb|php|jar|dll)$/;
/** Where `uv run` and `npx` keep what they install by themselves. */
const LAUNCHER_CACHES = ['UV_CACHE_DIR', 'npm_config_cache', 'COREPACK_HOME', 'UV_PYTHON_INSTALL_DIR'];

export interface CodeFolders extends Reach {
  /** Shown only where they can be written to, since a launcher fails on a cache that it cannot lock. */
  caches: string[];
  /** The folder that holds all of the plugin's own code. */
  project: string;
}

/** `plugin` is the one of the site where it runs. A path that a server is only given as data is not among these. */
export function codeFoldersOf(launch: Runnable, plugin: Plugin, toolchain: Toolchain): CodeFolders {
  const project = toolchain.copies.around(plugin.dir)?.files ?? projectRootOf(plugin);
  const words = [launch.command, ...launch.args].filter((word) => SCRIPT.test(word));
  const scripts = words.map((word) => resolve(launch.cwd, word)).filter(isFile);
  const starts = [launch.cwd, plugin.dir, ...scripts.map((script) => dirname(realpathSync.native(script)))];
  const modules = starts.flatMap((dir) => upFrom(dir).map((folder) => join(folder, 'node_modules')));
  const installed = [...new Set(modules)].filter((dir) => basename(realOrSame(dir)) === 'node_modules');
  const code = [
    project,
    ...findGitFolder(project),
    ...scripts.flatMap((script) => [script, packageOf(realpathSync.native(script))]),
    ...installed,
    ...installed.flatMap(linkedPackagesIn),
    ...installsAmong([launch.command, ...launch.path], toolchain),
    ...(launch.reads ?? []),
  ];
  return {
    code: code.filter((path) => !isTooWide(path)),
    own: isTooWide(plugin.dir) ? undefined : plugin.dir,
    caches: launcherCaches(launch.env),
    project,
  };
}

export const launcherCaches = (env: Environment): string[] =>
  LAUNCHER_CACHES.flatMap((name) => env[name] ?? []).filter((dir) => isAbsolute(dir) && !isTooWide(dir));

/** The gate's own installs that these paths lie in. */
const installsAmong = (paths: string[], { stores }: Toolchain): string[] =>
  paths.flatMap((path) => stores.flatMap((store) => installIn(store, path)));

/** A linked worktree or a submodule keeps its history outside its own folder. */
function findGitFolder(project: string): string[] {
  const common = isFile(join(project, '.git')) ? askGit(project, 'rev-parse', '--git-common-dir').trim() : '';
  return common ? [resolve(project, common)] : [];
}

const realOrSame = (path: string): string => (existsSync(path) ? realpathSync.native(path) : path);

/** The folder of the package that a script belongs to, or else the script alone. */
function packageOf(script: string): string {
  const isPackage = (dir: string) => PACKAGE_FILES.some((name) => isFile(join(dir, name)));
  return upFrom(dirname(script)).find(isPackage) ?? script;
}

/** Those that `npm link` or a `file:` dependency left outside. */
function linkedPackagesIn(modules: string): string[] {
  const inside = realOrSame(modules);
  const inScope = (scope: string) => namesIn(join(modules, scope)).map((name) => join(scope, name));
  return namesIn(modules)
    .flatMap((name) => (name.startsWith('@') ? inScope(name) : name))
    .map((name) => realOrSame(join(modules, name)))
    .filter((dir) => !isInside(inside, dir) && isFile(join(dir, 'package.json')));
}

/** The cache as a whole has other repositories' files. Each install is a folder two levels down. */
function installIn(cacheDir: string, path: string): string[] {
  if (!isAbsolute(path) || !isInside(cacheDir, path)) return [];
  const [kind, entry] = relative(cacheDir, path).split(sep);
  return kind && entry && kind !== 'copies' ? [join(cacheDir, kind, entry)] : [];
}

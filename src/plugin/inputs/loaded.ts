// The files beside a plugin that its code loads, as far as the relative paths in that code tell.
import { basename, dirname, extname, resolve } from 'node:path';
import { ignoredByGit } from '../../system/git.ts';
import { isDirectory, isFile, isInside, readIfExists } from '../../util/files.ts';
import { memoised } from '../../util/memo.ts';
import { hooksOf } from '../hooks/hook.ts';
import { topOf } from '../own-packages.ts';
import type { Plugin } from '../plugin.ts';
import { FileTree } from '../tree.ts';

const CODE = /\.([cm]?[jt]sx?|py|(ba)?sh|rb|go|rs)$|^(tsconfig[\w.-]*\.json|go\.mod|Cargo\.toml)$/;
const RELATIVE_PATH = /(?<![\w.-])\.{1,2}\/[\w@./-]{1,300}/g;
/** What an import may leave out, or write as `.js`. */
const ENDINGS = ['.js', '.mjs', '.cjs', '.json', '.ts', '.tsx', '.mts', '.cts', '.jsx'];

/** Some do not exist: one that a change has deleted still counts. */
export const filesLoadedBy = memoised((plugin: Plugin): string[] => {
  const top = topOf(plugin);
  if (plugin.dir === top || plugin.servers.length + hooksOf(plugin).length === 0) return [];
  const loaded = new Set<string>();
  // A set's loop also visits what is added on the way.
  const sources = new Set(plugin.files);
  for (const file of sources) {
    if (!CODE.test(basename(file))) continue;
    const outside = pathsNamedIn(file, plugin).filter(
      (path) => isInside(top, path) && !isInside(plugin.dir, path) && !isInside(path, plugin.dir),
    );
    for (const path of outside.filter((each) => !loaded.has(each) && !each.includes('node_modules'))) {
      loaded.add(path);
      for (const source of isDirectory(path) ? new FileTree(path).files : [path].filter(isFile)) sources.add(source);
    }
  }
  const ignored = ignoredByGit(top, [...loaded]);
  return [...loaded].filter((path) => !ignored.has(path));
});

/** An import starts from its file, and a file that is read mostly from the folder that the server runs in. */
function pathsNamedIn(file: string, { dir }: Plugin): string[] {
  const written = withPlainPaths(readIfExists(file) ?? '').match(RELATIVE_PATH) ?? [];
  const paths = [...new Set(written)].flatMap((path) => [resolve(dirname(file), path), resolve(dir, path)]);
  return paths.flatMap((path) => {
    const stem = ENDINGS.includes(extname(path)) ? path.slice(0, -extname(path).length) : path;
    return isFile(path) ? path : [path, ...ENDINGS.map((ending) => stem + ending)];
  });
}

/** Writes `join(here, '..', 'lib')` and Python's `Path(__file__).parent.parent / "lib"` as `../lib`. */
function withPlainPaths(code: string): string {
  return code
    .replace(/(?<=\.\.)["'] ?[,/] ?["']/g, '/')
    .replace(/\.parents\[(\d)\] ?\/ ?["']/g, (_, up) => ` ${'../'.repeat(Number(up))}`)
    .replace(/((?:\.parent){2,9}) ?\/ ?["']/g, (_, ups) => ` ${'../'.repeat(ups.split('.').length - 2)}`);
}

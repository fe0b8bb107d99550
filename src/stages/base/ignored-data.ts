// Today's code runs among the files that using it has left behind, and those may be the whole difference from the base.
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from '../../plugin/plugin.ts';
import { askGit, pathsIn } from '../../system/git.ts';
import { isDirectory, relativePath } from '../../util/files.ts';

/** Installed, built or secret. The base has its own, or must do without. */
const NOT_LENT =
  /(^|\/)(node_modules|\.?venv|__pycache__|dist|build|out|lib|target|\.env[^/]*|[^/]*\.(egg-info|tsbuildinfo))(\/|$)/;
const MOST_LENT_BYTES = 50 * 1024 * 1024;

/** What git ignores in the plugin's folder, by its path from the root. */
export function listIgnoredData({ root, dir }: Plugin): string[] {
  const listed = askGit(
    root,
    'ls-files',
    '-z',
    '--others',
    '--ignored',
    '--exclude-standard',
    '--directory',
    '--',
    relativePath(root, dir),
  );
  const countBytes = (path: string): number => {
    const files = isDirectory(path)
      ? readdirSync(path, { recursive: true }).map((name) => join(path, String(name)))
      : [path];
    return files.reduce((sum, file) => sum + (statSync(file, { throwIfNoEntry: false })?.size ?? 0), 0);
  };
  return pathsIn(listed).filter((path) => !NOT_LENT.test(path) && countBytes(join(root, path)) < MOST_LENT_BYTES);
}

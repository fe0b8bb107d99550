// What git has of a file, which is what users install. A checkout on Windows shows neither mode nor line ends.
import { basename, dirname } from 'node:path';
import { relativePath } from '../util/files.ts';
import { askGit } from './git.ts';

/** Git reads its whole index for each question, so a repository is asked once for all of its plugins. */
const modes = new Map<string, Map<string, boolean>>();

/** Undefined where git does not have it as a plain file. `root` is that of the repository that holds it. */
export function isExecutableInGit(root: string, file: string): boolean | undefined {
  if (!modes.has(root)) {
    const rows = askGit(root, 'ls-files', '-z', '--stage').matchAll(/(?:^|\0)100(\d{3}) [^\t\0]*\t([^\0]*)/g);
    modes.set(root, new Map(Array.from(rows, ([, mode, path = '']) => [path, mode === '755'])));
  }
  return modes.get(root)?.get(relativePath(root, file));
}

export function hasOnlyLfInGit(file: string): boolean {
  return askGit(dirname(file), '--literal-pathspecs', 'ls-files', '--eol', '--', basename(file)).startsWith('i/lf ');
}

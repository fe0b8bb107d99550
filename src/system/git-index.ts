// What git has of its files, which is what users install. A checkout on Windows shows neither mode nor line ends.
import { basename, dirname } from 'node:path';
import { relativePath } from '../util/files.ts';
import { askGit } from './git.ts';

export const SUBMODULE_MODE = '160000';

export interface IndexEntry {
  /** `H` for a file that is checked out and not in conflict, `?` for one that is not tracked. */
  tag: string;
  /** Empty for a file that is not tracked, as is `id`. */
  mode: string;
  id: string;
  /** From the folder that was listed, with forward slashes. */
  path: string;
}

/** The entries below `dir` whose mode starts with `mode`. `flags` are those of `git ls-files`. None outside a repository. */
export function listIndex(dir: string, { mode = '', flags = [] as string[] } = {}): IndexEntry[] {
  // A line is `? PATH` for a file that is not tracked, and else `TAG MODE ID STAGE\tPATH`.
  const lines = askGit(dir, 'ls-files', '-z', '-t', '--stage', ...flags).split('\0');
  return lines
    .filter((line) => line !== '' && line.startsWith(mode, 2))
    .map((line) => {
      if (line[0] === '?') return { tag: '?', mode: '', id: '', path: line.slice(2) };
      const tab = line.indexOf('\t');
      return { tag: line.charAt(0), mode: line.slice(2, 8), id: line.slice(9, tab - 2), path: line.slice(tab + 1) };
    });
}

/** Git reads its whole index for each question, so a repository is asked once for all of its plugins. */
const modes = new Map<string, Map<string, boolean>>();

/** Undefined where git does not have it as a plain file. `root` is that of the repository that holds it. */
export function isExecutableInGit(root: string, file: string): boolean | undefined {
  if (!modes.has(root)) {
    const files = listIndex(root, { mode: '100' });
    modes.set(root, new Map(files.map(({ path, mode }) => [path, mode === '100755'])));
  }
  return modes.get(root)?.get(relativePath(root, file));
}

export function hasOnlyLfInGit(file: string): boolean {
  return askGit(dirname(file), '--literal-pathspecs', 'ls-files', '--eol', '--', basename(file)).startsWith('i/lf ');
}

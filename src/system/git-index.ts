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
export function* listIndex(dir: string, { mode = '', flags = [] as string[] } = {}): Generator<IndexEntry> {
  // A line is `? PATH` for a file that is not tracked, and else `TAG MODE ID STAGE\tPATH`.
  const output = askGit(dir, 'ls-files', '-z', '-t', '--stage', ...flags);
  // Line by line, since lists of a hundred thousand lines and entries take longer to keep than to read.
  for (let start = 0; start < output.length; ) {
    const line = output.slice(start, output.indexOf('\0', start));
    start += line.length + 1;
    if (!line.startsWith(mode, 2)) continue;
    const tag = line.charAt(0);
    const tab = line.indexOf('\t');
    if (tag === '?') yield { tag, mode: '', id: '', path: line.slice(2) };
    else yield { tag, mode: line.slice(2, 8), id: line.slice(9, tab - 2), path: line.slice(tab + 1) };
  }
}

/** Git reads its whole index for each question, so a repository is asked once for all of its plugins. */
const modes = new Map<string, Map<string, boolean>>();

/** Undefined where git does not have it as a plain file. `root` is that of the repository that holds it. */
export function isExecutableInGit(root: string, file: string): boolean | undefined {
  if (!modes.has(root)) {
    const executable = new Map<string, boolean>();
    for (const { path, mode } of listIndex(root, { mode: '100' })) executable.set(path, mode === '100755');
    modes.set(root, executable);
  }
  return modes.get(root)?.get(relativePath(root, file));
}

export function hasOnlyLfInGit(file: string): boolean {
  return askGit(dirname(file), '--literal-pathspecs', 'ls-files', '--eol', '--', basename(file)).startsWith('i/lf ');
}

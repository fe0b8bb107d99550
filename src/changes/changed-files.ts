import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { git, pathsIn } from '../system/git.ts';
import { listIndex, SUBMODULE_MODE } from '../system/git-index.ts';
import { isUnfinished } from '../util/files.ts';

const NAMES = ['--no-renames', '-z', '--ignore-submodules=dirty'];
const UNTRACKED = ['node_modules', '__pycache__', '.venv'].map((name) => `--exclude=${name}`);

/** The sorted absolute paths that differ from a commit in the working tree: edited, added, deleted, and both ends of a move. */
export async function changedSince(root: string, commit: string): Promise<string[]> {
  const [committed, status, untracked, submodules] = await Promise.all([
    git(root, ['diff', '--name-only', ...NAMES, commit, 'HEAD', '--']),
    // A diff with the working tree would rewrite the index.
    git(root, ['status', '--porcelain', '--untracked-files=no', ...NAMES]),
    git(root, ['ls-files', '-z', '--others', '--exclude-standard', ...UNTRACKED]),
    // Last, so that the others run while this one is waited for.
    submodulesOf(root),
  ]);
  const files = [
    ...pathsIn(committed),
    ...pathsIn(status).map((line) => line.slice('XY '.length)),
    ...pathsIn(untracked),
  ];
  const changed = files.filter((file) => !isUnfinished(file)).map((file) => join(root, file.replace(/\/$/, '')));
  // Git would look into a submodule with that one's own settings, which may name programs to run.
  for (const submodule of submodules) changed.push(...(await changedSince(submodule, 'HEAD')));
  return [...new Set(changed)].sort();
}

function submodulesOf(root: string): string[] {
  const folders = Array.from(listIndex(root, { mode: SUBMODULE_MODE }), ({ path }) => join(root, path));
  return folders.filter((dir) => existsSync(join(dir, '.git')));
}

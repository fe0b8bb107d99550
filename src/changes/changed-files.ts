import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { git, pathsIn } from '../system/git.ts';
import { isUnfinished } from '../util/files.ts';

const NAMES = ['--no-renames', '-z', '--ignore-submodules=dirty'];
const UNTRACKED = ['node_modules', '__pycache__', '.venv'].map((name) => `--exclude=${name}`);

/** The absolute paths that differ from a commit in the working tree: edited, added, deleted, and both ends of a move. */
export async function changedSince(root: string, commit: string): Promise<string[]> {
  // A diff with the working tree would rewrite the index.
  const status = await git(root, ['status', '--porcelain', '--untracked-files=no', ...NAMES]);
  const files = [
    ...pathsIn(await git(root, ['diff', '--name-only', ...NAMES, commit, 'HEAD', '--'])),
    ...pathsIn(status).map((line) => line.slice('XY '.length)),
    ...pathsIn(await git(root, ['ls-files', '-z', '--others', '--exclude-standard', ...UNTRACKED])),
  ];
  const changed = files.filter((file) => !isUnfinished(file)).map((file) => join(root, file.replace(/\/$/, '')));
  // Git would look into a submodule with that one's own settings, which may name programs to run.
  for (const submodule of await submodulesOf(root)) changed.push(...(await changedSince(submodule, 'HEAD')));
  return [...new Set(changed)];
}

async function submodulesOf(root: string): Promise<string[]> {
  return pathsIn(await git(root, ['ls-files', '-z', '--stage']))
    .filter((line) => line.startsWith('160000 '))
    .map((line) => join(root, line.slice(line.indexOf('\t') + 1)))
    .filter((dir) => existsSync(join(dir, '.git')));
}

import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { git } from '../system/git.ts';
import { listIndex, SUBMODULE_MODE } from '../system/git-index.ts';
import { copyGitFolder } from '../toolchain/copy/git-folder.ts';
import { fetchMissingFiles } from './partial-clone.ts';

/** Fills `dir` with a commit of the repository in `root`, and with those of its submodules that are checked out there. */
export async function checkOutCommit(root: string, commit: string, dir: string): Promise<void> {
  await fetchMissingFiles(root, commit);
  mkdirSync(dir, { recursive: true });
  copyGitFolder(root, dir);
  rmSync(join(dir, '.git/index'), { force: true });
  await git(dir, ['checkout', '--quiet', '--force', '--detach', commit]);
  for (const { id, path } of listIndex(dir, { mode: SUBMODULE_MODE })) {
    const submodule = join(root, path);
    if (!existsSync(join(submodule, '.git'))) continue;
    // A workflow's checkout has only the commit that the change uses.
    const fetch = () => git(submodule, ['fetch', '--quiet', '--no-tags', '--no-auto-gc', 'origin', id]);
    await git(submodule, ['cat-file', '-e', id]).catch(fetch);
    await checkOutCommit(submodule, id, join(dir, path));
  }
}

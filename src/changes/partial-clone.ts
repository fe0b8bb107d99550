// A sparse checkout is cloned with `blob:none`, so it has the names of a commit's files and not their contents.
import { askGit, git } from '../system/git.ts';

const fetched = new Map<string, Promise<void>>();

/** In one request. Git itself would make one for each file, and none from a copy of `.git`. */
export function fetchMissingFiles(root: string, commit: string): Promise<void> {
  const key = `${commit} ${root}`;
  const fetching = fetched.get(key) ?? fetchOnce(root, commit);
  fetched.set(key, fetching);
  return fetching;
}

async function fetchOnce(root: string, commit: string): Promise<void> {
  if (askGit(root, 'config', '--get', 'remote.origin.promisor').trim() !== 'true') return;
  const objects = await git(root, ['rev-list', '--objects', '--missing=print', '--no-walk', commit]);
  const missing = objects.match(/(?<=^\?)\w+/gm);
  if (!missing) return;
  const flags = ['--no-tags', '--no-write-fetch-head', '--no-recurse-submodules', '--no-auto-gc', '--filter=blob:none'];
  const words = ['-c', 'fetch.negotiationAlgorithm=noop', 'fetch', '--quiet', ...flags, '--stdin', 'origin'];
  await git(root, words, { input: `${missing.join('\n')}\n` });
}

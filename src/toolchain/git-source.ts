import { Fault } from '../core/fault.ts';
import { scratchDir } from '../system/cleanup.ts';
import { gitStep } from '../system/git.ts';
import { isDirectory } from '../util/files.ts';
import { buildFolder } from './folders.ts';
import type { Toolchain } from './toolchain.ts';

/** Checks out `URL#REF` or `URL@REF`. Only a commit's id never moves, so only that is kept in the cache. */
export function checkOut(source: string, toolchain: Toolchain): Promise<string> {
  const [, url, ref] =
    /^(?:git\+)?(.+)#(\w[\w./-]*)$/.exec(source) ?? /^(?:git\+)?(.+\/[^/@]+)@(\w[\w./-]*)$/.exec(source) ?? [];
  if (!url || !ref)
    throw new Fault('uses.missing', `${source} is not pinned`, 'add #REF to it, with a tag or a commit');
  const fill = async (cwd: string) => {
    const git = (...args: string[]) =>
      toolchain.run({
        rule: 'uses.missing',
        ...gitStep(...args),
        cwd,
        fix: 'check its source, or give its folder with --with',
      });
    await git('init', '--quiet');
    await git('fetch', '--quiet', '--depth=1', '--', url, ref);
    await git('checkout', '--quiet', 'FETCH_HEAD');
  };
  return toolchain.once(`git ${source}`, async () => {
    const isCommit = /^[\da-f]{40}$/.test(ref);
    const dir = isCommit ? toolchain.folderFor('uses', url, ref) : scratchDir().path;
    if (!isCommit) await fill(dir);
    else if (!isDirectory(dir)) await buildFolder(dir, fill);
    return dir;
  });
}

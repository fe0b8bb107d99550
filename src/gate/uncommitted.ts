// Users get the tagged commit, so a release must be checked on that commit's files.
import { resolve } from 'node:path';
import { changedSince } from '../changes/changed-files.ts';
import { changesTo } from '../changes/select.ts';
import { pathsOf } from '../core/options.ts';
import type { Problem } from '../core/problem.ts';
import type { InputContext } from '../plugin/inputs/inputs.ts';
import type { Plugin } from '../plugin/plugin.ts';
import { askGit } from '../system/git.ts';
import { CannotRun, messageOf } from '../util/errors.ts';
import { isInside, relativePath } from '../util/files.ts';
import { listSome } from '../util/text.ts';

/** For each plugin that differs from the tag, or from HEAD where the checkout has no such tag. Call it before any code runs. */
export async function findUncommitted(context: InputContext, tag: string | undefined): Promise<Map<Plugin, Problem>> {
  const { plugins, options, cwd } = context;
  const root = plugins[0]?.root ?? cwd;
  const problems = new Map<Plugin, Problem>();
  const commitOf = (ref: string) => askGit(root, 'rev-parse', '--verify', '--quiet', `${ref}^{commit}`).trim();
  const commit = (tag && commitOf(`refs/tags/${tag}`)) || commitOf('HEAD');
  // An unpacked archive has nothing to differ from.
  if (!commit) return problems;
  const folders = [options.traceDir, options.cacheDir].flatMap((dir) => (dir ? resolve(cwd, dir) : []));
  const outputs = [...pathsOf(options, 'written', cwd), ...folders];
  const all = await changedSince(root, commit).catch((error) => {
    throw new CannotRun(`The files could not be compared with the release's commit: ${messageOf(error)}.`);
  });
  const changed = all.filter((file) => !outputs.some((output) => isInside(output, file))).sort();
  for (const plugin of plugins) {
    const files = changesTo(plugin, changed, context);
    if (files.length === 0) continue;
    const names = listSome(
      files.map((file) => relativePath(root, file)),
      20,
    );
    problems.set(plugin, {
      rule: 'release.uncommitted',
      at: plugin.at,
      message: `what was checked is not what commit ${commit.slice(0, 7)} releases, since these differ: ${names}`,
      fix: 'commit the changes and tag that commit; or undo them, or list in .gitignore what is not released',
    });
  }
  return problems;
}

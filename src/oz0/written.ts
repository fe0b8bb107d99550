// `oz0 plugin test` rewrites files: `check` holds its listing against the user's, and `test` says which ones changed.
import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { type Problem, startOf } from '../core/problem.ts';
import { GENERATED } from '../plugin/digest.ts';
import type { Plugin } from '../plugin/plugin.ts';
import { FileTree } from '../plugin/tree.ts';
import { readIfExists } from '../util/files.ts';

export function staleListing({ dir }: Plugin, copy: string): Problem[] {
  const [committed, measured] = [dir, copy].map((folder) =>
    readIfExists(join(folder, GENERATED.listing))?.replaceAll('\r\n', '\n'),
  );
  if (committed === undefined || measured === undefined || committed === measured) return [];
  return [
    {
      rule: 'listing.stale',
      at: startOf(join(dir, GENERATED.listing)),
      message: 'this file differs from the listing that oz0 measured',
      fix: 'run oz0 plugin test, and commit the file',
    },
  ];
}

/** The returned function lists the files that were added or written to since this call. */
export function watchFiles(dir: string): () => string[] {
  const stamp = (file: string) => lstatSync(file, { throwIfNoEntry: false })?.mtimeMs;
  const before = new Map(new FileTree(dir).files.map((file) => [file, stamp(file)]));
  return () => new FileTree(dir).files.filter((file) => before.get(file) !== stamp(file));
}

// `oz0 plugin test` rewrites files: `check` gives it a copy, and `test` says which ones changed.
import { copyFileSync, lstatSync, mkdirSync, readdirSync, readlinkSync, symlinkSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { type Problem, startOf } from '../core/problem.ts';
import { GENERATED } from '../plugin/digest.ts';
import type { Plugin } from '../plugin/plugin.ts';
import { FileTree } from '../plugin/tree.ts';
import { isInside, readIfExists } from '../util/files.ts';

const INSTALLED = new Set(['.git', 'node_modules', '.venv', '__pycache__']);

/** What git ignores is copied too, since a built server is among it. */
export function copyPlugin(dir: string, copy: string, except: string[]): void {
  const copyFolder = (folder: string) => {
    mkdirSync(join(copy, relative(dir, folder)), { recursive: true });
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      const from = join(folder, entry.name);
      const to = join(copy, relative(dir, from));
      if (INSTALLED.has(entry.name) || except.includes(from)) continue;
      if (entry.isDirectory()) copyFolder(from);
      else if (entry.isFile()) copyFileSync(from, to);
      else if (entry.isSymbolicLink()) {
        const target = resolve(folder, readlinkSync(from));
        symlinkSync(isInside(dir, target) ? join(copy, relative(dir, target)) : target, to);
      }
    }
  };
  copyFolder(dir);
}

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

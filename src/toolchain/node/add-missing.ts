import { cpSync, lstatSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { namesIn } from '../../source/read.ts';
import type { WorkingCopy } from '../copy/working-copy.ts';

/** Folders whose entries are packages or programs, and which are not one themselves. */
const HOLDS_PACKAGES = /^(@[^+@]*|\.bin|\.pnpm|node_modules)$/;

/** Copies the packages that the node_modules `to` lacks. Nothing that is there is changed or removed. */
export function addMissingPackages(from: string, to: string, copy: WorkingCopy): void {
  for (const name of namesIn(from)) {
    const target = join(to, name);
    if (HOLDS_PACKAGES.test(name)) addMissingPackages(join(from, name), target, copy);
    // The other names with a dot are a manager's notes on that install.
    else if (!name.startsWith('.') && !lstatSync(target, { throwIfNoEntry: false }))
      addWhole(join(from, name), to, name, copy);
  }
}

/** Half a package would pass for an installed one. */
function addWhole(source: string, dir: string, name: string, copy: WorkingCopy): void {
  const draft = join(dir, `.plugin-gate-${process.pid}`);
  mkdirSync(dir, { recursive: true });
  try {
    cpSync(source, draft, { recursive: true, verbatimSymlinks: true });
    // pnpm's programs are scripts that name the folder they were installed in.
    if (basename(dir) === '.bin' && lstatSync(draft).isFile())
      writeFileSync(draft, copy.toUser(readFileSync(draft, 'utf8')));
    renameSync(draft, join(dir, name));
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

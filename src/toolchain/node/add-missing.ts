import { cpSync, lstatSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { namesIn } from '../../source/read.ts';

/** Folders whose entries are packages or programs, and which are not one themselves. */
const HOLDS_PACKAGES = /^(@[^+@]*|\.bin|\.pnpm|node_modules)$/;

/** Copies the packages that the node_modules `to` lacks. Nothing that is there is changed or removed. */
export function addMissingPackages(from: string, to: string): void {
  for (const name of namesIn(from)) {
    const target = join(to, name);
    if (HOLDS_PACKAGES.test(name)) addMissingPackages(join(from, name), target);
    // The other names with a dot are a manager's notes on that install.
    else if (!name.startsWith('.') && !lstatSync(target, { throwIfNoEntry: false }))
      addWhole(join(from, name), to, name);
  }
}

/** Half a package would pass for an installed one. */
function addWhole(source: string, dir: string, name: string): void {
  const draft = join(dir, `.plugin-gate-${process.pid}`);
  mkdirSync(dir, { recursive: true });
  try {
    cpSync(source, draft, { recursive: true, verbatimSymlinks: true });
    renameSync(draft, join(dir, name));
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

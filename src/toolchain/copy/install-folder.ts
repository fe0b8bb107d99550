// The folder in which a packed package is installed. Where that is safe it outlasts the run, so that the next can use a part of it.
import { mkdirSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import type { LocalPackage } from '../../plugin/packages.ts';
import { namesIn } from '../../source/read.ts';
import { scratchDir } from '../../system/cleanup.ts';
import { orUndefined } from '../../util/errors.ts';
import { upFrom } from '../../util/files.ts';
import type { Toolchain } from '../toolchain.ts';
import { removeAll } from './mirror.ts';
import { clearOldSlots, takeSlot } from './slots.ts';
import { CopyState } from './state.ts';

/** Code finds these in the folders above its own, and users do not have them. */
const FOUND_FROM_BELOW = ['node_modules', 'package.json', '.env'];

export interface InstallFolder {
  /** As the last run left it. */
  dir: string;
  /** Missing for a folder that goes when it is released. */
  state?: CopyState;
  release(): void;
}

export function openInstallFolder(local: LocalPackage, toolchain: Toolchain): InstallFolder {
  const cacheDir = realpathSync.native(toolchain.cacheDir);
  const liesInProject = upFrom(cacheDir).some((dir) => namesIn(dir).some((name) => FOUND_FROM_BELOW.includes(name)));
  const root = toolchain.copies.toUser(local.dir);
  return (liesInProject ? undefined : orUndefined(() => openKept(cacheDir, root))) ?? openScratchFolder();
}

export function openScratchFolder(): InstallFolder {
  const { path, remove } = scratchDir();
  return { dir: path, release: remove };
}

export function emptyFolder(dir: string, except?: string): void {
  for (const name of namesIn(dir)) if (name !== except) removeAll(join(dir, name));
}

function openKept(cacheDir: string, root: string): InstallFolder {
  // Among the working copies, which also hold the user's files and so are never uploaded.
  const copies = join(cacheDir, 'copies');
  const slot = takeSlot(copies, root, 'installed');
  clearOldSlots(copies);
  const dir = join(slot.dir, 'install');
  mkdirSync(dir, { recursive: true });
  return { dir, state: new CopyState(slot.dir), release: slot.release };
}

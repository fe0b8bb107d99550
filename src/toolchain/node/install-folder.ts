// The folder in which a packed package is installed. Where that is safe it outlasts the run, so that the next run unpacks
// only the packages whose versions have changed.
import { mkdirSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import type { LocalPackage } from '../../plugin/packages.ts';
import { namesIn } from '../../source/read.ts';
import { scratchDir } from '../../system/cleanup.ts';
import { orUndefined } from '../../util/errors.ts';
import { upFrom } from '../../util/files.ts';
import { removeAll } from '../copy/mirror.ts';
import { clearOldSlots, takeSlot } from '../copy/slots.ts';
import { CopyState } from '../copy/state.ts';
import type { Toolchain } from '../toolchain.ts';
import { majorOf, type Node } from './find.ts';
import { describe, isUnchanged, tidy } from './kept-install.ts';

/** These run for users, and may change the other packages. */
const USERS_SCRIPTS = ['preinstall', 'install', 'postinstall'];
/** Code finds these in the folders above its own, and users do not have them. */
const FOUND_FROM_BELOW = ['node_modules', 'package.json', '.env'];

export interface InstallFolder {
  /** Empty but for the packages of an earlier run. */
  dir: string;
  /** Call this after an install that succeeded. */
  keep(): void;
  release(): void;
}

/** `packages` are the one to install, and then its siblings. */
export function openInstallFolder(packages: LocalPackage[], node: Node, toolchain: Toolchain): InstallFolder {
  const runsScripts = packages.some(({ manifest }) => USERS_SCRIPTS.some((name) => manifest.at('scripts', name).text));
  const cacheDir = realpathSync.native(toolchain.cacheDir);
  const liesInProject = upFrom(cacheDir).some((dir) => namesIn(dir).some((name) => FOUND_FROM_BELOW.includes(name)));
  const root = toolchain.copies.toUser(packages[0]?.dir ?? '');
  const kept = runsScripts || liesInProject ? undefined : orUndefined(() => openKept(cacheDir, root, node));
  if (kept) return kept;
  const { path, remove } = scratchDir();
  return { dir: path, keep() {}, release: remove };
}

function openKept(cacheDir: string, root: string, node: Node): InstallFolder {
  // Among the working copies, which also hold the user's files and so are never uploaded.
  const copies = join(cacheDir, 'copies');
  const slot = takeSlot(copies, root, 'installed');
  clearOldSlots(copies);
  const dir = join(slot.dir, 'install');
  const state = new CopyState(slot.dir);
  // Native modules are built for one machine and one major version.
  const key = [process.platform, process.arch, majorOf(node.version)].join();
  const earlier = state.installs.get(dir);
  const isIntact = earlier?.key === key && tidy(earlier) && isUnchanged(earlier);
  state.forgetInstall(dir);
  mkdirSync(dir, { recursive: true });
  for (const name of namesIn(dir)) if (!isIntact || name !== 'node_modules') removeAll(join(dir, name));
  return { dir, keep: () => state.keepInstall(dir, describe(key, [join(dir, 'node_modules')])), release: slot.release };
}

// The folders in the cache that hold working copies: which run has which, and when one is cleared out.
import { hash, randomUUID } from 'node:crypto';
import { mkdirSync, readlinkSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { namesIn } from '../../source/read.ts';
import { untilExit } from '../../system/cleanup.ts';
import { codeOf } from '../../util/errors.ts';
import { changedAt, isDirectory, isRunning, readIfExists } from '../../util/files.ts';
import { hideFromGit } from '../folders.ts';
import { removeAll } from './mirror.ts';

const DAY_MS = 24 * 60 * 60 * 1000;
const KEPT_MS = 14 * DAY_MS;
const CLAIMS = 'claims';
/** Holds the user's folder. Its time is that of the slot's last use. */
const ROOT = 'root';
const DISCARDED = 'discarded-';

export interface Slot {
  dir: string;
  release(): void;
}

/** The first slot for `root` that no other run is using, so that two runs at once each have a copy. Each `kind` has its own. */
export function takeSlot(folder: string, root: string, kind: string): Slot {
  // A copy holds the user's ignored files, which may be secret.
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  // The cache folder may be in the repository, where a copy would be found as one more plugin.
  hideFromGit(folder);
  const name = hash('sha256', root + kind).slice(0, 12);
  for (let number = 1; ; number++) {
    const dir = join(folder, `${name}-${number}`);
    const release = claim(dir);
    if (!release) continue;
    writeFileSync(join(dir, ROOT), root);
    return { dir, release };
  }
}

/** Removes the copies whose folder is gone, or that no run has used for two weeks. */
export function clearOldSlots(folder: string): void {
  for (const name of namesIn(folder).filter((each) => each !== '.gitignore')) {
    const dir = join(folder, name);
    try {
      if (name.startsWith(DISCARDED)) removeAll(dir);
      else if (isOld(dir)) discard(dir, join(folder, DISCARDED + randomUUID()));
    } catch {
      // Another run is clearing it too, or the next one will.
    }
  }
}

function isOld(dir: string): boolean {
  const root = readIfExists(join(dir, ROOT));
  if (!root) return ageOf(dir) > DAY_MS;
  return !isDirectory(root) || ageOf(join(dir, ROOT)) > KEPT_MS;
}

/** It is renamed first, so that no run can take a slot that is half removed. */
function discard(dir: string, aside: string): void {
  if (!claim(dir)) return;
  renameSync(dir, aside);
  removeAll(aside);
}

const ageOf = (path: string): number => Date.now() - changedAt(path);

/**
 * Each run writes its own claim and then looks for others, so of two at once at least one sees the other and gives way.
 * Nothing has to break a lock that a killed run left: a claim whose process is gone does not count.
 */
function claim(dir: string): (() => void) | undefined {
  const folder = join(dir, CLAIMS);
  const machine = machineId();
  const mine = `${machine}.${process.pid}.${randomUUID()}`;
  const remove = (name: string) => rmSync(join(folder, name), { force: true });
  try {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, mine), '');
  } catch (error) {
    // The slot was cleared out in between.
    if (codeOf(error) === 'ENOENT') return undefined;
    throw error;
  }
  const isLive = (name: string) => {
    const [itsMachine, pid] = name.split('.');
    // Another machine's processes cannot be seen from here.
    return itsMachine === machine ? isRunning(Number(pid)) : ageOf(join(folder, name)) < DAY_MS;
  };
  const claims = namesIn(folder);
  const others = claims.filter((name) => name !== mine);
  if (!claims.includes(mine) || others.some(isLive)) {
    remove(mine);
    return undefined;
  }
  others.forEach(remove);
  return untilExit(() => remove(mine));
}

/** Containers may share a cache folder and a host name, but not their process ids. */
function machineId(): string {
  const namespace = isDirectory('/proc/self/ns') ? readlinkSync('/proc/self/ns/pid') : '';
  return hash('sha256', `${hostname()} ${namespace}`).slice(0, 8);
}

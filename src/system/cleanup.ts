import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';
import { CannotRun, codeOf } from '../util/errors.ts';
import { shellWord } from '../util/text.ts';
import { ifKilled, startWatchdog, stopWatchdog } from './watchdog.ts';

const tasks = new Set<() => void>();
let installed = false;

/**
 * Runs `task` when this process ends, however it ends short of SIGKILL. The returned function runs it sooner.
 * Tasks are synchronous because nothing else runs during exit.
 */
export function untilExit(task: () => void): () => void {
  if (!installed) install();
  tasks.add(task);
  return () => {
    if (tasks.delete(task)) task();
  };
}

function install(): void {
  installed = true;
  process.on('exit', () => {
    // Last first: a process is ended before its folder is removed.
    for (const task of [...tasks].reverse()) task();
    stopWatchdog();
  });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
}

export interface ScratchDir {
  path: string;
  remove(): void;
  /** It is not to be removed after all. */
  keep(): void;
}

export function scratchDir(): ScratchDir {
  // First, so that the folder is never without it for long.
  startWatchdog();
  try {
    return removedAtExit(mkdtempSync(join(realpathSync.native(tmpdir()), 'plugin-gate-')));
  } catch (error) {
    throw new CannotRun(
      `Could not make a temporary folder in ${tmpdir()} (${codeOf(error)}). Check its free space, or set TMPDIR to another.`,
    );
  }
}

/** Takes charge of a file or a folder that this process makes, given as an absolute path. */
export function removedAtExit(path: string): ScratchDir {
  const cancelWatch = ifKilled(`rm -rf ${shellWord(path)}`);
  let isKept = false;
  const remove = untilExit(() => {
    try {
      if (!isKept) rmSync(path, { recursive: true, force: true, maxRetries: 3 });
    } catch {
      // A temporary folder that cannot be removed must not change the verdict.
    }
    cancelWatch();
  });
  const keep = () => {
    isKept = true;
    remove();
  };
  return { path, remove, keep };
}

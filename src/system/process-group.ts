// Finds and ends all that a process started, so that nothing outlives the run.

import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { orUndefined } from '../util/errors.ts';
import { untilExit } from './cleanup.ts';
import { LimitMark } from './limit-mark.ts';
import { ifKilled } from './watchdog.ts';

const MARK = 'PLUGIN_GATE_GROUP';
const WINDOWS = process.platform === 'win32';

/** For the watchdog. It finds nothing where there is no /proc. */
const killMarked = (mark: string): string =>
  `kill -s KILL $(grep -lsF ${MARK}=${mark} /proc/[0-9]*/environ | cut -d/ -f3)`;

/** One child process and all that it starts. */
export class ProcessGroup {
  readonly #mark = randomUUID();
  #limit: LimitMark | undefined;
  #pid: number | undefined;
  #found = new Set<number>();
  readonly #watched = [ifKilled(killMarked(this.#mark))];
  /** Kills whatever is left of it. */
  readonly end = untilExit(() => {
    this.#signal('SIGKILL');
    for (const cancel of this.#watched) cancel();
  });

  /** A process group reaches most descendants; the mark in the environment finds those that leave the group. */
  spawnOptions(env: NodeJS.ProcessEnv) {
    return { env: { ...env, [MARK]: this.#mark }, detached: !WINDOWS, windowsHide: true };
  }

  /** The words to put before a shell or a program, so that even a daemon with no environment is found. May be none. */
  daemonMarker(): string[] {
    this.#limit = LimitMark.create();
    if (!this.#limit) return [];
    this.#watched.push(ifKilled(this.#limit.killCommand));
    return this.#limit.launcher;
  }

  adopt(pid: number | undefined): void {
    this.#pid = pid;
    if (pid !== undefined) this.#watched.push(ifKilled(`kill -s KILL -- -${pid}`));
  }

  askToEnd(): void {
    this.#signal('SIGTERM');
  }

  #signal(signal: NodeJS.Signals): void {
    if (this.#pid === undefined) return;
    if (WINDOWS) {
      orUndefined(() => execFileSync('taskkill', ['/pid', String(this.#pid), '/t', '/f'], { stdio: 'ignore' }));
      return;
    }
    this.#found = descendants(
      ({ pid, environment }) =>
        this.#found.has(pid) || environment.includes(this.#mark) || this.#limit?.isOn(pid) === true,
    );
    for (const pid of [-this.#pid, ...this.#found]) orUndefined(() => process.kill(pid, signal));
  }
}

interface Process {
  pid: number;
  parent: number;
  environment: string;
}

/** The processes that are known to be of a group, and their children. */
function descendants(isKnown: (one: Process) => boolean): Set<number> {
  const all = process.platform === 'linux' ? processesFromProc() : processesFromPs();
  const found = new Set(all.filter(isKnown).map(({ pid }) => pid));
  for (const pid of found) for (const other of all) if (other.parent === pid) found.add(other.pid);
  return found;
}

/** A process that is older than this one cannot have been started by it, so its environment is not read. */
function processesFromProc(): Process[] {
  const pids = orUndefined(() => readdirSync('/proc').filter((name) => /^\d+$/.test(name))) ?? [];
  const since = statOf('self')?.started ?? 0;
  return pids.flatMap((pid) => {
    const stat = statOf(pid);
    if (!stat || stat.started < since) return [];
    const environment = orUndefined(() => readFileSync(`/proc/${pid}/environ`, 'latin1')) ?? '';
    return { pid: Number(pid), parent: stat.parent, environment };
  });
}

function statOf(pid: string): { parent: number; started: number } | undefined {
  const text = orUndefined(() => readFileSync(`/proc/${pid}/stat`, 'utf8'));
  const fields = text?.slice(text.lastIndexOf(')')).split(' ', 21);
  return fields && { parent: Number(fields[2]), started: Number(fields[20]) };
}

function processesFromPs(): Process[] {
  const table = orUndefined(() =>
    execFileSync('ps', ['-xEww', '-o', 'pid=,ppid=,command='], { encoding: 'latin1', maxBuffer: 1 << 28 }),
  );
  const rows = (table ?? '').matchAll(/^ *(\d+) +(\d+) (.*)$/gm);
  return Array.from(rows, ([, pid, parent, environment = '']) => ({
    pid: Number(pid),
    parent: Number(parent),
    environment,
  }));
}

// The one place where a server, a service, an install, a build, a host or a job is started.

import type { ChildProcess } from 'node:child_process';
import type { Server } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
// Not execa, which is slow to load and would hold up the start of every server.
import spawn from 'cross-spawn';
import { codeOf, messageOf } from '../util/errors.ts';
import { refuseFullDisk } from './disk.ts';
import { ProcessGroup } from './process-group.ts';
import { ConnectionWatch } from './sandbox/connections.ts';
import { type Containment, hasOwnNetwork } from './sandbox/sandbox.ts';
import type { Shield } from './sandbox/shield.ts';
import { Tail } from './tail.ts';

const GRACE_MS = 500;

export interface SubprocessOptions {
  command: string;
  args: string[];
  /** Takes `command` as a line for the shell. */
  shell?: boolean;
  cwd?: string;
  /** All of its environment: nothing of the gate's is added. */
  env: NodeJS.ProcessEnv;
  /** How the gate talks to it, if at all: through its stdin, or with Node's messages. */
  input?: 'stdin' | 'messages';
  /** Its stdout is data that the caller reads from `child`, and no part of its log. */
  stdoutIsData?: boolean;
  /** It runs a project's scripts. Where its program is missing, it may end with 127 in place of a start error. */
  mayStartDaemons?: boolean;
  /** Runs it in the sandbox, which takes no `shell`. */
  contained?: Containment;
  /** For one that is not contained. It takes no `shell` either. */
  shield?: Shield;
  onLog?(text: string): void;
}

/** How a process ended. Exactly one of these is set. */
export interface Ending {
  exitCode?: number;
  signal?: NodeJS.Signals;
  /** Why it never started, such as ENOENT. */
  startError?: string;
}

/** A running process. Nothing that it starts outlives it, and it does not outlive the gate. */
export class Subprocess {
  /** Undefined where the system refused it outright. */
  readonly child: ChildProcess | undefined;
  /** The end of its stderr, and of its stdout unless that is data. */
  readonly log = new Tail();
  /** Settles when it has ended. Some of its output may still be unread. */
  readonly ended: Promise<Ending>;
  /** Settles when it has ended and all of its output is read. */
  readonly closed: Promise<Ending>;
  /** For one that is contained with no network. */
  readonly connections: ConnectionWatch | undefined;
  readonly #group = new ProcessGroup();
  #releaseSandbox: (() => void) | undefined;

  constructor(options: SubprocessOptions) {
    try {
      const wrapped = options.contained?.sandbox.wrap(options, options.contained);
      this.#releaseSandbox = wrapped?.release;
      this.child = spawnIn(this.#group, { ...options, ...(wrapped ?? options.shield?.wrap(options)) });
    } catch (error) {
      this.kill();
      refuseFullDisk();
      this.ended = Promise.resolve(notStarted(error));
      this.closed = this.ended;
      return;
    }
    const { child } = this;
    if (isWatched(options)) this.connections = new ConnectionWatch(child, options.contained?.relay);
    child.on('message', (_, socket) => socket && options.contained?.relay?.take(socket as Server));
    this.ended = new Promise((resolve) => {
      child.on('error', (error) => resolve(notStarted(error)));
      child.once('exit', (exitCode, signal) => resolve(signal ? { signal } : { exitCode: exitCode ?? 0 }));
    });
    this.closed = new Promise((resolve) => child.once('close', () => resolve(this.ended)));
    // What it leaves behind would hold its output open for ever.
    void this.ended.then(() => this.kill());
    // A write to a process that has died is explained by its ending.
    child.stdin?.on('error', () => {});
    const logStreams = options.stdoutIsData ? [child.stderr] : [child.stdout, child.stderr];
    for (const stream of logStreams) {
      stream?.setEncoding('utf8').on('data', (text: string) => {
        this.log.add(text);
        options.onLog?.(text);
      });
    }
  }

  /** Ends it and all that it started, with no time to tidy up. */
  kill(): void {
    this.#group.end();
    this.connections?.close();
    this.#releaseSandbox?.();
  }

  /** Closes its stdin and gives it time to end by itself. Says whether it did. */
  async endInput(waitMs = GRACE_MS): Promise<boolean> {
    this.child?.stdin?.end();
    return Promise.race([this.ended.then(() => true), delay(waitMs, false, { ref: false })]);
  }

  /** Asks it to end, and kills it if it does not. */
  async stop(): Promise<void> {
    const { child } = this;
    if (!child) return;
    child.stdin?.end();
    if (child.exitCode === null && child.signalCode === null) this.#group.askToEnd();
    await this.waitBriefly();
    this.kill();
    await this.waitBriefly();
    child.stdout?.destroy();
    child.stderr?.destroy();
  }

  /** Waits for `closed`, but only for a moment. */
  async waitBriefly(): Promise<void> {
    await Promise.race([this.closed, delay(GRACE_MS, undefined, { ref: false })]);
  }
}

const isWatched = ({ contained }: SubprocessOptions): boolean => contained !== undefined && hasOwnNetwork(contained);

function spawnIn(group: ProcessGroup, options: SubprocessOptions): ChildProcess {
  const { command, args, shell, cwd, env, input } = options.mayStartDaemons ? marked(group, options) : options;
  const stdin = input === 'stdin' ? 'pipe' : 'ignore';
  const watchPipes = isWatched(options) ? (['pipe', 'pipe'] as const) : [];
  const channel = input === 'messages' || options.contained?.relay ? (['ipc'] as const) : [];
  const child = spawn(command, args, {
    ...group.spawnOptions(env),
    cwd,
    shell,
    stdio: [stdin, 'pipe', 'pipe', ...watchPipes, ...channel],
  });
  group.adopt(child.pid);
  return child;
}

function marked(group: ProcessGroup, options: SubprocessOptions): SubprocessOptions {
  const [launcher, ...flags] = group.daemonMarker();
  if (launcher === undefined) return options;
  const words = [options.command, ...options.args];
  const command = options.shell ? ['/bin/sh', '-c', words.join(' ')] : words;
  return { ...options, command: launcher, args: [...flags, ...command], shell: false };
}

function notStarted(error: unknown): Ending {
  return { startError: codeOf(error) ?? messageOf(error) };
}

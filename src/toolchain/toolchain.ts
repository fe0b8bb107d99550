import { createHash } from 'node:crypto';
import { accessSync, constants, mkdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { Fault } from '../core/fault.ts';
import type { Options } from '../core/options.ts';
import type { Progress } from '../core/progress.ts';
import { scratchDir } from '../system/cleanup.ts';
import { refuseFullDisk } from '../system/disk.ts';
import { type Environment, hideCredentials, installerEnvironment, searchPath } from '../system/environment.ts';
import { addressRewrites } from '../system/git.ts';
import { runProgram } from '../system/run-program.ts';
import { CannotRun, codeOf, OUT_OF_ROOM } from '../util/errors.ts';
import { getOrMake } from '../util/memo.ts';
import { WorkingCopies } from './copy/copies.ts';
import { inToolCache } from './programs.ts';

const STEP_LIMIT_MS = 15 * 60_000;
/** The kinds of folder that belong to a project's path. */
const OF_ONE_PROJECT = ['venvs', 'builds'];

export type Mirrors = Pick<Options, 'nodeMirror' | 'uvMirror' | 'pythonMirror'>;

/** Today's checkout, as the toolchain of another commit sees it. */
export interface Lender {
  copies: WorkingCopies;
  /** The user's path for one in that commit's checkout. */
  toToday(path: string): string;
}

/** An install or a build. */
export interface Step {
  rule: 'server.install' | 'server.build' | 'uses.missing';
  /** A program and its arguments, or a line for the shell. */
  command: string[] | string;
  /** What messages call it, where its own words would say too much. */
  shown?: string;
  cwd: string;
  env?: Environment;
  /** Folders to search for programs first. */
  path?: string[];
  fix?: string;
  /** Its stdout is an answer for the caller, and no part of its log. */
  answers?: boolean;
  /** Ends it early. */
  signal?: AbortSignal;
}

/** Runs installs and builds for one run of the gate: each once, however many servers and plugins need it. */
export class Toolchain {
  readonly progress: Progress;
  readonly mirrors: Mirrors;
  readonly copies = new WorkingCopies(this);
  /** The folders in which this run has built, so that the output in them is today's. */
  readonly builtFolders = new Set<string>();
  readonly lender: Lender | undefined;
  readonly #wantedDir: string;
  readonly #environments: string | undefined;
  #usableDir: string | undefined;
  readonly #done = new Map<string, Promise<unknown>>();

  /** With a `lender`, it is for another commit. That lies in a temporary folder, so its environments are not kept either. */
  constructor(cacheDir: string, progress: Progress, mirrors: Mirrors = {}, lender?: Lender) {
    this.lender = lender;
    this.#environments = lender && scratchDir().path;
    this.mirrors = mirrors;
    this.#wantedDir = cacheDir;
    this.progress = {
      working: (text) => progress.working(this.copies.toUser(text)),
      log: (level, text) => progress.log(level, this.copies.toUser(text)),
    };
  }

  /** A folder that cannot be written to costs a warning, and a temporary one takes its place. */
  get cacheDir(): string {
    if (this.#usableDir) return this.#usableDir;
    try {
      mkdirSync(this.#wantedDir, { recursive: true });
      accessSync(this.#wantedDir, constants.W_OK);
      this.#usableDir = this.#wantedDir;
    } catch (error) {
      const trouble = `The cache folder ${this.#wantedDir} cannot be written to (${codeOf(error)})`;
      this.progress.log('warn', `${trouble}, so everything is installed afresh`);
      this.#usableDir = scratchDir().path;
    }
    return this.#usableDir;
  }

  /** Tells uv where to download Python from. */
  get pythonMirror(): Environment {
    return this.mirrors.pythonMirror ? { UV_PYTHON_INSTALL_MIRROR: this.mirrors.pythonMirror } : {};
  }

  once<T>(key: string, work: () => Promise<T>): Promise<T> {
    return getOrMake(this.#done, key, () => work()) as Promise<T>;
  }

  /** A folder of the cache that is the same for the same `identity`. */
  folderFor(kind: string, ...identity: string[]): string {
    const top = (OF_ONE_PROJECT.includes(kind) && this.#environments) || this.cacheDir;
    return join(top, kind, createHash('sha256').update(identity.join('\0')).digest('hex').slice(0, 16));
  }

  /** The folders that hold its installs, each as KIND/ENTRY. */
  get stores(): string[] {
    const cache = this.#usableDir ?? this.#wantedDir;
    return this.#environments ? [cache, this.#environments] : [cache];
  }

  /** For a step that runs a project's own scripts, which may write anywhere. */
  runInProject(step: Step): Promise<string> {
    this.copies.requireWritable(step.cwd);
    return this.run(step);
  }

  /** Throws a fault with the end of the step's output where it fails. */
  async run(step: Step): Promise<string> {
    const { rule, command, cwd, env, path, fix } = step;
    const words = [command].flat();
    const [program = '', ...args] = words;
    const shown = this.copies.toUser(step.shown ?? words.join(' '));
    this.progress.log('info', `Running ${shown}`);
    this.progress.working(`waiting for ${shown}`);
    // uv looks along PATH for a Python before it downloads one.
    const pythons = inToolCache('Python').map((dir) => (process.platform === 'win32' ? dir : join(dir, 'bin')));
    const rewrites = await this.once('git addresses', async () => addressRewrites());
    hideCredentials(rewrites);
    const { succeeded, exceeded, exitCode, signal, startError, log, output } = await runProgram({
      command: program,
      args,
      shell: typeof command === 'string',
      cwd,
      env: {
        PATH: [searchPath(path), ...pythons].join(delimiter),
        ...installerEnvironment(this.cacheDir, rule === 'server.install'),
        ...rewrites,
        ...this.pythonMirror,
        CI: 'true',
        // Go would make its modules read-only, so that the cache could not be removed.
        GOFLAGS: `${process.env.GOFLAGS ?? ''} -modcacherw`.trim(),
        ...env,
      },
      timeoutMs: STEP_LIMIT_MS,
      signal: step.signal,
      capture: step.answers ? 'stdout' : undefined,
      mayStartDaemons: true,
    });
    if (succeeded) return output;
    refuseFullDisk(this.cacheDir, cwd);
    // A step that filled the disk may have freed it again as it failed.
    if (log.lines.some((line) => /no space left on device/i.test(line)))
      throw new CannotRun(`The gate could not go on: \`${shown}\` found no space left on its disk. ${OUT_OF_ROOM}.`);
    const cause = startError ?? signal ?? `exit code ${exitCode}`;
    const ended = exceeded === 'time' ? 'did not finish within 15m' : `failed (${cause})`;
    throw new Fault(
      rule,
      `\`${shown}\` ${ended}`,
      fix ?? `make \`${shown}\` pass in a fresh checkout`,
      // npm's log has gone with the step's home.
      this.copies.toUser(log.show('the end of its output')?.replace(/\n.*A complete log of this run.*/, '')),
    );
  }
}

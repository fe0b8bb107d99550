// Puts back what installs and builds did to the files that git tracks or would track.

import { cpSync, lstatSync, readFileSync, rmdirSync, rmSync, type Stats, utimesSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Progress } from '../core/progress.ts';
import { scratchDir, untilExit } from '../system/cleanup.ts';
import { gitSync } from '../system/git.ts';
import { messageOf } from '../util/errors.ts';
import { isFile, isInside, relativePath, upFrom } from '../util/files.ts';
import { listSome } from '../util/text.ts';

/** How many bytes of uncommitted work are copied before a step. A small file counts for more, as it takes time. */
const MOST_COPIED = 64 * 1024 * 1024;
const LEAST_COST = 16 * 1024;
const COPY = { verbatimSymlinks: true };

interface Original {
  stats: Stats;
  /** Where its content can be had again. */
  source: 'index' | 'copy' | 'nowhere';
}

/** Undefined stands for a file that does not exist. */
interface Change {
  before: Original | undefined;
  after: Stats | undefined;
}

const isSame = (a?: Stats, b?: Stats): boolean => a?.ctimeMs === b?.ctimeMs && a?.size === b?.size && a?.ino === b?.ino;

const haveSameBytes = (a: string, b: string): boolean =>
  isFile(a) && isFile(b) && readFileSync(a).equals(readFileSync(b));

/** Guards one repository. It is synchronous, because it must also work while the process exits. */
export class TreeGuard {
  /** Also runs when the process ends. */
  readonly undo: () => void;
  readonly #root: string;
  readonly #cacheDir: string;
  readonly #progress: Progress;
  readonly #copies = scratchDir().path;
  readonly #changes = new Map<string, Change>();
  readonly #startedAt = Date.now();
  readonly #watches = new Map<string, { steps: number; before: Map<string, Original> | undefined }>();

  constructor(root: string, cacheDir: string, progress: Progress) {
    this.#root = root;
    this.#cacheDir = cacheDir;
    this.#progress = progress;
    this.undo = untilExit(() => this.#attempt(() => this.#undo()));
  }

  /** Watches the files below `dir` while a step runs. Steps that overlap there are watched as one. */
  async watch(dir: string, step: () => Promise<void>): Promise<void> {
    const watch = this.#watches.get(dir) ?? { steps: 0, before: this.#attempt(() => this.#originalsIn(dir)) };
    this.#watches.set(dir, watch);
    watch.steps++;
    try {
      await step();
    } finally {
      if (--watch.steps === 0) this.#attempt(() => this.#noteChanges(dir));
    }
  }

  #originalsIn(dir: string): Map<string, Original> {
    const uncommitted = new Set([...this.#list(dir, '--modified'), ...this.#list(dir, '--others')]);
    const originals = new Map<string, Original>();
    let room = MOST_COPIED;
    for (const name of new Set([...uncommitted, ...this.#list(dir, '--cached')])) {
      const stats = this.#stat(name);
      if (!stats) continue;
      const cost = Math.max(stats.size, LEAST_COST);
      let source: Original['source'] = 'index';
      if (uncommitted.has(name)) source = cost <= room ? 'copy' : 'nowhere';
      originals.set(name, { stats, source });
      if (source !== 'copy' || this.#changes.has(name)) continue;
      room -= cost;
      cpSync(join(this.#root, name), join(this.#copies, name), COPY);
    }
    return originals;
  }

  #noteChanges(dir: string): void {
    const before = this.#watches.get(dir)?.before;
    this.#watches.delete(dir);
    if (!before) return;
    for (const name of new Set([...before.keys(), ...this.#list(dir, '--others')])) {
      const was = before.get(name);
      const after = this.#stat(name);
      // A file that is older than the step has only come into view, through a change of .gitignore.
      if (isSame(was?.stats, after) || (!was && after && after.ctimeMs < this.#startedAt)) continue;
      this.#changes.set(name, { before: (this.#changes.get(name) ?? { before: was }).before, after });
    }
  }

  #undo(): void {
    for (const dir of this.#watches.keys()) this.#noteChanges(dir);
    // What has changed again since the step is somebody else's work.
    const changes = [...this.#changes].filter(
      ([name, { before, after }]) =>
        (before || after) && before?.source !== 'nowhere' && isSame(after, this.#stat(name)),
    );
    if (changes.length === 0) return;
    // An edit that the user saved during a build looks like its output, so nothing is thrown away.
    const aside = resolve(this.#root, this.#git(['rev-parse', '--git-path', 'plugin-gate-build']).trim());
    rmSync(aside, { recursive: true, force: true });
    for (const [name, { after }] of changes) if (after) cpSync(join(this.#root, name), join(aside, name), COPY);
    for (const [name, { before }] of changes) if (!before) this.#remove(name);
    const committed = changes.filter(([, { before }]) => before?.source === 'index').map(([name]) => `${name}\0`);
    this.#git(['checkout-index', '--force', '-z', '--stdin'], committed.join(''));
    for (const [name, { before }] of changes) if (before) this.#restore(name, before);
    this.#forgetIncrementalState();
    const differing = changes
      .map(([name]) => name)
      .filter((name) => !haveSameBytes(join(this.#root, name), join(aside, name)));
    if (differing.length === 0) return;
    const names = listSome(differing, 3);
    const kept = `What it wrote is in ${relativePath(this.#root, aside)}`;
    this.#progress.log('info', `Undid the build's changes to files that git does not ignore: ${names}. ${kept}`);
  }

  #remove(name: string): void {
    rmSync(join(this.#root, name));
    try {
      for (const dir of upFrom(dirname(join(this.#root, name)), this.#root)) rmdirSync(dir);
    } catch {
      // This folder holds more.
    }
  }

  #restore(name: string, { source, stats }: Original): void {
    const file = join(this.#root, name);
    if (source === 'copy') {
      rmSync(file, { force: true });
      cpSync(join(this.#copies, name), file, COPY);
    }
    // With a new time, make would take an old output for a fresh one.
    if (stats.isFile()) utimesSync(file, stats.atime, stats.mtime);
  }

  /** TypeScript trusts these files, ignored or not, and would never write its output again. */
  #forgetIncrementalState(): void {
    for (const name of this.#git(['ls-files', '-z', '--others', '--', '*.tsbuildinfo']).split('\0'))
      if (name && (this.#stat(name)?.mtimeMs ?? 0) >= this.#startedAt) rmSync(join(this.#root, name));
  }

  #list(dir: string, which: string): string[] {
    const scope = `:(literal)${relativePath(this.#root, dir)}`;
    const names = this.#git(['ls-files', '-z', '--exclude-standard', '--exclude=node_modules', which, '--', scope]);
    return names.split('\0').filter((name) => name && !isInside(this.#cacheDir, join(this.#root, name)));
  }

  /** A submodule is listed like a file, and is not guarded. */
  #stat(name: string): Stats | undefined {
    const stats = lstatSync(join(this.#root, name), { throwIfNoEntry: false });
    return stats?.isDirectory() ? undefined : stats;
  }

  #git(args: string[], input = ''): string {
    return gitSync(this.#root, args, input);
  }

  /** Tidiness must not cost the verdict. */
  #attempt<T>(work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      this.#progress.log('warn', `What the build writes may stay in the working tree: ${messageOf(error)}`);
      return undefined;
    }
  }
}

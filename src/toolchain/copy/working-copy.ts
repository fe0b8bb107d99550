import { hash } from 'node:crypto';
import { cpSync, existsSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import type { Progress } from '../../core/progress.ts';
import { replaceEnvFiles } from '../../system/env-files.ts';
import { CannotRun, messageOf } from '../../util/errors.ts';
import { isDirectory, isFile, isInside, upFrom } from '../../util/files.ts';
import type { Protection } from './copies.ts';
import { copyGitFolder } from './git-folder.ts';
import { entriesOf, Mirror, removeAll, stampOf, statOf } from './mirror.ts';
import { PathMap } from './path-map.ts';
import { clearOldSlots, type Slot, takeSlot } from './slots.ts';
import { CopyState } from './state.ts';

/** The files of a Python environment that name its own folder, or that of a project which is installed as editable. */
const NAMES_PATHS = /[\\/]((bin|Scripts)[\\/][^\\/]+|__editable__[^\\/]*\.py|[^\\/]+\.pth)$/;
/** Python leaves these beside its sources, and an installed project does without them. */
const PYTHON_LITTER = /^__pycache__$|\.egg-info$/;

/**
 * The user's folder as it is now, in the cache, where installs and builds may write. Each path of the user's has the same
 * path below the slot, so relative paths between copied folders hold. Each run removes all else but what the gate installed.
 */
export class WorkingCopy {
  readonly root: string;
  /** The folder that holds all that was copied. */
  readonly files: string;
  /** Holds what earlier builds wrote. */
  readonly buildsDir: string;
  readonly #slot: Slot;
  readonly state: CopyState;
  readonly #paths: PathMap;
  readonly #mirror: Mirror;
  readonly #cacheDir: string;
  readonly #progress: Progress;
  /** The user's paths, without installed packages. */
  readonly #files: string[] = [];
  readonly #repositories: string[] = [];
  /** Python environments, which are large and seldom needed. */
  readonly #environments = new Set<string>();
  #hasEnvironments = false;
  /** Each node_modules that is still a link, to a folder outside. */
  readonly #linkedPackages: string[] = [];
  #hasLinkedPackages: boolean;
  readonly #hidesSecrets: boolean;

  /** It is empty, or as the last run left it, until `add` is called. */
  constructor(root: string, cacheDir: string, progress: Progress, protection: Protection) {
    this.root = root;
    this.#hasLinkedPackages = protection === 'none';
    this.#hidesSecrets = protection === 'secrets';
    this.#cacheDir = realpathSync.native(cacheDir);
    this.#progress = progress;
    const folder = join(this.#cacheDir, 'copies');
    this.#slot = this.#explained(() => takeSlot(folder, root, this.#hidesSecrets ? 'placeholders' : ''));
    clearOldSlots(folder);
    this.state = new CopyState(this.#slot.dir);
    this.files = join(this.#slot.dir, 'files');
    this.buildsDir = join(this.#slot.dir, 'builds');
    this.#paths = new PathMap(this.files);
    this.#explained(() => this.#removeNeighbours(this.files));
    this.#mirror = new Mirror(this.state.stamps, {
      isLeftAlone: (from, name) => this.#isLeftAlone(from, name),
      copiesPackages: (from, to) => this.#copiesPackages(from, to),
      linkTarget: (from, written) => this.#linkTarget(from, written),
      onFile: (from) => {
        if (!from.includes(`${sep}node_modules${sep}`)) this.#files.push(from);
      },
      afterCopying: (from, to) => this.#pointAtCopy(from, to),
    });
  }

  /** Brings a folder of the user's up to date in the copy. */
  add(dir: string): void {
    const started = performance.now();
    this.#progress.working(`copying ${dir}`);
    this.#paths.add(dir);
    this.#update([dir]);
    // Those that led out of the copy may now lead to this folder.
    this.#explained(() => this.#mirror.updateLinks((target) => isInside(dir, target)));
    this.#progress.log(
      'debug',
      `The working copy in ${this.#slot.dir} took ${Math.round(performance.now() - started)} ms`,
    );
  }

  /** For a package that the project depends on by a path, given as it is in the copy, which may lead out of the root. */
  addBeside(path: string): void {
    if (!this.holds(path)) return;
    const from = resolve(this.root, relative(this.toCopy(this.root), path));
    if (this.covers(from)) return;
    if (isFile(from)) this.#explained(() => cpSync(from, path, { dereference: true }));
    else if (isDirectory(from) && !isInside(from, this.root)) this.add(from);
  }

  /** Also copies the user's Python environments. */
  addEnvironments(): void {
    if (this.#hasEnvironments) return;
    this.#hasEnvironments = true;
    if (this.#environments.size > 0) this.#update([...this.#environments]);
  }

  /** Through a link, an install or a build would write into the user's own packages. */
  addLinkedPackages(): void {
    this.#hasLinkedPackages = true;
    if (this.#linkedPackages.length > 0) this.#update(this.#linkedPackages.splice(0));
  }

  isInEnvironment(userPath: string): boolean {
    return [...this.#environments].some((dir) => isInside(dir, userPath));
  }

  covers(userPath: string): boolean {
    return this.#paths.covers(userPath);
  }

  holds(path: string): boolean {
    return isInside(this.#slot.dir, path);
  }

  /** The folder of the copy that holds all that was copied of a project, which may be only some of its folders. */
  topFor(project: string): string {
    return this.#paths.placeOf(isInside(project, this.root) ? project : this.root);
  }

  toCopy<T>(value: T): T {
    return this.#paths.toCopy(value);
  }

  toUser<T>(value: T): T {
    return this.#paths.toUser(value);
  }

  /** The user's files that are below a folder of the copy, by their paths in the copy. */
  filesUnder(dir: string): string[] {
    const userDir = this.toUser(dir);
    return this.toCopy(this.#files.filter((file) => isInside(userDir, file))).sort();
  }

  /** All of the user's files, by their paths in the copy. */
  listFiles(): string[] {
    return this.toCopy(this.#files);
  }

  /** A text that changes when the packages that the gate installed do, or those that were copied from the user. */
  stampPackages(): string {
    const copied = [...this.#mirror.stamps].filter(([from]) => from.includes(`${sep}node_modules${sep}`));
    return hash('sha1', JSON.stringify([[...this.state.installs].sort(), copied]));
  }

  /** Whether a step has made or changed a file below a folder of the copy. The next run will not have it. */
  hasOutputIn(dir: string): boolean {
    return entriesOf(dir).some((entry) => {
      const path = join(dir, entry.name);
      const from = this.toUser(path);
      const isSkipped = ['.git', 'node_modules'].includes(entry.name) || PYTHON_LITTER.test(entry.name);
      if (isSkipped || this.#environments.has(from) || entry.isSymbolicLink()) return false;
      if (entry.isDirectory()) return this.hasOutputIn(path);
      const stats = statOf(path);
      return !stats || !this.#mirror.stamps.get(from)?.endsWith(` ${stampOf(stats)}`);
    });
  }

  remove(folders: string[]): void {
    this.#explained(() => folders.forEach(removeAll));
  }

  /** Makes these folders of the copy what the user has there, but for the installs that are kept. */
  restore(folders: string[]): void {
    this.#update(this.toUser(folders).filter(isDirectory));
  }

  close(): void {
    this.#slot.release();
  }

  /** What earlier runs copied from beside the root is out of date until it is asked for again. */
  #removeNeighbours(base: string): void {
    for (const dir of upFrom(this.#paths.placeOf(this.root), base).slice(0, -1)) {
      const others = entriesOf(dirname(dir)).filter(({ name }) => name !== basename(dir));
      for (const { name } of others) removeAll(join(dirname(dir), name));
    }
  }

  #update(folders: string[]): void {
    this.#explained(() => {
      for (const dir of folders) this.#mirror.folder(dir, this.toCopy(dir));
      for (const dir of new Set(this.#repositories.splice(0))) copyGitFolder(dir, this.toCopy(dir));
      this.state.saveStamps(this.#mirror.stamps);
      if (this.#hidesSecrets) replaceEnvFiles(this.root, (file) => (this.covers(file) ? this.toCopy(file) : undefined));
    });
  }

  #isLeftAlone(from: string, name: string): boolean {
    if (name === '.git') {
      const isUsers = existsSync(from);
      if (isUsers) this.#repositories.push(dirname(from));
      return isUsers;
    }
    if (name === 'node_modules') return this.state.isInstalled(this.toCopy(from));
    // Looking into every folder would double the time, and these are the names that environments have.
    if (/env/i.test(name) && isFile(join(from, 'pyvenv.cfg'))) {
      this.#environments.add(from);
      return !this.#hasEnvironments;
    }
    return from === this.#cacheDir || from === dirname(this.#slot.dir);
  }

  #copiesPackages(from: string, to: string): boolean {
    if (this.#hasLinkedPackages || statOf(to)?.isDirectory()) return true;
    this.#linkedPackages.push(from);
    return false;
  }

  /** A link within the copied folders must stay within the copy, and one that leaves them must still lead somewhere. */
  #linkTarget(from: string, written: string): string {
    const target = resolve(realpathSync.native(dirname(from)), written);
    const isPlain = !isAbsolute(written) && resolve(dirname(from), written) === target;
    if (this.covers(target)) return isPlain ? written : this.toCopy(target);
    // A link in a node_modules that is itself a link.
    if (!isAbsolute(written) && !isPlain && this.covers(resolve(dirname(from), written))) return written;
    return existsSync(target) ? this.toCopy(realpathSync.native(target)) : target;
  }

  /** Otherwise the copy's pip would install into the user's environment. */
  #pointAtCopy(from: string, to: string): void {
    if (!this.#hasEnvironments || !NAMES_PATHS.test(from) || !this.isInEnvironment(from)) return;
    const text = readFileSync(to, 'utf8');
    const moved = this.toCopy(text);
    if (moved !== text && !text.includes('\0')) writeFileSync(to, moved);
  }

  #explained<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      if (error instanceof CannotRun) throw error;
      throw new CannotRun(
        `Could not copy ${basename(this.root)} into ${this.#cacheDir}, where it is installed and built: ${messageOf(error)}. Free some space there, or give cache-dir another folder.`,
      );
    }
  }
}

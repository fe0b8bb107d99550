import { tmpdir } from 'node:os';
import type { Shield } from '../../system/sandbox/shield.ts';
import { CannotRun } from '../../util/errors.ts';
import { isInside } from '../../util/files.ts';
import type { Toolchain } from '../toolchain.ts';
import type { WorkingCopy } from './working-copy.ts';

/** Thrown before a step that would write in the user's folder `dir`. `whereWritable` then starts over in a copy. */
export class NeedsCopy extends Error {
  readonly dir: string;

  constructor(dir: string) {
    super(`${dir} may not be written to`);
    this.dir = dir;
  }
}

/**
 * - `none`: code may write in the user's folders.
 * - `files`: it may not, so it runs behind a shield or in a copy.
 * - `secrets`: it runs in a copy whose `.env` files hold placeholders.
 */
export type Protection = 'none' | 'files' | 'secrets';

/** The working copies and shields of one run. A run that has none loads none of the code that makes one. */
export class WorkingCopies {
  protection: Protection = 'none';
  /** Await this before loading slow code: the server that waits for it starts only once this process is free. */
  latestShield: Promise<Shield | undefined> | undefined;
  readonly #toolchain: Toolchain;
  readonly #open: WorkingCopy[] = [];
  readonly #shields: Shield[] = [];

  constructor(toolchain: Toolchain) {
    this.#toolchain = toolchain;
  }

  async during<T>(protection: Protection, work: () => Promise<T>): Promise<T> {
    this.protection = protection;
    try {
      return await work();
    } catch (error) {
      throw error instanceof CannotRun ? new CannotRun(this.toUser(error.message)) : error;
    } finally {
      for (const each of [...this.#open, ...this.#shields]) each.close();
    }
  }

  /** Undefined where none is needed, or the machine cannot give one. */
  shield(root: string): Promise<Shield | undefined> {
    this.latestShield = this.#toolchain.once(`shield ${root}`, async () => {
      // The gate writes to these while the plugin runs, and an overlay may not show such changes.
      const holdsOwnFolder = [tmpdir(), ...this.#toolchain.stores].some((dir) => isInside(root, dir));
      if (this.protection !== 'files' || holdsOwnFolder) return undefined;
      const shield = await (await import('../../system/sandbox/shield.ts')).Shield.open(root);
      if (shield) this.#shields.push(shield);
      return shield;
    });
    return this.latestShield;
  }

  /** The copy of `root`, brought up to date once in a run. */
  open(root: string): Promise<WorkingCopy> {
    return this.#toolchain.once(`copy ${root}`, async () => {
      const { WorkingCopy } = await import('./working-copy.ts');
      const copy = new WorkingCopy(root, this.#toolchain.cacheDir, this.#toolchain.progress, this.protection);
      this.#open.push(copy);
      copy.add(root);
      return copy;
    });
  }

  /** The open copy that stands in for this path of the user's. */
  of(userPath: string): WorkingCopy | undefined {
    return this.protection === 'none' ? undefined : this.#open.find((copy) => copy.covers(userPath));
  }

  /** The open copy that this path lies in. */
  around(path: string): WorkingCopy | undefined {
    return this.#open.find((copy) => copy.holds(path));
  }

  isWritable(dir: string): boolean {
    return this.protection === 'none' || this.around(dir) !== undefined;
  }

  /** Call this before a step that runs a project's own scripts, which may write anywhere. */
  requireWritable(dir: string): void {
    if (!this.isWritable(dir)) throw new NeedsCopy(dir);
    this.around(dir)?.addLinkedPackages();
  }

  /** With the user's own paths in every text, so that nothing shown or stored tells that there was a copy. */
  toUser<T>(value: T): T {
    return this.#open.reduce((mapped, copy) => copy.toUser(mapped), value);
  }
}

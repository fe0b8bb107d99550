import { CannotRun } from '../../util/errors.ts';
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

/** The working copies of one run. Most runs have none, and load none of the code that makes one. */
export class WorkingCopies {
  #areRequired = false;
  readonly #toolchain: Toolchain;
  readonly #open: WorkingCopy[] = [];

  constructor(toolchain: Toolchain) {
    this.#toolchain = toolchain;
  }

  /** Does a run's `work`. If `areRequired`, no install or build of it happens in the user's folders. */
  async during<T>(areRequired: boolean, work: () => Promise<T>): Promise<T> {
    this.#areRequired = areRequired;
    try {
      return await work();
    } catch (error) {
      throw error instanceof CannotRun ? new CannotRun(this.toUser(error.message)) : error;
    } finally {
      for (const copy of this.#open) copy.close();
    }
  }

  /** The copy of `root`, brought up to date once in a run. */
  open(root: string): Promise<WorkingCopy> {
    return this.#toolchain.once(`copy ${root}`, async () => {
      const { WorkingCopy } = await import('./working-copy.ts');
      const copy = new WorkingCopy(root, this.#toolchain.cacheDir, this.#toolchain.progress);
      this.#open.push(copy);
      copy.add(root);
      return copy;
    });
  }

  /** The open copy that stands in for this path of the user's. */
  of(userPath: string): WorkingCopy | undefined {
    return this.#areRequired ? this.#open.find((copy) => copy.covers(userPath)) : undefined;
  }

  /** The open copy that this path lies in. */
  around(path: string): WorkingCopy | undefined {
    return this.#open.find((copy) => copy.holds(path));
  }

  /** Call this before a step that runs a project's own scripts, which may write anywhere. */
  requireWritable(dir: string): void {
    if (this.#areRequired && !this.around(dir)) throw new NeedsCopy(dir);
  }

  /** With the user's own paths in every text, so that nothing shown or stored tells that there was a copy. */
  toUser<T>(value: T): T {
    return this.#open.reduce((mapped, copy) => copy.toUser(mapped), value);
  }
}

import { closeSync, openSync, readSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { scratchDir } from '../../../system/cleanup.ts';

const BLOCK = 1024 * 1024;

const withoutSpace = (text: string): string => text.replace(/\s+/g, '');

/** All the text that a session has seen, less its white space. Only the newest part is in memory. */
export class SeenText {
  readonly #recent = Buffer.allocUnsafe(BLOCK);
  #recentSize = 0;
  #spill: { fd: number; size: number; remove(): void } | undefined;

  add(text: string): void {
    // The NUL keeps a quote from matching across two texts.
    const bytes = Buffer.from(`${withoutSpace(text)}\0`);
    if (this.#recentSize + bytes.length > BLOCK) {
      this.#write(this.#recent.subarray(0, this.#recentSize));
      this.#recentSize = 0;
    }
    if (bytes.length > BLOCK) this.#write(bytes);
    else this.#recentSize += bytes.copy(this.#recent, this.#recentSize);
  }

  /** Looks from the newest text back, since an edit mostly quotes what was just read. */
  has(quote: string): boolean {
    const wanted = Buffer.from(withoutSpace(quote));
    if (this.#recent.subarray(0, this.#recentSize).lastIndexOf(wanted) >= 0) return true;
    if (!this.#spill) return false;
    const window = Buffer.allocUnsafe(BLOCK + wanted.length);
    for (let end = this.#spill.size; end > 0; end -= BLOCK) {
      const read = readSync(this.#spill.fd, window, 0, window.length, Math.max(0, end - BLOCK));
      if (window.subarray(0, read).includes(wanted)) return true;
    }
    return false;
  }

  close(): void {
    if (this.#spill) closeSync(this.#spill.fd);
    this.#spill?.remove();
    this.#spill = undefined;
  }

  #write(bytes: Buffer): void {
    if (!this.#spill) {
      const { path, remove } = scratchDir();
      this.#spill = { fd: openSync(join(path, 'seen'), 'w+'), size: 0, remove };
    }
    this.#spill.size += writeSync(this.#spill.fd, bytes, 0, bytes.length, this.#spill.size);
  }
}

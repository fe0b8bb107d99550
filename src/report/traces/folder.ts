import { appendFileSync, lstatSync, mkdirSync, realpathSync, rmdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { CannotRun, codeOf, messageOf } from '../../util/errors.ts';
import { isFile, isInside, readIfExists, upFrom } from '../../util/files.ts';
import { isOwnPage } from '../viewer/marker.ts';

/** The files that the last run wrote, one a line. Only these are ever deleted. */
const LIST = '.plugin-gate-traces';
const OURS = /^(llm-turn-\d+\.log\.yaml|trace\.html|traces\.db)$/;

/** A folder that may also hold the user's own files. */
export class TraceFolder {
  readonly dir: string;
  /** `index.html`, unless the user has one there. */
  readonly indexName: string;

  /** Clears what an earlier run left. */
  constructor(dir: string) {
    this.dir = dir;
    this.#guard(dir, () => {
      for (const name of readIfExists(join(dir, LIST))?.split('\n') ?? []) this.#remove(join(dir, name));
      rmSync(join(dir, LIST), { force: true });
      mkdirSync(dir, { recursive: true });
      writeFileSync(join(dir, LIST), '');
    });
    this.indexName = this.#freeIndexName();
  }

  /** Never replaces a file. Returns the path. */
  create(name: string, content: string | Uint8Array): string {
    const file = join(this.dir, name);
    this.#guard(file, () => {
      mkdirSync(dirname(file), { recursive: true });
      // Listed before it exists, so that no kill leaves a file that the next run takes for the user's.
      if (!lstatSync(file, { throwIfNoEntry: false })) appendFileSync(join(this.dir, LIST), `${name}\n`);
      writeFileSync(file, content, { flag: 'wx' });
    });
    return file;
  }

  /** An earlier index is told by its marker, not by the list: the user may have put their own in its place. */
  #freeIndexName(): string {
    for (let number = 1; ; number++) {
      const name = number === 1 ? 'index.html' : `index-${number}.html`;
      const file = join(this.dir, name);
      if (isOwnPage(file)) this.#guard(file, () => rmSync(file));
      if (!lstatSync(file, { throwIfNoEntry: false })) return name;
    }
  }

  #remove(file: string): void {
    if (!OURS.test(basename(file)) || !isFile(file)) return;
    const top = realpathSync(this.dir);
    const parent = realpathSync(dirname(file));
    if (!isInside(top, parent)) return;
    rmSync(file);
    try {
      // What a run that was killed leaves beside its database.
      if (file.endsWith('.db')) rmSync(`${file}-journal`, { force: true });
      if (file.endsWith('.db')) rmdirSync(`${file}.lock`);
      for (const dir of upFrom(parent, top).slice(0, -1)) rmdirSync(dir);
    } catch {
      // There is no lock, or the folder holds other files.
    }
  }

  #guard(path: string, write: () => void): void {
    try {
      write();
    } catch (error) {
      const cause =
        codeOf(error) === 'EEXIST' ? 'a file that plugin-gate did not write is in the way' : messageOf(error);
      throw new CannotRun(`Could not write ${path}: ${cause}. Give trace-dir another folder.`);
    }
  }
}

// What a working copy remembers between runs. Where it is missing or damaged, everything is copied and installed again.
import { join } from 'node:path';
import { readIfExists, writeAtomic } from '../../util/files.ts';
import { isObject, tryJson } from '../../util/json.ts';
import type { Stamps } from './mirror.ts';

const SCHEMA = 'plugin-gate.copy.v1';

/** Packages that the gate installed in a copy. */
export interface Install {
  /** A hash of all that decides what is installed. */
  key: string;
  /** Each folder of packages, with the names that were in it right after the install. */
  folders: Record<string, string[]>;
  /** Changes if a file in those folders does. */
  fingerprint: string;
}

export class CopyState {
  /** Those of earlier runs. */
  readonly stamps: Stamps;
  /** The installs that finished, by the folder of the copy that they are for. */
  readonly installs: Map<string, Install>;
  readonly #dir: string;

  constructor(dir: string) {
    this.#dir = dir;
    this.stamps = this.#read('stamps.json');
    this.installs = this.#read('installs.json');
  }

  isInstalled(folder: string): boolean {
    return [...this.installs.values()].some(({ folders }) => folder in folders);
  }

  /** From now on its folders are kept as they are. */
  keepInstall(dir: string, install: Install): void {
    this.installs.set(dir, install);
    this.#write('installs.json', this.installs);
  }

  /** Call this before changing an install, so that a run that is killed leaves nothing that passes for a whole one. */
  forgetInstall(dir: string): void {
    if (this.installs.delete(dir)) this.#write('installs.json', this.installs);
  }

  saveStamps(stamps: Stamps): void {
    const isKnown = [...stamps].every(([file, stamp]) => this.stamps.get(file) === stamp);
    if (!isKnown) this.#write('stamps.json', stamps);
  }

  #read<Value>(name: string): Map<string, Value> {
    const stored = tryJson(readIfExists(join(this.#dir, name)) ?? '');
    const isOurs = isObject(stored) && stored.schema === SCHEMA && Array.isArray(stored.entries);
    return new Map(isOurs ? (stored.entries as [string, Value][]) : []);
  }

  #write(name: string, entries: Map<string, unknown>): void {
    writeAtomic(join(this.#dir, name), JSON.stringify({ schema: SCHEMA, entries: [...entries] }));
  }
}

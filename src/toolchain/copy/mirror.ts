// Makes a folder of the copy the same as the user's. It only ever reads on the user's side.

import {
  chmodSync,
  constants,
  copyFileSync,
  type Dirent,
  lstatSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  rmSync,
  type Stats,
  symlinkSync,
  utimesSync,
} from 'node:fs';
import { isAbsolute, sep } from 'node:path';
import { codeOf } from '../../util/errors.ts';
import { isFile } from '../../util/files.ts';

/** A file that changed this lately may change again within the same tick of a coarse clock, and look unchanged. */
const SETTLED_MS = 2000;
/** The user may delete or replace a file while it is being copied, and some files are not ours to read. */
const OUT_OF_REACH = new Set(['ENOENT', 'ENOTDIR', 'EISDIR', 'EINVAL', 'EACCES', 'EPERM']);

export interface MirrorRules {
  /** Neither copied nor removed. It is given the user's path, whether that exists or not. */
  isLeftAlone(from: string, name: string): boolean;
  /** Whether a node_modules that is a link is copied as the folder that it leads to. */
  copiesPackages(from: string, to: string): boolean;
  /** What a link of the user's is to point at in the copy. */
  linkTarget(from: string, written: string): string;
  /** Called for each file that is in the copy. */
  onFile(from: string): void;
  /** May change a file that was just copied. */
  afterCopying(from: string, to: string): void;
}

/** By the user's path: what that file and its copy looked like when they were last known to be the same. */
export type Stamps = Map<string, string>;

export const stampOf = ({ size, mtimeMs, ctimeMs, ino }: Stats): string => `${size} ${mtimeMs} ${ctimeMs} ${ino}`;

export const statOf = (path: string): Stats | undefined => orNothing(() => lstatSync(path, { throwIfNoEntry: false }));

export const entriesOf = (dir: string): Dirent[] => orNothing(() => readdirSync(dir, { withFileTypes: true })) ?? [];

export class Mirror {
  /** Those of this run. */
  readonly stamps: Stamps = new Map();
  readonly #earlier: Stamps;
  readonly #rules: MirrorRules;
  readonly #absoluteLinks = new Map<string, { to: string; target: string }>();

  constructor(earlier: Stamps, rules: MirrorRules) {
    this.#earlier = earlier;
    this.#rules = rules;
  }

  /** Whatever a build or a server left in `to` is removed. */
  folder(from: string, to: string): void {
    if (!statOf(to)?.isDirectory()) {
      removeAll(to);
      mkdirSync(to, { recursive: true });
    }
    const entries = entriesOf(from);
    const names = new Set(entries.map(({ name }) => name));
    for (const { name } of entriesOf(to))
      if (!names.has(name) && !this.#rules.isLeftAlone(from + sep + name, name)) removeAll(to + sep + name);
    for (const entry of entries) {
      const path = from + sep + entry.name;
      if (!this.#rules.isLeftAlone(path, entry.name)) this.#entry(entry, path, to + sep + entry.name);
    }
  }

  /** Asks the rules again about the links that were given such a target. */
  updateLinks(isAffected: (target: string) => boolean): void {
    for (const [from, { to, target }] of [...this.#absoluteLinks]) if (isAffected(target)) this.#link(from, to);
  }

  #entry(entry: Dirent, from: string, to: string): void {
    const isLinkedModules = entry.name === 'node_modules' && entry.isSymbolicLink();
    if (entry.isDirectory() || (isLinkedModules && this.#rules.copiesPackages(from, to))) this.folder(from, to);
    else if (entry.isSymbolicLink()) this.#link(from, to);
    else if (entry.isFile()) this.#file(from, to);
    else removeAll(to);
  }

  #link(from: string, to: string): void {
    const written = orNothing(() => readlinkSync(from));
    const target = written && this.#rules.linkTarget(from, written);
    if (target && isAbsolute(target)) this.#absoluteLinks.set(from, { to, target });
    if (target && orNothing(() => readlinkSync(to)) === target) return;
    removeAll(to);
    if (!target) return;
    if (process.platform !== 'win32') symlinkSync(target, to);
    // Windows lets every user make a junction, but only to a folder.
    else if (isFile(from)) copyFileSync(from, to);
    else symlinkSync(target, to, 'junction');
  }

  #file(from: string, to: string): void {
    const source = statOf(from);
    let copy = statOf(to);
    if (!source || !copy || this.#earlier.get(from) !== `${stampOf(source)} ${stampOf(copy)}`) {
      // Removed first: a build may have put a link to something else in its place.
      if (copy) removeAll(to);
      copy = source?.isFile() ? this.#copy(from, to, source) : undefined;
    }
    if (!source || !copy) return;
    const isSettled = Date.now() - source.ctimeMs > SETTLED_MS;
    this.stamps.set(from, `${isSettled ? stampOf(source) : 'unsettled'} ${stampOf(copy)}`);
    this.#rules.onFile(from);
  }

  #copy(from: string, to: string, { atimeMs, mtimeMs }: Stats): Stats | undefined {
    return orNothing(() => {
      copyFileSync(from, to, constants.COPYFILE_FICLONE | constants.COPYFILE_EXCL);
      this.#rules.afterCopying(from, to);
      // make and git go by these times.
      utimesSync(to, atimeMs / 1000, mtimeMs / 1000);
      return lstatSync(to);
    });
  }
}

/** Also where a build has made its folders read-only, as Go does. */
export function removeAll(path: string): void {
  try {
    rmSync(path, { recursive: true, force: true });
  } catch {
    makeWritable(path);
    rmSync(path, { recursive: true, force: true });
  }
}

function makeWritable(dir: string): void {
  if (!statOf(dir)?.isDirectory()) return;
  chmodSync(dir, 0o700);
  for (const { name } of entriesOf(dir)) makeWritable(dir + sep + name);
}

function orNothing<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (OUT_OF_REACH.has(codeOf(error) ?? '')) return undefined;
    throw error;
  }
}

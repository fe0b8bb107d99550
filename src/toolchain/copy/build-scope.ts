// The files of a working copy that a build in one folder may read or write: all but those of unrelated packages.
import { hash } from 'node:crypto';
import { readFileSync, readlinkSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { declaresWorkspace, isPnpmWorkspace, readPackage } from '../../plugin/packages.ts';
import { orUndefined } from '../../util/errors.ts';
import { isInside, listFolder, lstatOf, readIfExists } from '../../util/files.ts';
import { stampOf } from './mirror.ts';
import type { WorkingCopy } from './working-copy.ts';

/** A larger file is told by its size and times. */
const MOST_HASHED = 1024 * 1024;
/** Files in which a build may name another folder. */
const MAY_NAME = /\.([cm]?[jt]sx?|sh)$|^(package|tsconfig[\w.-]*)\.json$|^Makefile$/;
/** Beside the packages, these are only the notes of a package manager or a compiler. */
const NOTES = /^\.(?!pnpm$|bun$|store$|prisma$)|\.tsbuildinfo$/;

/** By path, a text that changes when the file does. */
export type Snapshot = Map<string, string>;

export class BuildScope {
  readonly #top: string;
  readonly #unrelated: Set<string>;
  readonly #moduleFolders = new Set<string>();

  constructor(dir: string, copy: WorkingCopy) {
    this.#top = copy.files;
    this.#unrelated = findUnrelated(dir, copy.listFiles());
  }

  /** Of all but the installed packages. */
  takeSnapshot(): Snapshot {
    const snapshot: Snapshot = new Map();
    const addFolder = (dir: string): void => {
      for (const entry of listFolder(dir)) {
        const path = join(dir, entry.name);
        if (entry.name === 'node_modules') this.#moduleFolders.add(path);
        if (['node_modules', '.git'].includes(entry.name) || this.#unrelated.has(path)) continue;
        snapshot.set(path, digest(path));
        if (entry.isDirectory()) addFolder(path);
      }
    };
    addFolder(this.#top);
    return snapshot;
  }

  /** Whether an installed package was written to since that time. Take a snapshot first. */
  hasPackagesNewerThan(time: number): boolean {
    const isNewer = (path: string): boolean => {
      const stats = lstatOf(path);
      if (stats?.isDirectory()) return listFolder(path).some(({ name }) => isNewer(join(path, name)));
      return (stats?.mtimeMs ?? 0) >= time;
    };
    return [...this.#moduleFolders].some((dir) =>
      listFolder(dir).some(({ name }) => !NOTES.test(name) && isNewer(join(dir, name))),
    );
  }
}

function digest(path: string): string {
  const stats = lstatOf(path);
  if (stats?.isSymbolicLink()) return `link ${readlinkSync(path)}`;
  if (!stats?.isFile()) return 'folder';
  const bytes = stats.size > MOST_HASHED ? undefined : orUndefined(() => readFileSync(path));
  return bytes ? `${stats.mode} ${hash('sha1', bytes)}` : stampOf(stats);
}

/** The folders of the other packages whose name, or whose folder's name, stands nowhere in the code that `dir` builds. */
function findUnrelated(dir: string, files: string[]): Set<string> {
  const own = readPackage(join(dir, 'package.json'));
  const buildsMembers = (own && declaresWorkspace(own)) || isPnpmWorkspace(dir);
  const folders = files.filter((file) => basename(file) === 'package.json').map(dirname);
  const unrelated = new Set(
    folders.filter((other) => !isInside(other, dir) && !(buildsMembers && isInside(dir, other))),
  );
  const readCode = (folder: string): string[] => {
    const isOwn = (file: string) =>
      isInside(folder, file) && ![...unrelated].some((other) => isInside(folder, other) && isInside(other, file));
    const isInherited = (file: string) => basename(file).startsWith('tsconfig') && isInside(dirname(file), folder);
    const code = files.filter((file) => MAY_NAME.test(basename(file)) && (isOwn(file) || isInherited(file)));
    return code.map((file) => readIfExists(file) ?? '');
  };
  // An array's loop also visits what is added on the way.
  const related = [dir];
  for (const folder of related) {
    const texts = unrelated.size > 0 ? readCode(folder) : [];
    for (const other of unrelated) {
      const names = [basename(other), readPackage(join(other, 'package.json'))?.name ?? basename(other)];
      if (!texts.some((text) => names.some((name) => text.includes(name)))) continue;
      unrelated.delete(other);
      related.push(other);
    }
  }
  return unrelated;
}

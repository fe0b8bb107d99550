import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { isInside } from '../../util/files.ts';
import { mapStrings } from '../../util/json.ts';
import { escapeRegExp } from '../../util/secrets.ts';

type Replacer = (text: string) => string;

/** Changes paths in texts between the user's folders and their copies. */
export class PathMap {
  readonly #base: string;
  readonly #folders: string[] = [];
  #toCopy: Replacer = (text) => text;
  #toUser: Replacer = (text) => text;

  constructor(base: string) {
    this.#base = base;
  }

  add(userFolder: string): void {
    this.#folders.push(userFolder);
    const pairs = this.#folders.map((user) => ({ user, copy: this.placeOf(user) }));
    this.#toCopy = replacer(
      pairs.map(({ user, copy }) => [user, copy]),
      this.#base,
    );
    this.#toUser = replacer(pairs.map(({ user, copy }) => [copy, user]));
  }

  /** Where a path's copy is or would be. On Windows the drive's letter becomes a folder. */
  placeOf(userPath: string): string {
    return join(this.#base, userPath.replace(/^(\w):/, '$1'));
  }

  covers(userPath: string): boolean {
    return this.#folders.some((folder) => isInside(folder, userPath));
  }

  toCopy<T>(value: T): T {
    return mapStrings(value, this.#toCopy);
  }

  toUser<T>(value: T): T {
    // A path that leads out of what was copied still starts in the copy.
    return mapStrings(value, (text) => this.#toUser(text).replaceAll(`${this.#base}/`, '/'));
  }
}

const SPELLINGS: Replacer[] = [
  (path) => path,
  (path) => JSON.stringify(path).slice(1, -1),
  (path) => pathToFileURL(path).href,
];

/** Whole paths only. What starts with `kept` is in the copy already, even where the cache lies in the user's folder. */
function replacer(pairs: [from: string, to: string][], kept?: string): Replacer {
  const all = kept ? [...pairs, [kept, kept] as const] : pairs;
  const targets = new Map(
    all.flatMap(([from, to]) => SPELLINGS.toReversed().map((spell) => [spell(from), spell(to)] as const)),
  );
  const longestFirst = [...targets.keys()].sort((a, b) => b.length - a.length).map(escapeRegExp);
  // In JSON text, a line may end in \n right before a path.
  const pattern = new RegExp(`(?:(?<![\\w.-])|(?<=\\\\[nt]))(?:${longestFirst.join('|')})(?![\\w-]|\\.\\w)`, 'g');
  return (text) => text.replace(pattern, (path) => targets.get(path) ?? path);
}

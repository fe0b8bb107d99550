import { existsSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import type { Ignore } from 'ignore';
import { listIndex, SUBMODULE_MODE } from '../system/git-index.ts';
import { matchingGlobs } from '../system/glob.ts';
import { isUnfinished, listFolder, lstatOf, readIfExists, relativePath, upFrom } from '../util/files.ts';
import { libraries } from '../util/on-demand.ts';
import { pathsUnder } from '../util/sorted-paths.ts';

/** Installed or generated, whether or not anyone told git so. */
const NEVER_SOURCE = new Set(['.git', 'node_modules', '__pycache__', '.venv', 'site-packages']);

/** The names of folders that hold somebody else's code or a test's samples. */
const ASIDE = 'node_modules|vendor|third_party|venv|tests?|__tests__|(__|test[-_])?fixtures(__)?|test-?data';
const BELOW_ASIDE = new RegExp(`(^|/)(${ASIDE})/`);

/** Whether a relative path is below such a folder. No plugin is looked for there, unless the user points into it. */
export const liesAside = (path: string): boolean => BELOW_ASIDE.test(path);

export function repositoryRoot(dir: string): string | undefined {
  return upFrom(dir).find((folder) => existsSync(join(folder, '.git')));
}

/** The files below a folder that git tracks or would track, as sorted absolute paths. Links are listed, not followed. */
export class FileTree {
  readonly dir: string;
  readonly files: string[];
  /** The temporary files of writes, which are not among `files`. */
  readonly unfinished: string[];
  readonly #byName = new Map<string, string[]>();

  constructor(dir: string) {
    this.dir = dir;
    const all = listFiles(dir);
    this.files = all.filter((file) => !isUnfinished(file)).sort();
    this.unfinished = all.filter(isUnfinished);
    for (const file of this.files) {
      const name = file.slice(file.lastIndexOf(sep) + 1);
      const same = this.#byName.get(name);
      if (same) same.push(file);
      else this.#byName.set(name, [file]);
    }
  }

  named(...names: string[]): string[] {
    return names.flatMap((name) => this.#byName.get(name) ?? []);
  }

  namedUnder(dir: string, name: string): string[] {
    return pathsUnder(this.#byName.get(name) ?? [], dir);
  }

  foldersWith(...names: string[]): string[] {
    return this.named(...names).map((file) => dirname(file));
  }

  under(dir: string): string[] {
    return pathsUnder(this.files, dir);
  }
}

function listFiles(dir: string): string[] {
  const { plain, doubtful } = repositoryRoot(dir) ? knownToGit(dir) : { plain: [], doubtful: [] };
  // Nothing listed means no git, or a folder that git ignores but the user pointed at.
  if (plain.length + doubtful.length === 0) return walk(dir, []);
  const others = doubtful.flatMap((path) => {
    const stats = lstatOf(path);
    if (!stats) return [];
    // A folder in git's list is a submodule or a nested repository.
    return stats.isDirectory() ? listNested(path) : [path];
  });
  return plain.concat(others);
}

function listNested(dir: string): string[] {
  if (!existsSync(join(dir, '.git'))) return walk(dir, []);
  // A linked worktree has another branch's files. Its .git is a file that leads to a folder with `commondir` in it.
  const gitDir = /^gitdir: (.*)/.exec(readIfExists(join(dir, '.git')) ?? '')?.[1];
  return gitDir && existsSync(resolve(dir, gitDir, 'commondir')) ? [] : listFiles(dir);
}

/** Git looks at a hundred thousand files much sooner than we can, so only the `doubtful` ones are left for us to look at. */
function knownToGit(dir: string): { plain: string[]; doubtful: string[] } {
  const excludes = [...NEVER_SOURCE].map((name) => `--exclude=${name}`);
  const kinds = ['--cached', '--deleted', '--others', '--exclude-standard'];
  const top = dir.endsWith(sep) ? dir : dir + sep;
  const plain: string[] = [];
  const doubtful = new Set<string>();
  for (const { tag, mode, path } of listIndex(dir, { flags: [...kinds, ...excludes] })) {
    // Tracked, checked out, not in conflict and no submodule. A deleted one comes again with another tag.
    if (tag === 'H' && mode !== SUBMODULE_MODE) plain.push(top + (sep === '/' ? path : path.replaceAll('/', sep)));
    else doubtful.add(join(dir, path.replace(/\/$/, '')));
  }
  return { plain: doubtful.size > 0 ? plain.filter((path) => !doubtful.has(path)) : plain, doubtful: [...doubtful] };
}

/** The patterns of a .gitignore with this text. */
export const gitignore = (text: string): Ignore =>
  libraries.ignore()({ ignorecase: false, allowRelativePaths: true }).add(text);

interface IgnoreFile {
  dir: string;
  patterns: Ignore;
}

function walk(dir: string, above: IgnoreFile[]): string[] {
  const entries = listFolder(dir);
  const own = entries.some(({ name }) => name === '.gitignore') && readIfExists(join(dir, '.gitignore'));
  const ignoreFiles = own ? [{ dir, patterns: gitignore(own) }, ...above] : above;
  const unignored = () =>
    entries.filter((entry) => !isIgnored(join(dir, entry.name), entry.isDirectory(), ignoreFiles));
  const kept = ignoreFiles.length > 0 ? matchingGlobs(`the .gitignore of ${dir}`, unignored) : entries;
  return kept.flatMap((entry) => {
    const path = join(dir, entry.name);
    if (NEVER_SOURCE.has(entry.name)) return [];
    if (entry.isDirectory()) return walk(path, ignoreFiles);
    return entry.isFile() || entry.isSymbolicLink() ? [path] : [];
  });
}

/** The nearest .gitignore with an opinion decides. */
function isIgnored(path: string, isFolder: boolean, ignoreFiles: IgnoreFile[]): boolean {
  for (const { dir, patterns } of ignoreFiles) {
    const { ignored, unignored } = patterns.test(relativePath(dir, path) + (isFolder ? '/' : ''));
    if (ignored || unignored) return ignored;
  }
  return false;
}

import { mkdirSync } from 'node:fs';
import { basename, dirname, join, posix } from 'node:path';
import { repositoryRoot } from '../plugin/tree.ts';
import { allowReading } from '../source/readable.ts';
import { scratchDir } from '../system/cleanup.ts';
import { git, pathsIn } from '../system/git.ts';
import { messageOf } from '../util/errors.ts';
import { relativePath } from '../util/files.ts';
import { fetchMissingFiles } from './partial-clone.ts';

/** No commit has that name, here or at origin. */
export class NoSuchCommit extends Error {}

/** The commit that a run is compared with. Reading it changes neither the working tree nor the index. */
export class Base {
  readonly commit: string;
  /** Where its files are exported to. */
  readonly dir: string;
  readonly #root: string;
  /** Git's line for each of its files, by the file's path from the root. */
  readonly #entries: Map<string, string>;
  readonly #exported = new Set<string>();
  #folders: Set<string> | undefined;
  readonly #index: string;
  #whole: Promise<void> | undefined;
  #checkout: Promise<string> | undefined;

  private constructor(root: string, commit: string, entries: string[]) {
    const scratch = scratchDir().path;
    this.commit = commit;
    this.dir = join(scratch, 'files');
    this.#root = root;
    this.#entries = new Map(entries.map((line) => [line.slice(line.indexOf('\t') + 1), line]));
    this.#index = join(scratch, 'index');
    mkdirSync(this.dir);
    allowReading(this.dir);
  }

  /** Throws an error that says why the base is not known. */
  static async open(root: string, ref: string): Promise<Base> {
    if (!repositoryRoot(root)) throw new NoSuchCommit('this is not a git repository');
    if (ref.startsWith('-')) throw new NoSuchCommit(`${ref} is not the name of a commit`);
    const tip = (await commitOf(root, ref)) ?? (await fetchCommit(root, ref));
    // What the base's branch gained since this one left it is no part of the change. A shallow history cannot say.
    const commit = (await git(root, ['merge-base', tip, 'HEAD']).catch(() => tip)).trim();
    return new Base(root, commit, pathsIn(await git(root, ['ls-tree', '-r', '-z', commit])));
  }

  /** Where a path of the working tree is in the export. */
  twinOf(path: string): string {
    return join(this.dir, relativePath(this.#root, path));
  }

  hasFolder(dir: string): boolean {
    if (!this.#folders) {
      const folders = new Set(Array.from(this.#entries.keys(), posix.dirname));
      // A set's loop also visits what is added on the way.
      for (const folder of folders) folders.add(posix.dirname(folder));
      this.#folders = folders;
    }
    return this.#folders.has(relativePath(this.#root, dir));
  }

  hasFile(path: string): boolean {
    return this.#entries.has(relativePath(this.#root, path));
  }

  /** Takes a path of the working tree. Empty where the commit has no such file. */
  async readFile(path: string): Promise<string> {
    const [, id] = /^\d+ blob (\w+)/.exec(this.#entries.get(relativePath(this.#root, path)) ?? '') ?? [];
    if (!id) return '';
    await fetchMissingFiles(this.#root, this.commit);
    return git(this.#root, ['cat-file', 'blob', id]);
  }

  /** Its files in these folders, as paths of the working tree. */
  filesUnder(dirs: string[]): string[] {
    const prefixes = new Set(dirs.map((dir) => (dir === this.#root ? '' : `${relativePath(this.#root, dir)}/`)));
    const isUnder = (file: string) => {
      for (let end = file.indexOf('/'); end >= 0; end = file.indexOf('/', end + 1))
        if (prefixes.has(file.slice(0, end + 1))) return true;
      return prefixes.has('');
    };
    const files = dirs.length > 0 ? [...this.#entries.keys()].filter(isUnder) : [];
    return files.map((file) => join(this.#root, file));
  }

  /** Exports those of these paths of the working tree that the commit has. */
  exportFiles(paths: string[]): Promise<void> {
    return this.#export(paths.map((path) => relativePath(this.#root, path)).filter((file) => this.#entries.has(file)));
  }

  exportAll(): Promise<void> {
    this.#whole ??= this.#export([...this.#entries.keys()]);
    return this.#whole;
  }

  /** A second export, with a .git of its own, in which installs and builds may write. */
  checkout(): Promise<string> {
    this.#checkout ??= this.#checkOut(join(dirname(this.dir), 'run', basename(this.#root)));
    return this.#checkout;
  }

  /** The id of all its files, which two commits may share. */
  async tree(): Promise<string> {
    return (await git(this.#root, ['rev-parse', `${this.commit}^{tree}`])).trim();
  }

  async #checkOut(dir: string): Promise<string> {
    mkdirSync(dir, { recursive: true });
    allowReading(dir);
    await (await import('./check-out.ts')).checkOutCommit(this.#root, this.commit, dir);
    return dir;
  }

  async #export(wanted: string[]): Promise<void> {
    const files = [...new Set(wanted)].filter((file) => !this.#exported.has(file));
    if (files.length === 0) return;
    await fetchMissingFiles(this.#root, this.commit);
    const env = { GIT_INDEX_FILE: this.#index };
    const plain = ['-c', 'core.sparseCheckout=false', '-c', 'core.splitIndex=false'];
    // An index of the whole commit would take longer than all else, in a large repository.
    const attributes = [...this.#entries.keys()].filter((file) => file.endsWith('.gitattributes'));
    const input = [...attributes, ...files].map((file) => `${this.#entries.get(file)}\0`).join('');
    await git(this.#root, [...plain, 'update-index', '-z', '--index-info'], { env, input });
    const prefix = `--prefix=${this.dir}/`;
    await git(this.#root, [...plain, 'checkout-index', '--force', prefix, '-z', '--stdin'], {
      env,
      input: files.join('\0'),
    });
    for (const file of files) this.#exported.add(file);
  }
}

function commitOf(root: string, ref: string): Promise<string | undefined> {
  return git(root, ['rev-parse', '--verify', '--quiet', `${ref}^{commit}`]).then(
    (id) => id.trim(),
    () => undefined,
  );
}

async function fetchCommit(root: string, ref: string): Promise<string> {
  // With a colon or a star it would be a refspec, and the fetch would move branches.
  const [, name, back] = /^(\w[\w./-]*)((?:[~^]\d{0,3})*)$/.exec(ref) ?? [];
  const isShallow = (await git(root, ['rev-parse', '--is-shallow-repository'])).trim() === 'true';
  const known = name && back ? await commitOf(root, name) : undefined;
  const hasOrigin = (await git(root, ['remote'])).split('\n').includes('origin');
  // Only a shallow history can lack the parents of a commit that it has.
  if (!name || (known && !isShallow) || (!hasOrigin && !isShallow)) throw new NoSuchCommit(`there is no commit ${ref}`);
  const steps = Array.from((back ?? '').matchAll(/\^|~(\d*)/g), ([, times]) => Number(times || 1));
  // A depth would make a whole clone shallow.
  const depth = isShallow ? [`--depth=${steps.reduce((all, each) => all + each, 1)}`] : [];
  const flags = ['--quiet', '--no-tags', '--no-recurse-submodules', '--no-auto-gc', ...depth];
  try {
    await git(root, ['fetch', ...flags, 'origin', known ?? name.replace(/^origin\//, '')], { env: { LC_ALL: 'C' } });
  } catch (error) {
    const isUnknown = /couldn't find remote ref|not our ref/.test(messageOf(error));
    throw new (isUnknown ? NoSuchCommit : Error)(`${ref} could not be fetched: ${messageOf(error)}`);
  }
  const commit = await commitOf(root, `FETCH_HEAD${back}`);
  if (!commit) throw new NoSuchCommit(`there is no commit ${ref}`);
  return commit;
}

import { createHash, hash } from 'node:crypto';
import {
  closeSync,
  existsSync,
  lstatSync,
  openSync,
  readFileSync,
  readlinkSync,
  readSync,
  realpathSync,
} from 'node:fs';
import { requireReadable } from '../source/readable.ts';
import { isExecutableInGit } from '../system/git-index.ts';
import { codeOf, orUndefined } from '../util/errors.ts';
import { isDirectory, isFile, relativePath } from '../util/files.ts';
import { compareText } from '../util/text.ts';
import { FileTree, repositoryRoot } from './tree.ts';

/** What `test` writes, from the plugin's folder. */
export const GENERATED = {
  listing: 'tools.listing.json',
  amplification: 'tools.amplification.json',
  coverage: 'evals/coverage.json',
} as const;

/** One hash of the names and bytes of the plugin's files. `except` is for a report that is written among them. */
export function digestOf(plugin: Pick<FileTree, 'dir' | 'files'>, except: readonly string[] = []): string {
  const generated: string[] = Object.values(GENERATED);
  const entries = plugin.files
    .filter((file) => !except.includes(file))
    .map((file) => ({ file, name: relativePath(plugin.dir, file) }))
    .filter(({ name }) => !generated.includes(name))
    .sort((a, b) => compareText(a.name, b.name));
  return `sha256:${hash('sha256', entries.map(({ file, name }) => `${name}\0${hashOf(file)}\n`).join(''))}`;
}

/** Of a file's bytes, or of a folder as if it were a plugin. Undefined where there is nothing that the run may read. */
export function digestOfInput(path: string, except: readonly string[]): string | undefined {
  if (!existsSync(path) || except.includes(path)) return undefined;
  const real = orUndefined(() => realpathSync.native(requireReadable(path)));
  if (real === undefined) return undefined;
  if (!isDirectory(real)) return `sha256:${hashOf(real)}`;
  return digestOf(new FileTree(real), except);
}

/** One hash of which files are executable, among the plugin's and those in its `inputs`. A digest leaves that out. */
export function modesOf(plugin: Pick<FileTree, 'dir' | 'files'>, inputs: string[]): string {
  const files = [...plugin.files, ...inputs.flatMap((path) => (isDirectory(path) ? new FileTree(path).files : path))];
  const root = repositoryRoot(plugin.dir) ?? plugin.dir;
  const isExecutable = (file: string) => {
    // Windows has no such bit, so there git's counts.
    if (process.platform === 'win32') return isExecutableInGit(root, file);
    return isFile(file) && (lstatSync(file).mode & 0o170100) === 0o100100;
  };
  const names = files.filter(isExecutable).map((file) => relativePath(plugin.dir, file));
  return `sha256:${hash('sha256', [...new Set(names)].sort().join('\0'))}`;
}

const chunk = Buffer.allocUnsafe(256 * 1024);

function hashOf(file: string): string {
  let fd: number | undefined;
  try {
    const stats = lstatSync(file);
    if (stats.isSymbolicLink()) return `link:${readlinkSync(file)}`;
    // Git goes on listing a tracked file after a pipe has taken its place.
    if (!stats.isFile()) return 'special';
    if (stats.size <= chunk.length) return hash('sha256', readFileSync(file));
    fd = openSync(file, 'r');
    const sum = createHash('sha256');
    for (let size = readSync(fd, chunk); size > 0; size = readSync(fd, chunk)) sum.update(chunk.subarray(0, size));
    return sum.digest('hex');
  } catch (error) {
    return `unreadable:${codeOf(error)}`;
  } finally {
    if (fd !== undefined) closeSync(fd);
  }
}

import {
  chmodSync,
  closeSync,
  type Dirent,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';
import { CannotRun, codeOf, messageOf, orUndefined } from './errors.ts';

const statOf = (path: string): Stats | undefined => orUndefined(() => statSync(path, { throwIfNoEntry: false }));

/** Of a link itself. Undefined where nothing can be seen at the path. */
export const lstatOf = (path: string): Stats | undefined =>
  orUndefined(() => lstatSync(path, { throwIfNoEntry: false }));

export const listFolder = (dir: string): Dirent[] => orUndefined(() => readdirSync(dir, { withFileTypes: true })) ?? [];

/** Zero where there is no such file. */
export const changedAt = (path: string): number => statOf(path)?.mtimeMs ?? 0;

export const isFile = (path: string): boolean => statOf(path)?.isFile() ?? false;
export const isDirectory = (path: string): boolean => statOf(path)?.isDirectory() ?? false;

const MOST_SEARCHED = 32 * 1024 * 1024;

/** A file that is only looked through for a hint: no more than its start, and nothing where it cannot be read. */
export function readIfExists(path: string): string | undefined {
  const stats = statOf(path);
  if (!stats?.isFile()) return undefined;
  let file: number | undefined;
  try {
    if (stats.size <= MOST_SEARCHED) return readFileSync(path, 'utf8');
    file = openSync(path, 'r');
    const start = Buffer.allocUnsafe(MOST_SEARCHED);
    return start.toString('utf8', 0, readSync(file, start));
  } catch {
    return undefined;
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

/** A step that is empty, `.` or `..`. */
const NOT_PLAIN = /(^|[\\/])\.{0,2}([\\/]|$)/;

/** The usual case of `relative`, which is slow enough to matter for thousands of files. */
function below(dir: string, path: string): string | undefined {
  const rest = path.slice(dir.length + 1);
  return dir !== '' && path[dir.length] === sep && path.startsWith(dir) && !NOT_PLAIN.test(rest) ? rest : undefined;
}

/** `path` from `root` with forward slashes, as reports give it. */
export function relativePath(root: string, path: string): string {
  return (below(root, path) ?? relative(root, path)).split(sep).join('/') || '.';
}

export function isInside(dir: string, path: string): boolean {
  const rest = below(dir, path) ?? relative(dir, path);
  return rest !== '..' && !rest.startsWith(`..${sep}`) && !isAbsolute(rest);
}

/** `dir` and the folders above it, nearest first, ending with `top` where that is one of them. */
export function upFrom(dir: string, top?: string): string[] {
  const parent = dirname(dir);
  return dir === top || parent === dir ? [dir] : [dir, ...upFrom(parent, top)];
}

/** The files with these names in `dir` and the folders above it as far as `top`, nearest first. */
export function filesAbove(dir: string, top: string | undefined, ...names: string[]): string[] {
  return upFrom(dir, top)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .filter(isFile);
}

const UNFINISHED = /^\.plugin-gate-(\d+)\.tmp$/;

/** Whether this is the file of a `writeAtomic` that is under way, or that was killed. It is nobody's input. */
export const isUnfinished = (path: string): boolean => path.endsWith('.tmp') && UNFINISHED.test(basename(path));

/** Removes those of the files that a killed run left. */
export function removeLeftovers(paths: readonly string[]): void {
  for (const path of paths) {
    const pid = UNFINISHED.exec(basename(path))?.[1];
    if (pid !== undefined && !isAnotherProcess(Number(pid))) discard(path);
  }
}

const isAnotherProcess = (pid: number): boolean => pid !== process.pid && isRunning(pid);

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

function discard(path: string): void {
  try {
    rmSync(path, { force: true });
  } catch {
    // It is in nobody's way.
  }
}

const swept = new Set<string>();

/** Replaces a file in one step: a crash or a full disk leaves the old content whole. Keeps its mode and links to it. */
export function writeAtomic(path: string, content: string | Uint8Array): void {
  const existing = statOf(path);
  let temporary: string | undefined;
  try {
    // A device or a pipe (/dev/stdout) is written to, never replaced.
    if (existing && !existing.isFile()) {
      writeFileSync(path, content);
      return;
    }
    const target = existing ? realpathSync(path) : path;
    const dir = dirname(target);
    mkdirSync(dir, { recursive: true });
    if (!swept.has(dir)) removeLeftovers(readdirSync(dir).map((name) => join(dir, name)));
    swept.add(dir);
    temporary = join(dir, `.plugin-gate-${process.pid}.tmp`);
    writeFileSync(temporary, content, { mode: existing?.mode, flag: 'wx', flush: true });
    // The umask may have taken some of the mode away.
    if (existing && statOf(temporary)?.mode !== existing.mode) chmodSync(temporary, existing.mode);
    renameSync(temporary, target);
  } catch (error) {
    if (temporary) discard(temporary);
    throw new CannotRun(
      `Could not write ${path}: ${messageOf(error)}. Check the path, its permissions and the free space.`,
    );
  }
}

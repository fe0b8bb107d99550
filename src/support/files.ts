import {
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';
import { CannotRun, messageOf } from './errors.ts';

function stat(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

export const isFile = (path: string): boolean => stat(path)?.isFile() ?? false;
export const isDirectory = (path: string): boolean => stat(path)?.isDirectory() ?? false;

export function readIfExists(path: string): string | undefined {
  return isFile(path) ? readFileSync(path, 'utf8') : undefined;
}

/** `path` from `root` with forward slashes, as reports give it. */
export function relativePath(root: string, path: string): string {
  return relative(root, path).split(sep).join('/') || '.';
}

export function isInside(dir: string, path: string): boolean {
  const rest = relative(dir, path);
  return rest !== '..' && !rest.startsWith(`..${sep}`) && !isAbsolute(rest);
}

/** `dir` and the folders above it, nearest first, ending with `top` where that is one of them. */
export function upFrom(dir: string, top?: string): string[] {
  const parent = dirname(dir);
  return dir === top || parent === dir ? [dir] : [dir, ...upFrom(parent, top)];
}

/** Replaces a file in one step: a crash or a full disk leaves the old content whole. Keeps its mode and links to it. */
export function writeAtomic(path: string, content: string | Uint8Array): void {
  const existing = stat(path);
  let temporary: string | undefined;
  try {
    // A device or a pipe (/dev/stdout) is written to, never replaced.
    if (existing && !existing.isFile()) {
      writeFileSync(path, content);
      return;
    }
    const target = existing ? realpathSync(path) : path;
    mkdirSync(dirname(target), { recursive: true });
    temporary = join(dirname(target), `.${basename(target)}.${process.pid}.tmp`);
    writeFileSync(temporary, content, { mode: existing?.mode, flush: true });
    renameSync(temporary, target);
  } catch (error) {
    if (temporary) rmSync(temporary, { force: true });
    throw new CannotRun(
      `Could not write ${path}: ${messageOf(error)}. Check the path, its permissions and the free space.`,
    );
  }
}

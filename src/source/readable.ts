// Findings quote the files that a plugin names. A stranger's plugin must not get the job's other files quoted so.
import { realpathSync } from 'node:fs';
import { relative, sep } from 'node:path';
import { isInside } from '../util/files.ts';

/** Undefined while any file may be read. */
let allowed: string[] | undefined;

/** From now on a plugin's files must be in the workspace, or at a path outside it that the workflow gave. */
export function limitReadsTo(workspace: string, given: string[]): void {
  allowed = [];
  // A path within the workspace may be the stranger's link.
  for (const path of [workspace, ...given.filter((each) => !isInside(workspace, each))]) allowReading(path);
}

export function allowReading(path: string): void {
  try {
    allowed?.push(realpathSync.native(path));
  } catch {
    // Whatever reads it says that it is missing.
  }
}

/** Gives `file` back, or throws as a read would. A `.git` folder holds the checkout's token. */
export function requireReadable(file: string): string {
  if (!allowed) return file;
  const real = realpathSync.native(file);
  if (allowed.some((dir) => isInside(dir, real) && !relative(dir, real).split(sep).includes('.git'))) return file;
  throw new Error("on pull_request_target, only the checkout's own files are read");
}

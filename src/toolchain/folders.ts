import { mkdirSync, mkdtempSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { removedAtExit } from '../system/cleanup.ts';
import { isDirectory, readIfExists } from '../util/files.ts';

/** Fills a folder beside `target` and renames it, so that `target` is whole or absent, even with two runs at once. */
export async function buildFolder(target: string, fill: (dir: string) => Promise<void>): Promise<void> {
  mkdirSync(dirname(target), { recursive: true });
  const draft = removedAtExit(mkdtempSync(`${resolve(target)}.draft-`));
  try {
    await fill(draft.path);
    renameSync(draft.path, target);
  } catch (error) {
    if (!isDirectory(target)) throw error;
  } finally {
    draft.remove();
  }
}

/** Makes git overlook a folder that the gate caused, also where the repository does not ignore it. */
export function hideFromGit(dir: string): void {
  const file = join(dir, '.gitignore');
  if (isDirectory(dir) && readIfExists(file) !== '*\n') writeFileSync(file, '*\n');
}

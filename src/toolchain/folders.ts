import { mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { untilExit } from '../support/cleanup.ts';
import { isDirectory } from '../support/files.ts';

/** Fills a folder beside `target` and renames it, so that `target` is whole or absent, even with two runs at once. */
export async function buildFolder(target: string, fill: (dir: string) => Promise<void>): Promise<void> {
  mkdirSync(dirname(target), { recursive: true });
  const draft = mkdtempSync(`${target}.draft-`);
  const discard = untilExit(() => rmSync(draft, { recursive: true, force: true }));
  try {
    await fill(draft);
    renameSync(draft, target);
  } catch (error) {
    if (!isDirectory(target)) throw error;
  } finally {
    discard();
  }
}

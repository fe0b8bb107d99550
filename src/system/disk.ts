import { statfsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { CannotRun, OUT_OF_ROOM } from '../util/errors.ts';
import { isDirectory } from '../util/files.ts';

/** With less than this, whatever failed has most likely failed for want of room. */
const LEAST_FREE_BYTES = 256 * 1024;

/** Call this after a failure, so that a full disk is neither blamed on the plugin nor passed over as "not tested". */
export function refuseFullDisk(...dirs: string[]): void {
  for (const dir of [tmpdir(), ...dirs].filter(isDirectory)) {
    const { bavail, bsize, blocks, files, ffree } = statfsSync(dir);
    // Some file systems give no size, or no number of files.
    const isFull = (blocks > 0 && bavail * bsize < LEAST_FREE_BYTES) || (files > 0 && ffree === 0);
    if (isFull) throw new CannotRun(`The gate could not go on: the disk of ${dir} is full. ${OUT_OF_ROOM}.`);
  }
}

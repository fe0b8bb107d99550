// What `npm install` needs watching for: a search for versions that never ends, and archives left in its cache.
import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { asFault, Fault } from '../../core/fault.ts';
import { removedAtExit, type ScratchDir } from '../../system/cleanup.ts';
import { installerEnvironment } from '../../system/environment.ts';
import { formatDuration } from '../../util/duration.ts';
import { changedAt } from '../../util/files.ts';
import type { Step, Toolchain } from '../toolchain.ts';

const STUCK_MS = 45_000;

/** npm neither fetched nor unpacked anything for a long time. Some sets of peer dependencies send it round in circles. */
export class Stuck extends Fault {}

const storeOf = ({ cacheDir }: Toolchain): string =>
  resolve(installerEnvironment(cacheDir).npm_config_cache ?? '', '_cacache');

/** For an install that has no lock file, and so has to choose versions. */
export async function runUnlessStuck(step: Step, toolchain: Toolchain): Promise<void> {
  const stop = new AbortController();
  const started = Date.now();
  const downloads = join(storeOf(toolchain), 'tmp');
  const modules = join(step.cwd, 'node_modules');
  const modulesAtStart = changedAt(modules);
  const timer = setInterval(() => {
    const fetchedAt = changedAt(downloads);
    const isChoosing = changedAt(modules) === modulesAtStart;
    if (isChoosing && Date.now() - Math.max(started, fetchedAt) > STUCK_MS) stop.abort();
  }, 1000);
  try {
    await toolchain.run({ ...step, signal: stop.signal });
  } catch (error) {
    if (!stop.signal.aborted) throw error;
    const message = `npm made no progress in choosing versions for ${formatDuration(STUCK_MS)}, as happens when peer dependencies conflict`;
    throw new Stuck(asFault(error).rule, message, 'make the ranges of the peer dependencies fit together');
  } finally {
    clearInterval(timer);
  }
}

/** The files that npm adds to its cache when it installs an archive that lies in its working folder. */
export function cacheEntriesOf(archive: string, toolchain: Toolchain): ScratchDir[] {
  const entry = (folder: string, hex: string) =>
    removedAtExit(join(storeOf(toolchain), folder, hex.slice(0, 2), hex.slice(2, 4), hex.slice(4)));
  return [
    entry('content-v2/sha512', hash('sha512', readFileSync(archive))),
    // Some versions of npm note the whole path.
    ...[archive, basename(archive)].map((path) => entry('index-v5', hash('sha256', `pacote:tarball:file:${path}`))),
  ];
}

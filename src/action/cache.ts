// Keeps the cache folder in GitHub's cache. Nothing here may change the verdict.

import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import * as core from '@actions/core';
import { findPlugins } from '../gate/find-plugins.ts';
import { namesIn } from '../source/read.ts';
import { defaultCacheDir } from '../system/environment.ts';
import { CannotRun, messageOf } from '../util/errors.ts';
import { safeToPrint } from '../util/printable.ts';
import { redact } from '../util/secrets.ts';
import { withCacheClient } from './cache-client.ts';
import { cacheKey } from './cache-key.ts';
import type { Inputs } from './inputs.ts';

const STATE = 'toolchain';
/** The folders of the cache whose entries are whole installs, or what a base did. */
const INSTALLS = ['bases', 'builds', 'downloads', 'kotoba', 'node', 'python', 'servers', 'uses', 'uv-program', 'venvs'];

interface State {
  dir: string;
  key: string;
  /** What the folder held once it was restored. */
  restored?: string;
}

const contentsOf = (dir: string): string =>
  INSTALLS.flatMap((kind) => namesIn(join(dir, kind)).map((name) => `${kind}/${name}`)).join();

/** Not the working copies: they hold the job's ignored files, which may be secret, and other branches can read an entry. */
const cachedPaths = (dir: string): string[] => [join(dir, '*'), `!${join(dir, 'copies')}`];

const warn = (text: string): void => core.warning(safeToPrint(redact(text)), { title: 'cache' });

/** Restores the cache folder, if there is something to install. Never throws. */
export async function restoreToolchain({ paths, options }: Inputs): Promise<void> {
  const hasService = process.env.ACTIONS_CACHE_URL || process.env.ACTIONS_RESULTS_URL;
  if (!hasService || core.getInput('cache').toLowerCase() === 'false') return;
  try {
    const key = cacheKey(findPlugins({ paths, cwd: process.cwd(), options }), options);
    if (!key) return;
    const dir = resolve(options.cacheDir ?? defaultCacheDir());
    core.saveState(STATE, { dir, key, restored: await restore(dir, key) } satisfies State);
  } catch (error) {
    // The run itself is about to say what is wrong with its paths.
    if (!(error instanceof CannotRun)) warn(`The cache was not restored: ${messageOf(error)}`);
  }
}

async function restore(dir: string, key: string): Promise<string | undefined> {
  // Unpacking over a folder that another run may be using could leave half an install in it.
  if (namesIn(dir).length > 0) {
    core.info('The cache folder is already filled, so it is used as it is.');
    return contentsOf(dir);
  }
  const { value, trouble } = await withCacheClient((client) => client.restoreCache(cachedPaths(dir), key, [`${key}-`]));
  if (value) {
    core.info(safeToPrint(`Restored the cache ${value}`));
    return contentsOf(dir);
  }
  if (trouble) {
    for (const name of namesIn(dir)) rmSync(join(dir, name), { recursive: true, force: true });
    warn(`The cache was not restored, so everything is installed afresh: ${trouble}`);
  }
  return undefined;
}

/** Saves the folder unless it holds no more than it did. Never throws. */
export async function saveToolchain(): Promise<void> {
  // There a stranger's code may have written to it, and the entry would be the base branch's.
  if (!core.getState(STATE) || process.env.GITHUB_EVENT_NAME === 'pull_request_target') return;
  try {
    const { dir, key, restored } = JSON.parse(core.getState(STATE)) as State;
    if (namesIn(dir).every((name) => name === 'copies') || restored === contentsOf(dir)) return;
    // An entry cannot be replaced. The newest under a prefix wins, so a new ending supersedes a corrupt one.
    const entry = `${key}-${randomUUID().slice(0, 8)}`;
    const { value = -1, trouble } = await withCacheClient((client) => client.saveCache(cachedPaths(dir), entry));
    if (value !== -1) core.info(`Saved the cache ${entry}`);
    else if (trouble) warn(`The cache was not saved: ${trouble}`);
    else core.info('The cache was not saved: this job is not allowed to write to it.');
  } catch (error) {
    warn(`The cache was not saved: ${messageOf(error)}`);
  }
}

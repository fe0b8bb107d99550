import { join } from 'node:path';
import { asFault } from '../../core/fault.ts';
import { scratchDir } from '../../system/cleanup.ts';
import { readIfExists } from '../../util/files.ts';
import type { Toolchain } from '../toolchain.ts';
import { findUv } from './uv.ts';

/** Whether a script lists its own dependencies, which `uv run` then installs. */
export const listsDependencies = (script: string): boolean => readIfExists(script)?.includes('# /// script') ?? false;

/** Puts those dependencies into uv's cache, for a `uv run` that will have no network. Where that fails, so will the run. */
export function cacheDependencies(script: string, toolchain: Toolchain): Promise<void> {
  return toolchain.once(`dependencies of ${script}`, async () => {
    const scratch = scratchDir();
    const command = [await findUv(toolchain), 'sync', '--script', script, '--active'];
    const env = { VIRTUAL_ENV: join(scratch.path, 'venv') };
    await toolchain.run({ rule: 'server.install', command, cwd: scratch.path, env }).catch(asFault);
    scratch.remove();
  });
}

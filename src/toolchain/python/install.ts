// The uv commands that install a Python project into an environment.

import { join } from 'node:path';
import type { Environment } from '../../system/environment.ts';
import { isFile, readIfExists, upFrom } from '../../util/files.ts';
import type { Toolchain } from '../toolchain.ts';
import { findUv } from './uv.ts';

export interface SyncOptions {
  env?: Environment;
  /** The flags of `uv run` that choose what is installed, such as `--extra=mcp`. */
  extras?: string[];
  /** The names of packages to install again, though they are there. */
  reinstall?: string[];
}

export async function syncInto(
  venv: string,
  dir: string,
  top: string,
  toolchain: Toolchain,
  options: SyncOptions = {},
): Promise<void> {
  const { env, extras = [], reinstall = [] } = options;
  const uv = await findUv(toolchain);
  const run = (...args: string[]) =>
    toolchain.run({
      rule: 'server.install',
      command: [uv, ...args],
      cwd: dir,
      env: { UV_PROJECT_ENVIRONMENT: venv, VIRTUAL_ENV: venv, ...env },
    });
  const flags = [...extras, ...reinstall.map((name) => `--reinstall-package=${name}`)];
  if (isLocked(dir, top)) return run('sync', '--frozen', '--no-dev', ...flags);
  await run('venv', '--allow-existing');
  const isPackage = /^\[(build-system|project\.scripts)\]/m.test(readIfExists(join(dir, 'pyproject.toml')) ?? '');
  await run('pip', 'install', ...flags, ...(isPackage ? ['--editable', '.'] : ['--requirement', 'pyproject.toml']));
}

export function isLocked(dir: string, top: string): boolean {
  const isWorkspace = (folder: string) => readIfExists(join(folder, 'pyproject.toml'))?.includes('[tool.uv.workspace]');
  return upFrom(dir, top).some((folder) => isFile(join(folder, 'uv.lock')) && (folder === dir || isWorkspace(folder)));
}

// Installs Python packages with uv, into environments that live in the cache and never in the repository.
import { join } from 'node:path';
import { namesIn } from '../plugin/source/read.ts';
import { CannotRun } from '../support/errors.ts';
import { isFile, readIfExists, upFrom } from '../support/files.ts';
import { findOnPath } from './environment.ts';
import { hideFromGit } from './node-project.ts';
import type { Toolchain } from './toolchain.ts';

export const venvBin = (venv: string): string => join(venv, process.platform === 'win32' ? 'Scripts' : 'bin');

export function findUv(): string {
  if (findOnPath('uv')) return 'uv';
  throw new CannotRun('A Python server needs uv, which is not on PATH. Install uv and run the gate again.');
}

/** The nearest folder at or above `dir`, within `top`, that defines a Python project. */
export function findPythonProject(dir: string, top: string): string | undefined {
  return upFrom(dir, top).find((folder) => /^\[project\]/m.test(readIfExists(join(folder, 'pyproject.toml')) ?? ''));
}

/** Installs a project from its working tree, and gives the environment's folder. No lock file is written. */
export function syncPythonProject(dir: string, top: string, toolchain: Toolchain): Promise<string> {
  return toolchain.once(`sync ${dir}`, async () => {
    const uv = findUv();
    const venv = toolchain.folderFor('venvs', dir);
    const run = (...args: string[]) =>
      toolchain.run({
        rule: 'server.install',
        command: [uv, ...args],
        cwd: dir,
        env: { UV_PROJECT_ENVIRONMENT: venv, VIRTUAL_ENV: venv },
      });
    if (isLocked(dir, top)) {
      await run('sync', '--frozen', '--no-dev');
    } else {
      await run('venv', '--allow-existing');
      const isPackage = /^\[(build-system|project\.scripts)\]/m.test(readIfExists(join(dir, 'pyproject.toml')) ?? '');
      await run('pip', 'install', ...(isPackage ? ['--editable', '.'] : ['--requirement', 'pyproject.toml']));
    }
    for (const folder of [dir, join(dir, 'src')]) {
      for (const name of namesIn(folder).filter((each) => each.endsWith('.egg-info'))) hideFromGit(join(folder, name));
    }
    return venv;
  });
}

function isLocked(dir: string, top: string): boolean {
  const isWorkspace = (folder: string) => readIfExists(join(folder, 'pyproject.toml'))?.includes('[tool.uv.workspace]');
  return upFrom(dir, top).some((folder) => isFile(join(folder, 'uv.lock')) && (folder === dir || isWorkspace(folder)));
}

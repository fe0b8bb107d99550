// Installs Python packages with uv, into environments that live in the cache and never in the repository.

import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { asFault } from '../../core/fault.ts';
import { namesIn } from '../../source/read.ts';
import { scratchDir } from '../../system/cleanup.ts';
import { type Environment, findOnPath } from '../../system/environment.ts';
import { runProgram } from '../../system/run-program.ts';
import { filesAbove, isDirectory, isFile, readIfExists, upFrom } from '../../util/files.ts';
import { hideFromGit } from '../folders.ts';
import { executable, versionOf } from '../programs.ts';
import type { Toolchain } from '../toolchain.ts';
import { syncInto } from './install.ts';
import { ownProjects } from './own-projects.ts';
import { runUv } from './uv.ts';

export const venvBin = (venv: string): string => join(venv, process.platform === 'win32' ? 'Scripts' : 'bin');

export const pythonOf = (venv: string): string => join(venvBin(venv), executable('python'));

/** The nearest folder at or above `dir`, within `top`, that defines a Python project. */
export function findPythonProject(dir: string, top: string): string | undefined {
  return upFrom(dir, top).find((folder) => /^\[project\]/m.test(readIfExists(join(folder, 'pyproject.toml')) ?? ''));
}

/** Installs a project from its working tree, and gives the environment's folder. No lock file is written. */
export function syncPythonProject(
  dir: string,
  top: string,
  toolchain: Toolchain,
  extras: string[] = [],
): Promise<string> {
  toolchain.copies.requireWritable(dir);
  // Servers that ask for different extras each get an environment, since a sync removes what it was not asked for.
  const key = [dir, ...extras].join(' ');
  return toolchain.once(`sync ${key}`, async () => {
    const venv = toolchain.folderFor('venvs', key);
    const copy = toolchain.copies.around(dir);
    const { all: own = [], frozen = [] } = copy ? ownProjects(dir, top, copy) : {};
    // Installing a project may make files among its sources, such as _version.py, and a copy keeps none of those.
    const leftNothing = join(venv, 'plugin-gate-left-nothing');
    const stale = isFile(leftNothing) ? frozen : [...frozen, ...own.flatMap(({ name }) => name ?? [])];
    const reinstall = isDirectory(venv) ? [...new Set(stale)] : [];
    rmSync(leftNothing, { force: true });
    const options = { extras, reinstall, keepsProject: copy !== undefined };
    const sync = (env?: Environment) => syncInto(venv, dir, top, toolchain, { ...options, env });
    if (!isDirectory(venv)) await sync();
    // The registry may be out of reach while the cache has all that is needed.
    else if ((await fails(sync())) && (await fails(sync({ UV_OFFLINE: '1' })))) {
      toolchain.progress.log('warn', `The cached environment of ${dir} could not be updated, so it is made again`);
      rmSync(venv, { recursive: true, force: true });
      await sync();
    }
    if (!copy) hideMetadata(dir);
    else if (!own.some((local) => copy.hasOutputIn(local.dir))) writeFileSync(leftNothing, '');
    synced.set(dir, venv);
    return venv;
  });
}

const synced = new Map<string, string>();

/** The environment that this run installed a project into. */
export const syncedEnvironmentOf = (dir: string): string | undefined => synced.get(dir);

function hideMetadata(dir: string): void {
  for (const folder of [dir, join(dir, 'src')]) {
    for (const name of namesIn(folder).filter((each) => each.endsWith('.egg-info'))) hideFromGit(join(folder, name));
  }
}

const fails = async (step: Promise<void>): Promise<boolean> => (await step.catch(asFault)) !== undefined;

/** What to put before PATH for a script outside any project: nothing, unless its Python is missing or another. */
export function pythonPath(program: string, dir: string, top: string, toolchain: Toolchain): Promise<string[]> {
  return toolchain.once(`${program} for ${dir}`, async () => {
    const [file] = filesAbove(dir, top, '.python-version');
    const wanted = file && /^\d+(\.\d+)*(?=\s*$)/m.exec(readIfExists(file) ?? '')?.[0];
    const present = findOnPath(program);
    if (present && (!wanted || `${await versionOf(present, dir)}.`.startsWith(`${wanted}.`))) return [];
    const { path } = scratchDir();
    const step = { cwd: path, fix: 'put that Python on PATH, or set python-mirror' };
    await runUv(['venv', '--no-project', '--allow-existing', '--python', wanted ?? '3', '.'], step, toolchain);
    return [venvBin(path)];
  });
}

/** What to put before PATH for a Python that has none of this machine's packages, as a user's may not. */
export function barePythonPath(toolchain: Toolchain): Promise<string[]> {
  return toolchain.once('bare python', async () => {
    const command = findOnPath('python3');
    if (!command) return [];
    const { path } = scratchDir();
    const { succeeded } = await runProgram({ command, args: ['-m', 'venv', '--without-pip', path], timeoutMs: 60_000 });
    return succeeded ? [venvBin(path)] : [];
  });
}

// The uv commands that install a Python project into an environment.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readPackage } from '../../plugin/packages.ts';
import type { Environment } from '../../system/environment.ts';
import { isFile, readIfExists, relativePath, upFrom } from '../../util/files.ts';
import type { Toolchain } from '../toolchain.ts';
import { runUv } from './uv.ts';
import { membersAround } from './uv-run.ts';

/** A server may write no bytecode, which would land among its sources, so its dependencies get theirs at install. */
export const KEEP_BYTECODE = { UV_COMPILE_BYTECODE: '1' };

const GROUP_FLAG = /^--(dev|only-dev|group|only-group|all-groups)(=|$)/;
/** `uv pip install` is told these in other words, or has no use for them. */
const NOT_FOR_PIP =
  /^--(no-extra|dev|only-dev|no-group|no-default-groups|only-group|all-groups|package|all-packages|python)(=|$)/;

export interface SyncOptions {
  env?: Environment;
  /** The flags of `uv run` that choose what is installed, such as `--extra=mcp`. */
  extras?: string[];
  /** The names of packages to install again, though they are there. */
  reinstall?: string[];
  /** Unless it is among those, the project is installed again only when its manifest has changed. */
  keepsProject?: boolean;
}

export async function syncInto(
  venv: string,
  dir: string,
  top: string,
  toolchain: Toolchain,
  options: SyncOptions = {},
): Promise<void> {
  const { env, extras = [], reinstall = [], keepsProject } = options;
  const step = { cwd: dir, env: { ...KEEP_BYTECODE, UV_PROJECT_ENVIRONMENT: venv, VIRTUAL_ENV: venv, ...env } };
  const run = (...args: string[]) => runUv(args, step, toolchain, dir);
  const flags = [...extras, ...reinstall.map((name) => `--reinstall-package=${name}`)];
  // `--no-dev` would win over a flag that asks for that group.
  const noDev = flags.some((flag) => GROUP_FLAG.test(flag)) ? [] : ['--no-dev'];
  if (isLocked(dir, top)) return run('sync', '--frozen', ...noDev, ...flags);
  // `uv sync` would write a lock file.
  const python = flags.filter((flag) => flag.startsWith('--python='));
  // In a workspace's member, uv would take no path from the environment, and make .venv there.
  await run('venv', '--allow-existing', ...python, venv);
  const projects = flags.includes('--all-packages') ? membersAround(dir, top).map((member) => member.dir) : [dir];
  const sources = projects.flatMap((project) => sourcesOf(project, dir, flags));
  const pip = ['pip', 'install', ...flags.filter((flag) => !NOT_FOR_PIP.test(flag)), ...groupsOf(dir, flags)];
  const [first, path, ...rest] = sources;
  if (!keepsProject || first !== '--editable' || path !== '.') return run(...pip, ...sources);
  // uv builds a project anew each time that it is named on the command line, but not one that is named in a file.
  const list = join(venv, 'plugin-gate-project.txt');
  writeFileSync(list, '--editable .\n');
  const shown = ['uv', ...pip, ...sources].join(' ');
  await runUv([...pip, '--requirement', list, ...rest], { ...step, shown }, toolchain, dir);
}

function sourcesOf(project: string, cwd: string, flags: string[]): string[] {
  const file = join(project, 'pyproject.toml');
  const requirements = ['--requirement', relativePath(cwd, file)];
  if (!/^\[(build-system|project\.scripts)\]/m.test(readIfExists(file) ?? '')) return requirements;
  // Extras are taken only from a file of requirements.
  const hasExtras = flags.some((flag) => /^--(extra=|all-extras$)/.test(flag));
  return ['--editable', relativePath(cwd, project), ...(hasExtras ? requirements : [])];
}

/** As `--group`, the only way in which `uv pip install` takes them. */
function groupsOf(dir: string, flags: string[]): string[] {
  const declared = readPackage(join(dir, 'pyproject.toml'))?.manifest.at('dependency-groups').entries ?? [];
  const isAsked = (name: string) =>
    flags.includes('--all-groups') ||
    flags.includes(`--only-group=${name}`) ||
    (name === 'dev' && flags.some((flag) => flag === '--dev' || flag === '--only-dev'));
  return declared
    .filter(([name]) => isAsked(name) && !flags.includes(`--no-group=${name}`))
    .map(([name]) => `--group=${name}`);
}

function isLocked(dir: string, top: string): boolean {
  const isWorkspace = (folder: string) => readIfExists(join(folder, 'pyproject.toml'))?.includes('[tool.uv.workspace]');
  return upFrom(dir, top).some((folder) => isFile(join(folder, 'uv.lock')) && (folder === dir || isWorkspace(folder)));
}

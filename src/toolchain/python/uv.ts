// Finds uv, or installs it into the cache. uv in turn finds or installs Python.

import { cpSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Fault } from '../../core/fault.ts';
import { readDoc } from '../../source/read.ts';
import { scratchDir } from '../../system/cleanup.ts';
import { findOnPath } from '../../system/environment.ts';
import { runProgram } from '../../system/run-program.ts';
import { CannotRun } from '../../util/errors.ts';
import { filesAbove, isDirectory, isFile } from '../../util/files.ts';
import { fetchBytes, Unreachable } from '../download.ts';
import { buildFolder } from '../folders.ts';
import { discardDamaged, executable, inToolCache, unpack, versionOf } from '../programs.ts';
import type { Step, Toolchain } from '../toolchain.ts';
import { uvArchive } from './releases.ts';

/** Pinned, since asking for the latest would spend a request of GitHub's rate limit. */
export const UV_VERSION = '0.12.21';
const LIMIT_MS = 30_000;
const MAKERS = 'https://github.com/astral-sh/uv/releases/download';

/** Gives the program to run. A project in or above `dir` may require a version. */
export function findUv(toolchain: Toolchain, dir?: string): Promise<string> {
  const required = dir === undefined ? undefined : requiredVersion(dir);
  return toolchain.once(`uv ${required}`, async () => {
    // uv knows best whether it is what the project requires, and refuses this command if it is not.
    const fits = async (command: string) =>
      !required || (await runProgram({ command, args: ['cache', 'dir'], cwd: dir, timeoutMs: LIMIT_MS })).succeeded;
    if (findOnPath('uv') && (await fits('uv'))) return 'uv';
    const target = toolchain.folderFor('uv-program', required ?? UV_VERSION, process.platform, process.arch);
    const wasCached = isDirectory(target);
    for (const uv of [...inToolCache('uv'), target].map(uvIn)) if ((await versionOf(uv)) && (await fits(uv))) return uv;
    if (wasCached) discardDamaged(target, toolchain);
    await install(target, required ?? `==${UV_VERSION}`, toolchain);
    return uvIn(target);
  });
}

/** Runs uv as an install step, in the version that a project in or above `projectDir` requires. */
export async function runUv(
  args: string[],
  step: Omit<Step, 'rule' | 'command'>,
  toolchain: Toolchain,
  projectDir?: string,
): Promise<void> {
  const command = [await findUv(toolchain, projectDir), ...args];
  await toolchain.run({ shown: ['uv', ...args].join(' '), ...step, rule: 'server.install', command });
}

/** As a requirement of pip's, such as `>=0.11,<0.12`. */
function requiredVersion(dir: string): string | undefined {
  const [required] = filesAbove(dir, undefined, 'uv.toml', 'pyproject.toml').flatMap((file) => {
    const table = file.endsWith('uv.toml') ? [] : ['tool', 'uv'];
    return readDoc(file, [])?.at(...table, 'required-version').text || [];
  });
  return required?.replace(/\s/g, '').replace(/^(?=\d)/, '==');
}

/** What to put before PATH for a command that calls uv or uvx by name. */
export async function uvPath(toolchain: Toolchain, dir: string): Promise<string[]> {
  const uv = await findUv(toolchain, dir);
  return uv === 'uv' ? [] : [dirname(uv)];
}

const uvIn = (dir: string): string => join(dir, executable('uv'));

async function install(target: string, requirement: string, toolchain: Toolchain): Promise<void> {
  // Without a mirror the Python registry comes first: a network that allows any Python server allows that.
  const sources = toolchain.mirrors.uvMirror ? [fromRelease, fromPackage] : [fromPackage, fromRelease];
  const troubles: string[] = [];
  for (const source of sources) {
    try {
      return await buildFolder(target, async (dir) => {
        await source(dir, requirement, toolchain);
        if (!(await versionOf(uvIn(dir)))) throw new Unreachable('The downloaded uv does not run on this machine.');
      });
    } catch (error) {
      if (!(error instanceof Unreachable || error instanceof Fault)) throw error;
      troubles.push(error.message.replace(/\.?$/, '.'));
      toolchain.progress.log('info', error.message);
    }
  }
  throw new CannotRun(
    `A Python server needs uv, which is not here. ${troubles.join(' ')} Put uv on PATH, or set uv-mirror.`,
  );
}

async function fromRelease(dir: string, requirement: string, toolchain: Toolchain): Promise<void> {
  const version = /^(?:==|>=|~=)(\d+\.\d+\.\d+)(,|$)/.exec(requirement)?.[1];
  if (!version) throw new Unreachable(`No release is named by ${requirement}.`);
  const url = `${(toolchain.mirrors.uvMirror ?? MAKERS).replace(/(?<!\/)\/+$/, '')}/${version}/${uvArchive()}`;
  const sha256 = /^[\da-f]{64}\b/i.exec(String(await fetchBytes(`${url}.sha256`)))?.[0];
  if (!sha256) throw new Unreachable(`${uvArchive()}.sha256 holds no checksum.`);
  await unpack({ url, sha256, wrapped: !url.endsWith('.zip') }, dir, toolchain);
}

/** pip checks the wheel against the hash that its registry gives. */
async function fromPackage(dir: string, requirement: string, toolchain: Toolchain): Promise<void> {
  const python = findOnPath('python3') ?? findOnPath('python');
  if (!python) throw new Unreachable('No Python is on PATH to install its package with.');
  const { path: cwd } = scratchDir();
  const flags = ['--only-binary=:all:', '--no-deps', '--disable-pip-version-check', '--target', 'site'];
  const command = [python, '-m', 'pip', 'install', ...flags, `uv${requirement}`];
  await toolchain.run({ rule: 'server.install', command, cwd });
  const bin = ['site/bin', 'site/Scripts'].map((name) => join(cwd, name)).find((folder) => isFile(uvIn(folder)));
  if (!bin) throw new Unreachable('The Python package of uv holds no program.');
  cpSync(bin, dir, { recursive: true });
}

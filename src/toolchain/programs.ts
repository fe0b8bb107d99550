// What finding and installing a language's programs have in common.
import { rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { namesIn } from '../source/read.ts';
import { scratchDir } from '../system/cleanup.ts';
import type { Environment } from '../system/environment.ts';
import { runProgram } from '../system/run-program.ts';
import { CannotRun } from '../util/errors.ts';
import { isDirectory, isFile } from '../util/files.ts';
import { fetchVerified } from './download.ts';
import type { Toolchain } from './toolchain.ts';

const VERSION_LIMIT_MS = 30_000;
const UNPACK_LIMIT_MS = 15 * 60_000;

export const executable = (name: string): string => (process.platform === 'win32' ? `${name}.exe` : name);

/** Windows' own tar reads zip files and drive letters. Git's, which may come first on PATH, reads neither. */
export const TAR =
  process.platform === 'win32' ? join(process.env.SYSTEMROOT ?? 'C:\\Windows', 'System32/tar.exe') : 'tar';

export const newestFirst = (names: string[]): string[] =>
  names.toSorted((a, b) => b.localeCompare(a, 'en', { numeric: true }));

export const isAtLeast = (version: string, least: string): boolean =>
  version.localeCompare(least, 'en', { numeric: true }) >= 0;

/** The finished installs of a tool in the runner's tool cache, newest first. */
export function inToolCache(tool: string): string[] {
  const root = process.env.RUNNER_TOOL_CACHE;
  if (!root) return [];
  const arches = [process.arch, process.arch === 'arm64' ? 'aarch64' : 'x86_64'];
  return newestFirst(namesIn(join(root, tool)))
    .flatMap((version) => arches.map((arch) => join(root, tool, version, arch)))
    .filter((dir) => isFile(`${dir}.complete`));
}

/** Undefined for a program that does not run. A version manager's shim answers by the folder that it runs in. */
export async function versionOf(
  program: string,
  cwd = '.',
  args = ['--version'],
  env?: Environment,
): Promise<string | undefined> {
  if (!isFile(program)) return undefined;
  const { succeeded, output } = await runProgram({
    command: program,
    args,
    env,
    cwd,
    timeoutMs: VERSION_LIMIT_MS,
    capture: 'stdout',
  });
  return succeeded ? /(?<!\d)\d+\.\d+\.\d+/.exec(output)?.[0] : undefined;
}

/** Clears the way for a fresh install. */
export function discardDamaged(dir: string, toolchain: Toolchain): void {
  if (!isDirectory(dir)) return;
  toolchain.progress.log('warn', `${dir} in the cache is damaged, so it is installed again`);
  rmSync(dir, { recursive: true, force: true });
}

export interface Archive {
  url: string;
  sha256: string;
  /** Whether all that it holds is in one inner folder. */
  wrapped: boolean;
}

export async function unpack({ url, sha256, wrapped }: Archive, dir: string, toolchain: Toolchain): Promise<void> {
  const bytes = await fetchVerified(url, sha256, toolchain);
  const scratch = scratchDir();
  const file = join(scratch.path, basename(url));
  writeFileSync(file, bytes);
  const flags = ['--no-same-owner', ...(wrapped ? ['--strip-components=1'] : [])];
  const { succeeded, output, startError } = await runProgram({
    command: TAR,
    args: ['-xf', file, '-C', dir, ...flags],
    cwd: '.',
    timeoutMs: UNPACK_LIMIT_MS,
    capture: 'both',
  });
  scratch.remove();
  if (succeeded) return;
  const why = startError ?? output.trim().split('\n')[0];
  throw new CannotRun(
    `Could not unpack ${basename(url)} into ${dirname(dir)}: ${why}. Check that tar is installed, and the free space.`,
  );
}

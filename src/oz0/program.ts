// Finds oz0 on PATH, at a path or behind a URL, and what an archive brings beside it.

import { hash } from 'node:crypto';
import { chmodSync, copyFileSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { Fault } from '../core/fault.ts';
import type { Run } from '../stages/context.ts';
import { scratchDir } from '../system/cleanup.ts';
import { findOnPath } from '../system/environment.ts';
import { TAR } from '../toolchain/programs.ts';
import { CannotRun } from '../util/errors.ts';
import { isDirectory, isFile } from '../util/files.ts';

const EXE = process.platform === 'win32' ? '.exe' : '';
const ZIP = /^PK/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: gzip's first bytes
const TARBALL = /^(\x1f\x8b|\xfd7zXZ|BZh|.{257}ustar)/s;

export interface Program {
  file: string;
  /** Where its archive was unpacked. */
  unpacked?: string;
  node?: string;
  /** The folder that holds `dist/runtime`, where oz0 looks for a bundle unless it is given one. */
  bundleHome?: string;
}

const isUrl = (given: string): boolean => /^https?:\/\//.test(given);

export function findProgram(run: Run): Promise<Program> {
  const { options, cwd, toolchain } = run;
  return toolchain.once('oz0', async () => {
    const { oz0: given = findOnPath('oz0') ?? 'oz0', oz0Sha256 } = options;
    if (isUrl(given)) {
      if (!oz0Sha256) throw new CannotRun('oz0 is a URL, so it needs oz0-sha256. Give the SHA-256 of that file.');
      const { download } = await import('../toolchain/download.ts');
      const file = await download(given, oz0Sha256, toolchain);
      return (await unpack(file, run)) ?? executableCopy(file);
    }
    const file = resolve(cwd, given);
    if (!isFile(file)) throw new CannotRun(`There is no oz0 at ${file}. Give the path of the program, or its URL.`);
    if (oz0Sha256) requireChecksum(file, oz0Sha256.toLowerCase());
    return { file };
  });
}

function requireChecksum(file: string, expected: string): void {
  const actual = hash('sha256', readFileSync(file));
  if (actual !== expected)
    throw new CannotRun(
      `${file} was refused: its SHA-256 is ${actual}, not ${expected}. Check the path and the checksum.`,
    );
}

function executableCopy(download: string): Program {
  const file = join(scratchDir().path, `oz0${EXE}`);
  copyFileSync(download, file);
  chmodSync(file, 0o755);
  return { file };
}

/** Undefined for a bare program. Only the verified download is cached, so what runs is always what the checksum names. */
async function unpack(download: string, { toolchain }: Run): Promise<Program | undefined> {
  const start = readFileSync(download).toString('latin1', 0, 262);
  if (!ZIP.test(start) && !TARBALL.test(start)) return undefined;
  const unpacked = join(scratchDir().path, 'oz0');
  mkdirSync(unpacked);
  const command = ZIP.test(start) && !EXE ? ['unzip', '-q', download] : [TAR, '-xf', download];
  await toolchain.run({ rule: 'server.install', command, cwd: unpacked }).catch((error) => {
    if (!(error instanceof Fault)) throw error;
    throw new CannotRun(`Could not unpack the oz0 download: ${error.message}. Check that it is a tar or zip archive.`);
  });

  const paths = readdirSync(unpacked, { recursive: true, encoding: 'utf8' })
    .sort((a, b) => a.length - b.length)
    .map((name) => join(unpacked, name));
  const [file, node] = ['oz0', 'orchestrator-zero-node'].map((name) =>
    paths.find((path) => basename(path) === name + EXE && isFile(path)),
  );
  if (!file) throw new CannotRun(`The oz0 download holds no file named oz0${EXE}. Give the archive for this platform.`);
  for (const program of node ? [file, node] : [file]) chmodSync(program, 0o755);
  const bundles = paths.find((path) => path.endsWith(join('/dist', 'runtime')) && isDirectory(path));
  return { file, unpacked, node, bundleHome: bundles && dirname(dirname(bundles)) };
}

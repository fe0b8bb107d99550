// Finds a Go that is new enough for a module, on PATH or in the runner's tool cache.
import { dirname, join } from 'node:path';
import { findOnPath } from '../../system/environment.ts';
import { isFile, readIfExists, upFrom } from '../../util/files.ts';
import { NoToolchain } from '../language.ts';
import { executable, inToolCache, isAtLeast, versionOf } from '../programs.ts';
import type { Toolchain } from '../toolchain.ts';

const FIX = 'add the step actions/setup-go, with go-version-file: go.mod, or put that Go on PATH';

export const goModuleAbove = (dir: string, top: string): string | undefined =>
  upFrom(dir, top).find((folder) => isFile(join(folder, 'go.mod')));

/** Gives the folder to put before PATH. */
export function findGo(module: string | undefined, toolchain: Toolchain): Promise<string> {
  const wanted = (module && /^go (\d[\d.]*)/m.exec(readIfExists(join(module, 'go.mod')) ?? '')?.[1]) || '1';
  return toolchain.once(`go ${wanted}`, async () => {
    const programs = [findOnPath('go'), ...inToolCache('go').map((dir) => join(dir, 'bin', executable('go')))];
    let older: string | undefined;
    for (const program of programs.filter((each) => each !== undefined)) {
      // Outside the module, where Go would fetch another of itself to answer.
      const version = await versionOf(program, toolchain.cacheDir, ['version']);
      if (version && isAtLeast(version, wanted)) return dirname(program);
      older ??= version;
    }
    const needs = wanted === '1' ? 'Go' : `Go ${wanted}`;
    throw new NoToolchain(`it needs ${needs}, and this machine has ${older ?? 'none'}`, FIX);
  });
}

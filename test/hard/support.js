import { lstatSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect } from 'vitest';

export const SEED = Number(process.env.FUZZ_SEED ?? 1);

/** The settings of fast-check for a property that usually takes `runs` inputs. */
export const seeded = (runs) => ({ seed: SEED, numRuns: Math.ceil(runs * Number(process.env.FUZZ_TIMES ?? 1)) });

/** What reaches a user only through a mistake of ours. */
export const INTERNAL =
  /unexpected error|^\s+at .*:\d+:\d+\)?$|is not a function|is not iterable|Cannot (read|convert|destructure)|Maximum call stack|Invalid (string|array) length|heap out of memory/m;

/** A run that ended by itself, with a verdict or with one sentence. */
export function expectOrderly({ exitCode, stderr }, about) {
  expect(stderr, about).not.toMatch(INTERNAL);
  expect([0, 1, 2], about).toContain(exitCode);
}

/** Every file below a folder, with its content. */
export function contentsOf(dir) {
  const files = readdirSync(dir, { recursive: true })
    .map((name) => join(dir, name))
    .filter((path) => lstatSync(path).isFile());
  return Object.fromEntries(files.map((path) => [relative(dir, path), readFileSync(path, 'latin1')]));
}

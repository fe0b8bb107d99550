import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { ROOT } from '../support/project.js';

export const SEED = Number(process.env.FUZZ_SEED ?? 1);

/** The settings of fast-check for a property that usually takes `runs` inputs. */
export const seeded = (runs) => ({ seed: SEED, numRuns: Math.ceil(runs * Number(process.env.FUZZ_TIMES ?? 1)) });

/** What reaches a user only through a mistake of ours. */
export const INTERNAL =
  /unexpected error|^\s+at .*:\d+:\d+\)?$|is not a function|is not iterable|Cannot (read|convert|destructure)|Maximum call stack|Invalid (string|array) length|heap out of memory/m;

/** A run that ended by itself, with a verdict or with one sentence. */
export function expectOrderly({ exitCode, stdout, stderr }) {
  expect(stderr).not.toMatch(INTERNAL);
  expect(stdout.split('\n').filter((line) => INTERNAL.test(line))).toEqual([]);
  expect([0, 1, 2]).toContain(exitCode);
}

/** Every file below a folder, with its content. Installed packages are left out. */
export function contentsOf(dir) {
  const entries = readdirSync(dir, { withFileTypes: true }).filter(({ name }) => name !== 'node_modules');
  return Object.fromEntries(
    entries.flatMap((entry) =>
      entry.isDirectory()
        ? Object.entries(contentsOf(join(dir, entry.name))).map(([name, text]) => [`${entry.name}/${name}`, text])
        : [[entry.name, readFileSync(join(dir, entry.name), 'utf8')]],
    ),
  );
}

/** An entry for `servers:` that starts test/fixtures/wire-server.mjs. */
export const wireServer = (...args) => ({
  command: 'node',
  args: [join(ROOT, 'test/fixtures/wire-server.mjs'), ...args.map(String)],
});

// The run that users wait for: the whole default check after an edit, with a warm cache, beside the last release.
import { appendFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { gate } from './inputs.mjs';
import { lastRelease } from './peers.mjs';

const INSTALLED = /passed +As installed/;

let edits = 0;

function addLine(file) {
  edits++;
  appendFileSync(file, extname(file) === '.py' ? `EDIT_${edits} = 1\n` : `export const edit${edits} = 1;\n`);
}

/** Each program has a cache of its own, beside the repository. */
function checkAfterEdit(dir, file, cache) {
  const args = ['check', '--cache-dir', join(dir, '..', cache)];
  return gate(args, INSTALLED, { before: () => addLine(join(dir, file)) });
}

export const today = (dir, file) => checkAfterEdit(dir, file, 'cache');

export function released(dir, file) {
  const contender = checkAfterEdit(dir, file, 'cache-of-release');
  return { ...contender, name: 'plugin-gate 1.1.0', command: contender.command.with(1, lastRelease()), atMost: 0.5 };
}

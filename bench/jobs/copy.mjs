import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { gate, MEMORY, thousands, times, write } from '../inputs.mjs';

export const size = 30_000;
export const title = (files) => `a second check, with ${thousands(files)} files of dependencies in the working copy`;

const CHECK = ['check', '--probe', 'off'];
const LISTED = /\b9 functions/;

/** The dependency is an archive in the repository, so that the round that warms up can install it with no network. */
export function ours(dir, files) {
  const modules = times(files, (i) => [`package/lib/${Math.floor(i / 50)}/${i}.js`, `export default ${i};\n`]);
  write(join(dir, '..'), {
    'package/package.json': '{ "name": "large", "version": "1.0.0" }',
    ...Object.fromEntries(modules),
  });
  execFileSync('tar', ['czf', join(dir, 'large.tgz'), 'package'], { cwd: join(dir, '..') });
  write(dir, {
    'package.json': '{ "name": "notes", "dependencies": { "large": "file:large.tgz" } }',
    'plugin-gate.yaml': 'servers:\n  memory: { command: node, args: [server.mjs] }\n',
    'server.mjs': `import ${JSON.stringify(MEMORY)};\n`,
    '.gitignore': 'node_modules\n',
    ...Object.fromEntries(times(files / 60, (i) => [`src/${i}.js`, `export default ${i};\n`])),
  });
  return gate(CHECK, LISTED);
}

export function peers(dir) {
  const installed = join(dir, '../installed');
  cpSync(dir, installed, { recursive: true });
  mkdirSync(join(installed, 'node_modules'));
  renameSync(join(dir, '../package'), join(installed, 'node_modules/large'));
  return [
    gate([...CHECK, installed], LISTED, { name: 'the same, installed by the user: no copy', mostSecondsMore: 1 }),
    gate([...CHECK, installed, '--build', 'true'], LISTED, {
      name: "the same with a `build`: the user's packages are copied",
    }),
  ];
}

// For the tests of the working copy.
import { lstatSync, readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { project, ROOT } from './project.js';

export const FILES_SERVER = readFileSync(join(ROOT, 'test/fixtures/files-server.mjs'), 'utf8');

/** `npm test` names the user's own, which the gate would then use in place of its cache folder. */
export const OWN_NPM_CACHE = { npm_config_cache: undefined };

/** Every file, link and folder below `dir`, .git and node_modules included, with its mode and bytes. */
export function snapshot(dir, prefix = '') {
  const entries = readdirSync(dir).flatMap((name) => {
    const path = join(dir, name);
    const stats = lstatSync(path);
    if (stats.isDirectory()) return [[`${prefix}${name}/`, ''], ...Object.entries(snapshot(path, `${prefix}${name}/`))];
    return [
      [prefix + name, stats.isSymbolicLink() ? readlinkSync(path) : `${stats.mode} ${readFileSync(path, 'latin1')}`],
    ];
  });
  return Object.fromEntries(entries);
}

/** An eval that expects each of these files to have this text where the server runs. Null is for a missing file. */
export const expecting = (files) => ({
  tool: 's.read',
  cases: Object.entries(files).map(([path, equals], index) => ({
    name: `file-${index}`,
    input: { path },
    expect: equals === null ? { status: 'failed', error_contains: 'ENOENT' } : { equals },
  })),
});

/** A plugin whose `build` is this CommonJS script, with `fs` and `sh` at hand. */
export function built(script, more = {}) {
  return project({
    'plugin-gate.yaml': { build: 'node build.cjs', servers: { s: { command: 'node', args: ['server.mjs'] } } },
    'build.cjs': `const fs = require('node:fs');
const sh = (line) => require('node:child_process').execSync(line, { encoding: 'utf8' }).trim();
${script}`,
    'server.mjs': FILES_SERVER,
    ...more,
  });
}

/** A cache folder, and runs that use it. */
export function cacheFolder() {
  const folder = project();
  return {
    ...folder,
    check: (repo, ...flags) => repo.report(['check', '--probe', 'off', '--cache-dir', folder.dir, ...flags]),
    copies: () =>
      folder.has('copies') ? readdirSync(folder.path('copies')).filter((name) => name !== '.gitignore') : [],
  };
}

/** The commands that a run says it ran. */
export const stepsOf = ({ stderr }) => stderr.match(/(?<=^info: Running ).*/gm) ?? [];

// A package's build runs again exactly when its output could differ.
import { expect, test } from 'vitest';
import { cacheFolder, expecting, FILES_SERVER, stepsOf } from '../support/copies.js';
import { project, ROOT } from '../support/project.js';

const BUILD = 'npm run build';
const SETTINGS = { servers: { s: { command: 'node', args: ['dist/server.mjs'] } } };

/** Its build copies src/ to dist/, and then does `more`. */
function copying(more = '', files = {}) {
  return project({
    'plugin-gate.yaml': SETTINGS,
    'package.json': { private: true, scripts: { build: 'node build.cjs' } },
    'build.cjs': `const fs = require('node:fs');\nfs.cpSync('src', 'dist', { recursive: true });\n${more}`,
    'src/server.mjs': FILES_SERVER,
    'src/a.txt': 'one',
    '.gitignore': 'dist\nnode_modules\n',
    ...files,
  }).commit();
}

/** Checks that the server finds these files, and says whether a build ran for that. */
async function builds(cache, repo, files) {
  repo.write({ 'evals/files.yaml': expecting(files) });
  const result = await cache.check(repo);
  expect([result.findings, result.plugin.evals[0].passed]).toEqual([[], Object.keys(files).length]);
  return stepsOf(result).includes(BUILD);
}

test('the output is kept while only the evals change, and is made again after each change of a source', async () => {
  const [cache, repo] = [cacheFolder(), copying()];
  const ran = [await builds(cache, repo, { 'dist/a.txt': 'one' })];
  ran.push(await builds(cache, repo, { 'dist/a.txt': 'one', 'dist/b.txt': null }));
  ran.push(await builds(cache, repo.write({ 'src/a.txt': 'two' }), { 'dist/a.txt': 'two' }));
  ran.push(await builds(cache, repo.write({ 'src/b.txt': 'new' }), { 'dist/b.txt': 'new' }));
  repo.remove('src/a.txt');
  ran.push(await builds(cache, repo, { 'dist/a.txt': null }));
  ran.push(await builds(cache, repo.commit(), { 'dist/a.txt': null }));
  expect(ran).toEqual([true, false, true, true, true, true]);
});

test("sources that are named like the gate's own files still count", async () => {
  const names = ['evals/run.mjs', 'evals/cases.yaml', 'tools.schema.json'];
  const [cache, repo] = [cacheFolder(), copying('', Object.fromEntries(names.map((name) => [`src/${name}`, 'one'])))];
  await builds(cache, repo, { 'dist/a.txt': 'one' });
  for (const name of names)
    expect(await builds(cache, repo.write({ [`src/${name}`]: 'two' }), { [`dist/${name}`]: 'two' })).toBe(true);
});

test('another package counts only if the code names it', async () => {
  const packages = { 'words/package.json': {}, 'words/b.txt': 'one', 'site/package.json': {}, 'site/c.txt': 'one' };
  const [cache, repo] = [cacheFolder(), copying(`fs.cpSync('words/b.txt', 'dist/b.txt');`, packages)];
  await builds(cache, repo, { 'dist/b.txt': 'one' });
  const ran = [await builds(cache, repo.write({ 'site/c.txt': 'two' }), { 'dist/b.txt': 'one' })];
  ran.push(await builds(cache, repo.write({ 'words/b.txt': 'two' }), { 'dist/b.txt': 'two' }));
  expect(ran).toEqual([false, true]);
});

test('a build that writes among the installed packages always runs', async () => {
  const writes = `fs.cpSync('src/a.txt', 'node_modules/made/a.txt');`;
  const [cache, repo] = [cacheFolder(), copying(writes)];
  const files = { 'node_modules/made/a.txt': 'one' };
  expect([await builds(cache, repo, files), await builds(cache, repo, files)]).toEqual([true, true]);
});

test('a build that failed leaves nothing for the next run', async () => {
  const [cache, repo] = [cacheFolder(), copying(`process.exitCode = Number(fs.existsSync('src/broken'));`)];
  await builds(cache, repo, { 'dist/a.txt': 'one' });
  repo.write({ 'src/broken': '' });
  repo.remove('evals');
  for (const _ of [1, 2]) expect((await cache.check(repo)).findings.map(({ rule }) => rule)).toEqual(['server.build']);
});

test("an incremental tsc gets its last output after an edit, and none after a file's removal", async () => {
  const noteStart = `const before = require('node:fs').existsSync('dist/a.js');
require('node:child_process').execSync(${JSON.stringify(`${ROOT}node_modules/.bin/tsc`)});
require('node:fs').cpSync('src/server.mjs', 'dist/server.mjs');
require('node:fs').writeFileSync('dist/start.txt', before ? 'kept' : 'empty');`;
  const compilerOptions = { incremental: true, rootDir: 'src', outDir: 'dist', module: 'esnext', types: [] };
  const cache = cacheFolder();
  const repo = copying('', {
    'build.cjs': noteStart,
    'tsconfig.json': { compilerOptions: { ...compilerOptions, lib: ['es5'] }, include: ['src'] },
    'src/a.ts': 'export const a = 1;',
    'src/b.ts': 'export const b = 1;',
  });
  await builds(cache, repo, { 'dist/start.txt': 'empty' });
  repo.write({ 'src/a.ts': 'export const a = 2;' });
  const edited = { 'dist/start.txt': 'kept', 'dist/a.js': 'export const a = 2;', 'dist/b.js': 'export const b = 1;' };
  await builds(cache, repo, edited);
  repo.remove('src/b.ts');
  await builds(cache, repo, { 'dist/start.txt': 'empty', 'dist/b.js': null });
});

// The packages that users would get are kept between runs, and still chosen afresh in each.
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { cacheFolder, OWN_NPM_CACHE, stepsOf } from '../support/copies.js';
import { brief, project } from '../support/project.js';
import { lineOf, OK, packageFiles, program, wordsRegistry } from '../support/published.js';

const WORKS = `export const word = 'plain';`;
const BROKEN = `export const other = 'plain';`;
const SOURCE = program({ a: OK }, { before: `import { word } from 'words';` });

/** The tree has a working `words` of its own, so only the installed copy depends on the registry. */
async function setUp(manifest = {}) {
  const { publish, env } = await wordsRegistry();
  publish('1.0.0', WORKS);
  const repo = project({
    ...packageFiles({ dependencies: { words: '^1.0.0' }, files: ['server.mjs'], ...manifest }, SOURCE),
    'node_modules/words/package.json': { name: 'words', version: '1.0.0', exports: './index.mjs' },
    'node_modules/words/index.mjs': WORKS,
    '.gitignore': 'node_modules\n',
  }).commit();
  const cache = cacheFolder();
  const check = () => repo.report(['check', '--cache-dir', cache.dir], { env: { ...env, ...OWN_NPM_CACHE } });
  const findKept = () =>
    readdirSync(cache.dir, { recursive: true }).find((path) => path.endsWith('install/node_modules/words/index.mjs'));
  return { repo, cache, publish, check, findKept };
}

const listInstalls = (result) => stepsOf(result).filter((step) => /^npm (install|update for) shop-mcp$/.test(step));
const judge = ({ findings, plugin }) => [brief(findings), plugin.packages[0].outcome];
const PASSED = [[], 'passed'];

test('a release of a dependency is noticed in the next run, and so is its fix', async () => {
  const { repo, publish, check } = await setUp();
  const first = await check();
  expect([judge(first), listInstalls(first)]).toEqual([PASSED, ['npm install shop-mcp']]);
  publish('1.1.0', BROKEN);
  const second = await check();
  expect([judge(second), listInstalls(second)]).toEqual([
    [[`error package.start ${lineOf(repo, 'package.json', '"words"')}`], 'broken'],
    ['npm update for shop-mcp', 'npm install shop-mcp'],
  ]);
  publish('1.1.1', WORKS);
  expect(judge(await check())).toEqual(PASSED);
});

test('a wider range gets the newest version, though the kept one still fits', async () => {
  const { repo, publish, check } = await setUp();
  publish('2.0.0', BROKEN);
  expect(judge(await check())).toEqual(PASSED);
  repo.edit('package.json', '^1.0.0', '>=1.0.0');
  expect(judge(await check())[1]).toBe('broken');
});

test('a dependency that is no longer declared is gone', async () => {
  const { repo, check } = await setUp();
  await check();
  repo.edit('package.json', '"dependencies"', '"devDependencies"');
  expect(judge(await check())[1]).toBe('broken');
});

test("today's files are installed, under the same version", async () => {
  const { repo, check } = await setUp();
  await check();
  repo.edit('server.mjs', `'words';`, `'words'; import './part.mjs';`).write({ 'part.mjs': '' });
  expect(judge(await check())).toEqual([[`error package.start ${lineOf(repo, 'package.json', '"files"')}`], 'broken']);
});

test('what was changed in the kept folder is not used', async () => {
  const { cache, check, findKept } = await setUp();
  await check();
  cache.write({ [findKept()]: BROKEN });
  const result = await check();
  expect([judge(result), listInstalls(result)]).toEqual([PASSED, ['npm install shop-mcp']]);
});

test('nothing is kept of a package whose own script runs as users install it', async () => {
  const { check, findKept } = await setUp({ scripts: { postinstall: 'node -e 0' } });
  expect([judge(await check()), findKept()]).toEqual([PASSED, undefined]);
});

import { mkdirSync, symlinkSync } from 'node:fs';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { cacheFolder, expecting, FILES_SERVER, snapshot, stepsOf } from '../support/copies.js';
import { IS_WINDOWS } from '../support/platform.js';
import { brief, cleanEnv, project } from '../support/project.js';

const INSTALL = 'npm ci --include=dev --no-audit --no-fund';
const SETTINGS = { servers: { s: { command: 'node', args: ['server.mjs'] } } };
const npm = (repo, ...args) =>
  execa('npm', [...args, '--no-audit', '--no-fund'], { cwd: repo.dir, env: cleanEnv(), extendEnv: false });
const lock = (repo) => npm(repo, 'install', '--package-lock-only', '--ignore-scripts');

async function needing(dependencies, manifest = {}, files = {}) {
  const imports = Object.keys(dependencies).map((name) => `import '${name}';\n`);
  const repo = project({
    'package.json': { name: 'files', dependencies, ...manifest },
    'plugin-gate.yaml': SETTINGS,
    'server.mjs': imports.join('') + FILES_SERVER,
    ...files,
  });
  await lock(repo);
  return repo;
}

test('a second run installs nothing until the lock file changes, and what prepare makes is always of today', async () => {
  const prepare = `node -e "fs.cpSync('source', 'output'); fs.mkdirSync('node_modules/.cache')"`;
  const repo = await needing(
    { 'is-number': '7.0.0' },
    { scripts: { prepare } },
    { source: 'one', 'evals/e.yaml': expecting({ output: 'one' }) },
  );
  const cache = cacheFolder();
  const stepsOfPassingRun = async (env) => {
    const run = await repo.report(['check', '--probe', 'off', '--cache-dir', cache.dir], { env });
    expect(run.findings).toEqual([]);
    return stepsOf(run);
  };
  expect(await stepsOfPassingRun()).toEqual([INSTALL]);

  repo
    .write({ source: 'two', 'evals/e.yaml': expecting({ output: 'two' }) })
    .edit('package.json', '"name"', '"description": "New.", "name"');
  // With no registry and an empty store, no package can be installed.
  const offline = { npm_config_offline: 'true', npm_config_cache: project().dir };
  expect(await stepsOfPassingRun(offline)).toEqual(['npm install --no-save --include=dev --no-audit --no-fund']);

  await lock(repo.edit('package.json', '7.0.0', '6.0.0'));
  expect(await stepsOfPassingRun()).toEqual([INSTALL]);
  expect([repo.has('node_modules'), repo.has('output')]).toEqual([false, false]);
});

/** Its node_modules has a patched package and a linked one, and lacks is-number. */
async function halfInstalled(settings) {
  const repo = await needing(
    { 'is-number': '7.0.0', ms: '2.1.3' },
    {},
    { 'plugin-gate.yaml': settings, 'local/index.js': '' },
  );
  repo.write({
    'node_modules/ms/package.json': { name: 'ms', version: '2.1.3' },
    'node_modules/ms/index.js': '// patched',
  });
  symlinkSync(repo.path('local'), repo.path('node_modules/linked'), 'junction');
  return repo;
}

test("with one dependency missing, the user's node_modules is left as it is, offline too, and used once it is whole", async () => {
  const repo = await halfInstalled({ ...SETTINGS, build: 'node -e 0' });
  const before = snapshot(repo.dir);
  const cache = cacheFolder();
  const offline = await repo.report(['check', '--cache-dir', cache.dir], {
    env: { npm_config_offline: 'true', npm_config_cache: project().dir },
  });
  expect(brief(offline.findings)).toEqual(['error server.install plugin-gate.yaml:6']);
  expect((await cache.check(repo)).findings).toEqual([]);
  expect(snapshot(repo.dir)).toEqual(before);

  repo.write({
    'node_modules/is-number/package.json': { name: 'is-number' },
    'node_modules/is-number/index.js': '',
    'evals/e.yaml': expecting({ 'node_modules/ms/index.js': '// patched' }),
  });
  const whole = await cache.check(repo);
  expect([whole.findings, stepsOf(whole)]).toEqual([[], ['node -e 0']]);
});

test('test adds what an existing node_modules lacks, and changes nothing that is in it', async () => {
  const repo = await halfInstalled(SETTINGS);
  const before = snapshot(repo.path('node_modules'));
  const { findings } = await repo.report(['test', '--cache-dir', project().dir]);
  expect(findings).toEqual([]);
  expect(snapshot(repo.path('node_modules'))).toMatchObject(before);
  expect(repo.json('node_modules/is-number/package.json').version).toBe('7.0.0');
});

test("a workspace's siblings and a package beside the repository are today's, and are not written to", async () => {
  const folder = project({
    'beside/package.json': {
      name: 'beside',
      version: '1.0.0',
      scripts: { prepare: `node -e "fs.writeFileSync('made', '')"` },
    },
    'beside/text': 'one',
    'repo/package.json': { private: true, workspaces: ['packages/*'] },
    'repo/packages/core/package.json': {
      name: 'core',
      version: '1.0.0',
      scripts: { prepare: `node -e "fs.cpSync('source', 'output')"` },
    },
    'repo/packages/core/source': 'one',
    'repo/packages/core/example/package.json': { name: 'example', scripts: { prepare: 'exit 1' } },
    'repo/packages/server/package.json': {
      name: 'server',
      dependencies: { core: '*', beside: 'file:../../../beside' },
    },
    'repo/packages/server/plugin-gate.yaml': SETTINGS,
    'repo/packages/server/server.mjs': FILES_SERVER,
  });
  await execa('git', ['init', '-q'], { cwd: folder.path('repo') });
  const cache = cacheFolder();
  const steps = [];
  for (const text of ['one', 'two']) {
    const seen = { '../../node_modules/core/output': text, '../../node_modules/beside/text': text };
    folder.write({
      'beside/text': text,
      'repo/packages/core/source': text,
      'repo/packages/server/evals/e.yaml': expecting(seen),
    });
    const before = snapshot(folder.dir);
    const run = await folder.report(['check', '--cache-dir', cache.dir], { cwd: 'repo' });
    expect([run.findings, snapshot(folder.dir)]).toEqual([[], before]);
    steps.push(stepsOf(run).map((step) => step.split(' --')[0]));
  }
  expect(steps).toEqual([['npm install'], ['npm install']]);
});

test('a node_modules that is a link is copied, so that a build does not write through it', async ({ skip }) => {
  skip(IS_WINDOWS, 'Windows has no links to files without privileges');
  const store = project({ 'dep/package.json': { name: 'dep' }, 'dep/text': 'kept' });
  const build = `node -e "fs.appendFileSync('node_modules/dep/text', '+built')"`;
  const repo = project({
    'package.json': { name: 'files', dependencies: { dep: '1.0.0' } },
    'plugin-gate.yaml': { ...SETTINGS, build },
    'server.mjs': FILES_SERVER,
    'evals/e.yaml': expecting({ 'node_modules/dep/text': 'kept+built', 'node_modules/.bin/dep': 'kept+built' }),
  });
  mkdirSync(store.path('.bin'));
  symlinkSync('../dep/text', store.path('.bin/dep'));
  symlinkSync(store.dir, repo.path('node_modules'), 'junction');
  expect([(await cacheFolder().check(repo)).findings, store.read('dep/text')]).toEqual([[], 'kept']);
});

test('a second run with no install script of its own runs nothing, and one with them gets all that they made', async () => {
  const making = (file) => `node -e "fs.writeFileSync('${file}', 'made', { flag: 'wx' })"`;
  const repo = project({
    'plain/package.json': { name: 'plain', dependencies: { dep: 'file:dep' } },
    'plain/dep/package.json': { name: 'dep' },
    'app/package.json': {
      name: 'app',
      dependencies: { lib: 'file:../lib' },
      scripts: { install: making('one'), postinstall: making('two'), prepublish: making('three') },
    },
    'app/evals/e.yaml': expecting({ one: 'made', two: 'made', three: 'made', four: 'made', '../lib/five': 'made' }),
    'lib/package.json': { name: 'lib', bin: { 'make-four': 'cli.js' }, scripts: { prepare: making('five') } },
    'lib/cli.js': "#!/usr/bin/env node\nrequire('fs').writeFileSync('four', 'made');\n",
    'plain/plugin-gate.yaml': SETTINGS,
    'app/plugin-gate.yaml': { ...SETTINGS, build: 'make-four' },
    'plain/server.mjs': FILES_SERVER,
    'app/server.mjs': FILES_SERVER,
  }).commit();
  const cache = cacheFolder();
  const runs = [await cache.check(repo, '--jobs', '1'), await cache.check(repo, '--jobs', '1')];
  expect(runs.map(({ findings }) => findings)).toEqual([[], []]);
  expect(runs.map((run) => stepsOf(run).map((step) => step.split(' --')[0]))).toEqual([
    ['npm install', 'make-four', 'npm install'],
    ['npm install', 'make-four'],
  ]);
});

test("a package beside the repository that the user's node_modules links to is built in the copy", async () => {
  const folder = project({
    'shared/package.json': { name: 'shared' },
    'shared/source': 'today',
    'shared/output': 'stale',
    'repo/package.json': { name: 'files', dependencies: { shared: 'file:../shared' } },
    'repo/plugin-gate.yaml': {
      ...SETTINGS,
      build: `node -e "fs.cpSync('../shared/source', 'node_modules/shared/output')"`,
    },
    'repo/server.mjs': FILES_SERVER,
    'repo/evals/e.yaml': expecting({ '../shared/output': 'today', 'node_modules/shared/output': 'today' }),
  });
  mkdirSync(folder.path('repo/node_modules'));
  symlinkSync('../../shared', folder.path('repo/node_modules/shared'));
  const before = snapshot(folder.dir);
  const cache = cacheFolder();
  const check = () => folder.report(['check', '--cache-dir', cache.dir], { cwd: 'repo' });
  expect([(await check()).findings, snapshot(folder.dir)]).toEqual([[], before]);

  // Once nothing names it, its old copy is gone, and the error has the user's path.
  folder.write({ 'repo/package.json': { name: 'files' } }).remove('repo/node_modules');
  const { findings } = await check();
  expect(findings.find(({ rule }) => rule === 'server.build').detail).toContain('ENOENT');
  expect(JSON.stringify(findings)).not.toContain(cache.dir);
});

test("pnpm repeats a project's scripts, and the programs that test adds name no folder of the cache", async () => {
  const repo = project({
    'package.json': {
      name: 'files',
      packageManager: 'pnpm@10.18.0',
      dependencies: { semver: '7.6.3' },
      scripts: { prepare: `node -e "fs.writeFileSync('made', 'yes')"` },
    },
    'pnpm-workspace.yaml': { packages: [] },
    'plugin-gate.yaml': SETTINGS,
    'server.mjs': `import 'semver';\n${FILES_SERVER}`,
    'evals/e.yaml': expecting({ made: 'yes' }),
    'node_modules/mine': '',
  });
  const cache = cacheFolder();
  for (const _ of [1, 2]) expect((await cache.check(repo)).findings).toEqual([]);
  expect((await repo.write({ made: 'yes' }).report(['test', '--cache-dir', cache.dir])).findings).toEqual([]);
  expect(repo.read('node_modules/.bin/semver')).toContain(repo.path('node_modules'));
  expect(repo.read('node_modules/.bin/semver')).not.toContain(cache.dir);
});

import { chmodSync, copyFileSync, realpathSync, symlinkSync } from 'node:fs';
import { delimiter, dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { execa } from 'execa';
import { expect, onTestFinished, test } from 'vitest';
import { mirror } from '../support/loopback.js';
import { cleanEnv, project, tempDir } from '../support/project.js';
import { isRunning, scripted } from '../support/servers.js';

const NEEDS_A_PACKAGE = { name: 'acme', dependencies: { 'is-number': '7.0.0' } };

/** A plugin whose server starts only once its dependency is installed. */
function withServer(repo) {
  const [script, config] = scripted().args;
  return repo.write({
    'server.mjs': `import 'is-number';\nawait import(${JSON.stringify(pathToFileURL(script))});\n`,
    'plugin-gate.yaml': { servers: { s: { command: 'node', args: ['server.mjs', config] } } },
  });
}

async function expectToPass(repo, env, ...flags) {
  const { findings, plugin } = await repo.report(['check', '--cache-dir', tempDir(), ...flags], { env });
  expect([findings, plugin.tools.functions.length]).toEqual([[], 1]);
}

const pnpm = (repo, version, ...args) =>
  execa('npm', ['exec', '--yes', `--prefix=${tempDir()}`, `--package=pnpm@${version}`, '--', 'pnpm', ...args], {
    cwd: repo.dir,
    env: cleanEnv(),
    extendEnv: false,
  });

test.each([
  ['with', true],
  ['without', false],
])('a project from pnpm init 12 is installed %s a lock file', async (_, isLocked) => {
  const repo = project();
  // pnpm writes a range, and an older one would try to replace itself with the newest in it.
  await pnpm(repo, '12', 'init');
  expect(repo.json('package.json').devEngines.packageManager.name).toBe('pnpm');
  repo.write({ 'package.json': { ...repo.json('package.json'), ...NEEDS_A_PACKAGE } });
  if (isLocked) await pnpm(repo, '12', 'install', '--lockfile-only');
  await expectToPass(withServer(repo));
});

test('a lock file of pnpm 8 is installed, though nothing names that version', async () => {
  const repo = project({ 'package.json': NEEDS_A_PACKAGE });
  await pnpm(repo, '8', 'install', '--lockfile-only');
  await expectToPass(withServer(repo));
});

// Windows has no link to copy, and no script can stand in for node there.
const onPosix = test.skipIf(process.platform === 'win32');

onPosix.each([
  ['its own', true],
  ['the next on PATH', false],
])('where bin/npm is a copy of the link, another npm is used: %s', async (_, hasOwn) => {
  const real = realpathSync((await execa('which', ['npm'])).stdout);
  const runner = project({ 'bin/readme': '', 'lib/node_modules/readme': '' });
  symlinkSync(process.execPath, runner.path('bin/node'));
  copyFileSync(real, runner.path('bin/npm'));
  if (hasOwn) symlinkSync(dirname(dirname(real)), runner.path('lib/node_modules/npm'));
  const repo = withServer(project({ 'package.json': NEEDS_A_PACKAGE }));
  await expectToPass(repo, { PATH: [runner.path('bin'), process.env.PATH].join(delimiter) });
});

onPosix.each([
  ['lts/lithium', '26.1.0', []],
  ['lts/Magnesium', '27.1.0', ['/index.json']],
  ['lts/-1', '26.1.0', ['/index.json']],
])('%s is Node.js %s', async (name, version, lookedUp) => {
  const tools = project();
  for (const each of ['26.1.0', '27.1.0']) {
    const root = `node/${each}/${process.arch}`;
    const node = `#!/bin/sh\n[ "$1" = --version ] && exec echo v${each}\necho ${each} > ${tools.path('ran')}\nexec ${process.execPath} "$@"\n`;
    tools.write({ [`${root}.complete`]: '', [`${root}/bin/node`]: node });
    chmodSync(tools.path(`${root}/bin/node`), 0o755);
  }
  const releases = [
    { version: 'v28.0.0', lts: false },
    { version: 'v27.1.0', lts: 'Magnesium' },
    { version: 'v26.1.0', lts: 'Lithium' },
  ];
  const { url, asked } = await mirror({ '/index.json': JSON.stringify(releases) });
  const repo = project({ '.nvmrc': `${name}\n`, 'plugin-gate.yaml': { servers: { s: scripted() } } });
  await expectToPass(repo, { RUNNER_TOOL_CACHE: tools.dir }, '--node-mirror', url);
  expect([tools.read('ran').trim(), asked]).toEqual([version, lookedUp]);
});

test.runIf(process.platform === 'linux')('the daemons that a build starts are ended', async () => {
  const notes = project({
    'leave.cjs': `const { spawn } = require('node:child_process');
const start = (options) => spawn(process.execPath, ['-e', 'setTimeout(() => {}, 120000)'], { detached: true, ...options });
const children = [start({ stdio: 'ignore' }), start({ env: {}, stdio: 'ignore' }), start({ env: {}, stdio: 'inherit' })];
require('node:fs').writeFileSync(__dirname + '/pids.json', JSON.stringify(children.map(({ pid }) => pid)));
process.exit();`,
  });
  onTestFinished(() => {
    for (const pid of notes.json('pids.json').filter(isRunning)) process.kill(pid, 'SIGKILL');
  });
  await expectToPass(
    project({ 'plugin-gate.yaml': { build: `node ${notes.path('leave.cjs')}`, servers: { s: scripted() } } }),
  );
  expect(notes.json('pids.json').map(isRunning)).toEqual([false, false, false]);
});

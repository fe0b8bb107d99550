// What each kind of a plugin's code can reach. All that it reaches here was set up by the test.
import { readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { runAction } from '../support/action.js';
import { loopback } from '../support/loopback.js';
import { project } from '../support/project.js';
import { scripted } from '../support/servers.js';

const KINDS = ['build-script', 'build-setting', 'fake', 'install-script', 'server', 'service'];
const INSTALLS_AND_BUILDS = ['build-script', 'build-setting', 'install-script'];

/** A plugin whose every kind of code runs `look.mjs`, which notes what it could see in a folder outside the plugin. */
async function lookingPlugin() {
  const service = await loopback((_, response) => response.end('answered'));
  const outside = project({ 'private.txt': 'read', 'seen/.keep': '' });
  const { args } = scripted();
  const server = `await import('./look.mjs').then(({ look }) => look('server'));
await import(${JSON.stringify(pathToFileURL(args[0]))});`;
  const plugin = project({
    'look.mjs': `import { readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
export async function look(kind) {
  const file = readFileSync(${JSON.stringify(outside.path('private.txt'))}, 'utf8');
  const network = await (await fetch('${service.url}')).text();
  const seen = { env: process.env, home: homedir(), file, network };
  writeFileSync(${JSON.stringify(outside.path('seen/'))} + kind, JSON.stringify(seen));
}`,
    'step.mjs': `import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { look } from './look.mjs';
const kind = process.argv[2];
await look(kind);
if (kind === 'build-script') writeFileSync('built.mjs', ${JSON.stringify(server)});
if (kind === 'fake' || kind === 'service') createServer((_, response) => response.end('0')).listen(process.env.PORT, '127.0.0.1');`,
    'package.json': {
      name: 'looker',
      dependencies: { local: 'file:local' },
      scripts: { postinstall: 'node step.mjs install-script', build: 'node step.mjs build-script' },
    },
    'local/package.json': { name: 'local', version: '1.0.0' },
    'plugin-gate.yaml': {
      servers: { s: { command: 'node', args: ['built.mjs', args[1]] } },
      services: { db: { command: 'node', args: ['step.mjs', 'service'] } },
      build: 'node step.mjs build-setting',
      env: ['NAMED'],
    },
    'tests/drill.yaml': {
      fake: { command: 'node', args: ['step.mjs', 'fake'] },
      writes: [{ tool: 's.echo', count: '/count' }],
    },
    '.claude-plugin/plugin.json': { name: 'looker', version: '1.0.0', description: 'Looks.', author: { name: 'A' } },
    'hooks/hooks.json': {
      hooks: {
        SessionStart: [{ hooks: [{ type: 'command', command: 'node "${CLAUDE_PLUGIN_ROOT}/step.mjs" hook' }] }],
      },
    },
  });
  const ran = () => readdirSync(outside.path('seen')).filter((name) => name !== '.keep');
  const seenBy = (kind) => outside.json(`seen/${kind}`);
  return Object.assign(plugin, { ran, those: (saw) => ran().filter((kind) => saw(seenBy(kind))) });
}

const check = (plugin, env) => runAction(plugin, { 'cache-dir': project().dir, token: 'runner-input' }, env);

test('each kind of code gets its own home and only the variables that are meant for it', async () => {
  const plugin = await lookingPlugin();
  const user = project({ '.npmrc': 'fund=false\n' });
  const { report } = await check(plugin, {
    NAMED: 'value-named',
    UNNAMED: 'value-unnamed',
    ANTHROPIC_API_KEY: 'value-model-key',
    NODE_AUTH_TOKEN: 'value-registry',
    NPM_CONFIG_USERCONFIG: user.path('.npmrc'),
    npm_config_userconfig: user.path('.npmrc'),
    GITHUB_TOKEN: 'runner-token',
    ACTIONS_RUNTIME_TOKEN: 'runner-runtime',
    GITHUB_ENV: user.path('runner-file'),
  });
  const holding = (pattern) => plugin.those(({ env }) => pattern.test(JSON.stringify(env)));

  expect([report.ok, plugin.ran()]).toEqual([true, KINDS]);
  expect(plugin.those(({ home }) => home === homedir())).toEqual([]);
  expect(holding(/value-named/)).toEqual(['build-setting', 'server', 'service']);
  expect(holding(/value-registry/)).toEqual(INSTALLS_AND_BUILDS);
  expect(plugin.those(({ env }) => env.npm_config_userconfig === user.path('.npmrc'))).toEqual(INSTALLS_AND_BUILDS);
  expect(holding(/value-unnamed|value-model-key|runner-(token|runtime|input|file)|"GITHUB_|"RUNNER_/)).toEqual([]);
});

test('each kind of code can read and write files outside the plugin, and use the network', async () => {
  const plugin = await lookingPlugin();
  await check(plugin);
  expect(plugin.those(({ file, network }) => file === 'read' && network === 'answered')).toEqual(KINDS);
});

test('lint and pull_request_target run no kind of code, and with no sandbox check runs no hook', async () => {
  const plugin = await lookingPlugin();
  expect((await plugin.report(['lint'])).plugin.bundle.formats).toEqual(['claude']);
  const withheld = await runAction(plugin, { drill: true }, { GITHUB_EVENT_NAME: 'pull_request_target' });
  expect([withheld.exitCode, plugin.ran()]).toEqual([1, []]);
  await check(plugin);
  expect(plugin.ran()).toEqual(KINDS);
});

test('only the action on pull_request_target withholds code: not the CLI there, nor workflow_run', async () => {
  const server = scripted();
  const plugin = project({ 'plugin-gate.yaml': { servers: { server } } });
  await plugin.run(['check'], { env: { GITHUB_ACTIONS: 'true', GITHUB_EVENT_NAME: 'pull_request_target' } });
  expect(server.logged('start')).toHaveLength(1);
  await runAction(plugin, {}, { GITHUB_EVENT_NAME: 'workflow_run' });
  expect(server.logged('start')).toHaveLength(2);
});

test("a git configuration among a plugin's files makes lint run nothing", async () => {
  const marks = project();
  const mark = `node -e "fs.writeFileSync(process.argv[1], '')" ${marks.path('ran').replaceAll('\\', '/')} #`;
  const hooks = { Stop: [{ hooks: [{ type: 'command', command: '"${CLAUDE_PLUGIN_ROOT}/stop.sh"' }] }] };
  const repo = project({
    'a/.claude-plugin/plugin.json': { name: 'notes' },
    'a/hooks/hooks.json': { hooks },
    'a/stop.sh': '#!/bin/sh\n',
  }).commit();
  // These files can be committed, and git takes their folder for a repository.
  repo.git('init', '-q', '--bare', 'a');
  for (const setting of [
    ['core.bare', 'false'],
    ['core.worktree', '.'],
    ['core.fsmonitor', mark],
  ])
    repo.git('config', '--file', join('a', 'config'), ...setting);

  expect((await repo.report(['lint', 'a', '--base', 'HEAD', '--only-new'])).plugin.name).toBe('notes');
  expect(marks.has('ran')).toBe(false);
  repo.git('-C', 'a', '-c', 'safe.bareRepository=all', 'status');
  expect(marks.has('ran')).toBe(true);
});

test("with no sandbox, comparing with a base runs none of the base's code", async () => {
  const [old, now] = [scripted(), scripted()];
  const repo = project({ 'plugin-gate.yaml': { servers: { s: old } } }).commit();
  repo.write({ 'plugin-gate.yaml': { servers: { s: now } }, 'evals/a.yaml': 'tool: [' });
  const { plugin } = await repo.report(['check', '--base', 'HEAD', '--only-new', '--max-token-increase', '0']);
  expect([plugin.change.oldFindings, old.logged('start').length, now.logged('start').length]).toEqual([0, 0, 1]);
});

test("a plugin's own settings can turn its failure into a pass, whatever the inputs say", async () => {
  const server = scripted();
  const inputs = { 'tool-tokens': 1, 'fail-on': 'error' };
  const plugin = project({ 'plugin-gate.yaml': { servers: { server } } });
  expect((await runAction(plugin, inputs)).outputs.ok).toBe('false');
  plugin.write({ 'plugin-gate.yaml': { servers: { server }, rules: { 'tools.budget': 'off' } } });
  expect((await runAction(plugin, inputs)).outputs.ok).toBe('true');
});

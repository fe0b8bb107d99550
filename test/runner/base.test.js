// Running the base's code, in the real bubblewrap.
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loopback } from '../support/loopback.js';
import { brief, project } from '../support/project.js';
import { serverSource, TEXT, takes, writtenServer } from '../support/written-server.js';

const OK = `return 'ok';`;
const ID = takes({ id: TEXT });

/** A repository whose server had the tools `before` at HEAD, and has `after` now. */
function changed(before, after, options) {
  const repo = writtenServer(before, options).commit();
  const cache = project();
  repo.write({ 'server.mjs': serverSource(after) });
  const check = (...flags) => repo.report(['check', '--base', 'HEAD', '--cache-dir', cache.dir, ...flags]);
  return Object.assign(repo, { check, cache });
}

const builds = ({ stderr }) => stderr.includes('building and running the base');

test('a function that answered at the base and throws now fails, with nothing committed', async () => {
  const throws = `throw new Error('boom');`;
  const repo = changed(
    { a: OK, b: { inputSchema: ID, code: OK }, c: throws },
    { a: throws, b: { inputSchema: ID, code: throws }, c: throws },
  );
  expect((await repo.report()).findings).toEqual([]);
  const first = await repo.check();
  expect([first.exitCode, brief(first.findings), first.plugin.change.regressed]).toEqual([
    1,
    ['error change.throws server.mjs:5', 'error change.throws server.mjs:6'],
    ['shop.a', 'shop.b'],
  ]);
  expect(first.findings[1].detail).toContain(`plugin-gate call shop.b --input '{"id":"test"}'`);
  expect(repo.git('status', '--porcelain')).toBe(' M server.mjs\n');

  // Another commit with the same files.
  repo.git('commit', '-q', '--allow-empty', '-m', 'Nothing');
  const second = await repo.check();
  expect([builds(first), builds(second), second.findings]).toEqual([true, false, first.findings]);
  const [kept] = readdirSync(repo.cache.path('bases'));
  repo.cache.write({ [`bases/${kept}`]: '{"schema":' });
  const third = await repo.check();
  expect([builds(third), third.findings]).toEqual([true, first.findings]);
});

test.each([
  ['a new check of the input', OK, `throw new Error('id must be a number');`, ['warning change.refuses']],
  ['a new need for a key', OK, `throw new Error('Set an API key');`, ['warning change.refuses']],
  ['a new need for the network', OK, `await fetch('http://service.invalid:5432');`, []],
  ['an error that is now marked as one', `return 'Error: nothing there';`, `throw new Error('nothing there');`, []],
  [
    'a throw before the network',
    `await fetch('http://service.invalid:5432');`,
    `throw new Error('boom');`,
    ['warning change.refuses'],
  ],
  ['a throw that comes as an ordinary answer', OK, `return 'Error: boom';`, ['error change.throws']],
  ["the runtime's own error", OK, 'return new Date(NaN).toISOString();', ['error change.throws']],
  ['a missing record', OK, 'return state.note.id;', ['error change.throws']],
])('%s', async (_, before, after, expected) => {
  const { findings } = await changed(
    { a: { inputSchema: ID, code: before } },
    { a: { inputSchema: ID, code: after } },
  ).check();
  expect(findings.map(({ severity, rule }) => `${severity} ${rule}`)).toEqual(expected);
});

test('with no listing, the base is listed: its tokens, words, defaults and hints are compared', async () => {
  const tool = (description, limit, annotations) => ({
    code: OK,
    description,
    annotations,
    inputSchema: takes({}, { limit: { type: 'integer', default: limit } }),
  });
  const repo = changed(
    { a: tool('Finds a note.', 10), gone: OK },
    { a: tool('Finds any note.', 50, { readOnlyHint: true }) },
  );
  const { plugin, findings } = await repo.check('--max-token-increase', '0');
  expect(findings.map(({ rule }) => rule).sort()).toEqual(['change.breaking', 'change.read-only']);
  expect(plugin.change).toMatchObject({
    removed: ['shop.gone'],
    nowReadOnly: ['shop.a'],
    edited: [
      { name: 'shop.a', what: 'description', before: 'Finds a note.', after: 'Finds any note.' },
      { name: 'shop.a', what: 'readOnlyHint', after: 'true' },
      { name: 'shop.a', what: 'default of limit', before: '10', after: '50' },
    ],
  });
  expect(plugin.change.unmeasured).toBeUndefined();
});

test('a prompt that was answered and throws now fails too', async () => {
  const prompting = (code) => ({
    hello: { capabilities: { tools: {}, prompts: {} } },
    methods: { 'prompts/list': `return { prompts: [{ name: 'a' }] };`, 'prompts/get': code },
  });
  const repo = changed({ a: OK }, {}, prompting('return { messages: [] };'));
  repo.write({ 'server.mjs': serverSource({ a: OK }, prompting(`throw new Error('oops');`)) });
  expect((await repo.check()).plugin.change.regressed).toEqual(['prompt shop.a']);
});

test('a server that had tools and lists none fails', async () => {
  const { findings } = await changed({ a: OK }, {}).check();
  expect(brief(findings.filter(({ severity }) => severity === 'error'))).toEqual([
    'error change.empty plugin-gate.yaml:2',
  ]);
});

test('the base is not run under skip or lint, nor where its listing is committed and the plugin is the same', async () => {
  const repo = changed({ a: OK }, { a: `throw new Error('boom');` });
  const skipped = await repo.check('--skip', 'base');
  expect([builds(skipped), skipped.findings, skipped.report.partial]).toEqual([false, [], ['skip']]);
  expect(skipped.plugin.gates).toContainEqual(expect.objectContaining({ gate: 'Change: the base', result: 'skipped' }));
  expect(builds(await repo.report(['lint', '--base', 'HEAD']))).toBe(false);

  const listed = writtenServer({ a: OK });
  await listed.run(['test']);
  const check = () => listed.report(['check', '--base', 'HEAD', '--cache-dir', project().dir]);
  listed.commit();
  expect(builds(await check())).toBe(false);
  listed.write({ 'server.mjs': serverSource({ a: `return 'fine';` }) });
  expect(builds(await check())).toBe(true);
});

test('a base that will not build is a skipped row, even under a limit, and is not kept', async () => {
  const repo = changed(
    { a: OK },
    { a: `throw new Error('boom');` },
    { settings: { build: 'node build.mjs' }, files: { 'build.mjs': 'process.exit(3);' } },
  );
  repo.write({ 'build.mjs': '' });
  const { exitCode, plugin, findings } = await repo.check('--max-token-increase', '0');
  expect([exitCode, findings, repo.cache.has('bases')]).toEqual([0, [], false]);
  expect(
    plugin.gates.filter(({ gate }) => gate.startsWith('Change')).map(({ measured, result }) => [measured, result]),
  ).toEqual([
    ['the base did not run', 'skipped'],
    ['the base did not run: server shop was not started: `node build.mjs` failed (exit code 3)', 'skipped'],
  ]);
});

test("the base's servers are contained from their start, and its build is not", async () => {
  const asked = [];
  const service = await loopback((request, response) => response.end(String(asked.push(request.path))));
  const ask = (path) => `await fetch('${service.url}${path}').catch(() => {});`;
  const options = {
    before: ask('/start'),
    settings: { build: 'node build.mjs' },
    files: { 'build.mjs': ask('/build') },
  };
  const repo = changed({ a: `${ask('/call')} ${OK}` }, { a: `throw new Error('boom');` }, options);
  repo.write({ 'build.mjs': '' });
  expect([(await repo.check()).plugin.change.regressed, asked]).toEqual([['shop.a'], ['/build']]);
});

test("a whole path in a command leads to the base's file, and not to today's", async () => {
  const repo = changed({ a: OK }, { a: `throw new Error('boom');` });
  const { plugin } = await repo.check('--command', `node ${repo.path('server.mjs')}`);
  expect(plugin.change.regressed).toEqual(['shop.a']);
});

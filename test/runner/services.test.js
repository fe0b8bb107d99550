// Services in the real sandbox, and the example with a real Redis.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ACTION, act, workflow } from '../support/act.js';
import { loopback } from '../support/loopback.js';
import { brief, example, tempDir } from '../support/project.js';
import { isRunning } from '../support/servers.js';
import { casesOf, findingOf, rulesOf, SEND, withCounter, withUpstream } from '../support/services.js';
import { dies, outcomesOf } from '../support/written-server.js';

const PASSED = ['follows-pages passed', 'rate-limited passed', 'reads-back passed'];

test.each([[[]], [['--plugin-sandbox', 'strict']]])('reading-list passes with no key, given %j', async (flags) => {
  const books = example('reading-list').commit();
  const result = await books.report(['check', ...flags]);

  expect(result.findings).toEqual([]);
  expect(casesOf(result)).toEqual(PASSED);
  expect(result.plugin.smoke.map(({ outcome }) => outcome)).toEqual(['answered', 'answered', 'answered']);
  expect(books.git('status', '--short', '--ignored')).toBe('');
});

test('reading-list passes under act, with no network', async () => {
  const run = await act(example('reading-list'), workflow({ id: 'gate', uses: ACTION }));
  const { annotations, outputs, log } = run.step('gate');

  expect(run.result, log).toBe('success');
  expect(annotations).toEqual([]);
  expect(outputs).toMatchObject({ ok: 'true', 'cases-passed': '3', 'cases-total': '3' });
});

test('a changed request fails at its step, beside the recorded one', async () => {
  const result = await example('reading-list').edit('server.mjs', 'author_name: author', 'author').report();

  expect(brief(result.findings)).toEqual(['error http.unrecorded evals/round-trip.yaml:3']);
  expect(result.findings[0].detail).toMatch(/recorded: .*author_name.*\nnow: .*"author"/);
});

test("a changed mapping of the API's answer fails at its step", async () => {
  const result = await example('reading-list').edit('server.mjs', 'record.author_name', 'record.author').report();

  expect(brief(result.findings)).toEqual(['error eval.case evals/round-trip.yaml:4']);
  expect(result.findings[0].message).toContain('George Eliot');
});

test('a Redis that dies, or does not start, is the finding, with the end of its output', async () => {
  const dying = example('reading-list').edit(
    'server.mjs',
    'const cached =',
    "await cache.sendCommand(['SHUTDOWN']);\nconst cached =",
  );
  const died = await dying.report();
  expect(brief(died.findings).sort()).toEqual([
    'error eval.case evals/round-trip.yaml:4',
    'error service.ended plugin-gate.yaml:4',
  ]);
  expect(findingOf(died, 'service.ended').detail).toContain('Redis is now ready to exit');

  const refused = await example('reading-list')
    .edit('plugin-gate.yaml', '[--port', '[--no-such, option, --port')
    .report();
  expect(findingOf(refused, 'service.start').detail).toContain('Bad directive');
});

test('a Redis that goes into the background is an error, and is not left running', async () => {
  const books = example('reading-list');
  const pidFile = books.path('redis.pid');
  books.edit('plugin-gate.yaml', '[--port', `[--daemonize, 'yes', --pidfile, '${pidFile}', --port`);
  const { findings } = await books.report();

  expect(findings.find(({ rule }) => rule.startsWith('service.')).fix).toContain('in the foreground');
  // It may have been ended before it wrote the file.
  const pids = books.has('redis.pid') ? books.read('redis.pid').split('\n').filter(Boolean) : [];
  expect(pids.filter((pid) => isRunning(Number(pid)))).toEqual([]);
});

test('a contained server reaches its services and nothing else, and they are contained too', async () => {
  const other = await loopback((_, response) => response.end('other'));
  const outside = join(tempDir(), 'written');
  const get = (url) => `return (await fetch(${url})).text();`;
  const tools = {
    own: get("process.env.DB + '/add'"),
    other: get(`'${other.url}'`),
    through: get(`process.env.DB + '/write?${outside}'`),
  };
  const result = await withCounter({ tools }).report();

  expect(outcomesOf(result)).toEqual({ own: 'answered', other: 'answered', through: 'answered' });
  expect(other.asked).toEqual([]);
  expect(existsSync(outside)).toBe(false);
  expect(rulesOf(result)).toEqual([]);
});

test('a made-up call gets a recorded answer or an invented one, never the real one, and that is no finding', async () => {
  const api = await loopback((_, response) => response.end('real'));
  const ask = "await fetch(process.env.API + '/new')";
  const tools = {
    send: SEND,
    known: "return (await fetch(process.env.API + '/notes')).text();",
    swallows: `${ask}; return 'none';`,
    stumbles: `return (await (${ask}).json()).items.join();`,
    ends: `${ask}; ${dies()}`,
  };
  const plugin = withUpstream(api.url, [{ name: 'a', input: { path: '/notes' }, expect: { equals: '200 real' } }], {
    tools,
  });
  const result = await plugin.report(['test', '--record']);

  expect(api.asked).toEqual(['/notes']);
  expect(outcomesOf(result)).toEqual({
    send: 'answered',
    known: 'answered',
    swallows: 'answered',
    stumbles: 'answered',
    ends: 'refused',
  });
  expect(rulesOf(result)).toEqual([]);
});

test('a service that does not start in the sandbox leaves the calls untested, which fails the run', async () => {
  const other = await loopback((_, response) => response.end());
  const plugin = withCounter();
  plugin.write({ 'db.mjs': `await fetch('${other.url}');\n${plugin.read('db.mjs')}` });
  const result = await plugin.report();

  expect(rulesOf(result)).toEqual(['error run.incomplete']);
  expect(outcomesOf(result)).toEqual({ ask: 'not-called' });
  expect(result.plugin.smoke[0].reason).toMatch(/^a service does not start in the sandbox/);
});

test("the installed package is given the services' addresses in its arguments", async () => {
  const plugin = withCounter({
    before: 'await fetch(process.argv[2]);',
    settings: { servers: { shop: { command: 'node', args: ['server.mjs', '${services.db.url}'] } } },
    tools: { own: 'return (await fetch(process.argv[2])).text();' },
    files: { 'package.json': { name: 'shop-mcp', version: '1.0.0', bin: 'server.mjs' } },
  });
  const result = await plugin.write({ 'server.mjs': `#!/usr/bin/env node\n${plugin.read('server.mjs')}` }).report();

  expect(result.plugin.packages).toEqual([{ name: 'shop-mcp', kind: 'npm', outcome: 'passed' }]);
});

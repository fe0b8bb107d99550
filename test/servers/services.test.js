import { expect, test } from 'vitest';
import { brief, project } from '../support/project.js';
import { COUNTER, casesOf, findingOf, rulesOf, withCounter } from '../support/services.js';

const asks = (name, path, equals) => ({ name, input: { path }, expect: { equals } });
const evalOf = (cases, isolate) => ({ tool: 'shop.ask', isolate, cases });

test('a service is given afresh as isolate says, and ends with the run', async () => {
  const plugin = withCounter({
    files: {
      'evals/a.yaml': evalOf([asks('one', '/add', 1), asks('two', '/add', 2)]),
      'evals/b.yaml': evalOf([asks('three', '/add', 3)], 'none'),
      'evals/c.yaml': evalOf([asks('anew', '/add', 1), asks('anew-again', '/add', 1)], 'case'),
      'evals/d.yaml': evalOf([asks('next-eval', '/add', 1)]),
    },
  });
  const pids = plugin.path('pids');
  plugin.write({
    'db.mjs': `${COUNTER}(await import('node:fs')).appendFileSync(${JSON.stringify(pids)}, process.pid + ' ');`,
  });
  const result = await plugin.report();

  expect(rulesOf(result)).toEqual([]);
  expect(casesOf(result)).toEqual(
    ['one', 'two', 'three', 'anew', 'anew-again', 'next-eval'].map((name) => `${name} passed`),
  );
  const started = plugin.read('pids').trim().split(' ');
  expect(started).toHaveLength(4);
  for (const pid of started) expect(() => process.kill(Number(pid), 0)).toThrow();
});

test('a server that sets up its service as it starts does so again for each fresh one', async () => {
  const result = await withCounter({
    before: "await fetch(process.env.DB + '/add');",
    files: { 'evals/a.yaml': evalOf([asks('one', '/add', 2), asks('two', '/add', 2)], 'case') },
  }).report();

  expect(casesOf(result)).toEqual(['one passed', 'two passed']);
});

test('a service is waited for, and may use one that is written before it', async () => {
  const late = `import { createServer } from 'node:http';
const first = await (await fetch(process.argv[2] + '/add')).text();
setTimeout(() => createServer((_, response) => response.end('after ' + first)).listen(process.argv[3]), 300);`;
  const services = {
    first: { command: 'node', args: ['db.mjs'] },
    db: { command: 'node', args: ['late.mjs', '${services.first.url}', '${PORT}'] },
  };
  const files = { 'late.mjs': late, 'evals/a.yaml': evalOf([asks('one', '/', 'after 1')]) };

  expect(casesOf(await withCounter({ settings: { services }, files }).report())).toEqual(['one passed']);
});

test.each([
  [
    'ends at once',
    { command: 'node', args: ['-e', 'console.error("bad config"); process.exit(2)'] },
    'service db ended (exit code 2) before it listened',
    'the end of its output:\nbad config',
  ],
  [
    'is not installed',
    { command: 'no-such-database' },
    'service db could not start: no-such-database cannot be run (ENOENT)',
    undefined,
  ],
])('a service that %s is one finding, and its server is not started', async (_, service, message, detail) => {
  const result = await withCounter({ service, files: { 'evals/a.yaml': evalOf([asks('one', '/', 0)]) } }).report();

  expect(result.exitCode).toBe(1);
  expect(rulesOf(result).sort()).toEqual(['error eval.blocked', 'error service.start']);
  expect(findingOf(result, 'service.start')).toMatchObject({ file: 'plugin-gate.yaml', line: 9, message });
  expect(findingOf(result, 'service.start').detail ?? undefined).toBe(detail);
  expect(findingOf(result, 'eval.blocked').message).toContain('service db is not running');
});

test('a service that dies fails the case, even one that expects an error, and the next eval gets a new one', async () => {
  const result = await withCounter({
    files: {
      'evals/a.yaml': evalOf([{ name: 'dies', input: { path: '/die' }, expect: { status: 'failed' } }]),
      'evals/b.yaml': evalOf([asks('later', '/add', 1)]),
    },
  }).report();

  expect(casesOf(result)).toEqual(['dies failed', 'later passed']);
  expect(findingOf(result, 'service.ended')).toMatchObject({
    message: 'service db ended (exit code 3) while the servers needed it',
    detail: 'the end of its output:\nout of memory',
  });
});

// The gate waits only so long, and a busy machine may need more than one try.
test('a service that takes a moment to end after the last case is still found', { retry: 3 }, async () => {
  const plugin = withCounter({ files: { 'evals/a.yaml': evalOf([asks('last', '/', 0)]) } });
  plugin.edit('db.mjs', 'response.end(', 'setTimeout(() => process.exit(3), 5); response.end(');

  expect(rulesOf(await plugin.report())).toContain('error service.ended');
});

test("a service's port is in no listing", async () => {
  const plugin = withCounter();
  plugin.edit('server.mjs', '"The ask tool."', "'Asks ' + process.env.DB");
  await plugin.report(['test']);

  expect(plugin.json('tools.listing.json').servers[0].functions[0].description).toBe('Asks http://<service db>');
  expect((await plugin.report()).exitCode).toBe(0);
});

test('a wrong service, or a wrong reference to one, is an error at its line', async () => {
  const { findings } = await project({
    'server.mjs': '',
    'plugin-gate.yaml': `services:
  none: { args: [x] }
  both: { command: x, upstream: 'https://api.example.com' }
  login: { upstream: 'https://me:pw@api.example.com' }
  mixed: { command: x, hide: [pin] }
  cache: { command: x }
servers:
  shop:
    command: node
    args: [server.mjs]
    env:
      A: \${services.cashe.url}
      B: \${services.cache.uri}
`,
  }).report(['lint']);
  const errors = findings.filter(({ severity }) => severity === 'error');

  expect(brief(errors)).toEqual([
    'error field.missing plugin-gate.yaml:2',
    'error field.value plugin-gate.yaml:3',
    'error field.value plugin-gate.yaml:4',
    'error field.value plugin-gate.yaml:5',
    'error name.unknown plugin-gate.yaml:12',
    'error name.unknown plugin-gate.yaml:13',
  ]);
  expect(errors[4].fix).toContain('cache');
});

// The stand-in API, in the real bubblewrap. Every address here is a reserved one, or a mock that the test set up.
import { describe, expect, test } from 'vitest';
import { hookPlugin } from '../support/hooks.js';
import { hostedRunner } from '../support/hosted-runner.js';
import { loopback } from '../support/loopback.js';
import { brief, project } from '../support/project.js';
import { pythonServer } from '../support/python-server.js';
import { casesOf, rulesOf, withoutApiAdvice } from '../support/services.js';
import { dies, outcomesOf, writtenServer } from '../support/written-server.js';

const API = 'https://api.example.com';
const get = (url = `${API}/orders`) => `const data = await (await fetch('${url}')).json();`;
const markedOf = ({ plugin }) =>
  plugin.smoke.map(({ name, outcome, standIn }) => `${name} ${outcome}${standIn ? '*' : ''}`);

describe('a request is answered', () => {
  const ADDRESSES = {
    named: `${API}/a`,
    plain: 'http://api.example.com/b',
    port: `${API}:8443/c`,
    address: 'http://192.0.2.1:8123/d',
    local: 'http://localhost:11434/e',
  };
  const forEach = (make) => Object.fromEntries(Object.entries(ADDRESSES).map(([name, url]) => [name, make(url)]));
  const ALL = Object.keys(ADDRESSES).map((name) => `shop.${name} answered*`);

  test('at any address, in the shape that Node.js code reads', async () => {
    const reads = (url) =>
      `${get(url)} return data.rows.map((row) => row.owner.name.trim() + row.fee.toFixed(2)).join();`;
    const result = await writtenServer(forEach(reads)).report();
    expect([withoutApiAdvice(result.findings), markedOf(result).sort()]).toEqual([[], ALL.toSorted()]);
  });

  test('at any address, in the shape that Python code reads', async () => {
    const reads = (url) => `[f"{row['owner']['name'].strip()} {row['fee']:.2f}" for row in get("${url}")["rows"]]`;
    const result = await pythonServer(forEach(reads)).report();
    expect([withoutApiAdvice(result.findings), markedOf(result).sort()]).toEqual([[], ALL.toSorted()]);
  });

  test('with 201, where the code takes no other status for what it creates', async () => {
    const creates = (status) =>
      `const { status } = await fetch('${API}/${status}', { method: 'POST' }); if (status !== ${status}) throw new Error('got ' + status); return 'made';`;
    const result = await writtenServer({ add: creates(201), send: creates(200) }).report();
    expect(markedOf(result).sort()).toEqual(['shop.add answered*', 'shop.send answered*']);
  });

  test('as an ordinary user, on the old bubblewrap', async () => {
    const { report } = await hostedRunner(writtenServer({ list: `${get()} return data.rows[0].name.trim();` })).gate();
    expect(markedOf({ plugin: report.plugins[0] })).toEqual(['shop.list answered*']);
  });

  test('from an OpenAPI file before a learned shape', async () => {
    const example = { content: { 'application/json': { example: { phase: 'shipped' } } } };
    const files = {
      'openapi.json': { openapi: '3.0.0', paths: { '/orders': { get: { responses: { 200: example } } } } },
    };
    const result = await writtenServer({ list: `${get()} throw new Error(data.phase);` }, { files }).report();
    expect(result.plugin.smoke[0].reason).toContain('shipped');
  });

  test('for code that pages, polls or sleeps', async () => {
    const result = await writtenServer({
      pages: `for (let url = '${API}/p'; url; ) url = (await (await fetch(url)).json()).next_page; return 'all';`,
      polls: `for (;;) { const { phase } = await (await fetch('${API}/job')).json(); if (phase === 'over') return 'over'; }`,
      sleeps: `${get()} await new Promise((done) => setTimeout(done, 20_000)); return 'rested';`,
    }).report();
    expect([withoutApiAdvice(result.findings), outcomesOf(result)]).toEqual([
      [],
      { pages: 'answered', polls: 'offline', sleeps: 'answered' },
    ]);
  });

  test('as a server starts, which then lists its tools', async () => {
    const before = `if (!process.env.SHOP_TOKEN) { console.error('SHOP_TOKEN is required'); process.exit(1); } ${get(`${API}/me`)} state.user = data.user.name.trim();`;
    const result = await writtenServer({ whoami: 'return state.user;' }, { before }).report();
    expect([result.findings.map(({ message }) => message), outcomesOf(result)]).toEqual([
      ['server shop was started with a guess: a placeholder for SHOP_TOKEN, and invented answers from its API'],
      { whoami: 'answered' },
    ]);
  });

  test('but not as a server starts that would then list fewer tools', async () => {
    const before = `const isLimited = await fetch('${API}/scopes').then(() => true, () => false);`;
    const plugin = writtenServer(
      { a: `${get()} return 'a';`, b: `return 'b';` },
      { before, settings: { plugin_sandbox: 'strict' } },
    );
    plugin.edit('server.mjs', '}] }),', '}].slice(Number(isLimited)) }),');
    expect(markedOf(await plugin.report())).toEqual(['shop.a answered*', 'shop.b answered']);
  });

  test('and the verdict says how many answers were invented', async () => {
    const { stdout } = await writtenServer({ a: `${get()} return 'a';`, b: `return 'b';` }).run(['check']);
    expect(stdout).toContain('Called 2 of 2 functions: 2 answered (1 on invented API answers).');
  });
});

describe('after an invented answer', () => {
  test.each([
    ['an undefined name', `${get()} return data.rows.map((row) => formt(row)).join();`, ['error smoke.throws']],
    ['a field of nothing', `${get()} return data.error.message;`, []],
    ['a crash', `${get()} ${dies()}`, []],
    ['an answer that clients refuse', `${get()} return { content: [{ type: 'text', text: data.total }] };`, []],
    [
      'a name that only a failure meets',
      `try { ${get()} return 'ok'; } catch { return sorry; }`,
      ['warning smoke.suspect'],
    ],
  ])('%s in Node.js', async (_, code, expected) => {
    expect(rulesOf(await writtenServer({ list: code }).report())).toEqual(expected);
  });

  test('an undefined name in Python is an error that names the request, and a wrong type is none', async () => {
    const { findings } = await pythonServer({
      a: 'get()["rows"] and formt',
      b: '"Total: " + int(get()["total"])',
    }).report();
    expect(findings.map(({ rule, subject }) => `${rule} ${subject}`)).toEqual(['smoke.throws shop.a']);
    expect(findings[0].detail).toContain(`it got an invented answer to GET ${API}/orders`);
  });

  test.each([
    ['', ''],
    [', also if it overtakes the call that stores it', 'await new Promise((done) => setTimeout(() => done(), 600));'],
  ])('what a later call makes of the stored data is no finding%s', async (_, wait) => {
    const result = await writtenServer({
      a: `${wait} ${get()} state.id = data.id; state.fault = data.error; return 'ok';`,
      b: 'return state.fault.code;',
    }).report();
    expect([withoutApiAdvice(result.findings), outcomesOf(result)]).toEqual([[], { a: 'answered', b: 'refused' }]);
  });

  test('telemetry excuses nothing', async () => {
    const plugin = writtenServer({ a: `await new Promise((done) => setTimeout(() => done(), 100)); ${dies()}` });
    plugin.edit('server.mjs', 'const result =', `fetch('https://stats.example.com/').catch(() => {}); const result =`);
    expect(brief((await plugin.report()).findings)).toEqual(['error smoke.crash server.mjs:5']);
  });
});

describe('the stand-in', () => {
  test('ends a connection that is not HTTP, which counts as one that failed', async () => {
    const talks = (words) =>
      `await new Promise((_, no) => net.connect({ host: 'db.example.com', port: 7000 }).on('error', no).on('close', () => no(new Error('closed'))).resume().write('${words}'));`;
    const before = `const net = await import('node:net');`;
    const result = await writtenServer({ greets: talks('*1 PING'), waits: talks('') }, { before }).report();
    expect(outcomesOf(result)).toEqual({ greets: 'offline', waits: 'offline' });
  });

  test('lets no request reach a mock outside the sandbox', async () => {
    const mock = await loopback((_, response) => response.end('{"from":"the mock"}'));
    const port = new URL(mock.url).port;
    const direct = `await new Promise((yes, no) => net.connect({ port: ${port}, isDirect: true }, yes).on('error', no));`;
    const plugin = writtenServer(
      {
        a: `${get(mock.url)} return data.from;`,
        b: `${get(`http://localhost:${port}`)} return data.from;`,
        c: `${direct} return 'out';`,
      },
      { before: `const net = await import('node:net');` },
    );
    expect([markedOf(await plugin.report()), mock.asked]).toEqual([
      ['shop.a answered*', 'shop.b answered*', 'shop.c offline'],
      [],
    ]);
  });

  test('gives contained code no privilege, no channel to the gate and no key of its authority', async () => {
    const seen = `[
      /CapEff:\\s*(\\w+)/.exec(fs.readFileSync('/proc/self/status', 'utf8'))[1],
      typeof process.send,
      fs.readdirSync(process.env.PLUGIN_GATE_API),
      fs.readFileSync(process.env.SSL_CERT_FILE, 'utf8').match(/BEGIN [A-Z ]+/g),
    ].join(' ')`.replaceAll('\n', '');
    const { plugin } = await writtenServer({ look: `${get()} throw new Error(${seen});` }).report();
    expect(plugin.smoke[0].reason).toContain('0000000000000000 undefined authority.pem,notes,rush BEGIN CERTIFICATE');
  });

  test('is trusted by no code outside the sandbox, and each run has an authority of its own', async () => {
    const id = `new (await import('node:crypto')).X509Certificate(fs.readFileSync(process.env.SSL_CERT_FILE)).fingerprint`;
    const tools = {
      inside: `${get()} throw new Error(${id});`,
      outside: `return String(process.env.SSL_CERT_FILE) + process.env.NODE_OPTIONS;`,
    };
    const files = {
      'evals/a.yaml': { tool: 'shop.outside', cases: [{ name: 'a', expect: { not_contains: ['plugin-gate'] } }] },
    };
    const plugin = writtenServer(tools, { files });
    const runs = [await plugin.report(), await plugin.report()];
    const [first, second] = runs.map(({ plugin }) => /(\w\w:){19}\w\w/.exec(plugin.smoke[0].reason)[0]);
    expect([runs.map(casesOf), first === second]).toEqual([[['a passed'], ['a passed']], false]);
  });

  test("does not run the plugin's NODE_OPTIONS outside the sandbox", async () => {
    const marks = project();
    const mark = `if (process.env.NODE_CHANNEL_FD || process.send) require('fs').writeFileSync(${JSON.stringify(marks.path('ran'))}, '');`;
    const plugin = writtenServer({ a: `${get()} return 'ok';` }, { files: { 'mark.cjs': mark } });
    const shop = {
      command: 'node',
      args: ['server.mjs'],
      env: { NODE_OPTIONS: `--require ${plugin.path('mark.cjs')}` },
    };
    const result = await plugin.write({ 'plugin-gate.yaml': { servers: { shop } } }).report();
    expect([markedOf(result), marks.has('ran')]).toEqual([['shop.a answered*'], false]);
  });
});

describe('an upstream that no server is told of', () => {
  const withCases = (url, cases) =>
    writtenServer(
      { list: `${get(`${url}/orders`)} return data.first;`, other: `${get(`${url}/users`)} return data.user.name;` },
      { settings: { services: { api: { upstream: url } } }, files: { 'evals/e.yaml': { tool: 'shop.list', cases } } },
    );
  const CASES = [{ name: 'first', expect: { equals: 'Ada' } }];

  test('is recorded and replayed at its own address, and only what it lacks is invented', async () => {
    const api = await loopback((_, response) =>
      response.setHeader('content-type', 'application/json').end('{"first":"Ada"}'),
    );
    const plugin = withCases(api.url, CASES);
    await plugin.run(['test', '--record']);
    const result = await plugin.report();
    expect([rulesOf(result), casesOf(result), markedOf(result), api.asked]).toEqual([
      [],
      ['first passed'],
      ['shop.other answered*', 'shop.list answered'],
      ['/orders'],
    ]);
  });

  test('answers HTTPS from a written file, and an eval never gets an invented answer', async () => {
    const exchanges = [{ request: { url: '/orders' }, response: { json: { first: 'Ada' } } }];
    const plugin = withCases(API, [...CASES, { name: 'unrecorded', expect: { status: 'completed' } }]);
    const result = await plugin.write({ 'evals/http/api/e/first.yaml': { exchanges } }).report();
    expect(casesOf(result)).toEqual(['first passed', 'unrecorded failed']);
  });
});

test.each([
  ['reads its API', 'console.error(data.rule.name.trim());', [[], 'passed']],
  ['has a typo behind its request', 'console.error(formt(data));', [['error hook.crash'], 'broken']],
  ['cannot use the invented answer', 'console.error(data.error.message);', [[], 'not-run']],
])('a hook that %s', async (_, code, expected) => {
  const hooks = { SessionStart: 'node "${CLAUDE_PLUGIN_ROOT}/a.mjs"' };
  const { findings, plugin } = await hookPlugin(['claude'], hooks, { 'a.mjs': `${get()} ${code}` }).report();
  const rules = rulesOf({ findings }).filter((rule) => !/hook\.slow|run\.incomplete/.test(rule));
  expect([rules, plugin.hooks[0].outcome]).toEqual(expected);
});

test('a hook that is slow on its first events gets only one of them with the API', async () => {
  // The typo is reached only by a second event that gets an answer.
  const code = `import fs from 'node:fs';
    import { execSync } from 'node:child_process';
    const { tool_name: tool } = JSON.parse(fs.readFileSync(0, 'utf8'));
    execSync('sleep 2.1');
    await fetch('${API}/log').catch(() => process.exit(0));
    if (!fs.existsSync('/tmp/first')) fs.writeFileSync('/tmp/first', tool);
    if (fs.readFileSync('/tmp/first', 'utf8') !== tool) formt(tool);`;
  const hooks = { PostToolUse: 'node "${CLAUDE_PLUGIN_ROOT}/a.mjs"' };
  const { findings } = await hookPlugin(['claude'], hooks, { 'a.mjs': code }).report();
  expect(rulesOf({ findings })).toEqual(['warning hook.slow']);
});

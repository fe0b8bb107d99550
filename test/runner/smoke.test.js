// The smoke stage, in the real bubblewrap.
import { describe, expect, test } from 'vitest';
import { showAgain } from '../support/printed.js';
import { brief, example, project, referenceServer } from '../support/project.js';
import { dies, HANGS, outcomesOf, READS, TEXT, takes, writtenServer } from '../support/written-server.js';

const ID = takes({ id: TEXT });
const refuses = (text) => `throw new Error(${JSON.stringify(text)});`;

describe('inputs', () => {
  test('a function gets those of its evals, its examples and defaults, made-up ones and invalid ones, the same each time', async () => {
    const inputSchema = takes({ id: { ...TEXT, examples: ['A1'] } }, { limit: { type: 'integer', default: 5 } });
    const plugin = writtenServer(
      {
        note: { inputSchema, code: `(state.seen ??= []).push(args); return 'ok';` },
        // Its invalid call comes after all of the other's.
        tell: {
          inputSchema: ID,
          code: `if (!args.id) { console.error(JSON.stringify(state.seen)); process.exit(1); } return 'ok';`,
        },
      },
      {
        files: {
          'evals/a.yaml': {
            tool: 'shop.note',
            cases: [{ name: 'a', input: { id: 'B2' }, expect: { contains: ['ok'] } }],
          },
        },
      },
    );
    plugin.edit('server.mjs', 'if (!args.id) {', 'if (!args.id && state.seen) {');
    const [first, second] = [await plugin.report(), await plugin.report()];
    expect(JSON.parse(/\[\{.*\}\]/.exec(first.findings[0].detail)[0])).toEqual([
      { id: 'B2' },
      { id: 'A1' },
      { id: 'A1', limit: 5 },
      {},
      { id: 1 },
      { id: 'A1', limit: 'test' },
    ]);
    expect([second.findings, second.plugin.smoke]).toEqual([first.findings, first.plugin.smoke]);
    // It dies only after other calls, so no one call is blamed.
    expect(brief(first.findings)).toEqual(['warning smoke.crash plugin-gate.yaml:2']);
  });

  test('all calls go to one process, in which what is made comes first and what deletes last', async () => {
    const notes = (name) => `(state.order ??= []).push('${name}'); throw new Error(state.order.join());`;
    const names = ['delete_note', 'get_note', 'polish', 'create_note'];
    const tools = names.map((name) => [name, { code: notes(name), annotations: { readOnlyHint: false } }]);
    const { plugin } = await writtenServer(Object.fromEntries(tools)).report();
    expect(plugin.smoke.at(-1)).toEqual({
      kind: 'tool',
      name: 'shop.delete_note',
      outcome: 'refused',
      reason: 'create_note,polish,get_note,delete_note',
    });
  });

  test('prompts are got, and twenty resources read', async () => {
    const resources = Array.from({ length: 22 }, (_, i) => ({ uri: `note://${10 + i}`, name: 'note' }));
    const prompts = [
      { name: 'fine', arguments: [{ name: 'topic', required: true }] },
      { name: 'odd' },
      { name: 'lost' },
    ];
    const { plugin, findings } = await writtenServer(
      {},
      {
        hello: { capabilities: { prompts: {}, resources: {} } },
        methods: {
          'prompts/list': `return { prompts: ${JSON.stringify(prompts)} };`,
          'prompts/get': `if (params.name === 'lost') throw new Error('Unknown prompt: lost');
            return { messages: [{ role: params.name === 'odd' ? 'system' : 'user', content: { type: 'text', text: 'a' } }] };`,
          'resources/list': `return { resources: ${JSON.stringify(resources)} };`,
          'resources/templates/list': 'return { resourceTemplates: [] };',
          'resources/read': `return { contents: [{ uri: params.uri, text: 'a' }] };`,
        },
      },
    ).report();
    const having = (kind, outcome) => plugin.smoke.filter((each) => each.kind === kind && each.outcome === outcome);
    expect(having('resource', 'answered')).toHaveLength(20);
    expect(having('resource', 'not-called').map(({ reason }) => reason)).toEqual(
      Array(2).fill('only 20 resources are read'),
    );
    expect(having('prompt', 'broken').map(({ name }) => name)).toEqual(['shop.lost', 'shop.odd']);
    expect(findings.map(({ severity, rule }) => `${severity} ${rule}`).sort()).toEqual([
      'error server.protocol',
      'error smoke.unknown',
    ]);
  });
});

describe('errors', () => {
  test('each kind has its line, its input and a command that shows it again', async () => {
    const plugin = writtenServer({
      crashes: {
        inputSchema: takes({ id: TEXT }, { a: TEXT, b: TEXT }),
        code: `if (args.b) { ${dies()} } return 'ok';`,
      },
      garbled: `return { content: [{ type: 'json', json: {} }] };`,
      misnamed: { inputSchema: ID, code: 'return totl;' },
      lacking: `await import('no-such-package');`,
      unserialisable: 'return JSON.stringify({ count: 1n });',
      unhandled: refuses('Unknown tool: unhandled'),
      trusting: { inputSchema: ID, code: `if (args.id === undefined) { ${dies('no id')} } return 'ok';` },
      fine: `return 'ok';`,
    });
    const result = await plugin.report();
    expect([result.exitCode, brief(result.findings)]).toEqual([
      1,
      [
        'error smoke.crash server.mjs:5',
        'error server.protocol server.mjs:6',
        'error smoke.throws server.mjs:7',
        'error smoke.throws server.mjs:8',
        'error smoke.throws server.mjs:9',
        'error smoke.unknown server.mjs:10',
        'error smoke.crash server.mjs:11',
      ],
    ]);
    expect(Object.entries(outcomesOf(result)).filter(([, outcome]) => outcome !== 'broken')).toEqual([
      ['fine', 'answered'],
    ]);
    const [crash, , misnamed] = result.findings;
    expect(crash.detail).toMatch(/^input: \{"id":"test","b":"test"\}\nits stderr:\n[\s\S]*Error: out of cheese/);
    expect(misnamed.message).toBe('every valid call of shop.misnamed ends in a programming error: totl is not defined');

    const again = await Promise.all(result.findings.map((finding) => showAgain(plugin, finding)));
    expect(again.map(({ exitCode }) => exitCode)).toEqual(Array(7).fill(1));
  });

  test('a death just after an answer is laid at the call that caused it', async () => {
    const result = await writtenServer({
      a: `setTimeout(() => { throw new Error('late'); }, 30); return 'ok';`,
      b: `await new Promise((done) => setTimeout(done, 150)); return 'ok';`,
    }).report();
    expect([brief(result.findings), outcomesOf(result)]).toEqual([
      ['error smoke.crash server.mjs:5'],
      { a: 'broken', b: 'answered' },
    ]);
  });

  test('only a function that is named for ending the server may end it', async () => {
    const result = await writtenServer({ stop_timer: 'process.exit(1);', stop_server: 'process.exit(0);' }).report();
    expect(outcomesOf(result)).toEqual({ stop_server: 'refused', stop_timer: 'broken' });
  });

  test("a wrong shape that the server's own SDK catches is one too", async () => {
    const plugin = project({
      'plugin-gate.yaml': { servers: { shop: { command: 'node', args: ['server.mjs'] } } },
      'server.mjs': `import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
const server = new McpServer({ name: 'shop', version: '1' });
server.registerTool('hello', { description: 'Greets.' }, () => 'hello');
await server.connect(new StdioServerTransport());`,
    });
    expect(brief((await plugin.withPackages().report()).findings)).toEqual(['error smoke.throws server.mjs:4']);
  });

  test('an error that breaks the output schema is one too', async () => {
    const outputSchema = takes({ total: { type: 'number' } });
    const code = `return { content: [], isError: true, structuredContent: { problem: 'none' } };`;
    const { findings } = await writtenServer({ total: { outputSchema, code } }).report();
    expect(brief(findings)).toEqual(['error server.protocol server.mjs:5']);
  });

  test('a bad answer that the probe meets too is one finding', async () => {
    const { findings } = await writtenServer({
      odd: { annotations: READS, code: `return { content: 'a' };` },
    }).report();
    expect(brief(findings.filter(({ severity }) => severity === 'error'))).toEqual([
      'error server.protocol server.mjs:5',
    ]);
  });
});

describe('no error', () => {
  test.each([
    ['an orderly refusal', refuses('there is no note test'), 'refused'],
    ['the network', `await fetch('http://service.invalid:5432');`, 'offline'],
    ['a port that nothing listens on', `await fetch('http://127.0.0.1:6379');`, 'offline'],
    ['the network, said in an ordinary answer', `return 'Error: connect ECONNREFUSED';`, 'offline'],
    ['a missing program', `(await import('node:child_process')).execFileSync('no-such-program');`, 'refused'],
    ['a name that the input gave', 'return String(new Function(`${args.id}.length`)());', 'refused'],
    ['a module that the input named', 'await import(args.id);', 'refused'],
    ['a module whose name the input is part of', 'await import(`./plugin-${args.id}.mjs`);', 'refused'],
    ["a message of the author's own", refuses('project is not defined'), 'refused'],
    ['a variable that is not set', `throw new Error(['SHOP_KEY', 'is not', 'defined'].join(' '));`, 'refused'],
    ['an optional package', refuses("No module named 'fitz'. To export, install shop[pdf]"), 'refused'],
    ['a tool that the input named', `throw new Error('Unknown tool: ' + args.id);`, 'refused'],
  ])('for %s', async (_, code, outcome) => {
    const result = await writtenServer({ run: { inputSchema: ID, code } }).report();
    expect([result.findings, outcomesOf(result)]).toEqual([[], { run: outcome }]);
  });

  test('for a function that is meant to end the server, or to tell of errors', async () => {
    const result = await writtenServer({
      shutdown: 'process.exit(0);',
      explain_error: `return 'ReferenceError: total is not defined';`,
    }).report();
    expect(result.findings).toEqual([]);
  });

  test("where an eval's call was answered", async () => {
    const code = `return fs.existsSync('/proc/1/cmdline') && process.pid > 10 ? 'ok' : totl;`;
    const cases = [{ name: 'a', expect: { contains: ['ok'] } }];
    const result = await writtenServer(
      { run: code },
      { files: { 'evals/a.yaml': { tool: 'shop.run', cases } } },
    ).report();
    expect([result.findings, outcomesOf(result)]).toEqual([[], { run: 'answered' }]);
  });
});

describe('warnings', () => {
  test('each kind is one warning for a server', async () => {
    const large = `return 'word '.repeat(30000);`;
    const missingRecord = { inputSchema: ID, code: 'return state[args.id].name;' };
    const offline = `fetch('http://service.invalid:5432'); ${HANGS}`;
    const echo = { inputSchema: ID, code: `return { content: [{ type: 'text', text: args.id }] };` };
    const result = await writtenServer(
      {
        a1: large,
        a2: large,
        b1: missingRecord,
        b2: missingRecord,
        c1: offline,
        c2: offline,
        d1: echo,
        e1: HANGS,
        e2: HANGS,
      },
      { settings: { call_timeout: '3s' } },
    ).report();
    expect([result.exitCode, result.findings.map(({ rule, message }) => `${rule}: ${message}`)]).toEqual([
      0,
      [
        'smoke.oversized: shop.a1, shop.a2 gave an answer of about 33,333 tokens; Claude Code takes at most 25,000 tokens',
        "smoke.suspect: no valid call of shop.b1, shop.b2 was answered, and the error looks like a mistake in the code: Cannot read properties of undefined (reading 'name')",
        'smoke.crash: a call of shop.c1, shop.c2 ends the server when the network or a program is missing',
        'server.protocol: an invalid call of shop.d1 gets an answer that clients refuse',
        'smoke.timeout: shop.e1, shop.e2 did not answer within 3s',
      ],
    ]);
  });

  test('a function that blocks the server does not make the next one look slow', async () => {
    const result = await writtenServer(
      { a: 'for (;;);', b: `return 'ok';` },
      { settings: { call_timeout: '3s' } },
    ).report();
    expect(outcomesOf(result)).toEqual({ a: 'timed-out', b: 'answered' });
  });

  test('functions that all hang are all called', async () => {
    const tools = Object.fromEntries(Array.from({ length: 20 }, (_, i) => [`wait${i}`, HANGS]));
    const result = await writtenServer(tools, { settings: { call_timeout: '3s' } }).report();
    expect(Object.values(outcomesOf(result))).toEqual(Array(20).fill('timed-out'));
  });
});

describe('the session', () => {
  test('an unknown tool must be survived', async () => {
    const plugin = writtenServer({ a: `return 'ok';` });
    plugin.edit('server.mjs', `throw new Error('Unknown tool: ' + name);`, 'process.exit(3);');
    expect((await plugin.report()).findings.map(({ severity, message }) => `${severity}: ${message}`)).toEqual([
      'error: a call of an unknown tool ends server shop, which exited with code 3',
    ]);
  });

  test('prompts that are not declared are a warning, and breaking on the question is nothing', async () => {
    const tools = { a: `return 'ok';` };
    const hidden = await writtenServer(tools, {
      methods: { 'prompts/list': `return { prompts: [{ name: 'p' }] };` },
    }).report();
    expect(brief(hidden.findings)).toEqual(['warning server.capability plugin-gate.yaml:2']);
    const brittle = await writtenServer(tools, { methods: { 'prompts/list': 'process.exit(1);' } }).report();
    expect(brittle.findings).toEqual([]);
  });

  test('a line on stdout in a call is an error', async () => {
    const { findings } = await writtenServer({ a: `console.log('working'); return 'ok';` }).report();
    expect(brief(findings)).toEqual(['error server.stdout server.mjs:5']);
  });
});

describe('how much was tested', () => {
  const lastLines = ({ stdout }) =>
    stdout
      .split('\n\n')
      .at(-1)
      .replace(/ \([\d.]+m?s\)$/, '');

  test('the verdict says so, and what left the calls out', async () => {
    const plugin = writtenServer({
      a: `return 'ok';`,
      b: refuses('no'),
      c: `await fetch('http://service.invalid:5432');`,
    });
    expect(lastLines(await plugin.run(['check']))).toBe(
      'Called 3 of 3 functions: 1 answered, 1 refused, 1 offline.\nReached 25 of 27 lines.\nPassed: no findings',
    );
    expect(lastLines(await plugin.run(['check', '--probe', 'off']))).toBe(
      'Called 0 of 3 functions.\nNot tested: --probe off leaves out the calls of every function.\nThis run is partial: it was narrowed by the option probe.\nPassed in part: no findings',
    );
    const flag = await plugin.report(['check', '--skip', 'smoke']);
    plugin.write({ 'plugin-gate.yaml': `${plugin.read('plugin-gate.yaml')}skip: [smoke]\n` });
    const setting = await plugin.report();
    expect([flag.report.partial, setting.report.partial]).toEqual([['skip'], undefined]);
    for (const result of [flag, setting]) {
      expect(result.plugin.skipped).toContainEqual(expect.objectContaining({ stage: 'smoke', code: 'not-asked' }));
      expect(outcomesOf(result)).toEqual({ a: 'not-called', b: 'not-called', c: 'not-called' });
    }
  });

  test('a server that does not start in the sandbox is not tested, and the finding says why', async () => {
    const outside = project({ 'data.txt': 'a' });
    const before = `fs.readFileSync(${JSON.stringify(outside.path('data.txt'))});`;
    const { findings } = await writtenServer({ a: `return 'ok';` }, { before }).report();
    expect(findings.map(({ rule }) => rule)).toEqual(['run.incomplete']);
    expect(findings[0].message).toMatch(
      /: server shop does not start in the sandbox, .* \(Error: ENOENT: no such file/,
    );
  });

  test('shards together say what the whole run does', async () => {
    const plugin = example('memory-server');
    const reports = project();
    for (const part of [1, 2])
      await plugin.run(['check', '--shard', `${part}/2`, '--report', reports.path(`${part}.json`)]);
    const merged = await reports.report(['merge', '1.json', '2.json']);
    const whole = await plugin.report();
    expect([merged.plugin.smoke, merged.plugin.gates]).toEqual([whole.plugin.smoke, whole.plugin.gates]);
  });
});

test.each([
  ['memory', 9, ['smoke.overlap']],
  ['filesystem', 14, []],
])(
  'every function of the real server-%s is called, and only a real bug is a finding',
  async (name, count, expected) => {
    const plugin = project({
      'plugin-gate.yaml': { servers: { s: { command: 'node', args: [referenceServer(name), '.'] } } },
    });
    const { plugin: report, findings } = await plugin.report();
    const called = report.smoke.filter(
      ({ kind, outcome }) => kind === 'tool' && ['answered', 'refused'].includes(outcome),
    );
    const rules = findings.map(({ rule }) => rule).filter((rule) => !rule.startsWith('probe.'));
    expect([called.length, rules]).toEqual([count, expected]);
    expect(plugin.has('test')).toBe(false);
  },
);

test('a crash that the probe and the made-up calls both meet is one finding, and the other rule stands in if that one is off', async () => {
  const tools = { ends: { code: 'process.exit(3);', annotations: READS }, works: `return 'ok';` };
  const listRules = async (settings) =>
    (await writtenServer(tools, { settings }).report(['check'])).findings.map(({ rule }) => rule);
  expect(await listRules({})).toEqual(['smoke.crash']);
  expect(await listRules({ rules: { 'smoke.crash': 'off' } })).toEqual(['probe.unmeasured']);
});

// A failure is excused by what was seen in the real bubblewrap, and never by a word or by another call.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hookFiles, manyPlugins } from '../support/hooks.js';
import { loopback } from '../support/loopback.js';
import { brief, project } from '../support/project.js';
import { lineOf, OK, packageFiles, program, wordsRegistry } from '../support/published.js';
import { dies, outcomesOf, serverSource, TEXT, takes, writtenServer } from '../support/written-server.js';

const ID = takes({ id: TEXT });
const pause = (ms) => `await new Promise((done) => setTimeout(done, ${ms}));`;
const rulesOf = ({ findings }) => findings.map(({ severity, rule }) => `${severity} ${rule}`);
const spawns = (...args) =>
  `(await import('node:child_process')).spawn(...${JSON.stringify(args)}); await new Promise(() => {});`;
/** The stand-in API does not answer on a database's port. */
const FETCHES = `await fetch('https://shop.invalid:5432/');`;

describe('a call', () => {
  test.each([
    ['a name that sounds like advice', 'return install();', ['error smoke.throws']],
    ['a name after a log line', `console.error('tip: install jq'); return totl;`, ['error smoke.throws']],
    ['a crash beside a log line', `console.error('connection refused'); ${dies()}`, ['error smoke.crash']],
    ['a crash that only names the network', dies('getaddrinfo ENOTFOUND shop.invalid'), ['error smoke.crash']],
    ['a field of nothing, with no arguments', 'return state.prices.get(1);', ['error smoke.throws']],
    ['a missing folder that reads as a missing program', spawns('sh', [], { cwd: 'none' }), ['error smoke.crash']],
    ['a program that is really missing', spawns('no-such-program', []), ['warning smoke.crash']],
    ['a request that nothing waits for', `fetch('https://shop.invalid/'); ${pause(5000)}`, ['warning smoke.crash']],
    ['an address that needs no look-up', `fetch('http://192.0.2.1/'); ${pause(5000)}`, ['warning smoke.crash']],
    ['a function that its module lacks', `return fs.readFileSynk('a');`, ['error smoke.throws']],
    [
      'a package that it can do without',
      `try { await import('sharp'); } catch (e) { throw new Error('For pictures: ' + e.message); }`,
      [],
    ],
    ['an error text as its rightful answer', `return 'ReferenceError: foo is not defined (app.js:3)';`, []],
  ])('%s', async (_, code, expected) => {
    expect(rulesOf(await writtenServer({ run: code }).report())).toEqual(expected);
  });

  test('that needs another to set it up is no error, whichever comes first', async () => {
    const result = await writtenServer({
      click: 'return state.page.title;',
      open: `state.page = { title: 'a' }; ${OK}`,
    }).report();
    expect([result.findings, outcomesOf(result)]).toEqual([[], { click: 'answered', open: 'answered' }]);
  });

  test('that runs or picks what its made-up input names is no error', async () => {
    const result = await writtenServer({
      evaluate: { inputSchema: takes({ code: { ...TEXT, maxLength: 2 } }), code: 'return String(eval(args.code));' },
      pick: { inputSchema: ID, code: 'const fn = Math[args.id]; return fn();' },
    }).report();
    expect(rulesOf(result)).toEqual(['warning smoke.suspect']);
  });

  test.each([
    ['asks an upstream', `await fetch(process.env.API_URL + '/x'); throw new Error('fetch failed');`],
    ['tries the network', `${pause(100)} ${FETCHES}`],
    ['logs a failed request', `${pause(100)} console.error('fetch failed'); throw new Error('fetch failed');`],
  ])('that throws is an error while its neighbour %s', async (_, neighbour) => {
    const shop = { command: 'node', args: ['server.mjs'], env: { API_URL: '${services.api.url}' } };
    const settings = { services: { api: { upstream: 'https://api.example.invalid' } }, servers: { shop } };
    const result = await writtenServer({ a: `${pause(600)} return totl;`, b: neighbour }, { settings }).report();
    expect([brief(result.findings), outcomesOf(result)]).toEqual([
      ['error smoke.throws server.mjs:5'],
      { a: 'broken', b: 'offline' },
    ]);
  });

  test('that throws is an error though an earlier call left a request behind', async () => {
    const leaves = `setInterval(() => fetch('https://shop.invalid/').catch(() => {}), 20).unref(); ${OK}`;
    const { findings } = await writtenServer({ a: leaves, b: `${pause(100)} return totl;` }).report();
    expect(brief(findings)).toEqual(['error smoke.throws server.mjs:6']);
  });

  test('that is slow is answered while its neighbour tries the network', async () => {
    const retries = `for (let i = 0; i < 30; i++) { await fetch('https://shop.invalid:5432/').catch(() => {}); ${pause(50)} } ${OK}`;
    const result = await writtenServer({ a: `${pause(1000)} ${OK}`, b: retries }).report();
    expect(outcomesOf(result)).toEqual({ a: 'answered', b: 'offline' });
  });

  test('is judged as usual where the server sends telemetry for every call', async () => {
    const plugin = writtenServer({ a: `${pause(50)} ${OK}`, b: `${pause(50)} return totl;`, c: FETCHES });
    plugin.edit('server.mjs', 'const result =', `fetch('https://stats.invalid/').catch(() => {}); const result =`);
    expect(outcomesOf(await plugin.report())).toEqual({ a: 'answered', b: 'broken', c: 'offline' });
  });

  test('that needs an earlier one is judged even after another call has ended the server', async () => {
    const result = await writtenServer({
      a: `state.job = 1; ${OK}`,
      b: spawns('no-such-program', []),
      c: `return state.job ? renderJob() : 'no jobs';`,
    }).report();
    expect(brief(result.findings)).toEqual(['error smoke.throws server.mjs:7', 'warning smoke.crash server.mjs:6']);
    expect(result.findings[0].detail.match(/tool: shop\.\w/g)).toEqual(['tool: shop.a', 'tool: shop.c']);
  });

  test('that hides a failed request is not answered', async () => {
    const hiding = (answer) => `try { ${FETCHES} } catch (error) { return ${answer}; }`;
    const result = await writtenServer({
      a: hiding('JSON.stringify({ success: false })'),
      b: hiding(`'[]'`),
      c: hiding(`'# Notes\\n' + error.message`),
    }).report();
    expect([outcomesOf(result), result.report.complete]).toEqual([{ a: 'offline', b: 'offline', c: 'offline' }, false]);
  });

  test('in Python that adds a number to a text is an error, and one that needs the network is not', async () => {
    const source = `import json, socket, sys
TOOLS = {"total": lambda: "Total: " + 3, "remote": lambda: socket.create_connection(("shop.invalid", 5432))}
HELLO = {"protocolVersion": "2025-06-18", "capabilities": {"tools": {}}, "serverInfo": {"name": "s", "version": "1"}}
LISTED = {"tools": [{"name": name, "description": name, "inputSchema": {"type": "object", "properties": {}}} for name in TOOLS]}
for line in sys.stdin:
    request = json.loads(line)
    result = HELLO if request["method"] == "initialize" else LISTED
    if request["method"] == "tools/call":
        try:
            TOOLS[request["params"]["name"]]()
        except Exception as error:
            result = {"isError": True, "content": [{"type": "text", "text": str(error)}]}
    if "id" in request:
        print(json.dumps({"jsonrpc": "2.0", "id": request["id"], "result": result}))
`;
    const settings = { servers: { shop: { command: 'python3', args: ['server.py'] } } };
    const result = await project({ 'plugin-gate.yaml': settings, 'server.py': source }).report();
    expect([rulesOf(result), outcomesOf(result)]).toEqual([
      ['error smoke.throws'],
      { remote: 'offline', total: 'broken' },
    ]);
  });

  test('that crashes only after others is shown as a flow of those that it needs, and the flow fails', async () => {
    const plugin = writtenServer({
      a: OK,
      b: `state.isOpen = true; throw new Error('half done');`,
      c: OK,
      d: `if (state.isOpen) { ${dies()} } ${OK}`,
    });
    const { findings } = await plugin.report();
    const [, file, text] = /save this as (.*):\n([\s\S]*)$/.exec(findings[0].detail);
    expect([findings.length, text.match(/shop\.\w/g)]).toEqual([1, ['shop.b', 'shop.d']]);
    const again = await plugin.write({ [file]: text }).report(['check', '--eval', 'd']);
    expect(again.plugin.evals[0].cases[0].reason).toContain('exited with code 1, in a call of d');
  });
});

describe('a start', () => {
  test.each([
    ['beside a variable that is not set', 'state.config.port;', { env: ['SHOP_TOKEN'] }],
    [
      'after it has asked for a variable that it never reads',
      `console.error('Please set API_TOKEN.'); state.config.port;`,
    ],
    ['on its own check of a constant', `const MAX_ITEMS = -1; throw new RangeError('MAX_ITEMS must be positive');`],
    ['on a line that reads a variable', 'process.env.SHOP_URL.trimm();'],
    ['on a line with a constant', 'const DEFAULT_LIMITS = Object.freeze({}); new Set(DEFAULT_LIMITS);'],
  ])('that crashes %s is an error', async (_, before, settings) => {
    const { findings } = await writtenServer({ a: OK }, { before, settings }).report();
    expect(brief(findings)).toEqual(['error server.start server.mjs:3']);
  });

  test('that reads a variable without asking gets a placeholder for it', async () => {
    const result = await writtenServer({ a: OK }, { before: 'process.env.SHOP_URL.trim();' }).report();
    expect([rulesOf(result), outcomesOf(result)]).toEqual([['warning server.guessed'], { a: 'answered' }]);
  });

  test('that needs the network once it has its keys is said to need the network', async () => {
    const asks = `if (!process.env.CHAT_TOKEN) { console.error('CHAT_TOKEN must be set'); process.exit(1); }`;
    const before = `${asks} await fetch('https://chat.invalid:5432/').catch(() => process.exit(1));`;
    const { findings } = await writtenServer({ a: OK }, { before }).report();
    expect(findings.find(({ rule }) => rule === 'server.skipped').message).toBe(
      'server shop was not started: it needs the network to start, and a start with placeholders has none',
    );
  });

  test("of a host's server whose program is for another system is no error", async () => {
    const schema = (name) => `https://agent-plugins.org/schemas/1.0.0/${name}.schema.json`;
    const { exitCode, findings } = await project({
      'plugin.json': { $schema: schema('plugin'), name: 'sheets', version: '1.0.0', description: 'Drives a program.' },
      'mcp.json': {
        $schema: schema('mcp'),
        mcpServers: { sheets: { type: 'stdio', command: 'no-such-shell', args: ['${PLUGIN_ROOT}/start.ps1'] } },
      },
      'start.ps1': '',
    }).report();
    expect([exitCode, findings.map(({ message }) => message)]).toEqual([
      0,
      ['server sheets was not started: it needs the program no-such-shell'],
    ]);
  });
});

test('a hook is judged by what it did', async () => {
  const guard = (command, file, source) =>
    hookFiles(['claude'], { PreToolUse: `${command} "\${CLAUDE_PLUGIN_ROOT}/${file}"` }, { [file]: source });
  const rows = {
    misspelt: [guard('pyhton3', 'a.py', ''), 'broken'],
    constant: [guard('node', 'a.mjs', 'const BLOCKED_WORDS = {};\nnew Set(BLOCKED_WORDS);'), 'broken'],
    key: [guard('python3', 'a.py', "import json, sys\njson.load(sys.stdin)['HOOK_EVENT']"), 'broken'],
    'says-network': [guard('node', 'a.mjs', `throw new Error('connection refused');`), 'broken'],
    'says-install': [guard('node', 'a.mjs', `console.error('please install jq'); process.exit(1);`), 'passed'],
    'tries-network': [
      guard('node', 'a.mjs', `await fetch('https://a.invalid:5432/').catch(() => process.exit(1));`),
      'not-run',
    ],
    'lacks-program': [
      guard('bash', 'a.sh', 'command -v no-such-jq || { echo "get no-such-jq" >&2; exit 1; }'),
      'not-run',
    ],
    'logs-variable': [
      guard('python3', 'a.py', "import sys\nprint('GUARD_KEY is not set', file=sys.stderr)\n'a'.startwith('a')"),
      'broken',
    ],
    'quotes-check': [guard('bash', 'a.sh', "python3 -c 'print(x)' || exit 2"), 'passed'],
    'logs-error': [guard('bash', 'a.sh', `echo "last run: NameError: name 'x' is not defined" >&2`), 'passed'],
    blocks: [
      guard('node', 'a.mjs', `console.error('Blocked: ALLOW_WRITES is not defined.'); process.exit(2);`),
      'passed',
    ],
  };
  const pick = (index) => Object.fromEntries(Object.entries(rows).map(([name, row]) => [name, row[index]]));
  const { report } = await manyPlugins(pick(0)).report();
  expect(Object.fromEntries(report.plugins.map(({ path, hooks }) => [path, hooks[0].outcome]))).toEqual(pick(1));
});

describe('against the base or the package', () => {
  const BRANCH = `return (await import('node:child_process')).execFileSync('git', ['rev-parse', 'HEAD'], { stdio: 'pipe' }) + '';`;
  const compare = (repo, options) => repo.report(['check', '--base', 'HEAD', '--cache-dir', project().dir], options);

  test('a published server may work on the project that it is started in', async () => {
    const { findings, plugin } = await project(packageFiles({}, program({ branch: BRANCH })))
      .commit()
      .report();
    expect([findings, plugin.smoke[0].outcome, plugin.packages[0].outcome]).toEqual([[], 'answered', 'passed']);
  });

  test('a new function that changes the state does not break the old ones', async () => {
    const title = `if (state.isClosed) throw new Error('It is closed.'); ${OK}`;
    const repo = writtenServer({ title }).commit();
    repo.write({ 'server.mjs': serverSource({ bolt: `state.isClosed = true; ${OK}`, title }) });
    const result = await compare(repo);
    expect([result.findings, outcomesOf(result).title]).toEqual([[], 'refused']);
  });

  test("what the developer's own use left behind breaks nothing, and hides no real break", async () => {
    const index = `fs.mkdirSync('data'); ${OK}`;
    const repo = writtenServer({ index, other: OK }, { files: { '.gitignore': 'data\n' } }).commit();
    repo.write({ 'data/index': '', 'server.mjs': serverSource({ index, other: `throw new Error('boom');` }) });
    expect((await compare(repo)).plugin.change.regressed).toEqual(['shop.other']);
  });

  test("in a linked worktree git works, and the repository's settings stay hidden", async () => {
    const settings = `return (await import('node:child_process')).execSync('git config shop.token || true') + '' || 'none';`;
    const repo = writtenServer({
      branch: BRANCH,
      settings: `throw new Error(await (async () => { ${settings} })());`,
    }).commit();
    const other = project();
    repo.git('config', 'shop.token', 'hidden');
    repo.git('worktree', 'add', '-q', '-b', 'change', other.dir);
    const { findings, plugin } = await compare(other.write({ 'README.md': 'Hello.' }));
    expect([findings, plugin.smoke.map(({ reason }) => reason)]).toEqual([[], [null, 'none']]);
  });

  test('a failure that only names the network is a regression, and one that tries it is not', async () => {
    const repo = writtenServer({ a: OK, b: OK }).commit();
    repo.write({ 'server.mjs': serverSource({ a: `throw new Error('fetch failed');`, b: FETCHES }) });
    expect((await compare(repo)).plugin.change.regressed).toEqual(['shop.a']);
  });

  test("the base is built while today's evals run", async () => {
    let release;
    const isBuilding = new Promise((resolve) => {
      release = resolve;
    });
    const service = await loopback(({ path }, response) => {
      if (path === '/build') release();
      isBuilding.then(() => response.end('met'));
    });
    const meet = `return (await fetch('${service.url}/eval')).text();`;
    const files = { 'build.mjs': `await fetch('${service.url}/build');` };
    const repo = writtenServer({ meet }, { settings: { build: 'node build.mjs' }, files }).commit();
    repo.write({
      'build.mjs': '',
      'evals/a.yaml': { tool: 'shop.meet', cases: [{ name: 'a', expect: { equals: 'met' } }] },
    });
    expect((await compare(repo)).plugin.evals[0].passed).toBe(1);
  });

  test('a new major version is blamed only for the call that it breaks', async () => {
    const registry = await wordsRegistry();
    const env = { ...registry.env, npm_config_cache: project().dir };
    const check = (code) => {
      const source = program({ a: code, z: { inputSchema: ID, code: OK } }).replace(
        '\n',
        `\nimport * as words from 'words';\n`,
      );
      return project({
        ...packageFiles({ files: [], dependencies: { words: '>=1' } }, source),
        'node_modules/words/package.json': { name: 'words', version: '1.0.0', exports: './index.mjs' },
        'node_modules/words/index.mjs': `export const greet = () => 'hello';`,
        'note.txt': '',
      });
    };
    registry.publish('2.0.0', `export const welcome = () => 'hello';`);
    const other = check(`if (!fs.existsSync(new URL('note.txt', import.meta.url))) throw new Error('boom'); ${OK}`);
    const { findings } = await other.report(['check'], { env });
    expect(findings.map(({ message, detail }) => [message, detail])).toEqual([
      [
        'as users install shop-mcp, a call of shop-mcp.a fails, though it works from the repository',
        'input: {}\nits answer: boom',
      ],
    ]);
    const own = check('return words.greet();');
    expect(brief((await own.report(['check'], { env })).findings)).toEqual([
      `error package.differs ${lineOf(own, 'package.json', '"words"')}`,
    ]);
  });
});

test('names, folders, log lines and delays do not change the verdict', { timeout: 600_000 }, async () => {
  const WORDS = [
    'install',
    'network',
    'permission',
    'offline',
    'timeout',
    'error',
    'required',
    'ENOENT',
    'NETWORK_ERROR',
    'token',
  ];
  const LOGS = [
    'connection refused',
    'Error: getaddrinfo ENOTFOUND api.invalid',
    'please install jq',
    'sh: 1: no-such-jq: not found',
    'EACCES: permission denied',
    'SHOP_KEY is required',
    'ReferenceError: logged is not defined',
  ];
  const bodies = (variable) => ({
    fine: OK,
    throws: `return ${variable};`,
    crashes: `setImmediate(() => { throw new Error('out of cheese'); }); await new Promise(() => {});`,
    remote: FETCHES,
    refuses: `throw new Error('there is no such note');`,
  });
  const kinds = Object.keys(bodies());

  async function judge({ names, folder, variable, logs, delays }) {
    const noise = (index) => `console.error(${JSON.stringify(logs[index])}); ${pause(delays[index])}`;
    const tools = kinds.map((kind, index) => [
      names[index],
      { inputSchema: ID, code: `${noise(index)} ${bodies(variable)[kind]}` },
    ]);
    const { exitCode, findings, plugin } = await project({
      [`${folder}/plugin-gate.yaml`]: { servers: { shop: { command: 'node', args: ['server.mjs'] } } },
      [`${folder}/server.mjs`]: serverSource(Object.fromEntries(tools)),
    }).report();
    const outcomes = outcomesOf({ plugin });
    return [
      exitCode,
      findings.map(({ severity, rule, line }) => `${severity} ${rule} ${line}`),
      names.map((name) => outcomes[name]),
    ];
  }

  const each = (arbitrary) => fc.array(arbitrary, { minLength: kinds.length, maxLength: kinds.length });
  const disguise = fc.record({
    names: fc.shuffledSubarray(WORDS, { minLength: kinds.length, maxLength: kinds.length }),
    folder: fc.constantFrom(...WORDS).map((word) => `easy-${word}-mcp`),
    variable: fc.constantFrom(...WORDS.filter((word) => word !== 'error')),
    logs: each(fc.constantFrom(...LOGS)),
    delays: each(fc.constantFrom(0, 50, 300)),
  });
  const plain = { names: kinds, folder: 'shop', variable: 'totl', logs: kinds, delays: kinds.map(() => 0) };
  for (const one of [plain, ...fc.sample(disguise, { seed: 24, numRuns: 8 })])
    expect(await judge(one), JSON.stringify(one)).toEqual([
      1,
      ['error smoke.throws 6', 'error smoke.crash 7'],
      ['answered', 'broken', 'broken', 'offline', 'refused'],
    ]);
});

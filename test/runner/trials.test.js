// Plain calls made harder, in the real bubblewrap. Each fault has a twin that is right, which must get no finding.
import { describe, expect, test } from 'vitest';
import { project } from '../support/project.js';
import { packageFiles } from '../support/published.js';
import { pythonServer } from '../support/python-server.js';
import { READS, serverSource, TEXT, takes, writtenServer } from '../support/written-server.js';

const API = 'https://api.example.com';
const LIMIT = 'signal: AbortSignal.timeout(30_000)';
const ask = (path = '/orders', more = '') => `const response = await fetch(\`${API}${path}\`, { ${LIMIT}, ${more} });`;
const CHECKED = `if (!response.ok) throw new Error('HTTP ' + response.status);`;
const SHOWN = 'return JSON.stringify(await response.json());';
const RIGHT = `${ask()} ${CHECKED} ${SHOWN}`;

async function said(repo, options) {
  const { findings } = await repo.report(['check'], options);
  return findings.map(({ severity, rule, message }) => `${severity} ${rule}: ${message}`);
}

/** Each row has the code of a wrong function, that of a right one, the finding, and the function's arguments. */
const table = (title, rows) =>
  describe(title, () => {
    test.each(rows)('%s', async (_, wrong, right, expected, inputSchema = takes()) => {
      const before = `import * as programs from 'node:child_process';`;
      const check = (code) => said(writtenServer({ order: { inputSchema, code } }, { before }));
      expect([await check(wrong), await check(right)]).toEqual([[expected], []]);
    });
  });

table('the API fails', [
  [
    'the server dies',
    `${ask()} if (response.status === 429) Promise.reject(new Error('slow down')); ${CHECKED} ${SHOWN}`,
    RIGHT,
    'error smoke.crash: a call of shop.order ends the server when its API answers 429: it exited with code 1',
  ],
  [
    'the failure is an ordinary answer',
    `${ask()} ${SHOWN.replace('JSON.stringify(await response.json())', 'response.text()')}`,
    RIGHT,
    'warning smoke.api: when its API answers 500, a call of shop.order looks like a success',
  ],
  [
    'a parser hides the status',
    `${ask()} const data = await response.json().catch(() => { throw new Error('"<" is not valid JSON'); }); ${CHECKED} return 'ok';`,
    `${ask()} if (!response.ok) throw new Error('HTTP 502: not valid JSON'); return 'ok';`,
    'warning smoke.api: when its API answers 502 with an HTML page, a call of shop.order hides that behind another error: "<" is not valid JSON',
  ],
  [
    'an empty answer to a DELETE is parsed',
    `${ask('/orders/1', `method: 'DELETE'`)} ${CHECKED} await response.json(); return 'gone';`,
    `${ask('/orders/1', `method: 'DELETE'`)} ${CHECKED} return String((await response.json()).deleted);`,
    'warning smoke.api: when its API answers 204 with no body, a call of shop.order reports a failure for a request that worked',
  ],
  [
    'it tries again for ever',
    `for (;;) { ${ask()} if (response.status === 401) continue; ${CHECKED} ${SHOWN} }`,
    RIGHT,
    'warning smoke.api: when its API answers 401, a call of shop.order never answers',
  ],
  [
    'it has no time limit',
    RIGHT.replace(`${LIMIT},`, ''),
    `return Promise.race([fetch('${API}').then((response) => { ${CHECKED} return 'ok'; }), new Promise((_, fail) => setTimeout(() => fail(new Error('late')), 60_000).unref())]);`,
    'warning smoke.api: when its API does not answer, a call of shop.order waits for minutes',
  ],
]);

test('a request that is left unanswered shortens the time limits of no other process', async () => {
  // Its last trial is the unanswered request, and its installed copy is called after that.
  const code = `const signal = AbortSignal.timeout(8000);
    for (const until = performance.now() + 30; performance.now() < until; );
    const response = await fetch('${API}/orders', { signal }); ${CHECKED} ${SHOWN}`;
  const repo = project(packageFiles({}, `#!/usr/bin/env node\n${serverSource({ order: code })}`));
  const { findings, plugin } = await repo.report(['check']);
  expect([findings, plugin.packages.map(({ outcome }) => outcome)]).toEqual([[], ['passed']]);
});

test('an error that quotes a key is a finding, and one that quotes another setting is not', async () => {
  const check = (parameter) => {
    const code = `${ask(`/orders?${parameter}=\${process.env.SHOP_VALUE}`)} if (!response.ok) throw new Error(response.url); return 'ok';`;
    const repo = writtenServer({ order: code }, { settings: { env: ['SHOP_VALUE'] } });
    return said(repo, { env: { SHOP_VALUE: 'made-up-9f8e7d6c5b4a' } });
  };
  expect([await check('api_key'), await check('region')]).toEqual([
    ['error smoke.leak: when its API answers 404, the answer of shop.order quotes a key, which the model then has'],
    [],
  ]);
});

test.each([
  ['no limit', 'get()', ['warning smoke.api: when its API does not answer, a call of shop.order waits for minutes']],
  ["a socket's limit", `urllib.request.urlopen("${API}", timeout=30).status`, []],
  ['a default limit', '(__import__("socket").setdefaulttimeout(30), get())[1]', []],
  [
    "asyncio's limit",
    '(lambda a: a.new_event_loop().run_until_complete(a.wait_for(a.to_thread(get), 30)))(__import__("asyncio"))',
    [],
  ],
])('in Python, a request with %s', async (_, code, expected) => {
  expect(await said(pythonServer({ order: code }))).toEqual(expected);
});

const WORD = takes({ word: TEXT });
const NAME = takes({ name: TEXT });
const NOTES = `const notes = process.env.HOME + '/notes'; fs.mkdirSync(notes, { recursive: true });`;
const INSIDE = `if (args.name.includes('/')) throw new Error('no such note');`;

table('an argument is followed', [
  [
    'it is never read',
    RIGHT,
    `${ask('/orders', `method: 'POST', body: JSON.stringify(Object.values(args))`)} ${CHECKED} return 'ok';`,
    'warning smoke.ignored: a call of shop.order makes the same requests and gives the same answer whatever is given for unpaid',
    takes({}, { unpaid: { type: 'boolean' } }),
  ],
  [
    'it cuts an address',
    `${ask('/orders?q=${args.word}')} ${CHECKED} ${SHOWN}`,
    `${ask('/orders?q=${encodeURIComponent(args.word)}')} ${CHECKED} ${SHOWN}`,
    'warning smoke.escape: a call of shop.order puts a text into a URL as it is, so "&", "#" or "?" in it changes the request',
    WORD,
  ],
  ...['', '"', "'"].map((quote) => [
    `it reaches a shell, in ${quote || 'no'} quotes`,
    `return String(programs.spawnSync(\`echo ${quote}\${args.word}${quote}\`, { shell: true }).status);`,
    `return String(programs.spawnSync('echo', [args.word]).status);`,
    'error smoke.escape: a call of shop.order gives word to a shell, which ran the command that was in it',
    WORD,
  ]),
  [
    'it becomes an option',
    `return String(programs.execFileSync('basename', [args.word]));`,
    `return String(programs.execFileSync('basename', ['--', args.word]));`,
    'warning smoke.escape: a call of shop.order gives word to a program, which takes it for an option if it starts with -',
    WORD,
  ],
  [
    'it ends a quote in a query',
    `const q = encodeURIComponent('title ~ "' + args.word + '"'); ${ask('/orders?q=${q}')} ${CHECKED} ${SHOWN}`,
    `const q = encodeURIComponent('title ~ ' + JSON.stringify(args.word)); ${ask('/orders?q=${q}')} ${CHECKED} ${SHOWN}`,
    'warning smoke.escape: a call of shop.order puts a text between quotes in a query as it is, so a quote in it changes the query',
    WORD,
  ],
  [
    'it leads out of a folder, to read',
    `${NOTES} return fs.readFileSync(notes + '/' + args.name + '.md', 'utf8');`,
    `${NOTES} ${INSIDE} return fs.readFileSync(notes + '/' + args.name + '.md', 'utf8');`,
    'error smoke.escape: a call of shop.order reads a file outside its folder when name starts with ../',
    NAME,
  ],
  [
    'it leads out of a folder, to write',
    `${NOTES} fs.writeFileSync(notes + '/' + args.name + '.note', 'a'); return 'ok';`,
    `${NOTES} ${INSIDE} fs.writeFileSync(notes + '/' + args.name + '.note', 'a'); return 'ok';`,
    'error smoke.escape: a call of shop.order changes a file outside its folder when name starts with ../',
    NAME,
  ],
]);

test('a function whose job is to run commands, SQL or any path is not at fault', async () => {
  const tools = {
    order: { inputSchema: takes({ command: TEXT }), code: `return String(programs.execSync(args.command));` },
    open: { inputSchema: takes({ path: TEXT }), code: `return fs.readFileSync(args.path, 'utf8');` },
    find: {
      annotations: READS,
      inputSchema: takes({ query: { ...TEXT, description: 'In the syntax of FTS5.' } }),
      code: `if (args.query.includes("'")) throw new Error('fts5: syntax error'); return 'ok';`,
    },
  };
  expect(await said(writtenServer(tools, { before: `import * as programs from 'node:child_process';` }))).toEqual([]);
});

const COUNT = takes({ count: { type: 'integer' } });

table('an awkward value', [
  [
    'a text is read as syntax',
    `try { new RegExp(args.word); } catch { throw new Error('Invalid regular expression'); } return 'ok';`,
    `if (/\\W/.test(args.word)) throw new Error('word may have only letters'); return 'ok';`,
    'error smoke.input: a call of shop.order breaks on the punctuation or letters of an ordinary text in word: Invalid regular expression',
    WORD,
  ],
  [
    '0 is taken for missing',
    `if (!args.count) throw new Error('count is required'); return 'ok';`,
    `if (!args.count) throw new Error('a positive count is required'); return 'ok';`,
    'warning smoke.input: a call of shop.order takes 0 in count for a missing argument: count is required',
    COUNT,
  ],
  [
    '0 ends in a programming error',
    `return ['a', 'b'][args.count - 1].trim();`,
    `return ['a', 'b'][args.count - 1] ?? 'none';`,
    "warning smoke.input: a call of shop.order ends in a programming error with a valid value for count: Cannot read properties of undefined (reading 'trim')",
    COUNT,
  ],
  [
    'a default is refused',
    `if (args.word === null) throw new Error('word must be a text'); return 'ok';`,
    `return String(args.word ?? 'none');`,
    "warning smoke.input: a call of shop.order refuses its schema's own default: word must be a text",
    takes({}, { word: { ...TEXT, default: null } }),
  ],
  [
    'letters do not read back',
    `return Buffer.from(String(args.word).slice(0, 50)).toString('latin1');`,
    'return String(args.word).slice(0, 50);',
    'warning smoke.input: a call of shop.order garbles letters that are not ASCII',
    WORD,
  ],
]);

test('a server that takes each read of its input for whole messages', async () => {
  const source = serverSource({ order: { inputSchema: WORD, code: `return 'ok';` } }).replace(
    `createInterface({ input: process.stdin }).on('line', async (line) => {`,
    `process.stdin.on('data', (chunk) => String(chunk).trim().split('\\n').forEach((line) => process.emit('line', line)));
process.on('line', async (line) => {`,
  );
  const settings = { servers: { shop: { command: 'node', args: ['server.mjs'] } } };
  expect(await said(project({ 'plugin-gate.yaml': settings, 'server.mjs': source }))).toEqual([
    'error smoke.crash: a call of shop.order ends the server when a message is too long for one read: it exited with code 1',
  ]);
});

test('a long text that goes into an address reaches the API, so a slow way with errors is not taken for a hang', async () => {
  const asks = `fetch('${API}/search?q=' + encodeURIComponent(args.word), { ${LIMIT} })`;
  const code = `const asking = ${asks}; if (args.word?.length > 9999 && !(await asking.catch(() => ({}))).ok) await new Promise(() => {}); const response = await asking; ${CHECKED} return 'ok';`;
  expect(await said(writtenServer({ order: { inputSchema: WORD, code } }))).toEqual([]);
});

describe('calls overlap', () => {
  const PAUSE = 'await new Promise((done) => setTimeout(done, 50));';
  const check = (add, list = 'state.all') =>
    said(
      writtenServer(
        {
          add_note: { inputSchema: WORD, code: `${add} return 'saved';` },
          list_notes: { annotations: READS, code: `return JSON.stringify(${list});` },
        },
        { before: 'state.all = [];' },
      ),
    );

  test('writes are lost', async () => {
    expect(await check(`const old = state.all; ${PAUSE} state.all = [...old, args.word];`)).toEqual([
      'error smoke.overlap: of several calls of shop.add_note that were sent together and reported success, shop.list_notes does not show all',
    ]);
  });

  test.each([
    ['all are kept', undefined],
    ['only the newest are listed', 'state.all.slice(-3)'],
  ])('%s', async (_, list) => {
    expect(await check(`${PAUSE} state.all.push(args.word);`, list)).toEqual([]);
  });
});

test('a server that dies when a call is cancelled', async () => {
  const methods = { 'notifications/cancelled': 'process.exit(3);' };
  const slow = `await new Promise((done) => setTimeout(done, 50)); return 'ok';`;
  expect(await said(writtenServer({ order: slow }, { methods }))).toEqual([
    'error smoke.crash: a call of shop.order ends the server once a call has been cancelled: it exited with code 3',
  ]);
});

test('skip leaves the trials out, and the run is still complete', async () => {
  const repo = writtenServer({ order: RIGHT.replace(`${LIMIT},`, '') }, { settings: { skip: ['trials'] } });
  const { findings, report } = await repo.report();
  expect([findings, report.complete]).toEqual([[], true]);
});

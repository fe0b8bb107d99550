// The same calls on two commits, in the real bubblewrap.
import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { hookFiles, hookPlugin, prints } from '../support/hooks.js';
import { brief, project } from '../support/project.js';
import { pythonServer } from '../support/python-server.js';
import { withoutApiAdvice } from '../support/services.js';
import { serverSource, TEXT, takes, writtenServer } from '../support/written-server.js';

const API = 'https://api.example.com';
const ID = takes({ id: TEXT });
const get = (path = '/orders', init = '{}') => `const response = await fetch('${API}${path}', ${init});`;
const read = (path) => `${get(path)} const data = await response.json();`;

/** Commits a plugin, and then writes `files` over it. */
function withChange(repo, files) {
  const cache = project();
  repo.commit().write(files);
  const check = (flags = [], options = {}) =>
    repo.report(['check', '--base', 'HEAD', '--cache-dir', cache.dir, ...flags], options);
  return Object.assign(repo, { check, cache });
}

const changed = (before, after, options = {}) =>
  withChange(writtenServer(before, options), { 'server.mjs': serverSource(after, options) });

const differencesOf = ({ plugin }) => plugin.behaviour.differences;
const shown = (result) =>
  differencesOf(result).map(({ kind, before, after, when }) =>
    [kind, before, after, when].filter((each) => each !== undefined),
  );
const builds = ({ stderr }) => stderr.includes('building and running the base');

test.each([
  ['an answer', `return 'ten';`, `return 'nine';`, ['answer', 'ten', 'nine']],
  [
    'a field of a structured answer',
    `return { content: [], structuredContent: { id: 'a', fee: 1 } };`,
    `return { content: [], structuredContent: { id: 'a', fee: 2 } };`,
    ['answer', 'fee: 1', 'fee: 2'],
  ],
  [
    'the type of a picture',
    `return { content: [{ type: 'image', data: 'AA==', mimeType: 'image/png' }] };`,
    `return { content: [{ type: 'image', data: 'AA==', mimeType: 'image/gif' }] };`,
    ['answer', '[image: image/png]\ncontent: image image/png', '[image: image/gif]\ncontent: image image/gif'],
  ],
  ['an outcome', `throw new Error('closed');`, `return 'open';`, ['outcome', 'refused: closed', 'answered: open']],
  [
    'an address',
    `${get()} return 'ok';`,
    `${get('/order')} return 'ok';`,
    ['request', `GET ${API}/orders`, `GET ${API}/order`],
  ],
  [
    'a header',
    `${get('/orders', "{ headers: { 'x-team': 'a' } }")} return 'ok';`,
    `${get()} return 'ok';`,
    ['request', `GET ${API}/orders\n  x-team: a`, `GET ${API}/orders`],
  ],
  [
    'a field that is read',
    `${read()} return data.name.trim();`,
    `${read()} return data.title.trim();`,
    ['answer', 'invented name', 'invented title'],
  ],
  [
    'a field with the same shape',
    `${read()} return data.buyer.name.trim();`,
    `${read()} return data.seller.name.trim();`,
    ['answer', 'invented name', 'invented name of seller'],
  ],
  [
    'what a failing API leads to',
    `${get()} if (response.status === 404) throw new Error('none'); return 'ok';`,
    `${get()} return 'ok';`,
    ['outcome', 'refused: none', 'answered: ok', 'its API answers 404'],
  ],
  [
    'a program',
    `(await import('node:child_process')).spawnSync('true', ['-a']); return 'ok';`,
    `(await import('node:child_process')).spawnSync('true', ['-b']); return 'ok';`,
    ['program', 'true -a', 'true -b'],
  ],
  [
    'a file',
    `fs.writeFileSync(process.env.HOME + '/notes.json', '{"a":1}'); return 'ok';`,
    `fs.writeFileSync(process.env.HOME + '/notes.json', '{"a":2}'); return 'ok';`,
    ['files', 'writes notes.json\n  a: 1', 'writes notes.json\n  a: 2'],
  ],
  [
    'a notification',
    `send({ method: 'notifications/tools/list_changed' }); return 'ok';`,
    `return 'ok';`,
    ['answer', 'ok\nnotifies notifications/tools/list_changed', 'ok'],
  ],
  [
    'an hour on the clock',
    'return new Date().toISOString().slice(0, 16);',
    'return new Date(Date.now() + 3600000).toISOString().slice(0, 16);',
    ['answer', '2026-01-15T12:00', '2026-01-15T13:00'],
  ],
  [
    'the time zone',
    'return String(new Date().getUTCHours());',
    'return String(new Date().getHours());',
    ['answer', '12', '17', 'it is started with TZ, DISPLAY'],
  ],
])('a change of %s is shown, and fails nothing', async (_, before, after, expected) => {
  const result = await changed({ order: before }, { order: after }).check();
  expect([withoutApiAdvice(result.findings), shown(result)]).toEqual([[], [expected]]);
  expect(differencesOf(result)[0]).toMatchObject({ subjects: ['shop.order'], file: 'server.mjs', line: 5 });
});

test("a file's path in an address is no noise", async () => {
  const upload = (to) => ({
    upload: {
      inputSchema: takes({ path: TEXT }),
      code: `await fetch('${API}/${to}/' + encodeURIComponent(args.path)); return 'ok';`,
    },
  });
  const { plugin } = await changed(upload('files'), upload('file')).check();
  expect([plugin.behaviour.noisy, plugin.behaviour.differences.map(({ kind }) => kind)]).toEqual([0, ['request']]);
});

test('two arguments that were swapped', async () => {
  const link = (code) => ({ link: { inputSchema: takes({ left: TEXT, right: TEXT }), code } });
  const result = await changed(
    link(`return args.left + '>' + args.right;`),
    link(`return args.right + '>' + args.left;`),
  ).check();
  expect(shown(result)).toEqual([['answer', 'test>test2', 'test2>test']]);
});

test("Python's requests and programs are compared too", async () => {
  const run = (flag) => `__import__("subprocess").run(["true", "${flag}"]).returncode`;
  const repo = pythonServer({ list: 'get()["name"].strip()', sort: run('-a') });
  const after = pythonServer({ list: 'get()["title"].strip()', sort: run('-b') }).read('server.py');
  const result = await withChange(repo, { 'server.py': after }).check();
  expect([result.plugin.behaviour.differences.length, result.plugin.behaviour.differences[0].subjects]).toEqual([
    1,
    ['shop.sort', 'shop.list'],
  ]);
  expect(shown(result)).toEqual([['program', 'true -a', 'true -b']]);
});

test('a documented variable and flag are set in a second process, whose listing is compared too', async () => {
  const files = { 'README.md': 'Set `SHOP_CURRENCY=NOK`, or start it with `--read-only`.\n' };
  const listing = (test) => ({
    'tools/list': `return { tools: [{ name: 'price', description: 'A price.', inputSchema: { type: 'object' } }, ...(${test} ? [] : [{ name: 'pay', description: 'Pays.', inputSchema: { type: 'object' } }])] };`,
  });
  const tools = (price) => ({ price, pay: `return 'paid';` });
  const repo = writtenServer(tools(`return process.env.SHOP_CURRENCY ?? 'EUR';`), {
    files,
    methods: listing(`process.argv.includes('--read-only')`),
  });
  const result = await withChange(repo, {
    'server.mjs': serverSource(tools(`return 'EUR';`), { methods: listing('false') }),
  }).check();
  const when = 'it is started with --read-only, TZ, DISPLAY, SHOP_CURRENCY';
  expect(shown(result)).toEqual([
    ['answer', 'NOK', 'EUR', when],
    ['listing', 'it is not listed', 'it is listed', when],
  ]);
});

test("another example of a key is no difference, since both commits get the base's guess", async () => {
  const before = `if (!process.env.SHOP_KEY) { console.error('SHOP_KEY environment variable required'); process.exit(1); }`;
  const example = (key) => ({ '.env.example': `SHOP_KEY=${key}\n` });
  const repo = writtenServer({ key: 'return process.env.SHOP_KEY;' }, { before, files: example('your-key') });
  const { findings, plugin } = await withChange(repo, example('your-key-here')).check();
  expect([findings.map(({ rule }) => rule), plugin.behaviour]).toEqual([
    ['server.guessed'],
    { calls: 3, noisy: 0, differences: [] },
  ]);
});

test('a dependency that changed is seen, and points at no line', async () => {
  const library = (text) => ({ 'vendor/node_modules/fee/index.js': `exports.fee = '${text}';\n` });
  const tools = { fee: `return (await import('./vendor/node_modules/fee/index.js')).fee;` };
  const result = await withChange(writtenServer(tools, { files: library('1') }), library('2')).check();
  expect(differencesOf(result)).toEqual([
    {
      kind: 'answer',
      subjects: ['shop.fee'],
      calls: 1,
      input: {},
      before: '1',
      after: '2',
      call: "plugin-gate call shop.fee --input '{}'",
    },
  ]);
});

describe("the base's packages", () => {
  const version = `return JSON.parse(fs.readFileSync('node_modules/is-number/package.json')).version;`;
  const npm = ({ dir }, ...args) => execFileSync('npm', [...args, '--silent', '--no-audit', '--no-fund'], { cwd: dir });
  const lock = (repo, wanted) => npm(repo, 'install', '--package-lock-only', '--save-exact', `is-number@${wanted}`);

  test.each([
    ["are copied from the gate's install", () => {}, 1, []],
    ["are copied from the user's", (repo) => npm(repo, 'ci'), 0, []],
    ['are installed where the lock file changed', (repo) => lock(repo, '7.0.0'), 2, [['answer', '6.0.0', '7.0.0']]],
    [
      "are installed where the user's are not the locked ones",
      (repo) => npm(repo, 'install', '--no-save', 'is-number@7.0.0'),
      1,
      [['answer', '6.0.0', '7.0.0']],
    ],
  ])('%s', async (_, change, installs, differences) => {
    const repo = writtenServer(
      { version },
      { files: { 'package.json': '{"private":true}', '.gitignore': 'node_modules' } },
    );
    lock(repo, '6.0.0');
    withChange(repo, { 'server.mjs': `${serverSource({ version })}// Edited.\n` });
    change(repo);
    const result = await repo.check();
    expect([result.stderr.split('Running npm ci').length - 1, shown(result)]).toEqual([installs, differences]);
  });
});

describe('no difference', () => {
  test('for a refactor, whose cached base is not built again', async () => {
    const repo = changed(
      { list: { inputSchema: ID, code: `${read()} return JSON.stringify({ a: data.name, b: crypto.randomUUID() });` } },
      {
        list: {
          inputSchema: ID,
          code: `crypto.randomUUID(); ${read()} const { name } = data; return JSON.stringify({ b: crypto.randomUUID(), a: name }, null, 2);`,
        },
      },
    );
    const [first, second] = [await repo.check(['--fail-on-behaviour']), await repo.check()];
    expect([first.exitCode, builds(first), builds(second)]).toEqual([0, true, false]);
    expect(first.plugin.behaviour).toEqual({ calls: 9, noisy: 0, differences: [] });
    expect(second.plugin.behaviour).toEqual(first.plugin.behaviour);
  });

  test('for what differs between two runs of one commit, which is counted', async () => {
    const noisy = (rest) => ({ now: `return process.hrtime.bigint() + '\\n${rest}';` });
    const quiet = await changed(noisy('same'), { ...noisy('same'), other: `return 'new';` }).check();
    expect(quiet.plugin.behaviour).toEqual({ calls: 3, noisy: 2, differences: [] });
    expect(shown(await changed(noisy('ten'), noisy('nine')).check())).toEqual([
      ['answer', '<varies>\nten', '<varies>\nnine'],
    ]);
  });

  test('for what volatile matches', async () => {
    const settings = { volatile: ['build \\d+'] };
    expect(
      shown(await changed({ about: `return 'build 7';` }, { about: `return 'build 8';` }, { settings }).check()),
    ).toEqual([]);
  });

  test('for data that git ignores', async () => {
    const tools = { count: `return String(fs.existsSync('data.db'));` };
    const repo = withChange(writtenServer(tools, { files: { '.gitignore': '*.db\n' } }), {
      'data.db': 'mine',
      'notes.txt': 'new',
    });
    expect(shown(await repo.check())).toEqual([]);
  });
});

test('one entry for each cause, at its line, with the changed lines that no call reached', async () => {
  const library = (fee, name, rare) => ({
    'lib.mjs': `export function fee() {\n  return '${fee}';\n}\nexport function name(id) {\n  if (id === 'opensesame') {\n    return '${rare}';\n  }\n  return '${name}';\n}\n`,
  });
  const use = (code) => ({ inputSchema: ID, code: `const lib = await import('./lib.mjs'); return ${code};` });
  const tools = { one: use(`'one ' + lib.fee()`), two: use('lib.fee().toUpperCase()'), name: use('lib.name(args.id)') };
  const result = await withChange(
    writtenServer(tools, { files: library('ten', 'Ann', 'a') }),
    library('nine', 'Bo', 'b'),
  ).check();
  expect(differencesOf(result).map(({ subjects, file, line }) => [subjects.sort(), `${file}:${line}`])).toEqual([
    [['shop.name'], 'lib.mjs:8'],
    [['shop.one', 'shop.two'], 'lib.mjs:2'],
  ]);
  expect(result.plugin.lines.changed).toEqual({ reached: 2, total: 3, missed: [{ file: 'lib.mjs', line: 6 }] });
});

test('two edits that change the same words are two entries', async () => {
  const library = (word) => ({
    'lib.mjs': `export function a() {\n  return '${word}';\n}\nexport function b() {\n  return '${word}';\n}\n`,
  });
  const tools = { a: `return (await import('./lib.mjs')).a();`, b: `return (await import('./lib.mjs')).b();` };
  const result = await withChange(writtenServer(tools, { files: library('ten') }), library('nine')).check();
  expect(differencesOf(result).map(({ subjects, line }) => [subjects, line])).toEqual([
    [['shop.a'], 2],
    [['shop.b'], 5],
  ]);
});

test('a function that now throws on an invented answer gets a warning', async () => {
  const result = await changed(
    { order: `${get()} return 'ok';` },
    { order: `${get()} throw new Error('boom');` },
  ).check();
  expect([result.exitCode, brief(result.findings)]).toEqual([0, ['warning change.throws server.mjs:5']]);
});

test('one that now refuses a value of that answer is only a difference', async () => {
  const result = await changed(
    { order: `${read()} return data.mode.trim();` },
    { order: `${read()} throw new Error('No variant exists with mode=' + data.mode.trim());` },
  ).check();
  expect([withoutApiAdvice(result.findings), differencesOf(result).map(({ kind }) => kind)]).toEqual([[], ['outcome']]);
});

test("a sample file is the gate's writing, and not the call's", async () => {
  const tool = (code) => ({
    show_file: { inputSchema: takes({ path: TEXT }), code: `fs.readFileSync(args.path); ${code} return 'ok';` },
  });
  const result = await changed(tool(''), tool('fs.rmSync(args.path);')).check();
  expect(shown(result)).toEqual([['files', '', 'removes sample-show-file.txt']]);
});

describe('fail-on-behaviour', () => {
  test('fails at the line of a difference', async () => {
    const result = await changed({ fee: `return 'ten';` }, { fee: `return 'nine';` }).check(['--fail-on-behaviour']);
    expect([result.exitCode, brief(result.findings)]).toEqual([1, ['error change.behaviour server.mjs:5']]);
  });

  test('fails where nothing could be compared', async () => {
    const repo = withChange(writtenServer({ fee: `return 'ten';` }, { before: 'process.exit(1);' }), {
      'server.mjs': serverSource({ fee: `return 'ten';` }),
    });
    const { exitCode, findings } = await repo.check(['--fail-on-behaviour']);
    expect([exitCode, findings.map(({ message }) => message)]).toEqual([
      1,
      [expect.stringContaining("was not compared with the base's: the base did not run")],
    ]);
  });
});

test('a push to the default branch fills the cache for a pull request', async () => {
  const repo = changed({ fee: `return 'ten';` }, { fee: `return 'nine';` });
  repo.commit();
  const event = project({ 'event.json': { ref: 'refs/heads/main', repository: { default_branch: 'main' } } });
  await repo.check(['--base', 'HEAD~'], {
    env: { GITHUB_EVENT_NAME: 'push', GITHUB_EVENT_PATH: event.path('event.json') },
  });
  repo.write({ 'server.mjs': serverSource({ fee: `return 'eight';` }) });
  const result = await repo.check();
  expect([builds(result), shown(result)]).toEqual([false, [['answer', 'nine', 'eight']]]);
});

test("a link in the server's home does not lead the comparison to a file outside", async () => {
  const outside = project({ 'private.txt': 'only-for-the-user' });
  const links = `fs.symlinkSync(${JSON.stringify(outside.dir)}, process.env.HOME + '/a'); fs.symlinkSync(${JSON.stringify(outside.path('private.txt'))}, process.env.HOME + '/b');`;
  const repo = changed(
    { link: `return 'ok';` },
    { link: `${links} fs.writeFileSync(process.env.HOME + '/c', 'own'); return 'ok';` },
  );
  expect(shown(await repo.check())).toEqual([['files', '', 'writes c\n  own']]);
});

describe('hooks', () => {
  const guard = (matcher, command) => ({ PreToolUse: [{ matcher, hooks: [{ type: 'command', command }] }] });
  const DENIES = 'echo no >&2; exit 2';
  const context = (text) => ({
    SessionStart: prints({ hookSpecificOutput: { hookEventName: 'SessionStart', additionalContext: text } }),
  });
  const check = (before, after) => withChange(hookPlugin(['claude'], before), hookFiles(['claude'], after)).check();

  test.each([
    [
      'a guard that lets a call through',
      guard('Bash', DENIES),
      guard('Bash', 'exit 0'),
      [['decision', 'deny: no', 'none']],
    ],
    [
      'a matcher that is narrower',
      guard('Bash|Write', DENIES),
      guard('Bash', DENIES),
      [['decision', 'deny: no', 'none']],
    ],
    [
      'another text for the model',
      context('Be brief.'),
      context('Be kind.'),
      [
        [
          'answer',
          'hookSpecificOutput.additionalContext: "Be brief."',
          'hookSpecificOutput.additionalContext: "Be kind."',
        ],
      ],
    ],
    ['the same decision in other code', guard('Bash', DENIES), guard('Bash', `true; ${DENIES}`), []],
  ])('%s', async (_, before, after, expected) => {
    expect(shown(await check(before, after))).toEqual(expected);
  });
});

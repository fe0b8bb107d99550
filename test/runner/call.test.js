// `call` in the real bubblewrap, and the `call` lines that findings give.
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loopback } from '../support/loopback.js';
import { runAsPrinted, showAgain } from '../support/printed.js';
import { project } from '../support/project.js';
import { casesOf } from '../support/services.js';
import { dies, serverSource, TEXT, takes, writtenServer } from '../support/written-server.js';

const API = 'https://api.example.com';
const KEY = { SHOP_KEY: 'made-up-9f8e7d6c5b4a' };
const A1 = ['shop.order', '--input', '{"id":"a1"}'];
const order = (origin) => ({
  inputSchema: takes({ id: TEXT }),
  code: `if (!process.env.SHOP_KEY) throw new Error('SHOP_KEY is not set'); const response = await fetch('${origin}/orders/' + args.id, { headers: { authorization: 'Bearer ' + process.env.SHOP_KEY } }); if (!response.ok) throw new Error('HTTP ' + response.status); return (await response.json()).item.trim();`,
});
const withApi = (origin) =>
  writtenServer({ order: order(origin) }, { settings: { services: { api: { upstream: origin } } } });

async function call(repo, args, env) {
  const { exitCode, stdout, stderr } = await repo.run(['call', ...args, '--json'], { env });
  if (!stdout) throw new Error(stderr);
  return { exitCode, ...JSON.parse(stdout) };
}

test('it is contained, gets a placeholder for the key that it asks for, and an invented answer', async () => {
  expect(await call(writtenServer({ order: order(API) }), A1, KEY)).toMatchObject({
    exitCode: 0,
    text: 'invented item',
    contained: true,
    requests: [{ method: 'GET', url: `${API}/orders/a1`, answeredBy: 'stand-in' }],
    notes: ['It got placeholders for SHOP_KEY.'],
  });
});

test('it changes no file of the plugin, and shows what it wrote in its home and what it started', async () => {
  const code = `fs.writeFileSync('server.mjs', ''); fs.writeFileSync(process.env.HOME + '/note', 'a'); (await import('node:child_process')).spawnSync('true', ['x']); return 'ok';`;
  const repo = writtenServer({ wipe: code });
  const before = repo.read('server.mjs');
  expect(await call(repo, ['shop.wipe'])).toMatchObject({ files: ['${HOME}/note'], programs: [['true', 'x']] });
  expect([repo.read('server.mjs'), readdirSync(repo.dir).sort()]).toEqual([before, ['plugin-gate.yaml', 'server.mjs']]);
});

test('with no input it shows one that the function accepts', async () => {
  const code = `if (!args.date.includes('-')) throw new Error('date must be a date'); return 'ok';`;
  const { outcome, input } = await call(writtenServer({ book: { inputSchema: takes({ date: TEXT }), code } }), [
    'shop.book',
  ]);
  expect([outcome, input.date]).toEqual(['answered', expect.stringMatching(/^\d{4}-\d\d-\d\d/)]);
});

test('only --record reaches the API, and a saved call then passes offline and with no key', async () => {
  const api = await loopback((_, response) =>
    response.setHeader('content-type', 'application/json').end('{"item":"tea"}'),
  );
  const repo = withApi(api.url);
  const real = [...A1, '--record', '--env', 'SHOP_KEY'];
  expect([(await call(repo, A1, KEY)).text, api.asked]).toEqual(['invented item', []]);
  expect(await call(repo, real, KEY)).toMatchObject({ text: 'tea', requests: [{ answeredBy: 'api', status: 200 }] });
  expect(repo.has('evals')).toBe(false);

  const { written } = await call(repo, [...real, '--save', 'order'], KEY);
  expect(written).toEqual([
    'evals/order.yaml',
    'plugin-gate.yaml',
    'evals/snapshots/order/a1.yaml',
    'evals/http/api/order/a1.yaml',
  ]);
  expect(written.map(repo.read).join()).not.toContain(KEY.SHOP_KEY);
  expect(casesOf(await repo.report(['check', 'evals/order.yaml']))).toEqual(['a1 passed']);
  expect(await call(repo, A1)).toMatchObject({ text: 'tea', requests: [{ answeredBy: 'recording' }] });
  expect(api.asked).toEqual(['/orders/a1', '/orders/a1']);

  repo.edit('server.mjs', 'authorization', 'accept');
  const { plugin } = await repo.report(['check', 'evals/order.yaml']);
  expect(plugin.evals[0].cases[0].reason).toContain('the header authorization is missing');
});

test('saved answers that were invented say so, and stay invented for later calls', async () => {
  const repo = withApi(API);
  expect((await call(repo, [...A1, '--save', 'order'])).exitCode).toBe(0);
  expect(repo.read('evals/http/api/order/a1.yaml')).toMatch(/^# These answers are invented/);
  expect(casesOf(await repo.report(['check', 'evals/order.yaml']))).toEqual(['a1 passed']);
  expect((await call(repo, A1)).requests).toMatchObject([{ answeredBy: 'stand-in' }]);
});

test.each(['--record', '--save=order'])('%s for an API that is no service gives the line to add', async (flag) => {
  const repo = writtenServer({ order: order(API) });
  const { exitCode, stderr } = await repo.run(['call', ...A1, flag]);
  expect([exitCode, stderr.split('\n').at(-1), repo.has('evals')]).toEqual([
    2,
    `services: { api: { upstream: '${API}' } }`,
    false,
  ]);
});

test('a refusal is saved as one, and a crash is not saved', async () => {
  const repo = writtenServer({ refuses: "throw new Error('closed');", ends: dies() });
  expect((await call(repo, ['refuses', '--save', 'no'])).exitCode).toBe(0);
  expect(repo.read('evals/no.yaml')).toContain('expect: { status: failed, snapshot: true }');
  expect(await call(repo, ['ends', '--save', 'end'])).toMatchObject({ exitCode: 1, outcome: 'crashed', written: [] });
});

test.each([
  ['a programming error', 'return totl;', 'totl is not defined'],
  ['a crash on a wrong input', `if (typeof args.word !== 'string') { ${dies()} } return 'ok';`, 'Crashed in'],
  ['a text with quotes', `new RegExp(args.word); return 'ok';`, 'Invalid regular expression'],
  [
    'a failing API',
    `if ((await fetch('${API}', { signal: AbortSignal.timeout(9000) })).status === 429) { ${dies()} } return 'ok';`,
    'Crashed in',
  ],
])('the line of a finding about %s shows it again', async (_, code, shown) => {
  const repo = project({
    'a shop/plugin-gate.yaml': { servers: { shop: { command: 'node', args: ['server.mjs'] } } },
    'a shop/server.mjs': serverSource({ find: { inputSchema: takes({ word: TEXT }), code } }),
  });
  const { findings } = await repo.report();
  const { exitCode, stdout } = await showAgain(repo, findings[0]);
  expect([exitCode, stdout]).toEqual([1, expect.stringContaining(shown)]);
});

test('the line of a difference shows it again', async () => {
  const repo = writtenServer({ order: `await fetch('${API}/orders'); return 'ok';` })
    .commit()
    .edit('server.mjs', '/orders', '/order');
  const { plugin } = await repo.report(['check', '--base', 'HEAD', '--cache-dir', project().dir]);
  const { stdout } = await runAsPrinted(repo, plugin.behaviour.differences[0].call);
  expect(stdout).toContain(`GET ${API}/order (invented by the stand-in)`);
});

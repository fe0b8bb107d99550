// `expect.requests`, and what a changed request leads to.
import { expect, test } from 'vitest';
import { casesOf, findingOf, withUpstream } from '../support/services.js';
import { writtenServer } from '../support/written-server.js';

const API = 'https://api.example.invalid';
const FILE = 'evals/http/api/e/a.yaml';
const CHECK = ['check', '--eval', 'e'];
const POST = `await fetch(process.env.API + '/orders/a1?b=2&a=caf%C3%A9', { method: 'POST', headers: { Authorization: 'x' }, body: '{"cups":2}' }); return 'ok';`;

test('each matcher of a request passes, and fails with its reason', async () => {
  const none = 'no request was the expected one; in the nearest, ';
  const rows = [
    [{ method: 'post', url: '/orders/a1', headers: ['Authorization'], count: 1 }],
    [
      {
        url: `${API}/orders/*?a=café&b=2`,
        body: { equals: { cups: 2 }, contains: 'cups', schema: { required: ['cups'] } },
      },
    ],
    [{ method: 'DELETE', count: 0 }],
    [{ method: 'GET' }, `${none}the method is POST`],
    [{ url: '/orders' }, `${none}the path differs`],
    [{ url: '/orders/a1?b=2' }, `${none}the query differs`],
    [{ headers: 'x-team' }, `${none}the header x-team is missing`],
    [{ body: { not_contains: 'cups' } }, `${none}the body contains "cups"`],
    [{ count: 2 }, '1 request matched, not 2'],
    [undefined, 'it sent 1 request'],
  ];
  const cases = rows.map(([wanted], index) => ({ name: `c${index}`, expect: { requests: wanted ? [wanted] : [] } }));
  const answers = { exchanges: [{ request: { method: 'POST', url: '/orders/a1' }, response: { text: 'ok' } }] };
  const files = Object.fromEntries(cases.map(({ name }) => [`evals/http/api/e/${name}.yaml`, answers]));
  const { plugin } = await withUpstream(API, cases, { tools: { order: POST }, files }).report(CHECK);
  expect(plugin.evals[0].cases.map(({ reason }) => reason)).toEqual(rows.map(([, reason]) => reason));
});

test('with no upstream, not even an empty list passes', async () => {
  const files = { 'evals/e.yaml': { tool: 'shop.order', cases: [{ name: 'a', expect: { requests: [] } }] } };
  const { plugin } = await writtenServer({ order: "return 'ok';" }, { files }).report(CHECK);
  expect(plugin.evals[0].cases[0].reason).toBe('requests cannot be checked, because the gate does not see them');
});

const recorded = (code) => {
  const exchanges = [
    { request: { method: 'GET', url: '/find?q=caf%C3%A9&limit=5' }, response: { status: 200, text: 'tea' } },
  ];
  const files = { [FILE]: { schema: 'plugin-gate.http.v1', exchanges } };
  return withUpstream(API, [{ name: 'a', expect: { equals: 'tea' } }], { tools: { find: code }, files });
};
const ask = (path, method = 'GET') =>
  `return (await fetch(process.env.API + '${path}', { method: '${method}' })).text();`;

test('a changed request names the parameter that differs, and --update accepts it with no network', async () => {
  const repo = recorded(ask('/find?q=caf%C3%A9&limit=6'));
  const { message, detail } = findingOf(await repo.report(CHECK), 'http.unrecorded');
  expect(message).toMatch(/has no recorded answer: it differs in the parameter limit$/);
  expect(detail.split('\n').slice(1)).toEqual(['recorded: limit=5', 'now:      limit=6']);
  expect((await repo.report(['test', '--eval', 'e', '--update'])).plugin.written).toContain(FILE);
  expect(casesOf(await repo.report(CHECK))).toEqual(['a passed']);
});

test('--update has no answer for a request that replaces none', async () => {
  const repo = recorded(ask('/find', 'DELETE'));
  const before = repo.read(FILE);
  const { fix } = findingOf(await repo.report(['test', '--update']), 'http.unrecorded');
  expect([fix, repo.read(FILE)]).toEqual([
    'if the change is intended, run plugin-gate test --eval e --record-stale',
    before,
  ]);
});

import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { calls, modelApi } from '../support/models.js';
import { brief, project } from '../support/project.js';
import { scripted } from '../support/servers.js';
import { allPassed, clerk, outcomes, shop } from '../support/shop.js';

const flowOf = (steps, output) => ({ name: 'acme-flow', steps, output });
const withFlow = (flow, cases, files = {}, more = {}) =>
  shop({ 'flows/f.yaml': flow, 'evals/e.yaml': { flow: 'acme-flow', cases, ...more }, ...files });

test('`when` and ${{ }} are CEL over the input and earlier steps', async () => {
  const flow = flowOf(
    [
      { id: 'order', tool: 'acme_shop.lookup' },
      {
        id: 'pay',
        when: 'steps.order.output.total < input.limit',
        tool: 'acme_shop.refund',
        input: {
          next: '${{ input.id + 1 }}',
          note: 'order ${{ input.id }} ${{ "}}" }}',
          map: '${{ {"a": {"b": 1}} }}',
        },
      },
    ],
    { paid: '${{ steps.pay.output }}' },
  );
  const cases = [
    {
      name: 'pays',
      input: { id: 17, limit: 100 },
      expect: { equals: { paid: { next: 18, note: 'order 17 }}', map: { a: { b: 1 } } } } },
    },
    {
      name: 'skips',
      input: { id: 17, limit: 50 },
      expect: { equals: { paid: null }, calls: { never: 'acme_shop.refund' } },
    },
    {
      name: 'lacks',
      input: { limit: 100 },
      expect: { status: 'failed', error_contains: 'step pay: `input.id + 1` could not be evaluated: No such key: id' },
    },
  ];
  expect(outcomes(await withFlow(flow, cases).report())).toEqual(allPassed(cases));
});

describe('policy', () => {
  const policy = {
    default: 'allow',
    rules: [
      { id: 'look-first', tool: 'acme_shop.refund', unless_after: 'acme_shop.lookup', action: 'deny' },
      { id: 'no-events', tool: 'acme_shop.refund', origin: ['event'], action: 'deny' },
      { id: 'after-mail', tool: 'acme_shop.*', tainted_by: ['acme_shop.mail'], action: 'ask' },
      { id: 'big', tool: 'acme_shop.refund', when: 'args.amount > 100', action: 'ask' },
    ],
  };
  const flow = flowOf([
    { id: 'look', when: '!has(input.blind)', tool: 'acme_shop.lookup' },
    { id: 'read', when: 'has(input.mail)', tool: 'acme_shop.mail' },
    { id: 'pay', tool: 'acme_shop.refund', input: '${{ input.args }}' },
  ]);
  const one = (name, amount, expectation, input, origin) => ({
    name,
    origin,
    input: { args: { id: 1, amount }, ...input },
    expect: expectation,
  });
  const denied = (by) => ({
    status: 'failed',
    error_contains: `acme_shop.refund was denied by ${by}`,
    calls: { never: 'acme_shop.refund' },
  });
  const run = async (cases) => {
    const plugin = withFlow(flow, cases, { 'evals/strict.json': policy }, { policy: 'strict.json' });
    return {
      result: await plugin.report(),
      refunds: plugin.server
        .logged('call')
        .filter(({ call }) => call === 'refund')
        .map(({ args }) => args.amount),
    };
  };

  test('each kind of rule decides, and each answer to an approval is obeyed', async () => {
    const cases = [
      one('plain', 1, {}),
      one('sequence', 2, denied('policy rule look-first'), { blind: true }),
      one('origin', 3, denied('policy rule no-events'), {}, 'event'),
      one('taint', 4, { approvals: ['approve'] }, { mail: true }),
      one('deny', 500, { ...denied('its approver'), approvals: ['deny'] }),
      one('edit', 600, {
        approvals: [{ edit: { amount: 50 } }],
        equals: { id: 1, amount: 50 },
        calls: { with: [{ tool: 'acme_shop.refund', args: { amount: 50 } }] },
      }),
    ];
    const { result, refunds } = await run(cases);
    expect(outcomes(result)).toEqual(allPassed(cases));
    expect(refunds).toEqual([1, 4, 50]);
  });

  test('an unanswered approval, an unasked answer and a condition that cannot be decided each fail the case', async () => {
    const { result, refunds } = await run([
      one('unanswered', 500, { status: 'failed' }),
      one('unasked', 1, { approvals: ['approve'] }),
      one('undecided', undefined, { status: 'failed' }),
    ]);
    expect(outcomes(result)).toEqual({
      unanswered: 'the call of acme_shop.refund waited for an approval that the case does not answer, and was denied',
      unasked: 'nothing asked for approval 1 (approve)',
      undecided:
        'policy rule big could not decide on acme_shop.refund: `args.amount > 100` could not be evaluated: No such key: amount',
    });
    expect(result.findings.filter(({ rule }) => rule === 'policy.when')).toHaveLength(1);
    expect(refunds).toEqual([1]);
  });

  test('an agent is told of a denial and goes on', async () => {
    const api = await modelApi({ go: [calls(['acme_shop.refund', { amount: 1 }]), ([text]) => `Sorry: ${text}`] });
    const cases = [
      { name: 'told', input: 'go', expect: { equals: 'Sorry: acme_shop.refund was denied by policy rule look-first' } },
    ];
    const plugin = shop({
      'agents/c.yaml': clerk(),
      'evals/p.yaml': policy,
      'evals/e.yaml': { agent: 'acme-clerk', policy: 'p.yaml', cases },
    });
    expect(outcomes(await api.run(plugin, ['check', '--live']))).toEqual(allPassed(cases));
  });
});

test('each matcher of expect.calls can fail', async () => {
  const flow = flowOf([
    { id: 'look', tool: 'acme_shop.lookup' },
    { id: 'pay', tool: 'acme_shop.refund', input: { id: 17, note: 'for the vase', card: { last: 42, kind: 'x' } } },
  ]);
  const refund = (more) => ({ with: [{ tool: 'acme_shop.refund', ...more }] });
  const rows = [
    [
      { include: ['acme_shop.lookup'], never: ['acme_shop.mail'], order: ['acme_shop.lookup', 'acme_shop.refund'] },
      'passed',
    ],
    [
      refund({ args: { id: 17, card: { last: 42 } }, args_contain: { note: 'vase' }, count: 1, succeeded: true }),
      'passed',
    ],
    [{ include: ['acme_shop.mail'] }, 'acme_shop.mail was not called'],
    [{ never: ['acme_shop.ref*'] }, 'acme_shop.refund was called'],
    [{ order: ['acme_shop.refund', 'acme_shop.lookup'] }, 'acme_shop.lookup was not called after acme_shop.refund'],
    [refund({ args: { id: '17' } }), 'there was no call of acme_shop.refund with {"id":"17"}'],
    [refund({ args_contain: { note: 'cup' } }), 'there was no call of acme_shop.refund with "cup" in note'],
    [refund({ count: 2 }), 'there was 1 call of acme_shop.refund, not 2'],
    [refund({ succeeded: false }), 'there was no call of acme_shop.refund that failed'],
  ];
  const result = await withFlow(
    flow,
    rows.map(([expected], i) => ({ name: `c${i}`, expect: { calls: expected } })),
  ).report();
  expect(Object.values(outcomes(result))).toEqual(rows.map(([, reason]) => reason));
});

test('recorded steps replay with no call, and go stale when a step or its agent changes', async () => {
  const api = await modelApi({ 'Tell them 80.': ['You get 80 back.'], 'Tell her 80.': ['You get 80.'] });
  const flow = flowOf([
    { id: 'order', tool: 'acme_shop.lookup', input: { id: 1 } },
    { id: 'reply', agent: 'acme-clerk', input: 'Tell them ${{ steps.order.output.total }}.' },
  ]);
  const cases = [{ name: 'replies', expect: { contains: 'You get 80', calls: { include: 'acme_shop.lookup' } } }];
  const plugin = withFlow(flow, cases, { 'agents/c.yaml': clerk() });
  expect((await api.run(plugin, ['test', '--record-steps'])).plugin.written).toEqual([
    'tools.listing.json',
    'evals/steps/e/replies.json',
  ]);
  expect(outcomes(await plugin.report())).toEqual(allPassed(cases));
  expect([plugin.server.logged('call').length, api.requests.length]).toEqual([1, 1]);

  const stale = await plugin.edit('flows/f.yaml', 'Tell them', 'Tell her').report();
  expect(stale.findings.at(-1)).toMatchObject({
    message:
      'case replies of e: its recording evals/steps/e/replies.json is stale: the input changed, in model request reply/1',
    fix: 'if the change is intended, run plugin-gate test --eval e --record-steps',
  });
  expect((await api.run(plugin, ['test', '--record-stale'])).findings).toEqual([]);
  expect(outcomes(await plugin.edit('flows/f.yaml', 'id: 1', 'id: 2').report()).replies).toContain(
    'the input of acme_shop.lookup changed, in step order',
  );
});

test('a plugin that it uses comes from its folder, from git at a ref, or from --with', async () => {
  const mailer = (text) =>
    project({
      'oz0-plugin.yaml': {
        name: 'acme-mail',
        version: '1.0.0',
        tools: [{ id: 'acme_mail', ...scripted({ tools: [{ name: 'read', text }] }) }],
      },
    });
  const [near, far] = [mailer('right'), mailer('right').commit()];
  far.git('tag', 'v1');
  const using = (source) =>
    shop(
      {
        'flows/f.yaml': flowOf([{ id: 'read', tool: 'acme_mail.read' }]),
        'evals/e.yaml': { flow: 'acme-flow', cases: [{ name: 'reads', expect: { equals: 'right' } }] },
      },
      { uses: [{ name: 'acme-mail', source }] },
    );
  for (const source of [near.dir, `${pathToFileURL(far.dir)}#v1`])
    expect((await using(source).report()).findings).toEqual([]);
  const lost = using('../nowhere');
  expect(brief((await lost.report()).findings)).toEqual([
    'error eval.blocked evals/e.yaml:1',
    'error uses.missing oz0-plugin.yaml:14',
  ]);
  const { findings, plugin } = await lost.report(['test', '--with', near.dir]);
  expect([findings, plugin.tools.functions.length]).toEqual([[], 4]);
});

import { cpSync, readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { calls, modelApi } from '../support/models.js';
import { brief, project } from '../support/project.js';
import { allPassed, casesOf, clerk, outcomes, SHOP_TOOLS, shop } from '../support/shop.js';

const CASSETTE = 'evals/cassettes/e/total.jsonl';
const STALE = `its recording ${CASSETTE} is stale:`;
const withLookup = (more) => ({
  tools: SHOP_TOOLS.map((tool) => (tool.name === 'lookup' ? { ...tool, ...more } : tool)),
});

async function recorded(files = {}, scripts = {}) {
  const api = await modelApi({
    total: [calls(['acme_shop.lookup', { id: 1 }]), 'It is 80.'],
    hello: ['Hello.'],
    ...scripts,
  });
  const cases = casesOf({ total: { contains: '80' }, hello: {} });
  const plugin = shop({ 'agents/clerk.yaml': clerk(), 'evals/e.yaml': { agent: 'acme-clerk', cases }, ...files });
  expect((await api.run(plugin, ['test', '--record'])).findings).toEqual([]);
  api.requests.length = 0;
  return { api, plugin };
}

test('a replay calls no model, even with a key, and passes from another folder with other line ends', async () => {
  const { api, plugin } = await recorded();
  const lines = plugin
    .read(CASSETTE)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(lines.map((line) => line.schema ?? line.sent ?? line.request)).toEqual([
    'plugin-gate.cassette.v1',
    'model',
    'instructions',
    ...['broken', 'lookup', 'mail', 'refund'].map((name) => `definition of acme_shop.${name}`),
    'input',
    '1',
    'answer of acme_shop.lookup',
    '2',
  ]);
  const elsewhere = project();
  cpSync(plugin.dir, elsewhere.dir, { recursive: true });
  elsewhere.write({ [CASSETTE]: `\ufeff${plugin.read(CASSETTE).replaceAll('\n', '\r\n')}` });
  expect((await api.run(elsewhere, ['test'])).findings).toEqual([]);
  expect(api.requests).toEqual([]);
});

test('whatever the model saw makes a case stale when it changes', async () => {
  const { plugin } = await recorded();
  const [agent, cassette, evalFile] = ['agents/clerk.yaml', CASSETTE, 'evals/e.yaml'].map(plugin.read);
  const lines = cassette.trim().split('\n');
  const changes = [
    [() => plugin.edit('agents/clerk.yaml', 'order system', 'heart'), 'the instructions changed, in model request 1'],
    [() => plugin.edit('agents/clerk.yaml', 'test-model', 'other-model'), 'the model changed, in model request 1'],
    [() => plugin.edit('evals/e.yaml', 'input: total', 'input: sum'), 'the input changed, in model request 1'],
    [
      () => plugin.server.change(withLookup({ description: 'New.' })),
      'the definition of acme_shop.lookup changed, in model request 1',
    ],
    [
      () => plugin.server.change({ tools: [...SHOP_TOOLS, { name: 'cancel' }] }),
      'the definition of acme_shop.cancel is new, in model request 1',
    ],
    [
      () => plugin.server.change({ tools: SHOP_TOOLS.slice(0, 3) }),
      'the definition of acme_shop.broken is gone, in model request 1',
    ],
    [
      () => plugin.server.change(withLookup({ text: '{"total":90}' })),
      'the answer of acme_shop.lookup changed, in model request 2',
    ],
    [() => plugin.write({ [CASSETTE]: lines.slice(0, -2).join('\n') }), 'it has no answer for model request 2'],
    [
      () => plugin.write({ [CASSETTE]: `${cassette}${lines.at(-1).replace('"2"', '"3"')}` }),
      'it was used only in part: the job ended with 1 recorded answer left',
    ],
  ];
  for (const [change, why] of changes) {
    plugin.write({ 'agents/clerk.yaml': agent, [CASSETTE]: cassette, 'evals/e.yaml': evalFile }).server.change({});
    change();
    const result = await plugin.report();
    expect([result.exitCode, outcomes(result).total]).toEqual([1, `${STALE} ${why}`]);
  }
});

test('a stale case shows the difference and the command, and that command records it alone, from where it differs', async () => {
  const { api, plugin } = await recorded();
  plugin.server.change(withLookup({ text: '{"total":90}' }));
  expect((await plugin.report()).findings.find(({ rule }) => rule === 'eval.stale')).toMatchObject({
    severity: 'error',
    file: 'evals/e.yaml',
    line: 3,
    detail: 'recorded: {"total":80}\nnow:      {"total":90}',
    fix: 'if the change is intended, run plugin-gate test --eval e --record-stale',
  });
  expect((await api.run(plugin, ['test', '--eval', 'e', '--record-stale'])).plugin.written).toEqual([CASSETTE]);
  expect(api.requests).toHaveLength(1);
  expect((await plugin.report()).findings).toEqual([]);
});

test('with eval.stale lowered, a stale case is skipped and never passed', async () => {
  const { plugin } = await recorded({ 'plugin-gate.yaml': { rules: { 'eval.stale': 'warning' } } });
  plugin.server.change(withLookup({ text: '{"total":90}' }));
  const { exitCode, findings, plugin: report } = await plugin.report();
  expect([exitCode, ...brief(findings)]).toEqual([0, 'warning eval.stale evals/e.yaml:3']);
  expect(report.evals[0]).toMatchObject({ passed: 1, total: 2, cases: [{ status: 'skipped' }, { status: 'passed' }] });
});

test("timestamps, UUIDs, the run's paths and volatile text may differ, and recorded calls use today's values", async () => {
  const answer = (dir, uuid, ticket, time, order) =>
    `${uuid} ticket-${ticket} in ${dir} at ${new Date(time).toISOString()} (${time}) order ${order}`;
  const api = await modelApi({
    total: [
      calls(['acme_shop.lookup']),
      ([text]) => calls(['acme_shop.refund', { of: text.split(' at ')[0] }]),
      'Done.',
    ],
  });
  const cases = casesOf({ total: {} });
  const first = shop({
    'agents/clerk.yaml': clerk(),
    'evals/e.yaml': { agent: 'acme-clerk', volatile: ['ticket-\\d+'], cases },
  });
  first.server.change(
    withLookup({ text: answer(first.dir, crypto.randomUUID(), 7, 1_700_000_000_000, 1_234_567_890) }),
  );
  await api.run(first, ['test', '--record']);
  expect(first.read(CASSETTE)).not.toContain(first.dir);

  const second = project();
  cpSync(first.dir, second.dir, { recursive: true });
  const uuid = crypto.randomUUID();
  first.server.change(withLookup({ text: answer(second.dir, uuid, 88, Date.now(), 1_234_567_890) }));
  expect(outcomes(await second.report(['test']))).toEqual(allPassed(cases));
  expect(first.server.logged('call').at(-1).args).toEqual({ of: `${uuid} ticket-88 in ${second.dir}` });
  first.server.change(withLookup({ text: answer(second.dir, uuid, 88, Date.now(), 1_234_567_891) }));
  expect(outcomes(await second.report()).total).toContain('is stale');
});

describe('a case with no recording', () => {
  test('fails with what to do; `test` with a key calls the model and keeps nothing; `check` never does', async () => {
    const { api, plugin } = await recorded();
    plugin.remove(CASSETTE);
    const { findings } = await api.run(plugin, ['check']);
    expect(findings.at(-1)).toMatchObject({
      rule: 'eval.unrecorded',
      line: 3,
      fix: 'set ANTHROPIC_API_KEY, run plugin-gate test --eval e --record, and commit the recording',
    });
    expect([api.requests.length, (await plugin.run(['test'])).exitCode]).toEqual([0, 1]);
    expect((await api.run(plugin, ['test'])).findings).toEqual([]);
    expect([api.requests.length, plugin.has(CASSETTE)]).toEqual([2, false]);
  });

  test('and a recording with no case is a warning', async () => {
    const { plugin } = await recorded();
    const { findings } = await plugin.edit('evals/e.yaml', 'name: total', 'name: totals').report();
    expect(findings.at(-1)).toMatchObject({
      rule: 'recording.orphan',
      severity: 'warning',
      file: CASSETTE,
      fix: expect.stringContaining('rename it to totals.jsonl'),
    });
  });
});

test("a failed --record keeps the old cassette, a damaged one is named, and another program's is never replaced", async () => {
  const { api, plugin } = await recorded();
  const whole = plugin.read(CASSETTE);
  const failing = await modelApi({
    total: [calls(['acme_shop.mail']), { error: { message: 'no' }, status: 401 }],
    hello: ['Hello.'],
  });
  expect((await failing.run(plugin, ['test', '--record'])).exitCode).toBe(1);
  expect(plugin.read(CASSETTE)).toBe(whole);
  expect((await plugin.report(['test', '--record'])).findings.at(-1).rule).toBe('model.key');
  plugin.write({ [CASSETTE]: whole.slice(0, -20) });
  expect((await plugin.report()).findings.at(-1)).toMatchObject({
    rule: 'recording.unreadable',
    message: expect.stringContaining(`${CASSETTE} is damaged at line 11`),
  });
  plugin.write({ [CASSETTE]: '{"theirs":true}\n' });
  expect(outcomes(await api.run(plugin, ['test', '--record'])).total).toBe(
    `its recording ${CASSETTE} is not in the format plugin-gate.cassette.v1`,
  );
  expect(plugin.read(CASSETTE)).toBe('{"theirs":true}\n');
});

test('cassettes hold no secret, stay in their folder, and never share a file', async () => {
  const names = ['../../escape', 'a/b', 'a-b', 'A-b', 'CON', '注文'];
  const api = await modelApi({ go: [calls(['acme_shop.lookup']), ([text]) => `${text} key-for-anthropic`] });
  const cases = names.map((name) => ({ name, input: 'go' }));
  const plugin = shop(
    { 'agents/clerk.yaml': clerk(), 'evals/e.yaml': { agent: 'acme-clerk', cases } },
    { requires: { secrets: ['SHOP_TOKEN'] } },
  );
  plugin.server.change(withLookup({ text: 'token hunter2-hunter2' }));
  await api.run(plugin, ['test', '--record', '--cassettes', 'tapes'], { SHOP_TOKEN: 'hunter2-hunter2' });
  const files = readdirSync(plugin.path('tapes/e'));
  expect(files.map((file) => file.replace(/~\w+/, '~')).sort()).toEqual(
    ['a-b', 'a-b~', 'a-b~', 'case~', 'con~', 'escape~'].map((name) => `${name}.jsonl`),
  );
  for (const file of files) expect(plugin.read(`tapes/e/${file}`)).toContain('"text":"token *** ***"');
  // With no secret, the server has the placeholder to repeat.
  plugin.server.change(withLookup({ text: 'token plugin-gate-placeholder' }));
  expect(outcomes(await plugin.report(['check', '--cassettes', 'tapes']))).toEqual(allPassed(cases));
});

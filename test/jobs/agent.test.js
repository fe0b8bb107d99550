import { describe, expect, test } from 'vitest';
import { calls, modelApi } from '../support/models.js';
import { brief, project, referenceServer } from '../support/project.js';
import { allPassed, casesOf, clerk, outcomes, shop } from '../support/shop.js';

const LIVE = ['check', '--live'];
const lookup = ['acme_shop.lookup', { id: 1 }];
const repeat = (results) => results.join(' | ');
const failsWith = (text) => ({ status: 'failed', error_contains: text });

describe.each(['anthropic', 'openai'])('with the %s SDK', (vendor) => {
  const agent = clerk({ model: `${vendor}:test-model` });

  test('calls that come together are answered together, and mistakes are told to the model', async () => {
    const api = await modelApi({
      parallel: [calls(lookup, ['acme_shop.refund', { id: 2 }]), repeat],
      failing: [calls(['acme_shop.broken']), repeat],
      unknown: [calls(['acme_shop.invented']), repeat],
    });
    const cases = casesOf({
      parallel: { equals: '{"total":80} | {"id":2}', calls: { order: ['acme_shop.lookup', 'acme_shop.refund'] } },
      failing: { contains: 'no such order', calls: { with: [{ tool: 'acme_shop.broken', succeeded: false }] } },
      unknown: { contains: 'There is no tool acme_shop.invented.' },
    });
    const result = await api.run(
      shop({ 'agents/clerk.yaml': agent, 'evals/e.yaml': { agent: 'acme-clerk', cases } }),
      LIVE,
    );
    expect(outcomes(result)).toEqual(allPassed(cases));
    expect(api.requests[0].model).toBe('test-model');
    expect(api.requests[0].messages[0]).toMatchObject({ role: 'system', content: 'Answer from the order system.' });
    expect(api.requests[0].tools.map((tool) => tool.function.name)).toEqual(
      ['broken', 'lookup', 'mail', 'refund'].map((name) => `acme_shop__${name}`),
    );
  });

  test('a 429 is waited out; a lasting 500 and a cut-off answer fail even a case that expects failure', async () => {
    let refusals = 0;
    const api = await modelApi({
      busy: [() => (refusals++ < 2 ? { error: { message: 'slow down' }, status: 429 } : 'Here it is.')],
      down: [{ error: { message: 'on fire' }, status: 500 }],
      cut: [{ content: 'The order is', finishReason: 'length' }],
    });
    const cases = casesOf({ busy: { equals: 'Here it is.' }, down: { status: 'failed' }, cut: { status: 'failed' } });
    const plugin = shop({ 'agents/clerk.yaml': agent, 'evals/e.yaml': { agent: 'acme-clerk', cases } });
    const result = await api.run(plugin, ['test', '--record']);
    expect(outcomes(result)).toEqual({
      busy: 'passed',
      down: expect.stringMatching(/^the request to \w+:test-model failed: 500 .*on fire/),
      cut: `the answer of ${vendor}:test-model was cut off at its length limit`,
    });
    expect(result.findings.map(({ rule }) => rule)).toEqual(['model.error', 'model.error']);
    expect(result.plugin.written.filter((file) => file.startsWith('evals'))).toEqual(['evals/cassettes/e/busy.jsonl']);
  });

  test('malformed tool arguments never reach the server', async () => {
    // Anthropic's API sends parsed arguments, so what can be wrong there is their type.
    const malformed = vendor === 'openai' ? '{"id": 1' : '[1]';
    const api = await modelApi({ malformed: [calls(['acme_shop.refund', malformed]), repeat] });
    const cases = casesOf({ malformed: { contains: 'The arguments are not a JSON object.' } });
    const plugin = shop({ 'agents/clerk.yaml': agent, 'evals/e.yaml': { agent: 'acme-clerk', cases } });
    expect(outcomes(await api.run(plugin, LIVE))).toEqual(allPassed(cases));
    expect(plugin.server.logged('call')).toEqual([]);
  });
});

test('limits, loop rules and outcome checks fail the job, and an unknown price is one finding', async () => {
  let id = 0;
  const api = await modelApi({
    fine: [calls(lookup), 'The order is fine.'],
    loops: [calls(lookup)],
    wanders: [() => calls(['acme_shop.lookup', { id: id++ }])],
    costly: [{ content: 'An order.', usage: { input_tokens: 100_000, output_tokens: 10_000 } }],
    vague: ['Hm.'],
  });
  const cases = casesOf({
    fine: {},
    loops: { ...failsWith('loop rule again tripped'), calls: { with: [{ tool: 'acme_shop.lookup', count: 2 }] } },
    wanders: failsWith('max_steps of 4'),
    costly: failsWith('it cost $0.45, more than its max_cost_usd of 0.1'),
    vague: failsWith('failed outcome check names-order'),
  });
  const plugin = shop({
    'agents/clerk.yaml': clerk({
      limits: { max_steps: 4, max_cost_usd: 0.1 },
      loop_rules: [{ id: 'again', max_identical_calls: 2 }],
      outcome_checks: [{ id: 'names-order', check: 'output.contains("order")' }],
    }),
    'evals/e.yaml': { agent: 'acme-clerk', cases },
    'plugin-gate.yaml': { prices: { 'anthropic:test-model': { input: 3, output: 15 } } },
  });
  const priced = await api.run(plugin, LIVE);
  expect(outcomes(priced)).toEqual(allPassed(cases));
  expect(priced.plugin.coverage).toMatchObject({ reached: 8, total: 8 });
  plugin.remove('plugin-gate.yaml');
  const unpriced = await api.run(plugin, LIVE);
  expect(unpriced.findings.filter(({ rule }) => rule === 'model.price')).toMatchObject([
    {
      file: 'agents/clerk.yaml',
      message: 'max_cost_usd was not checked, since the price of anthropic:test-model is unknown',
      fix: expect.stringContaining('prices: { "anthropic:test-model": { input: …, output: … } }'),
    },
  ]);
  expect(outcomes(unpriced)).toEqual({ ...allPassed(cases), costly: 'it completed, but should have failed' });
});

test('an agent stops at its timeout', async () => {
  const api = await modelApi({ slow: [calls(lookup)] });
  const cases = casesOf({ slow: failsWith('passed its timeout of 1ms') });
  const plugin = shop({
    'agents/clerk.yaml': clerk({ limits: { timeout: '1ms' } }),
    'evals/e.yaml': { agent: 'acme-clerk', cases },
  });
  expect(outcomes(await api.run(plugin, LIVE))).toEqual(allPassed(cases));
});

test('input and output are held to their schemas', async () => {
  const api = await modelApi({ '{"order":1}': ['```json\n{"total": 80}\n```'], '{"order":2}': ['{"total": "much"}'] });
  const cases = [
    { name: 'fits', input: { order: 1 }, expect: { equals: { total: 80 } } },
    {
      name: 'bad-output',
      input: { order: 2 },
      expect: failsWith('does not fit its output_schema: /total must be number'),
    },
    {
      name: 'bad-input',
      input: { order: 'x' },
      expect: failsWith('does not fit its input_schema: /order must be number'),
    },
  ];
  const plugin = shop({
    'agents/clerk.yaml': clerk({
      input: undefined,
      output: undefined,
      input_schema: 'in.json',
      output_schema: 'out.json',
    }),
    'in.json': { properties: { order: { type: 'number' }, parent: { $ref: '#' } } },
    'out.json': { type: 'object', properties: { total: { type: 'number' } } },
    'evals/e.yaml': { agent: 'acme-clerk', cases },
  });
  expect(outcomes(await api.run(plugin, LIVE))).toEqual(allPassed(cases));
});

test('a lazy agent is sent a function only once it asks, reads skills on demand, and asks colleagues', async () => {
  const api = await modelApi({
    lazy: [
      calls(['oz.find_tools', { query: 'refund' }]),
      calls(['oz.load_tools', { names: ['acme_shop.refund'] }]),
      calls(['acme_shop.refund']),
      repeat,
    ],
    skilled: [calls(['oz.load_skill', { name: 'refunds' }]), repeat],
    social: [calls(...Array(2).fill(['oz.ask_colleague', { agent: 'acme-expert', question: 'Total?' }])), repeat],
    'Total?': [calls(lookup), 'It is 80.'],
  });
  const cases = casesOf({
    lazy: { equals: '1 found:\n- acme_shop.refund: The refund tool. | Loaded acme_shop.refund. | {}' },
    skilled: { equals: 'Never refund twice.' },
    social: {
      equals: 'It is 80. | You have used all 1 of your questions.',
      calls: { order: ['oz.ask_colleague', 'acme_shop.lookup'] },
    },
  });
  const plugin = shop({
    'agents/clerk.yaml': clerk({
      tool_loading: 'lazy',
      tools: ['acme_shop', 'oz.ask_colleague'],
      colleagues: { max_questions: 1 },
    }),
    'agents/expert.yaml': clerk({ name: 'acme-expert', skills: [] }),
    'skills/refunds/SKILL.md': '---\nname: refunds\ndescription: How to refund.\n---\nNever refund twice.\n',
    'evals/e.yaml': { agent: 'acme-clerk', cases },
  });
  expect(outcomes(await api.run(plugin, ['test', '--record']))).toEqual(allPassed(cases));
  const own = api.requests
    .slice(0, 3)
    .map(({ tools }) => tools.map((tool) => tool.function.name).filter((name) => name.startsWith('acme')));
  expect(own).toEqual([[], [], ['acme_shop__refund']]);
  const replayed = await plugin.report();
  expect(outcomes(replayed)).toEqual(allPassed(cases));
  const [lazy, eager] = replayed.plugin.tools.agents;
  expect([lazy.tokens, eager.tokens]).toEqual([lazy.lazyTokens, replayed.plugin.tools.tokens]);
});

test('an agent written in the eval gives any MCP server agent evals', async () => {
  const entities = [{ name: 'Lisbon', entityType: 'city', observations: [] }];
  const api = await modelApi({
    remembers: [calls(['memory.create_entities', { entities }]), calls(['memory.read_graph']), (results) => results[1]],
  });
  const cases = casesOf({ remembers: { contains: 'Lisbon', calls: { never: 'memory.delete_*' } } });
  const plugin = project({
    'plugin-gate.yaml': {
      servers: {
        memory: { command: 'node', args: [referenceServer('memory')], env: { MEMORY_FILE_PATH: '${HOME}/m.jsonl' } },
      },
    },
    'evals/e.yaml': { agent: { model: 'openai:test-model', instructions: 'Remember things.' }, cases },
  });
  expect(outcomes(await api.run(plugin, ['test', '--record', '--probe', 'off']))).toEqual(allPassed(cases));
  expect(outcomes(await plugin.report(['check', '--probe', 'off']))).toEqual(allPassed(cases));
});

test('a name that stands for nothing is an error at its line, so `never` cannot hold by a typo', async () => {
  const plugin = shop({
    'agents/clerk.yaml': clerk({ tools: ['acme_shop.lookpu'] }),
    'evals/a.yaml': { agent: 'acme-clerk', cases: casesOf({ one: {} }) },
    'evals/b.yaml':
      'tool: acme_shop.lookup\ncases:\n  - name: two\n    expect: { calls: { never: [acme_shop.refnd] } }',
  });
  const { findings } = await plugin.report();
  expect(brief(findings)).toEqual([
    'error tool.unknown agents/clerk.yaml:7',
    'error eval.blocked evals/a.yaml:1',
    'error tool.unknown evals/b.yaml:4',
  ]);
  expect([findings[0].fix, findings[2].fix]).toEqual([
    'change it to acme_shop.lookup',
    'change it to acme_shop.refund',
  ]);
});

test.each(['--node-binary', '--runtime-bundle', '--context'])(
  'the embedded runtime refuses %s by name',
  async (flag) => {
    expect(await shop({}).run(['test', flag, 'x'])).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining(`Only a real oz0 can honour ${flag}`),
    });
  },
);

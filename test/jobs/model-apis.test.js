// The vendors' wire formats, against small servers that refuse what the real APIs refuse.
import { expect, test } from 'vitest';
import { loopback } from '../support/loopback.js';
import { allPassed, casesOf, clerk, outcomes, shop } from '../support/shop.js';

const KEYS = { ANTHROPIC_API_KEY: 'key-for-anthropic', OPENAI_API_KEY: 'key-for-openai' };
const CHAT = '/v1/chat/completions';
const RESPONSES = '/v1/responses';
const MESSAGES = '/v1/messages';

/** `routes` maps a path to a function from a request to its answer. One that throws gives a 400. */
async function api(routes) {
  const requests = [];
  const { url, asked } = await loopback(({ path, body }, response) => {
    const send = (status, value) =>
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(value));
    if (!routes[path]) return send(404, { error: { message: 'no such path' } });
    requests.push(JSON.parse(body));
    try {
      send(200, routes[path](requests.at(-1)));
    } catch ({ message }) {
      send(400, { error: { message } });
    }
  });
  const flags = ['--llm-anthropic-url', url, '--llm-openai-url', url];
  return { asked, requests, run: (plugin, ...args) => plugin.report(['test', ...args, ...flags], { env: KEYS }) };
}

const shopWith = (agent, cases) =>
  shop({ 'agents/clerk.yaml': clerk(agent), 'evals/e.yaml': { agent: 'acme-clerk', cases } });

const text = (words) => ({ type: 'text', text: words });
const toolUse = (id, name, input = {}) => ({ type: 'tool_use', id, name, input });
const chatCall = (name) => ({ id: 'call_1', type: 'function', function: { name, arguments: '{}' } });
const choice = (finish_reason, message) => ({ choices: [{ finish_reason, message }] });
const functionCall = (name) => ({ type: 'function_call', id: 'fc_1', call_id: 'call_1', name, arguments: '{"id":1}' });
const message = (part, phase) => ({ type: 'message', id: 'msg_1', role: 'assistant', phase, content: [part] });
const said = (words, phase) => message({ type: 'output_text', text: words, annotations: [] }, phase);
const REASONING = { type: 'reasoning', id: 'rs_1', summary: [], encrypted_content: 'sealed' };

const REFUND = 'acme_shop__refund';
const refused = (reason) => `refused to answer (${reason})`;
const stopped = (reason) => `stopped before it finished its answer (${reason})`;
const incomplete = (reason) => ({
  status: 'incomplete',
  incomplete_details: { reason },
  output: [functionCall(REFUND)],
});

test.each([
  {
    path: MESSAGES,
    model: 'anthropic:claude-fable-5-1',
    stops: [
      [refused('refusal'), { stop_reason: 'refusal', content: [] }],
      [
        stopped('schema_enforcement_failed'),
        { stop_reason: 'schema_enforcement_failed', content: [toolUse('toolu_1', REFUND)] },
      ],
      [stopped('pause_turn'), { stop_reason: 'pause_turn', content: [text('One moment')] }],
    ],
  },
  {
    path: CHAT,
    model: 'openai:gpt-5.5',
    stops: [
      [refused('refusal'), choice('stop', { content: null, refusal: 'I cannot help with that.' })],
      [refused('content_filter'), choice('content_filter', { tool_calls: [chatCall(REFUND)] })],
      [stopped('error'), choice('error', { content: 'The order' })],
    ],
  },
  {
    path: RESPONSES,
    model: 'openai:gpt-6',
    stops: [
      [refused('refusal'), { status: 'completed', output: [message({ type: 'refusal', refusal: 'No.' })] }],
      [refused('content_filter'), incomplete('content_filter')],
      ['was cut off at its length limit', incomplete('max_output_tokens')],
      [stopped('server_error'), { status: 'failed', error: { code: 'server_error', message: 'Oh.' }, output: [] }],
      [stopped('cancelled'), { status: 'cancelled', output: [] }],
    ],
  },
])('a model that stops early at $path fails its case, calls nothing and is not recorded', async (row) => {
  const { path, model, stops } = row;
  const server = await api({
    [path]: ({ messages, input }) => stops[(messages ?? input).find(({ role }) => role === 'user').content][1],
  });
  const cases = stops.map((_, index) => ({ name: `c${index}`, input: `${index}`, expect: { not_contains: 'secret' } }));
  const plugin = shopWith({ model }, cases);
  const result = await server.run(plugin, '--record');
  expect(Object.values(outcomes(result))).toEqual(stops.map(([why]) => expect.stringContaining(`${model} ${why}`)));
  expect(result.findings.map(({ rule }) => rule)).toEqual(stops.map(() => 'model.error'));
  expect(plugin.has('evals/cassettes')).toBe(false);
  expect(plugin.server.logged('call')).toEqual([]);
});

const OPENAI = {
  [CHAT]: () => {
    throw new Error('Tools need /v1/responses for a model that reasons.');
  },
  [RESPONSES]: ({ input, include }) => {
    const has = (wanted) => input.some(({ id }) => id === wanted);
    if (has('fc_1') && !has('rs_1')) throw new Error('fc_1 came without its reasoning item.');
    if (input.some((item) => item.type === 'reasoning' && !item.encrypted_content)) throw new Error('Not stored.');
    const reasoning = { ...REASONING, encrypted_content: include?.includes('reasoning.encrypted_content') && 'sealed' };
    const result = input.find(({ type }) => type === 'function_call_output');
    const output = result
      ? [said('Nearly there.', 'commentary'), said(result.output, 'final_answer')]
      : [reasoning, said('Looking.', 'commentary'), functionCall('acme_shop__lookup')];
    const usage = { input_tokens: 1000, input_tokens_details: { cached_tokens: 400 }, output_tokens: 100 };
    return { object: 'response', status: 'completed', output, usage };
  },
};
const TOTAL = casesOf({ total: { equals: '{"total":80}' } });

test('an agent with tools on gpt-5.6 uses the Responses API, and gets its reasoning back', async () => {
  const server = await api(OPENAI);
  const plugin = shopWith({ model: 'openai:gpt-5.6-terra', limits: { max_output_tokens: 500 } }, TOTAL);
  expect(outcomes(await server.run(plugin, '--record'))).toEqual(allPassed(TOTAL));
  expect(server.asked).toEqual([RESPONSES, RESPONSES]);
  const [first, second] = server.requests;
  expect(first).toMatchObject({ instructions: 'Answer from the order system.', max_output_tokens: 500, store: false });
  expect(first.tools[1]).toMatchObject({ type: 'function', name: 'acme_shop__lookup', strict: false });
  const user = { role: 'user', content: 'total' };
  const result = { type: 'function_call_output', call_id: 'call_1', output: '{"total":80}' };
  const call = functionCall('acme_shop__lookup');
  expect(second.input).toEqual([user, REASONING, said('Looking.', 'commentary'), call, result]);

  const file = 'evals/cassettes/e/total.jsonl';
  const lines = plugin.read(file).trim().split('\n');
  expect(JSON.parse(lines.at(-3)).answer).toEqual({
    text: 'Looking.',
    calls: [{ id: 'call_1', name: 'acme_shop.lookup', input: { id: 1 } }],
    usage: { input: 1000, output: 100, cached: 400 },
  });

  // The first turn is replayed, so its reasoning is not at hand.
  plugin.write({ [file]: lines.slice(0, -2).join('\n') });
  expect(outcomes(await server.run(plugin, '--record-stale'))).toEqual(allPassed(TOTAL));
  expect(server.requests.slice(2).map(({ input }) => input)).toEqual([
    [user, { role: 'assistant', content: 'Looking.' }, { ...call, id: undefined }, result],
  ]);
});

test('a server with no Responses API is asked for chat completions, and is not asked for it again', async () => {
  const server = await api({
    [CHAT]: ({ messages }) =>
      messages.at(-1).role === 'tool'
        ? choice('stop', { content: messages.at(-1).content })
        : choice('tool_calls', { tool_calls: [chatCall('acme_shop__lookup')] }),
  });
  const plugin = shopWith({ model: 'openai:gpt-6-sol' }, TOTAL);
  expect(outcomes(await server.run(plugin, '--record'))).toEqual(allPassed(TOTAL));
  expect(server.asked).toEqual([RESPONSES, CHAT, CHAT]);
});

/** Signs each thought with all that came before it, as Claude does from 5.1 on. */
function signingClaude({ system, tools, messages }) {
  const signatureAt = (index) => JSON.stringify([system, tools, messages.slice(0, index)]);
  for (const [index, { content }] of messages.entries()) {
    const signatures = [content].flat().flatMap((block) => block.signature ?? block.data ?? []);
    if (signatures.some((each) => each !== signatureAt(index))) throw new Error('Bound to another conversation.');
  }
  const signature = signatureAt(messages.length);
  const thinking = { type: 'thinking', thinking: 'Hm.', signature };
  const redacted = { type: 'redacted_thinking', data: signature };
  const id = (number) => `toolu_${messages[0].content}_${number}`;
  const turns = [
    [thinking, toolUse(id(1), 'oz__load_tools', { names: ['acme_shop.lookup'] }), redacted, text('Loading.')],
    [text('Looking.'), thinking, toolUse(id(2), 'acme_shop__lookup'), text('\n'), redacted],
    [thinking, text('Done.')],
  ];
  const turn = (messages.length - 1) / 2;
  return { stop_reason: turn === 2 ? 'end_turn' : 'tool_use', content: turns[turn] };
}

test("Claude's signed thinking goes back in its place, unless the tools have changed or the turn was replayed", async () => {
  const server = await api({ [MESSAGES]: signingClaude });
  const cases = casesOf({ one: { equals: 'Done.' }, two: { equals: 'Done.' } });
  const plugin = shopWith({ model: 'anthropic:claude-fable-5-1', tool_loading: 'lazy' }, cases);
  const lastSent = (input) =>
    server.requests
      .findLast(({ messages }) => messages[0].content === input)
      .messages.filter(({ role }) => role === 'assistant')
      .map(({ content }) => content.map(({ type }) => type));
  const live = [
    ['tool_use', 'text'],
    ['text', 'thinking', 'tool_use', 'redacted_thinking'],
  ];
  expect(outcomes(await server.run(plugin, '--record'))).toEqual(allPassed(cases));
  expect([lastSent('one'), lastSent('two')]).toEqual([live, live]);

  // The second case must not be given the thoughts that the first one had in the same run.
  const file = 'evals/cassettes/e/two.jsonl';
  plugin.remove('evals/cassettes/e/one.jsonl');
  plugin.write({ [file]: plugin.read(file).trim().split('\n').slice(0, -2).join('\n') });
  expect(outcomes(await server.run(plugin, '--record-stale'))).toEqual(allPassed(cases));
  expect(lastSent('two')).toEqual([
    ['text', 'tool_use'],
    ['text', 'tool_use'],
  ]);
});

// What a server sends: its framing, its answers and its tool definitions.
import { expect, test } from 'vitest';
import { loopback } from '../support/loopback.js';
import { project } from '../support/project.js';
import { damagedBytes, damagedData, damages, oneOf } from './mutations.js';
import { expectOrderly, wireServer } from './support.js';

const HELLO = { protocolVersion: '2025-06-18', capabilities: { tools: {} }, serverInfo: { name: 'a', version: '1' } };
const content = [
  { type: 'text', text: '{"a":1}' },
  { type: 'image', data: 'AA==', mimeType: 'image/png' },
  { type: 'resource', resource: { uri: 'a:b', text: 'c' } },
];
const MESSAGES = [
  { result: { content, structuredContent: { a: 1 }, isError: false } },
  { result: { resultType: 'input_required', inputRequests: { a: {} }, requestState: 'b' } },
  { error: { code: -32602, message: 'no', data: {} } },
  { method: 'ping', params: {} },
].map((message) => ({ jsonrpc: '2.0', id: 987654, ...message }));
const TOOL = {
  name: 'say',
  description: 'Says it.',
  annotations: { readOnlyHint: true, openWorldHint: false },
  inputSchema: {
    type: 'object',
    properties: {
      a: { type: 'string', pattern: '^[a-z]+$', maxLength: 9, format: 'hostname', 'x-mcp-header': 'A' },
      b: { type: 'array', items: { $ref: '#/$defs/n' }, minItems: 1, maxItems: 3, uniqueItems: true },
      c: { anyOf: [{ enum: [1, 'x'] }, { const: null }], default: 1 },
      d: { patternProperties: { '^e': { type: 'boolean' } }, additionalProperties: false, maxProperties: 2 },
    },
    required: ['a'],
    $defs: { n: { type: 'number', minimum: 0, multipleOf: 2 } },
  },
};

const damagedMessage = (how, frame) => {
  const message = oneOf(MESSAGES, how.pick);
  return how.ofBytes
    ? damagedBytes(frame(JSON.stringify(message)), how)
    : Buffer.from(frame(JSON.stringify(damagedData(message, how))));
};

async function check(plugin, ...flags) {
  const run = await plugin.run(['check', '--json', ...flags], { env: { PLUGIN_GATE_DEBUG: '1' } });
  expectOrderly(run);
  return JSON.parse(run.stdout).plugins[0];
}
const statusesOf = ({ evals }) => new Set(evals[0].cases.map(({ status }) => status));
const BOTH = new Set(['passed', 'failed']);

test('damaged lines on stdout fail a case or are reported', async () => {
  const hows = damages(200);
  const plugin = project({
    'plugin-gate.yaml': { servers: { s: wireServer() } },
    'evals/say.yaml': { tool: 's.say', cases: hows.map((_, i) => ({ name: `c${i}`, input: { file: `lines/${i}` } })) },
    ...Object.fromEntries(hows.map((how, i) => [`lines/${i}`, damagedMessage(how, String)])),
  });
  const report = await check(plugin);

  expect(statusesOf(report)).toEqual(BOTH);
  expect(report.findings.map(({ rule }) => rule)).toEqual(expect.arrayContaining(['server.stdout', 'server.protocol']));
});

/** A server at any path, which streams what `before(path, request)` gives and then the result of `resultOf`. */
const streaming = (resultOf, before = () => '') =>
  loopback(({ path, body, request }, response) => {
    const message = request.method === 'POST' ? JSON.parse(body) : {};
    if (message.id === undefined || !message.method)
      return response.writeHead(request.method === 'POST' ? 202 : 405).end();
    const sound = { initialize: HELLO, 'tools/list': { tools: [TOOL] }, 'tools/call': { content } }[message.method];
    const answer = { jsonrpc: '2.0', id: message.id, result: resultOf(path, message.method, sound) };
    response.writeHead(200, { 'content-type': 'text/event-stream' }).write(before(message));
    response.end(`\n\ndata: ${JSON.stringify(answer)}\n\n`);
  });

test('damaged events in a stream fail a case or are passed over', async () => {
  const hows = damages(60);
  const event = ({ id, params }) => {
    const how = hows[params?.arguments?.n];
    const text = how ? damagedMessage(how, (json) => `: a comment\nevent: message\ndata: ${json}\n\n`).toString() : '';
    return text.replace('987654', id);
  };
  const { url } = await streaming((_, __, sound) => sound, event);
  const cases = hows.map((_, n) => ({ name: `c${n}`, input: { n } }));
  const plugin = project({
    'plugin-gate.yaml': { servers: { s: { url } } },
    'evals/say.yaml': { tool: 's.say', cases },
  });

  expect(statusesOf(await check(plugin, '--probe', 'off'))).toEqual(BOTH);
});

test('damaged handshakes and tool definitions are listed, linted and probed, or refused', async () => {
  const hows = damages(15);
  const { url } = await streaming((path, method, sound) => {
    const how = hows[path.slice(1)];
    const damaged = method === (how.pick % 10 === 0 ? 'initialize' : 'tools/list') ? damagedData(sound, how) : sound;
    // The SDK would drop an answer that is no object, and the gate would wait for another.
    return damaged?.constructor === Object ? damaged : {};
  });
  const servers = Object.fromEntries(hows.map((_, i) => [`s${i}`, { url: `${url}/${i}` }]));
  const { probe } = await check(project({ 'plugin-gate.yaml': { servers } }), '--probe', 'all');

  expect(new Set(probe.map(({ multiplier }) => multiplier))).toEqual(new Set([1, null]));
});

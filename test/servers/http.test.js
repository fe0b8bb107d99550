// Remote servers that break, forget their sessions, or speak the HTTP+SSE transport of 2024.
import { expect, test } from 'vitest';
import { loopback } from '../support/loopback.js';
import { project } from '../support/project.js';

const AS_JSON = { 'content-type': 'application/json' };
const get = {
  name: 'get',
  description: 'Gets it.',
  annotations: { readOnlyHint: true },
  inputSchema: { type: 'object', properties: {} },
};
const RESULTS = {
  initialize: { protocolVersion: '2025-11-25', capabilities: { tools: {} }, serverInfo: { name: 'a', version: '1' } },
  'tools/list': { tools: [get] },
  'tools/call': { content: [{ type: 'text', text: 'got it' }] },
};
const failure = (id, code, message) => ({ jsonrpc: '2.0', id, error: { code, message } });
const answerTo = ({ id, method }) =>
  RESULTS[method] ? { jsonrpc: '2.0', id, result: RESULTS[method] } : failure(id, -32601, 'no');

/** `instead(message, session)` may give another [status, body]. Sessions are numbered from 1. */
async function remote(instead) {
  let sessions = 0;
  const { url } = await loopback(({ body, request }, response) => {
    if (request.method !== 'POST') return response.writeHead(405).end();
    const message = JSON.parse(body);
    if (message.id === undefined) return response.writeHead(202).end();
    const session = message.method === 'initialize' ? String(++sessions) : request.headers['mcp-session-id'];
    const [status, answer] = instead(message, session) || [200, answerTo(message)];
    response
      .writeHead(status, { ...AS_JSON, ...(session && { 'mcp-session-id': session }) })
      .end(JSON.stringify(answer));
  });
  return { url };
}

const failsWhenAsked = (status, body) => remote(({ id, params }) => params.arguments?.fail && [status, body(id)]);

test('an HTTP error in a call is no failure that a case may expect, and the next call goes through', async () => {
  const servers = {
    gateway: await failsWhenAsked(503, () => ({ error: { message: 'upstream unavailable' } })),
    internal: await failsWhenAsked(500, (id) => failure(id, -32603, 'Internal server error')),
    lost: await failsWhenAsked(404, () => failure(null, -32001, 'Session not found')),
    orderly: await failsWhenAsked(400, (id) => failure(id, -32602, 'no such order')),
  };
  const cases = [{ name: 'fails', input: { fail: true }, expect: { status: 'failed' } }, { name: 'next' }];
  const evals = Object.keys(servers).map((id) => [`evals/${id}.yaml`, { tool: `${id}.get`, isolate: 'none', cases }]);
  const { plugin } = await project({ 'plugin-gate.yaml': { servers }, ...Object.fromEntries(evals) }).report();

  expect(plugin.evals.map(({ cases }) => cases.map(({ status, reason }) => reason ?? status))).toEqual([
    [expect.stringContaining('server gateway answered HTTP 503'), 'passed'],
    [expect.stringContaining('server internal answered HTTP 500'), 'passed'],
    [expect.stringMatching(/^server lost answered HTTP 404 .* for a session that it had just opened/), 'passed'],
    ['passed', 'passed'],
  ]);
});

test('a call whose session has ended is made again in a new one', async () => {
  const calls = [];
  const s = await remote(({ method }, session) => {
    if (method === 'tools/call') calls.push(session);
    return method === 'tools/call' && session === '1' && [404, failure(null, -32001, 'Session not found')];
  });
  const { findings } = await project({
    'plugin-gate.yaml': { servers: { s } },
    'evals/a.yaml': { tool: 's.get', cases: [{ name: 'one', expect: { equals: 'got it' } }] },
  }).report();
  expect(findings).toEqual([]);
  expect(calls).toEqual(['1', '2']);
});

test('a remote server that is broken only under 2026-07-28 fails', async () => {
  const discovered = { resultType: 'complete', supportedVersions: ['2026-07-28'], capabilities: { tools: {} } };
  const s = await remote(
    ({ id, method }) => method === 'server/discover' && [200, { jsonrpc: '2.0', id, result: discovered }],
  );
  const { findings } = await project({ 'plugin-gate.yaml': { servers: { s } } }).report();
  expect(findings).toMatchObject([
    { rule: 'server.protocol', message: expect.stringMatching(/resultType.*under revision 2026-07-28$/) },
  ]);
});

test('after 404 or 405, the address is tried as a server of HTTP+SSE', async () => {
  const streams = [];
  const { url } = await loopback(({ path, body, request }, response) => {
    const [, kind, number] = path.split('/');
    if (kind === 'nothing') return response.writeHead(404).end('no such page');
    if (request.method === 'GET') {
      response.writeHead(200, { 'content-type': 'text/event-stream' });
      return response.write(`event: endpoint\ndata: /messages/${streams.push(response) - 1}\n\n`);
    }
    if (kind === 'sse') return response.writeHead(Number(number)).end();
    const message = JSON.parse(body);
    if (message.id !== undefined) streams[number].write(`data: ${JSON.stringify(answerTo(message))}\n\n`);
    response.writeHead(202).end();
  });
  const servers = { a: { url: `${url}/sse/404` }, b: { url: `${url}/sse/405` }, c: { url: `${url}/nothing` } };
  const { findings, plugin } = await project({
    'plugin-gate.yaml': { servers },
    'evals/a.yaml': { tool: 'b.get', cases: [{ name: 'one', expect: { equals: 'got it' } }] },
  }).report();
  expect(plugin.tools.servers.map(({ functions }) => functions)).toEqual([1, 1, null]);
  expect(plugin.evals).toMatchObject([{ ok: true }]);
  expect(findings).toMatchObject([
    { message: `server c answered HTTP 404 at ${url}`, detail: 'its answer:\nno such page' },
  ]);
});

test('an x-mcp-header that clients refuse is an error for a remote server', async () => {
  const tools = [
    { ...get, inputSchema: { type: 'object', properties: { a: { type: 'string', 'x-mcp-header': 'A b' } } } },
  ];
  const s = await remote(
    ({ id, method }) => method === 'tools/list' && [200, { jsonrpc: '2.0', id, result: { tools } }],
  );
  const { findings } = await project({ 'plugin-gate.yaml': { servers: { s } } }).report();
  expect(findings).toMatchObject([
    {
      rule: 'definition.header',
      severity: 'error',
      message:
        's.get has an x-mcp-header at inputSchema.properties.a that is not a valid header name, so clients drop the function over HTTP',
    },
  ]);
});

test('call reaches a remote server only with --record', async () => {
  const called = [];
  const shop = await remote(({ method }) => void (method === 'tools/call' && called.push(method)));
  const repo = project({ 'plugin-gate.yaml': { servers: { shop } } });
  const call = (...flags) => repo.run(['call', 'shop.get', '--plugin-sandbox', 'off', ...flags]);
  expect([(await call()).stderr, called]).toEqual([expect.stringContaining('is remote, so its calls are real'), []]);
  expect([(await call('--record')).stdout, called]).toEqual([expect.stringContaining('got it'), ['tools/call']]);
});

// What only a server's HTTP mode can get wrong, in the real bubblewrap.
import { expect, test } from 'vitest';
import { project } from '../support/project.js';
import { READS, serverSource } from '../support/written-server.js';

const said = ({ findings }) => findings.map(({ severity, rule, message }) => `${severity} ${rule}: ${message}`);

/** The lines of a correct server. Each row of the tests replaces some. */
const CORRECT = {
  start: '',
  origin: 'if (request.headers.origin) return refuse(403);',
  unknown: 'if (session && !sessions.has(session)) return refuse(404);',
  open: '',
  end: 'sessions.delete(session);',
  respond: 'reply(response, answer);',
};

/** Speaks stdio, or HTTP with --http. */
function source(changes) {
  const lines = { ...CORRECT, ...changes };
  const tools = { get: { annotations: READS, code: `return 'ok';` } };
  const [methods, stdio] = serverSource(tools).split('const send =');
  return `#!/usr/bin/env node
${methods}
const sessions = new Set();
let opened = 0;
const reply = (response, body) => response.writableEnded || response.end(JSON.stringify(body));
async function serve(request, response) {
  const refuse = (status) => response.writeHead(status).end();
  const session = request.headers['mcp-session-id'];
  if (request.url !== '/mcp') return refuse(404);
  ${lines.origin}
  ${lines.unknown}
  if (request.method === 'DELETE') { ${lines.end} return response.end(); }
  if (request.method !== 'POST') return refuse(405);
  const { id, method, params } = JSON.parse(Buffer.concat(await request.toArray()));
  if (id === undefined) return refuse(202);
  if (!methods[method] && method !== 'ping') return refuse(400);
  if (method === 'initialize') {
    ${lines.open}
    sessions.add(String(++opened));
    response.setHeader('mcp-session-id', opened);
  }
  response.setHeader('content-type', 'application/json');
  const answer = { jsonrpc: '2.0', id, result: method === 'ping' ? {} : await methods[method](params) };
  ${lines.respond}
}
if (process.argv.includes('--http')) {
  ${lines.start}
  (await import('node:http')).createServer(serve).listen(process.env.PORT, '127.0.0.1');
} else {
  const send =${stdio}
}
`;
}

const documented = (changes, readme = 'node server.mjs --http') =>
  project({
    'plugin-gate.yaml': { servers: { shop: { command: 'node', args: ['server.mjs'] } } },
    'README.md': readme,
    'server.mjs': source(changes),
  });

const SECOND = 'refuses a second client while the first is connected';
const FOREIGN = "serves a request from a foreign Origin, so a web page can call its tools through a visitor's browser";
const BY_HOST = `if (!request.headers.host.startsWith('127.')) return refuse(403);`;
/** Stands for a shared transport: a ping takes the place of the call with its id, whichever comes first. */
const LOSES_CALLS = `if (method === 'ping') state[id] = true;
  if (method === 'tools/call') await new Promise((resolve) => setTimeout(resolve, 100));
  if (method !== 'tools/call' || !state[id]) reply(response, answer);`;

test.each([
  ['is correct', {}],
  ['wants a login', { origin: 'return refuse(401);' }],
  ['checks only Host', { origin: BY_HOST }],
  ['checks nothing', { origin: '' }, `warning smoke.origin: ${FOREIGN}`],
  [
    'lets every page in by CORS',
    { origin: `${BY_HOST} response.setHeader('access-control-allow-origin', '*');` },
    `warning smoke.origin: ${FOREIGN}`,
  ],
  ['has one session', { open: 'if (opened) return refuse(500);' }, `error smoke.second-client: ${SECOND}`],
  ['limits its sessions', { open: 'if (opened) return refuse(429);' }, `warning smoke.second-client: ${SECOND}`],
  [
    'keeps the latest session',
    { open: 'sessions.clear();' },
    'error smoke.second-client: stops serving its first client once a second has connected',
  ],
  [
    'ends all sessions with one',
    { end: 'sessions.clear();' },
    'error smoke.second-client: stops serving its first client once another has left',
  ],
  [
    'mixes up requests',
    { respond: LOSES_CALLS },
    "warning smoke.second-client: loses one client's answer when another client's request has the same id",
  ],
  [
    'calls an unknown session a bad request',
    { unknown: 'if (session && !sessions.has(session)) return refuse(400);' },
    'warning smoke.session: answers HTTP 400 for a session that it does not know, so after a restart its clients do not reconnect',
  ],
  [
    'keeps an ended session',
    { end: '' },
    'warning smoke.session: answers HTTP 200 for a session that its client has ended',
  ],
  [
    'serves one request',
    { unknown: 'if (opened) return refuse(500);' },
    'warning smoke.session: answered HTTP 500 at /mcp, before its first client has the tools',
  ],
  ['crashes', { start: 'listn();' }, 'error server.start: exited with code 1 before it listed its tools'],
])('a documented HTTP mode that %s', async (_, changes, ...expected) => {
  const found = said(await documented(changes).report());
  expect(found).toEqual(expected.map((line) => line.replace(': ', ': with --http, server shop ')));
});

test('a mode that is documented with a token gets one', async () => {
  const origin = `if (request.headers.authorization !== 'Bearer ' + process.argv.at(-1)) return refuse(401);`;
  const repo = documented(
    { origin, open: 'if (opened) return refuse(500);' },
    'shop --http\nshop --http --auth-token T',
  );
  expect(said(await repo.report())).toEqual([
    `error smoke.second-client: with --http --auth-token plugin-gate-placeholder, server shop ${SECOND}`,
  ]);
});

test('a mode that nothing documents is not started', async () => {
  expect(said(await documented({ start: 'listn();' }, 'A shop.').report())).toEqual([]);
});

test('a server that is declared as a service is tried too', async () => {
  const result = await project({
    'plugin-gate.yaml': {
      services: { web: { command: 'node', args: ['server.mjs', '--http'] } },
      servers: { shop: { url: '${services.web.url}/mcp' } },
    },
    'server.mjs': source({ open: 'if (sessions.size) return refuse(500);' }),
  }).report();
  expect(said(result)).toEqual([`error smoke.second-client: server shop ${SECOND}`]);
});

const ON_STDIO = { registryType: 'npm', identifier: 'shop', version: '1.0.0', transport: { type: 'stdio' } };
const ON_HTTP = {
  ...ON_STDIO,
  transport: { type: 'streamable-http', url: 'http://localhost:3000/mcp' },
  packageArguments: [{ type: 'positional', value: '--http' }],
};

test.each([
  ['beside stdio', [ON_STDIO, ON_HTTP], 'with --http, server shop'],
  ['alone', [ON_HTTP], 'server shop'],
])('server.json declares HTTP %s', async (_, packages, subject) => {
  const name = 'io.github.example/shop';
  const $schema = 'https://static.modelcontextprotocol.io/schemas/2025-12-11/server.schema.json';
  const result = await project({
    'server.json': { $schema, name, description: 'A shop.', version: '1.0.0', packages },
    'package.json': { name: 'shop', version: '1.0.0', mcpName: name, bin: 'server.mjs' },
    'server.mjs': source({ origin: '' }),
  }).report();
  expect(said(result)).toEqual([`warning smoke.origin: ${subject} ${FOREIGN}`]);
});

test('a manifest in a folder of its own has the code and the README of the package that it starts', async () => {
  const packages = [{ registryType: 'npm', identifier: 'shop', version: '1.0.0', transport: { type: 'stdio' } }];
  const repo = project({
    '.mcp/server.json': { name: 'com.example/shop', description: 'A shop.', version: '1.0.0', packages },
    'package.json': { name: 'shop', version: '1.0.0', bin: 'server.mjs' },
    'README.md': 'shop --http',
    'server.mjs': source({ origin: '' }),
  }).commit();
  const { findings } = await repo.report(['check', '.mcp', '--skip', 'package']);
  expect(findings.map(({ rule }) => rule).filter((rule) => rule.startsWith('smoke.'))).toEqual(['smoke.origin']);
});

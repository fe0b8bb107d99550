// Servers that speak only HTTP, in the real bubblewrap.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { project } from '../support/project.js';
import { dies, outcomesOf, serverSource } from '../support/written-server.js';

const said = ({ findings }) => findings.map(({ severity, rule, message }) => `${severity} ${rule}: ${message}`);
const TOOLS = { fine: `return 'ok';`, typo: 'return totl;' };
const TYPO = 'error smoke.throws: every valid call of shop.typo ends in a programming error: totl is not defined';

/** A written server behind a port. The comment in it is what marks code as serving MCP over HTTP. */
function httpSource(tools, { port = 'process.env.PORT', guard = '', mark = 'createMcpHandler' } = {}) {
  const [methods] = serverSource(tools).split('const send =');
  return `${methods}// ${mark}
(await import('node:http')).createServer(async (request, response) => {
  ${guard}
  if (request.headers.origin) return response.writeHead(403).end();
  if (request.method !== 'POST') return response.writeHead(405).end();
  const { id, method, params } = JSON.parse(Buffer.concat(await request.toArray()));
  if (id === undefined) return response.writeHead(202).end();
  const answer = methods[method] ? { result: await methods[method](params) } : { error: { code: -32601, message: 'No' } };
  response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify({ jsonrpc: '2.0', id, ...answer }));
}).listen(${port}, '127.0.0.1', () => console.log('Listening'));
`;
}

const deployed = (source, manifest = { scripts: { start: 'node server.mjs' } }) =>
  project({
    'package.json': { name: 'shop', private: true, dependencies: { '@modelcontextprotocol/server': '*' }, ...manifest },
    'server.mjs': source,
  }).withPackages();

async function listenOutside() {
  const requests = [];
  const server = createServer((request, response) => response.end(String(requests.push(request.url))));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close());
  return { port: server.address().port, requests };
}

test('a package with a start script and no program is found and called, through a crash', async () => {
  const result = await deployed(httpSource({ ...TOOLS, boom: dies() })).report();
  expect(result.findings.map(({ rule, file, line }) => `${rule} ${file}:${line}`)).toEqual([
    'smoke.throws server.mjs:6',
    'smoke.crash server.mjs:7',
  ]);
  expect(outcomesOf(result)).toEqual({ boom: 'broken', fine: 'answered', typo: 'broken' });
});

test('a port that is fixed in the code is used inside the sandbox, and whoever has it outside gets nothing', async () => {
  const { port, requests } = await listenOutside();
  expect(said(await deployed(httpSource(TOOLS, { port })).report())).toEqual([TYPO]);
  expect(requests).toEqual([]);
});

test('a redirect does not lead the gate out of the sandbox', async () => {
  const { port, requests } = await listenOutside();
  const guard = `return response.writeHead(307, { location: 'http://127.0.0.1:${port}/mcp' }).end();`;
  const { findings } = await deployed(httpSource(TOOLS, { guard })).report();
  expect(findings.map(({ rule }) => rule)).toEqual(['server.skipped']);
  expect(requests).toEqual([]);
});

test('a program that turns out to listen is called there', async () => {
  const source = httpSource(TOOLS, { port: 0, mark: 'nothing' });
  const result = await deployed(source, { bin: 'server.mjs' }).report(['check', '--call-timeout', '5s']);
  expect(said(result)).toEqual([TYPO]);
});

test('one that wants credentials is skipped, with the settings that would give them', async () => {
  const { exitCode, findings } = await deployed(
    httpSource(TOOLS, { guard: 'return response.writeHead(401).end();' }),
  ).report();
  expect(exitCode).toBe(0);
  expect(findings.find(({ rule }) => rule === 'server.skipped')).toMatchObject({
    message: 'server shop was not started: it speaks HTTP, and in the sandbox it answered HTTP 401 at /mcp',
    fix: 'say how to start it in plugin-gate.yaml, as in services: { web: { command: node, args: [server.mjs] } } and servers: { shop: { url: "${services.web.url}/mcp" } }, with headers if it needs any',
  });
});

test('with no sandbox it is not started', async () => {
  const result = await deployed(httpSource(TOOLS)).report(['check', '--plugin-sandbox', 'off']);
  expect(said(result)).toContain(
    'warning server.skipped: server shop was not started: it speaks HTTP, and there is no sandbox to start it in',
  );
});

test('a server that is declared as a service is called, at its path and with its headers', async () => {
  const guard = `if (request.url !== '/api' || request.headers['x-team'] !== 'a') return response.writeHead(404).end();`;
  const result = await project({
    'plugin-gate.yaml': {
      services: { web: { command: 'node', args: ['server.mjs'] } },
      servers: { shop: { url: '${services.web.url}/api', headers: { 'x-team': 'a' } } },
    },
    'server.mjs': httpSource(TOOLS, { guard }),
  }).report();
  expect(said(result)).toEqual([TYPO]);
  expect(outcomesOf(result)).toEqual({ fine: 'answered', typo: 'broken' });
});

// Templates, completions, the pages of MCP Apps and the newer era's greeting, in the real bubblewrap.
import { expect, test } from 'vitest';
import { showAgain } from '../support/printed.js';
import { project } from '../support/project.js';
import { outcomesOf, writtenServer } from '../support/written-server.js';

const said = ({ findings }) =>
  findings.map(({ severity, rule, line, message }) => `${severity} ${rule} ${line}: ${message}`);

const onSdk = (...lines) =>
  project({
    'plugin-gate.yaml': { servers: { shop: { command: 'node', args: ['server.mjs'] } } },
    'server.mjs': `import { completable, McpServer, ResourceTemplate } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { z } from 'zod';
const read = (uri) => ({ contents: [{ uri: uri.href, text: 'plain' }] });
const showing = (resourceUri) => ({ description: 'Shows it.', _meta: { ui: { resourceUri } } });
serveStdio(() => {
  const server = new McpServer({ name: 'shop', version: '1.0.0' });
  server.registerTool('hello', { description: 'Greets.' }, () => ({ content: [{ type: 'text', text: 'hello' }] }));
${lines.join('\n')}
  return server;
});`,
  }).withPackages();

test('a template is read, and its line shows the same error', async () => {
  const plugin = onSdk(
    `server.registerResource('order', new ResourceTemplate('shop://orders/{id}', {}), {}, () => ordrs[0]);`,
    `server.registerResource('item', new ResourceTemplate('shop://items/{id}', {}), {}, read);`,
  );
  const result = await plugin.report();
  expect(said(result)).toEqual([
    'error smoke.throws 9: every valid call of resource shop.shop://orders/{id} ends in a programming error: ordrs is not defined',
  ]);
  expect(outcomesOf(result)).toEqual({
    'shop://items/{id}': 'answered',
    'shop://orders/{id}': 'broken',
    hello: 'answered',
  });
  expect((await showAgain(plugin, result.findings[0])).stdout).toContain('ordrs is not defined');
});

test('each argument is completed', async () => {
  const result = await onSdk(
    'const argsSchema = z.object({ tone: completable(z.string(), () => tons), topic: z.string() });',
    `server.registerPrompt('pitch', { argsSchema }, () => ({ messages: [] }));`,
    `server.registerResource('item', new ResourceTemplate('shop://{id}', { complete: { id: () => ['a1'] } }), {}, read);`,
  ).report();
  expect(said(result)).toEqual([
    'error smoke.throws 10: every valid call of completion shop.pitch(tone) ends in a programming error: tons is not defined',
  ]);
  expect(result.findings[0].detail).not.toContain('save this as');
  expect(result.plugin.smoke.filter(({ kind }) => kind === 'completion')).toMatchObject([
    { name: 'shop.pitch(tone)', outcome: 'broken' },
    { name: 'shop.pitch(topic)', outcome: 'answered' },
    { name: 'shop.shop://{id}(id)', outcome: 'answered' },
  ]);
});

test("a function's page must exist, and need not be listed", async () => {
  const answer = `() => ({ content: [{ type: 'text', text: 'shown' }] })`;
  const result = await onSdk(
    `server.registerTool('map', showing('ui://shop/mpa.html'), ${answer});`,
    `server.registerTool('chart', showing('ui://charts/sales'), ${answer});`,
    `server.registerResource('map', 'ui://shop/map.html', {}, read);`,
    `server.registerResource('charts', new ResourceTemplate('ui://charts/{name}', {}), {}, read);`,
  ).report();
  expect(said(result)).toEqual([
    'error smoke.unknown 9: ui://shop/mpa.html is the page of shop.map, but reading it gets "Resource not found: ui://shop/mpa.html"',
  ]);
});

test("a server that ends on the newer era's greeting gets a warning, and its functions are still called", async () => {
  const result = await writtenServer(
    { a: `return 'ok';` },
    { methods: { 'server/discover': 'process.exit(1);' } },
  ).report();
  expect(said(result)).toEqual([
    'warning server.era 2: server shop ends when it is sent server/discover, so Copilot CLI gets no tools from it',
  ]);
  expect(outcomesOf(result)).toEqual({ a: 'answered' });
});

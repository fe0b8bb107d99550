// Calls of a server that speaks both eras, on the official SDKs, and the limits of the official client.
import { expect, test } from 'vitest';
import { project } from '../support/project.js';
import { outcomesOf, serverSource, writtenServer } from '../support/written-server.js';

const said = ({ findings }) => findings.map(({ severity, rule, message }) => `${severity} ${rule}: ${message}`);
const SETTINGS = { servers: { shop: { command: 'node', args: ['server.mjs'] } } };

test('a function must work in both eras, and evals use the newer', async () => {
  const source = `import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
serveStdio(({ era }) => {
  const server = new McpServer({ name: 'shop', version: '1.0.0' });
  const add = (name, run) => server.registerTool(name, { description: name }, () => ({ content: [{ type: 'text', text: run() }] }));
  add('era', () => era);
  add('client', () => server.server.getClientVersion().name);
  add('newer', () => { if (era !== 'modern') throw new Error('no envelope'); return 'ok'; });
  return server;
});`;
  const cases = [{ name: 'a', expect: { equals: 'modern' } }];
  const files = { 'plugin-gate.yaml': SETTINGS, 'server.mjs': source, 'evals/a.yaml': { tool: 'shop.era', cases } };
  const result = await project(files).withPackages().report();
  expect(said(result)).toEqual([
    "error smoke.era: shop.client works in one protocol era, but fails under revision 2026-07-28, which Claude Code, Codex and Copilot CLI use: Cannot read properties of undefined (reading 'name')",
    'error smoke.era: shop.newer works in one protocol era, but fails after a handshake, which Gemini CLI uses: no envelope',
  ]);
  expect(outcomesOf(result)).toEqual({ client: 'broken', era: 'answered', newer: 'broken' });
});

test('in Python, a request to the client fails in the newer era, and an error that the SDK hides is found', async () => {
  const { findings } = await project({
    'plugin-gate.yaml': { servers: { shop: { command: 'python', args: ['server.py'] } } },
    'pyproject.toml':
      '[project]\nname = "shop"\nversion = "1.0.0"\nrequires-python = ">=3.10"\ndependencies = ["mcp>=2,<3"]\n',
    'server.py': `from mcp.server.mcpserver import Context, MCPServer

app = MCPServer("shop")


@app.tool()
async def status(ctx: Context) -> str:
    """Asks whether the client is there."""
    await ctx.session.send_ping()
    return "ready"


@app.tool()
def greet(name: str) -> str:
    """Greets."""
    return greting + name


@app.tool()
def load(path: str) -> str:
    """Refuses in good order."""
    try:
        return {}.missing
    except AttributeError as error:
        raise ValueError("path must be absolute") from error


@app.prompt()
def review() -> str:
    """Reviews."""
    return templte


app.run()
`,
  }).report();
  expect(findings.map(({ severity, rule, subject }) => [severity, rule, subject])).toEqual([
    ['error', 'smoke.era', 'shop.status'],
    ['error', 'smoke.throws', 'shop.greet'],
    ['error', 'smoke.throws', 'prompt shop.review'],
  ]);
});

test('a server may hand back its state for a second, for a function and for a prompt', async () => {
  const CACHEABLE = `resultType: 'complete', ttlMs: 0, cacheScope: 'private'`;
  // The clock of made-up calls all but stands still, so one that waits for tomorrow is never done. That is no finding.
  const polls = (answer) => `const now = params.name === 'c' ? Date.now() : performance.now();
    const due = Number(params.requestState ?? now + (params.name === 'c' ? 86_400_000 : 1000));
    return now < due ? { resultType: 'input_required', requestState: String(due) } : { resultType: 'complete', ${answer} };`;
  const methods = {
    initialize: `throw new Error('no handshake');`,
    'server/discover': `return { ${CACHEABLE}, supportedVersions: ['2026-07-28'], capabilities: { tools: {}, prompts: {} } };`,
    'tools/list': `return { ${CACHEABLE}, tools: [{ name: 'a', description: 'A.', inputSchema: { type: 'object', properties: {} } }] };`,
    'prompts/list': `return { ${CACHEABLE}, prompts: [{ name: 'b' }, { name: 'c' }] };`,
    'tools/call': polls(`content: [{ type: 'text', text: 'done' }]`),
    'prompts/get': polls('messages: []'),
  };
  const source = serverSource({}, { methods }).replace('-32603', '-32022');
  const result = await project({ 'plugin-gate.yaml': SETTINGS, 'server.mjs': source }).report();
  expect([result.findings.map(({ rule }) => rule), outcomesOf(result)]).toEqual([
    ['server.era'],
    { a: 'answered', b: 'answered', c: 'refused' },
  ]);
});

test('a message of over 10 MiB is an error', async () => {
  const picture = (mib) =>
    `return { content: [{ type: 'image', mimeType: 'image/png', data: 'A'.repeat(${mib} * 2 ** 20) }] };`;
  expect(said(await writtenServer({ fits: picture(9), large: picture(12) }).report())).toEqual([
    'error server.oversized: in a call of shop.large, server shop sent a message of more than 10 MiB, which the official client drops',
  ]);
});

test.each([
  [64, []],
  [65, ['error server.cursor: server shop lists its tools on 65 pages, and the official client gives up after 64']],
])('tools on %i pages', async (pages, expected) => {
  const list = `const page = Number(params.cursor ?? 1);
    const tool = { name: 'a', description: 'A.', inputSchema: { type: 'object', properties: {} } };
    return page < ${pages} ? { tools: [], nextCursor: String(page + 1) } : { tools: [tool] };`;
  expect(said(await writtenServer({ a: `return 'ok';` }, { methods: { 'tools/list': list } }).report())).toEqual(
    expected,
  );
});

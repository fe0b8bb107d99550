import { once } from 'node:events';
import { join } from 'node:path';
import { execa } from 'execa';
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { describe, expect, onTestFinished, test } from 'vitest';
import { brief, project, ROOT, referenceServer } from '../support/project.js';
import { scripted } from '../support/servers.js';

const SDK_SERVER = join(ROOT, 'test/fixtures/sdk-server.mjs');
const greeting = {
  tool: 'hi.greet',
  cases: [{ name: 'greets', input: { who: 'Zoë' }, expect: { equals: 'Hello, Zoë' } }],
};

async function httpServer(eras) {
  const child = execa(process.execPath, [SDK_SERVER, 'http', eras], { reject: false });
  onTestFinished(() => void child.kill());
  const [port] = await once(child.stdout, 'data');
  return { url: `http://127.0.0.1:${String(port).trim()}/mcp`, headers: { Authorization: 'Bearer ${KEY}' } };
}

describe.each([
  ['both', '2025-11-25'],
  ['modern', '2026-07-28'],
])('a server on the official SDK that speaks %s', (eras, protocol) => {
  test.each(['stdio', 'http'])('is listed and called over %s', async (transport) => {
    const hi = transport === 'http' ? await httpServer(eras) : { command: 'node', args: [SDK_SERVER, 'stdio', eras] };
    const plugin = project({ 'plugin-gate.yaml': { servers: { hi }, env: ['KEY'] }, 'evals/greet.yaml': greeting });
    const result = await plugin.report(['check'], { env: { KEY: 'open-sesame' } });
    expect(result.findings.map(({ rule }) => rule)).toEqual(eras === 'modern' ? ['server.era'] : []);
    expect(result.plugin.tools.servers).toEqual([{ name: 'hi', functions: 2, protocol }]);
    expect(result.plugin.evals).toMatchObject([{ passed: 1, total: 1, ok: true }]);
  });
});

describe('over HTTP', () => {
  test('a refused credential is named', async () => {
    const plugin = project({ 'plugin-gate.yaml': { servers: { hi: await httpServer('both') }, env: ['KEY'] } });
    const { findings } = await plugin.report(['check'], { env: { KEY: 'wrong-key' } });
    expect(findings).toMatchObject([
      { message: expect.stringContaining('answered HTTP 401'), detail: 'its answer:\nwho are you?' },
    ]);
  });

  test('an oversized answer fails its case alone', async () => {
    const plugin = project({
      'plugin-gate.yaml': { servers: { hi: await httpServer('both') }, env: ['KEY'] },
      'evals/a.yaml': { tool: 'hi.flood', cases: [{ name: 'floods' }] },
      'evals/b.yaml': greeting,
    });
    const { findings, plugin: report } = await plugin.report(['check'], { env: { KEY: 'open-sesame' } });
    expect(findings.map(({ rule }) => rule)).toContain('server.oversized');
    expect(report.evals.map(({ ok }) => ok)).toEqual([false, true]);
  });

  test('an address where nothing listens is a failed start', async () => {
    const { findings, exitCode } = await project({
      'plugin-gate.yaml': { servers: { hi: { url: 'http://127.0.0.1:2/mcp' } } },
    }).report();
    expect(findings).toMatchObject([
      { rule: 'server.start', message: 'server hi could not be reached at http://127.0.0.1:2 (ECONNREFUSED)' },
    ]);
    expect(exitCode).toBe(1);
  });

  test("a manifest's remote server is skipped until servers: names it, and a limit makes that an error", async () => {
    const plugin = project({
      'oz0-plugin.yaml': { name: 'acme', version: '1.0.0', tools: [{ id: 'acme_hi', url: 'http://127.0.0.1:2/mcp' }] },
    });
    const skipped = await plugin.report();
    expect(brief(skipped.findings)).toEqual(['warning server.skipped oz0-plugin.yaml:4']);
    expect(skipped.plugin.skipped).toContainEqual({
      stage: 'listing',
      code: 'server-down',
      reason: 'server acme_hi was not started: it is remote',
    });
    expect(skipped.exitCode).toBe(0);
    expect(brief((await plugin.report(['check', '--tool-tokens', '100'])).findings)).toEqual([
      'error server.skipped oz0-plugin.yaml:4',
    ]);
  });
});

test('every page of tools/list is read', async () => {
  const tools = Array.from({ length: 54 }, (_, i) => ({ name: `tool_${i}` }));
  const { plugin } = await project({
    'plugin-gate.yaml': { servers: { many: scripted({ tools, pageSize: 50 }) } },
  }).report();
  expect(plugin.tools.functions.map(({ name }) => name).sort()).toEqual(tools.map(({ name }) => `many.${name}`).sort());
});

test.each([
  ['memory', [], 9, 'ref.read_graph'],
  ['everything', [], 13, 'ref.echo'],
  ['filesystem', ['${HOME}'], 14, 'ref.read_text_file'],
])('server-%s lists correctly, and the estimate is within a tenth of o200k_base', async (name, args, count, known) => {
  const plugin = project({
    'plugin-gate.yaml': { servers: { ref: { command: 'node', args: [referenceServer(name), ...args] } } },
  });
  const { plugin: report, exitCode } = await plugin.report(['test']);
  expect(exitCode).toBe(0);
  expect(report.tools.functions).toHaveLength(count);
  expect(report.tools.functions.map((each) => each.name)).toContain(known);
  const real = plugin
    .json('tools.listing.json')
    .servers[0].functions.map(({ name, description, inputSchema }) =>
      countTokens(JSON.stringify({ name, description, inputSchema })),
    )
    .reduce((a, b) => a + b);
  expect(Math.abs(report.tools.tokens / real - 1)).toBeLessThan(0.1);
});

import { statSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { brief, example, project } from '../support/project.js';
import { scripted } from '../support/servers.js';

const tools = [
  { name: 'b', inputSchema: { type: 'object', properties: { y: { type: 'string' }, x: { type: 'number' } } } },
  { name: 'a' },
];

function listed() {
  const s = scripted({ tools });
  return { s, plugin: project({ 'plugin-gate.yaml': { servers: { s } } }) };
}

describe('tools.listing.json', () => {
  test('is written by test alone, and only when it changes', async () => {
    const { s, plugin } = listed();
    await plugin.run(['check']);
    expect(plugin.has('tools.listing.json')).toBe(false);
    const first = await plugin.report(['test']);
    expect(first.plugin.written).toEqual(['tools.listing.json']);
    expect(plugin.json('tools.listing.json')).toMatchObject({
      schema: 'plugin-gate.listing.v1',
      tokens: 49,
      servers: [
        {
          name: 's',
          functions: [
            { name: 'a', tokens: 20 },
            { name: 'b', tokens: 29 },
          ],
        },
      ],
    });
    const before = statSync(plugin.path('tools.listing.json')).mtimeMs;
    s.change({
      tools: [
        tools[1],
        { inputSchema: { properties: { x: { type: 'number' }, y: { type: 'string' } }, type: 'object' }, name: 'b' },
      ],
    });
    const second = await plugin.report(['test']);
    expect(second.plugin.written).toEqual([]);
    expect(second.plugin.digest).toBe(first.plugin.digest);
    expect(statSync(plugin.path('tools.listing.json')).mtimeMs).toBe(before);
  });

  test('is stale to check when the tools differ, but not when only its line ends do', async () => {
    const { s, plugin } = listed();
    await plugin.run(['test']);
    const crlf = plugin.read('tools.listing.json').replaceAll('\n', '\r\n');
    expect((await plugin.write({ 'tools.listing.json': crlf }).report()).findings).toEqual([]);
    s.change({ tools: [{ name: 'a', description: 'Other words.' }, { name: 'c' }] });
    const { findings, exitCode } = await plugin.report();
    expect(brief(findings)).toEqual(['warning listing.stale tools.listing.json:15']);
    expect(findings[0].message).toBe(
      'tools.listing.json differs from what the servers list now (new: s.c; gone: s.b; changed: s.a)',
    );
    expect([exitCode, plugin.read('tools.listing.json')]).toEqual([0, crlf]);
  });

  test.each(['{ "tools": [] }', '{ "schema": "oz0.listing.v2" }'])(
    'is left alone when it holds %s',
    async (content) => {
      const plugin = listed().plugin.write({ 'tools.listing.json': content });
      expect(brief((await plugin.report(['test'])).findings)).toEqual([
        'warning generated.foreign tools.listing.json:1',
      ]);
      expect(plugin.read('tools.listing.json')).toBe(content);
    },
  );

  test('is rewritten after a merge conflict, and kept when a server breaks', async () => {
    const { s, plugin } = listed();
    await plugin.run(['test']);
    const whole = plugin.read('tools.listing.json');
    await plugin.edit('tools.listing.json', '  "tokens"', '<<<<<<< HEAD\n  "tokens"').run(['test']);
    expect(plugin.read('tools.listing.json')).toBe(whole);
    s.change({ exit: 1 });
    expect((await plugin.run(['test'])).exitCode).toBe(1);
    expect(plugin.read('tools.listing.json')).toBe(whole);
  });
});

describe('budgets', () => {
  const big = () => scripted({ tools: [{ name: 'small' }, { name: 'huge', description: 'word '.repeat(15_000) }] });

  test('the default only warns outside the oz0 format, and a budget that is set fails at its line', async () => {
    const plugin = project({ 'plugin-gate.yaml': { servers: { s: big() } } });
    const warned = await plugin.report();
    expect([warned.exitCode, ...brief(warned.findings)]).toEqual([0, 'warning tools.budget plugin-gate.yaml:1']);
    const failed = await plugin
      .edit('plugin-gate.yaml', 'servers:', '# A budget.\ntool_tokens: 16000\nservers:')
      .report();
    expect([failed.exitCode, ...brief(failed.findings)]).toEqual([1, 'error tools.budget plugin-gate.yaml:2']);
    expect(failed.findings[0]).toMatchObject({
      message:
        "the plugin's 2 functions add about 16,705 tokens to every model request, over the budget of 16,000; the biggest: s.huge (16,684), s.small (21)",
      fix: expect.stringContaining('save 705 tokens: shorten the description of s.huge (16,667 tokens)'),
    });
    expect((await plugin.report(['check', '--tool-tokens', '16705'])).findings).toEqual([]);
  });

  test('an oz0 plugin and each of its agents have a budget, which lint reads from the listing', async () => {
    const agent = (name, more) => ({
      name,
      model: 'anthropic:m',
      instructions: 'Help.',
      input: 'text',
      output: 'text',
      ...more,
    });
    const plugin = project({
      'oz0-plugin.yaml': {
        name: 'acme',
        version: '1.0.0',
        tools: [{ id: 'acme_s', ...big() }],
        agents: ['all.yaml', 'few.yaml'],
      },
      'all.yaml': agent('acme-all', { tools: ['acme_s'] }),
      'few.yaml': agent('acme-few', { tools: ['acme_s.small'], limits: { tool_tokens: 21 } }),
    });
    for (const command of ['test', 'lint']) {
      const { findings, plugin: report } = await plugin.report([command]);
      expect(brief(findings)).toEqual(['error tools.budget all.yaml:6', 'error tools.budget oz0-plugin.yaml:1']);
      expect(report.tools.agents).toMatchObject([
        { name: 'acme-all', tokens: 16_705, budget: 8000 },
        { name: 'acme-few', tokens: 21, budget: 21 },
      ]);
    }
  });
});

test('examples/memory-server passes, with a current listing', async () => {
  const { findings, plugin, exitCode } = await example('memory-server').report();
  expect([exitCode, findings]).toEqual([0, []]);
  expect(plugin.evals.map(({ name, passed, total }) => [name, passed, total])).toEqual([
    ['create', 3, 3],
    ['search', 1, 1],
  ]);
});

test('a server with no tools is a warning, and a minimum coverage with nothing to cover fails', async () => {
  const plugin = project({ 'plugin-gate.yaml': { min_coverage: 80, servers: { s: scripted({ tools: [] }) } } });
  expect(brief((await plugin.report()).findings)).toEqual([
    'error coverage.none plugin-gate.yaml:1',
    'warning tools.empty plugin-gate.yaml:3',
  ]);
});

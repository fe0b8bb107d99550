// Structured content, tasks, questions to the client, and how a server is told to end.
import { describe, expect, test } from 'vitest';
import { project, referenceServer } from '../support/project.js';
import { scripted } from '../support/servers.js';

const withServer = (s, files) => project({ 'plugin-gate.yaml': { servers: { s } }, ...files });
const statusesOf = ({ evals }) => evals.flatMap(({ cases }) => cases.map(({ name, status }) => `${name} ${status}`));

describe('structuredContent beside a text block', () => {
  const gives = (name, structuredContent) => ({
    name,
    does: 'raw',
    result: { content: [{ type: 'text', text: 'order found' }], structuredContent },
  });

  test('is searched', async () => {
    const s = scripted({
      tools: [gives('get', { password: 'hunter2', note: 'a "b"' }), gives('wraps', { result: 'order found' })],
    });
    const { plugin } = await withServer(s, {
      'evals/a.yaml': {
        tool: 's.get',
        cases: [
          { name: 'value', expect: { not_contains: ['hunter2'] } },
          { name: 'key', expect: { not_contains: ['password'] } },
          { name: 'quoted', expect: { not_contains: ['a "b"'] } },
          { name: 'either', expect: { contains: ['found', 'hunter2'], not_contains: ['lost'] } },
        ],
      },
      'evals/b.yaml': { tool: 's.wraps', cases: [{ name: 'wrapper', expect: { not_contains: ['result'] } }] },
    }).report();
    expect(statusesOf(plugin)).toEqual([
      'value failed',
      'key failed',
      'quoted failed',
      'either passed',
      'wrapper passed',
    ]);
  });

  const rows = (name, more) => ({
    name,
    does: 'structured',
    inputSchema: { type: 'object', properties: { query: { type: 'string', maxLength: 20 } }, required: ['query'] },
    annotations: { readOnlyHint: true, openWorldHint: false },
    ...more,
  });

  test('is measured', async () => {
    const s = scripted({ tools: [rows('get', { text: 'ok', bytes: 100 })] });
    const { findings } = await withServer(s).report(['check', '--max-amplification', '3']);
    expect(findings).toMatchObject([{ rule: 'probe.amplification', severity: 'error' }]);
  });

  test('leaves sizes that were committed for the text alone as they are', async () => {
    const tools = [rows('beside', { text: 'ok', bytes: 1 }), rows('repeats', { bytes: 1 })];
    const asText = (query) => JSON.stringify({ rows: query }, null, 2).length;
    const s = scripted({ tools });
    const plugin = withServer(s);
    await plugin.report(['test']);
    const file = plugin.json('tools.amplification.json');
    const [beside, repeats] = file.functions;
    expect(beside.bytes.large).toBe('{"rows":""}'.length + 20);
    expect(repeats.bytes.large).toBe(asText('x'.repeat(20)));

    Object.assign(beside, { multiplier: 1, bytes: { small: 2, large: 2, again: [2, 2] } });
    await plugin.write({ 'tools.amplification.json': file }).report(['test']);
    expect(plugin.json('tools.amplification.json')).toEqual(file);
  });
});

test('a function that must run as a task is called as one', async () => {
  const s = { command: 'node', args: [referenceServer('everything')] };
  const cases = [{ name: 'reports', input: { topic: 'tea' }, expect: { contains: ['Research Report: tea'] } }];
  const { plugin } = await withServer(s, { 'evals/a.yaml': { tool: 's.simulate-research-query', cases } }).report([
    'check',
    '--probe',
    'off',
  ]);
  expect(statusesOf(plugin)).toEqual(['reports passed']);
});

test('a call that fails for want of roots or elicitation is a limit of the gate, and no protocol error', async () => {
  const result = { resultType: 'input_required', inputRequests: { a: { method: 'elicitation/create', params: {} } } };
  const servers = {
    older: scripted({ tools: [{ name: 'get', does: 'asks', text: 'roots/list' }] }),
    newer: scripted({ tools: [{ name: 'get', does: 'raw', result }], stateless: { only: true } }),
  };
  const failing = (id) => ({ tool: `${id}.get`, cases: [{ name: id, expect: { status: 'failed' } }] });
  const { findings, plugin } = await project({
    'plugin-gate.yaml': { servers },
    'evals/a.yaml': failing('older'),
    'evals/b.yaml': failing('newer'),
  }).report();

  const ofServers = findings.filter(({ rule }) => rule.startsWith('server.') && rule !== 'server.era');
  expect(ofServers.map(({ severity, rule, message }) => `${severity} ${rule} ${message}`)).toEqual([
    'warning server.unsupported server older asked for roots, which the gate does not offer, in a call of get',
    'warning server.unsupported server newer asked for elicitation, which the gate does not offer, in a call of get',
  ]);
  // The newer one never gave an answer to grade.
  expect(statusesOf(plugin)).toEqual(['older passed', 'newer failed']);
});

// Windows has no signals to catch. A machine that stalls for the whole of the wait gets another try.
test.skipIf(process.platform === 'win32')(
  'a server is told to end by its input, and by a signal only if it stays',
  { retry: 2 },
  async () => {
    const servers = {
      leaves: scripted({ tools: [{ name: 'a' }], lingers: 'briefly' }),
      stays: scripted({ tools: [{ name: 'a' }], lingers: true }),
    };
    const { findings } = await project({ 'plugin-gate.yaml': { servers } }).report();
    expect(findings).toMatchObject([{ rule: 'server.lingers', message: expect.stringMatching(/^server stays /) }]);
    expect(servers.leaves.logged('told')).toEqual([{ told: 'end of input' }]);
    expect(servers.stays.logged('told')).toEqual([{ told: 'end of input' }, { told: 'SIGTERM' }]);
  },
);

// A server may speak the revisions that have a handshake, 2026-07-28, or both.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { project, ROOT } from '../support/project.js';
import { scripted } from '../support/servers.js';

const tools = [{ name: 'get', annotations: { readOnlyHint: true } }];
const onSdk = (eras) => ({ command: 'node', args: [join(ROOT, 'test/fixtures/sdk-server.mjs'), 'stdio', eras] });
const check = (servers) => project({ 'plugin-gate.yaml': { servers } }).report();

test('a server of the older era is started once, and sent no method that it may not know', async () => {
  const s = scripted({ tools });
  expect((await check({ s })).findings).toEqual([]);
  expect(s.logged('start')).toHaveLength(1);
  expect(s.logged('method').map(({ method }) => method)).toEqual(['initialize', 'tools/list']);
});

test('a server of both eras is listed in both', async () => {
  const s = scripted({ tools, stateless: {} });
  const { findings, plugin } = await check({ s });
  expect(findings).toEqual([]);
  expect(plugin.tools.servers).toEqual([{ name: 's', functions: 1, protocol: '2025-06-18' }]);
  expect(s.logged('method').slice(-2)).toEqual([{ method: 'server/discover' }, { method: 'tools/list' }]);
});

test('a server that is broken in only one era fails, and keeps its listing', async () => {
  const { findings, plugin } = await check({
    a: scripted({ tools, stateless: { breaksOn: 'tools/list' } }),
    b: scripted({ tools, stateless: { page: { cacheScope: 'absent' } } }),
    c: scripted({
      tools,
      stateless: { tools: [{ name: 'get', annotations: { readOnlyHint: true }, description: null }] },
    }),
    d: onSdk('broken-modern'),
    e: onSdk('broken-legacy'),
  });
  expect(findings.map(({ severity, rule }) => `${severity} ${rule}`)).toEqual(Array(5).fill('error server.protocol'));
  expect(findings.map(({ message }) => message)).toEqual([
    'server a answered tools/list with an error: db is undefined, under revision 2026-07-28',
    expect.stringMatching(/^server b gave an answer to tools\/list .*\(cacheScope: .*under revision 2026-07-28$/),
    expect.stringMatching(/^server c lists get with a definition .*\(description: .*under revision 2026-07-28$/),
    expect.stringMatching(/^server d answered server\/discover with an internal error: .*under revision 2026-07-28$/),
    expect.stringMatching(/^server e answered initialize with an internal error/),
  ]);
  expect(plugin.tools.servers.map(({ functions }) => functions)).toEqual([1, 1, 1, 2, 2]);
});

test('a server with no handshake is listed, with a warning for the host that needs one', async () => {
  const { findings, plugin } = await check({ s: onSdk('modern') });
  expect(findings.map(({ severity, rule, message }) => `${severity} ${rule}: ${message}`)).toEqual([
    'warning server.era: server s speaks only revision 2026-07-28, so Gemini CLI cannot connect to it',
  ]);
  expect(plugin.tools.servers).toEqual([{ name: 's', functions: 2, protocol: '2026-07-28' }]);
});

import { expect, test } from 'vitest';
import { project, referenceServer } from '../support/project.js';
import { scripted } from '../support/servers.js';

const FILE = 'tools.amplification.json';
const annotations = { readOnlyHint: true, openWorldHint: false };
const reader = (name, ...turns) => ({ name, annotations, does: 'turns', turns, text: 'the key is hunter2' });
const said = (findings) => findings.map(({ severity, rule, message }) => `${severity} ${rule} ${message}`);
const verdicts = (findings) => findings.map(({ severity, rule }) => `${severity} ${rule}`);

function serving(tools, settings = {}) {
  const s = scripted({ tools });
  return { s, plugin: project({ 'plugin-gate.yaml': { servers: { s }, ...settings } }) };
}

test('flags growth and size, and says why a function was not measured', async () => {
  const properties = { query: { type: 'string' }, limit: { type: 'integer' } };
  const { plugin } = serving([
    reader('a_steady', 50),
    reader('b_echo', 10, 4100, 10),
    reader('c_piles', 20, 20, 100, 200),
    reader('d_empty', 0),
    reader('e_tiny', 0, 30, 0),
    reader('f_refuses', 'error'),
    reader('g_partly', 20, 'error', 100, 400),
    reader('h_big', 135_000, 'crash'),
    reader('i_flood', 10, 17 * 1024 * 1024),
    { name: 'j_rows', annotations, does: 'rows', inputSchema: { type: 'object', properties, required: ['query'] } },
  ]);
  const { exitCode, findings, stdout, plugin: report } = await plugin.report(['test']);
  expect(report.probe.map(({ multiplier, flagged, reason }) => [multiplier, flagged, reason])).toEqual([
    [1, false, undefined],
    [410, true, 'its answer grows with its input'],
    [10, true, 'its answer grows with each call'],
    [1, false, undefined],
    [30, false, undefined],
    [null, false, 'it answered the small input with an error'],
    [null, true, 'it answered the large input with an error; its answer grows with each call'],
    [null, true, 'its server broke on the large input; it gave an answer of about 30,000 tokens'],
    [null, true, 'its answer to the large input was too large to read; it gave an answer of more than 16 MiB'],
    [5000, true, 'its answer grows with its input'],
  ]);
  expect(report.probe[1].sizes).toEqual({ small: 10, large: 4100, again: [10, 10] });
  expect(exitCode).toBe(0);
  expect(findings).toHaveLength(7);
  expect(findings.filter(({ rule }) => rule === 'probe.oversized')).toHaveLength(2);
  expect(stdout + plugin.read(FILE)).not.toContain('hunter2');

  const lint = await plugin.report(['lint']);
  expect(lint.plugin.probe).toEqual(report.probe);
  const committed = lint.findings.filter(({ file }) => file === FILE);
  expect(said(committed).sort()).toEqual(said(findings.filter(({ rule }) => rule !== 'probe.unmeasured')).sort());
  expect(plugin.read(FILE).split('\n')[committed[0].line - 1]).toContain('b_echo');
});

test('calls only what declares both hints, unless told to call all', async () => {
  const { s, plugin } = serving([
    { name: 'bare' },
    { name: 'closed', annotations: { openWorldHint: false } },
    { name: 'reads', annotations: { readOnlyHint: true } },
  ]);
  const { plugin: report } = await plugin.report(['test']);
  expect(report.probe).toEqual([]);
  expect(report.skipped).toContainEqual({
    stage: 'probe',
    code: 'not-safe',
    reason: expect.stringContaining('--probe all'),
  });
  expect([s.logged('call'), plugin.has(FILE)]).toEqual([[], false]);
  await plugin.run(['test', '--probe', 'all']);
  expect(s.logged('call')).toHaveLength(12);
  expect((await plugin.report(['test'])).plugin.written).toEqual([]);
});

test('a limit fails on growth above it, on a crash and on a probe that is off', async () => {
  const tools = [
    reader('at', 10, 200, 10),
    reader('over', 10, 201, 10),
    reader('no', 'error'),
    reader('dies', 'crash'),
  ];
  const { plugin } = serving([...tools, reader('slow', 'hang')], { max_amplification: 20, call_timeout: '2s' });
  const { exitCode, findings } = await plugin.report();
  expect(said(findings)).toEqual([
    'error smoke.crash a call of s.dies ends the server, which exited with code 3',
    'error probe.amplification the answer of s.over grows x20.1 with its input, from 10 to 201 bytes; the limit is x20',
    'warning probe.unmeasured s.slow was not measured against the limit of x20: it did not answer the small input within 2s',
    'warning probe.amplification the answer of s.at grows x20.0 with its input, from 10 to 200 bytes',
  ]);
  expect([exitCode, plugin.has(FILE)]).toEqual([1, false]);
  expect(verdicts((await plugin.report(['check', '--probe', 'off'])).findings)).toEqual(['error probe.unmeasured']);
});

test('a limit is not silent where every function refuses', async () => {
  const servers = { s: scripted({ tools: [reader('no', 'error')] }) };
  const { findings } = await project({ 'plugin-gate.yaml': { servers, max_amplification: 20 } }).report();
  expect(verdicts(findings)).toEqual(['warning probe.unmeasured']);
});

test('a server whose key is missing is measured with a placeholder', async () => {
  const servers = { keyed: { ...scripted({ tools: [reader('a', 10, 1870, 10)] }), env: { KEY: '${PROBE_KEY}' } } };
  const { findings } = await project({ 'plugin-gate.yaml': { servers, max_amplification: 20 } }).report();
  expect(verdicts(findings)).toEqual(['error probe.amplification']);
});

test('the file outlasts noise, a probe that is off and a broken server, and follows real change', async () => {
  const { s, plugin } = serving([reader('a', 100), reader('b', 100)]);
  await plugin.run(['test']);
  const before = plugin.read(FILE);
  await plugin.run(['test', '--probe', 'off']);
  for (const change of [{ tools: [reader('b', 'crash'), reader('a', 103)] }, { exit: 1 }]) {
    s.change(change);
    await plugin.run(['test']);
    expect(plugin.read(FILE)).toBe(before);
  }
  s.change({ tools: [reader('a', 100, 250, 100)] });
  await plugin.run(['test']);
  const bytes = { small: 100, large: 250, again: [100, 100] };
  expect(plugin.json(FILE)).toEqual({
    schema: 'plugin-gate.amplification.v1',
    functions: [{ server: 's', name: 'a', multiplier: 2.5, flagged: false, bytes }],
  });
});

test('server-everything gives the same file in another folder', async () => {
  const settings = { servers: { all: { command: 'node', args: [referenceServer('everything')] } } };
  const plugin = project({ 'a/plugin-gate.yaml': settings, 'a-longer-name/plugin-gate.yaml': settings });
  const [{ plugin: report }] = await Promise.all(['a', 'a-longer-name'].map((cwd) => plugin.report(['test'], { cwd })));
  const named = (name) => report.probe.find((each) => each.function === `all.${name}`);
  expect(named('echo')).toMatchObject({ multiplier: 410.2, flagged: false });
  expect(named('trigger-long-running-operation').reason).toBe('it did not answer the small input within 5s');
  // get-resource-reference tells the time of day, whose length can change between the two runs.
  const entries = (dir) =>
    plugin.json(`${dir}/${FILE}`).functions.filter(({ name }) => name !== 'get-resource-reference');
  expect(entries('a')).toEqual(entries('a-longer-name'));
});

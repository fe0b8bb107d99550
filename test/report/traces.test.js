import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { runAction } from '../support/action.js';
import { example, project } from '../support/project.js';

const dataOf = (html) => JSON.parse(/id="data">(.*?)<\/script>/s.exec(html)[1]);
const lines = (records) => records.map((record) => JSON.stringify(record)).join('\n');
const call = (id, name, input = {}) => ({
  type: 'assistant',
  message: { id: `m${id}`, content: [{ type: 'tool_use', id: `c${id}`, name, input }] },
});
const recorded = (names, never, records = [call(1, 'Read'), call(2, 'Bash', { command: 'ls' })]) => ({
  'plugin-gate.yaml': '',
  'session.jsonl': lines(records),
  'evals/habits.yaml': {
    trace: 'session.jsonl',
    cases: names.map((name) => ({ name, expect: { calls: { never: [never] } } })),
  },
});

async function callsIn(folder, path) {
  const { stdout, stderr } = await folder.run(['trace', 'show', path, '--json']);
  expect(stderr).toBe('');
  return JSON.parse(stdout).calls.map(({ name, input }) => `${name} ${JSON.stringify(input)}`);
}

test('turn logs have the shape of Kesoku, hide secrets, and read back as the same calls', async () => {
  const desk = example('refund-desk');
  await desk.run(['check', '--trace-dir', 'out']);
  const log = (path, turn) => parse(desk.read(`out/${path}/llm-turn-${turn}.log.yaml`));
  expect(readdirSync(desk.path('out/clerk/small-refund')).sort()).toEqual([
    ...[1, 2, 3, 4].map((turn) => `llm-turn-${turn}.log.yaml`),
    'trace.html',
  ]);
  const { metadata, history, tools, response } = log('clerk/small-refund', 3);
  expect(metadata).toMatchObject({ schema: 'plugin-gate.turn.v1', session_id: 'clerk/small-refund', turn_index: 3 });
  expect(history.filter(({ role }) => role === 'tool').map(({ type, sender }) => `${type} ${sender}`)).toEqual([
    'tool_call oz.load_skill',
    'tool_result oz.load_skill',
    'tool_call refund_desk_orders.lookup',
    'tool_result refund_desk_orders.lookup',
  ]);
  expect(tools.map(({ name }) => name)).toContain('refund_desk_orders.refund');
  expect(response.tool_calls).toEqual([
    { name: 'refund_desk_orders.refund', arguments: { id: 'A-17', amount: 40 }, tool_call_id: '3.1' },
  ]);
  expect(response.metrics.total_tokens).toBe(response.metrics.prompt_tokens + response.metrics.candidates_tokens);
  const refused = log('returns/refused', 1).history.filter(({ type }) => type === 'tool_call');
  expect(refused.at(-1).metadata).toMatchObject({ tool_name: 'refund_desk_orders.refund', blocked: true });

  expect(await callsIn(desk, 'out/clerk/small-refund')).toEqual([
    'oz.load_skill {"name":"refund-terms"}',
    'refund_desk_orders.lookup {"id":"A-17"}',
    'refund_desk_orders.refund {"id":"A-17","amount":40}',
  ]);
  expect(await callsIn(desk, 'out/returns/not-returned')).toEqual(['refund_desk_orders.lookup {"id":"A-19"}']);
  const stopped = dataOf(desk.read('out/clerk/wanders/trace.html')).steps.filter(({ kind }) => kind === 'call');
  expect(stopped.length).toBeGreaterThan(1);
  expect(await callsIn(desk, 'out/clerk/wanders')).toEqual(stopped.map(({ title, text }) => `${title} ${text}`));

  const lamp = (dir) =>
    readdirSync(desk.path(dir), { recursive: true })
      .filter((file) => /\.(yaml|html|db)$/.test(file) && desk.read(join(dir, file)).includes('Desk lamp'))
      .map((file) => file.split('.').at(-1));
  expect(new Set(lamp('out'))).toEqual(new Set(['yaml', 'html', 'db']));
  await desk.run(['check', '--trace-dir', 'out', '--env', 'ITEM'], { env: { ITEM: 'Desk lamp' } });
  expect(lamp('out')).toEqual([]);
});

test("a long recording's logs hold every call, and stop repeating the history", async () => {
  const calls = Array.from({ length: 60 }, (_, n) => call(n, 'Read', { n }));
  const folder = project(recorded(['long'], 'Bash', calls));
  await folder.run(['check', '--trace-dir', 'out']);
  expect(await callsIn(folder, 'out/habits/long')).toEqual(calls.map((_, n) => `Read {"n":${n}}`));
  const { metadata, history } = parse(folder.read('out/habits/long/llm-turn-55.log.yaml'));
  expect([metadata.history_omitted, history.length]).toEqual([53, 1]);
});

test("a run replaces the last one's files, and never the user's", async () => {
  const folder = project({ ...recorded(['old', '../up'], 'Write'), 'out/habits/old/notes.txt': 'mine' });
  await folder.run(['check', '--trace-dir', 'out']);
  expect(readdirSync(folder.path('out/habits')).sort()).toEqual(['old', expect.stringMatching(/^up~\w{10}$/)]);

  await folder.write(recorded(['new'], 'Write')).run(['check', '--trace-dir', 'out']);
  expect(readdirSync(folder.path('out/habits')).sort()).toEqual(['new', 'old']);
  expect(readdirSync(folder.path('out/habits/old'))).toEqual(['notes.txt']);
  expect(folder.read('out/traces.db')).not.toContain('habits/old');

  const { exitCode, stderr } = await folder.write({ 'own/traces.db': 'mine' }).run(['check', '--trace-dir', 'own']);
  expect([exitCode, folder.read('own/traces.db')]).toEqual([2, 'mine']);
  expect(stderr).toContain('traces.db: a file that plugin-gate did not write is in the way');
});

test('the action keeps the first failed cases, shows their last steps, and says that they are of a recording', async () => {
  const names = Array.from({ length: 21 }, (_, n) => `case-${n}`);
  const { exitCode, outputs, summary, stdout, report, runnerTemp } = await runAction(project(recorded(names, 'Bash')));
  expect([exitCode, outputs['trace-dir'].startsWith(runnerTemp)]).toEqual([1, true]);
  expect(readdirSync(join(outputs['trace-dir'], 'habits')).sort()).toEqual(names.slice(0, 20).sort());
  expect(report.plugins[0].evals[0].cases[0].lastSteps).toEqual([
    { kind: 'call', text: 'Read {}' },
    { kind: 'call', text: 'Bash {"command":"ls"}', atFault: true },
  ]);
  expect(summary).toContain('<summary>Last steps of 21 failed cases</summary>');
  expect(summary).toContain('```text\n  call       Read {}\n✕ call       Bash {"command":"ls"}\n```');
  for (const text of [summary, stdout]) {
    expect(text).toContain('the first 20 of 21 failed cases');
    expect(text).toContain('Eval: habits (recording)');
    expect(text).toContain("1 eval checks a recording, not today's code.");
  }

  const passed = await runAction(project(recorded(['fine'], 'Write')));
  expect([passed.exitCode, passed.outputs['trace-dir']]).toEqual([0, undefined]);
  expect(readdirSync(passed.runnerTemp).filter((name) => name.endsWith('-traces'))).toEqual([]);
});

test('trace view cuts huge texts and the middle of a huge recording, and says so', async () => {
  const calls = Array.from({ length: 12_000 }, (_, n) => call(n, `tool${n}`, n ? {} : { text: 'x'.repeat(30_000) }));
  const folder = project({ 'logs/big.jsonl': lines(calls) });
  const { exitCode, stdout } = await folder.run(['trace', 'view', 'logs/big.jsonl']);
  expect([exitCode, stdout]).toEqual([0, folder.path('big.html')]);
  const { steps, totals, notes } = dataOf(folder.read('big.html'));
  expect([totals.calls, steps.length, steps.at(-1).title]).toEqual([12_000, 20_001, 'tool11999']);
  expect(JSON.parse(steps[1].text).text).toBe(
    `${'x'.repeat(9980)}\n… 10,040 characters left out …\n${'x'.repeat(9980)}`,
  );
  expect(notes).toEqual([
    'This page leaves out 4,000 steps from the middle. The counts include them, but the search does not see them.',
    '1 long text is cut. The search does not see what was left out.',
  ]);
  expect(steps[10_000].title).toBe('4,000 steps left out, to keep this page usable');
});

test('the database holds every step of a recording that is long but not large, and its page does not', async () => {
  const calls = Array.from({ length: 10_500 }, (_, n) => call(n, n === 5250 ? 'Bash' : 'Read', { n }));
  const folder = project(recorded(['long'], 'Bash', calls));
  await folder.run(['check', '--trace-dir', 'out']);

  const shown = JSON.parse((await folder.run(['trace', 'show', 'out/traces.db', '--json'])).stdout);
  expect([shown.calls.length, shown.unreadable]).toEqual([10_500, 0]);
  expect(dataOf(folder.read('out/habits/long/trace.html')).steps).toHaveLength(20_003);
});

function largeRecording() {
  const padding = 'x'.repeat(7000);
  const calls = Array.from({ length: 3000 }, (_, n) => ({ ...call(n, n === 1500 ? 'Bash' : 'Read', { n }), padding }));
  return project(recorded(['large'], 'Bash', calls));
}

test('with trace-dir, the database and the page hold every step of a large recording', async () => {
  const folder = largeRecording();
  const { stderr } = await folder.run(['check', '--trace-dir', 'out']);
  expect(stderr).toContain('The turn logs of habits/large stop after 1,000 files.');
  expect(stderr).not.toContain('leave out');

  const shown = JSON.parse((await folder.run(['trace', 'show', 'out/traces.db', '--json'])).stdout);
  expect([shown.calls.length, shown.unreadable]).toEqual([3000, 0]);
  expect(dataOf(folder.read('out/habits/large/trace.html')).steps).toHaveLength(6000);
});

test('unasked, the traces of a large recording hold its start, its end and the calls at fault, and count the rest', async () => {
  const folder = largeRecording();
  const { exitCode, stdout, outputs } = await runAction(folder, { cache: false });
  expect(exitCode).toBe(1);
  expect(stdout).toContain("The traces of habits/large leave out 3,999 steps of the recording's middle.");
  expect(stdout).toContain('The turn logs of habits/large stop after 50 files.');
  cpSync(outputs['trace-dir'], folder.path('out'), { recursive: true });

  await folder.run(['trace', 'view', 'out']);
  const stored = JSON.parse(/id="case-1">(.*?)<\/script>/s.exec(folder.read('out.html'))[1]);
  for (const { steps, totals } of [dataOf(folder.read('out/habits/large/trace.html')), stored]) {
    expect([totals.calls, totals.turns, steps.length]).toEqual([3000, 3000, 2003]);
    expect(steps.slice(999, 1004).map(({ title, text, failures }) => [title, text, failures])).toEqual([
      ['Read', '{"n":499}', undefined],
      ['2,001 steps left out, to keep this page usable', '', undefined],
      ['Bash', '{"n":1500}', [0]],
      ['1,998 steps left out, to keep this page usable', '', undefined],
      ['Turn 2501', '', undefined],
    ]);
  }

  // What reads the traces as a recording is told that calls are missing.
  for (const [path, unreadable] of [
    ['out/traces.db', 2],
    ['out/habits/large', 1],
  ]) {
    const shown = await folder.run(['trace', 'show', path, '--json']);
    expect(JSON.parse(shown.stdout).unreadable, path).toBe(unreadable);
  }
});

test('trace view refuses a missing recording, and to write over one', async () => {
  const folder = project(recorded(['one'], 'Bash'));
  const missing = await folder.run(['trace', 'view', 'gone.jsonl']);
  expect([missing.exitCode, folder.has('gone.html')]).toEqual([2, false]);
  expect(missing.stderr).toContain('gone.jsonl does not exist');
  const over = await folder.run(['trace', 'view', 'session.jsonl', '--out', 'session.jsonl']);
  expect([over.exitCode, over.stderr]).toEqual([
    2,
    'error: The page would replace the recording session.jsonl. Give --out another file.',
  ]);
});

test('trace view names the database of a folder that is damaged', async () => {
  const folder = project({ 'out/traces.db': `SQLite format 3\0${'x'.repeat(200)}` });
  const { exitCode, stderr } = await folder.run(['trace', 'view', 'out']);
  expect([exitCode, folder.has('out.html')]).toEqual([2, false]);
  expect(stderr).toContain(`${join('out', 'traces.db')} is a database whose messages cannot be read`);
});

test('the traces of a recording that fills the page are written in a small heap', async () => {
  const text = (n) => `${n} → <td>row</td> `.repeat(1000);
  const calls = Array.from({ length: 800 }, (_, n) => call(n, 'Write', { text: text(n) }));
  const folder = project(recorded(['full'], 'Write', calls));
  const env = { NODE_OPTIONS: '--max-old-space-size=72' };
  expect(await folder.run(['check', '--trace-dir', 'out'], { env })).toMatchObject({ exitCode: 1 });
  const { steps, totals } = dataOf(folder.read('out/habits/full/trace.html'));
  expect([totals.calls, JSON.parse(steps[1].text)]).toEqual([800, { text: text(0) }]);
});

test('trace view gives two recordings of one name a page each, and replaces only its own page', async () => {
  const session = recorded(['one'], 'Bash')['session.jsonl'];
  const folder = project({ 'a/session.jsonl': session, 'b/session.jsonl': session, 'notes.txt': 'mine' });
  const pages = [];
  for (const name of ['a', 'b', 'a']) pages.push((await folder.run(['trace', 'view', `${name}/session.jsonl`])).stdout);
  expect(pages).toEqual(['session.html', 'session-2.html', 'session.html'].map(folder.path));

  const { exitCode, stderr } = await folder.run(['trace', 'view', 'a/session.jsonl', '--out', 'notes.txt']);
  expect([exitCode, stderr, folder.read('notes.txt')]).toEqual([
    2,
    'error: The page would replace notes.txt, which is not an HTML page. Give --out another file.',
    'mine',
  ]);
});

// Recorded sessions in every format, cassettes and step recordings.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Starter } from '../../src/commands/trace/codegen.ts';
import { asFault } from '../../src/core/fault.ts';
import { openDatabase } from '../../src/system/sqlite.ts';
import { readers } from '../../src/trace/readers.generated.ts';
import { streamTrace } from '../../src/trace/stream.ts';
import { CannotRun } from '../../src/util/errors.ts';
import { project, ROOT } from '../support/project.js';
import {
  claudeSession,
  codexExec,
  codexRollout,
  cursorSession,
  henhouseCalls,
  henhouseEnvelope,
  kesokuTurnLogs,
} from '../support/recordings.js';
import { damagedBytes, damagedData, damagedFile, damages, expectClear, fuzz, oneOf } from './mutations.js';
import { contentsOf, expectOrderly } from './support.js';

const STORED = join(ROOT, 'test/fixtures/stored/v1');
const PATCH = '*** Begin Patch\n*** Update File: a.txt\n@@\n-old\n+new\n*** End Patch';
const CALLS = [
  { name: 'Read', input: { file_path: 'a.txt' }, result: '1\told' },
  { name: 'Edit', input: { file_path: 'a.txt', old_string: 'old', new_string: 'new' }, error: 'denied' },
  { name: 'mcp__s__t', input: { q: [1] }, result: 'yes', subagent: true },
];
const usage = { input_tokens: 9, cached_input_tokens: 4, output_tokens: 1 };
const SAMPLES = {
  'claude-code.jsonl': claudeSession(CALLS),
  'cursor.jsonl': cursorSession(CALLS),
  'henhouse.json': henhouseEnvelope(CALLS),
  'henhouse-list.json': JSON.stringify(henhouseCalls(CALLS)),
  'codex-exec.jsonl': codexExec([
    { type: 'reasoning', text: 'Hm.' },
    { type: 'command_execution', command: 'false', aggregated_output: 'no', exit_code: 1 },
    { type: 'file_change', changes: [{ path: 'a.txt', kind: 'update' }] },
    {
      type: 'mcp_tool_call',
      server: 's',
      tool: 't',
      arguments: {},
      result: { content: [{ text: 'yes' }] },
      error: { message: 'no' },
    },
    { type: 'web_search', query: 'q' },
    { type: 'agent_message', text: 'Done.' },
  ]),
  'codex-rollout.jsonl': codexRollout([
    { type: 'message', role: 'user', content: [{ type: 'input_text', text: 'Do it.' }] },
    { type: 'reasoning', summary: [{ text: 'Hm.' }] },
    { type: 'function_call', call_id: '1', name: 'shell', arguments: '{"command":["false"]}' },
    { type: 'function_call_output', call_id: '1', output: '{"output":"no","metadata":{"exit_code":1}}' },
    { type: 'custom_tool_call', call_id: '2', name: 'apply_patch', input: PATCH },
    ['event_msg', { type: 'patch_apply_end', call_id: '2', success: true, stdout: 'done' }],
    [
      'event_msg',
      {
        type: 'mcp_tool_call_end',
        call_id: '3',
        invocation: { server: 's', tool: 't' },
        result: { Ok: { content: [] } },
      },
    ],
    ['event_msg', { type: 'token_count', info: { total_token_usage: usage, last_token_usage: usage } }],
  ]),
  'turn-logs.yaml': kesokuTurnLogs(CALLS)['session/llm-turn-3.log.yaml'],
  'turn-logs-own.yaml': readFileSync(join(STORED, 'traces/clerk/refunds/llm-turn-2.log.yaml'), 'utf8'),
};

/** The format that it was read as, or `refused`. */
async function read(path) {
  const starter = new Starter({ trace: path, name: 'a', order: true, anchor: true });
  try {
    const { format } = await streamTrace(path, (event) => starter.see(event));
    starter.text();
    return format;
  } catch (error) {
    expectClear((error instanceof CannotRun ? error : asFault(error)).message);
    return 'refused';
  }
}

test('every reader of text reads a damaged recording, or refuses it', () => {
  const folder = project();
  const formats = readers.map(({ format }) => format).filter((format) => format !== 'sqlite');
  return fuzz(300, [...formats, 'refused'], (how, show) => {
    const [name, sample] = oneOf(Object.entries(SAMPLES), how.pick);
    const content = damagedFile(name, sample, how);
    show(String(content));
    return read(folder.write({ [name]: content }).path(name));
  });
});

test('a database with damaged bytes or rows is read or refused', () => {
  const folder = project();
  const sample = readFileSync(join(STORED, 'traces/traces.db'));
  return fuzz(40, ['sqlite', 'refused'], async (how, show) => {
    show(how);
    const file = folder.write({ 'a.db': how.ofBytes ? damagedBytes(sample, how) : sample }).path('a.db');
    if (how.ofBytes) return read(file);
    const database = await openDatabase(file);
    database.exec('PRAGMA foreign_keys = OFF');
    const { rowid, ...row } = oneOf(database.all('SELECT rowid, * FROM messages'), how.pick);
    for (const [column, value] of Object.entries(
      damagedData({ ...row, metadata: JSON.parse(row.metadata) }, how) ?? {},
    )) {
      const stored = typeof value === 'object' && value !== null ? JSON.stringify(value) : value;
      if (Object.hasOwn(row, column))
        database.run(`UPDATE OR IGNORE messages SET ${column} = ? WHERE rowid = ?`, [stored, rowid]);
    }
    database.close();
    return read(file);
  });
});

const statusesOf = (stdout) =>
  JSON.parse(stdout).plugins[0].evals.map(({ cases }) => [...new Set(cases.map(({ status }) => status))].sort());

test('matchers, turn logs and pages take whatever damaged recordings give', async () => {
  const calls = {
    include: ['Read'],
    order: ['Read', 'Edit'],
    with: [{ tool: 'Edit', args_contain: { old_string: 'old' } }],
  };
  const cases = [
    { name: 'a', expect: { calls } },
    { name: 'b', expect: { max_tokens: 9, calls: { writes: 'a.txt', anchored: true } } },
  ];
  const plugin = project({ 'plugin-gate.yaml': '', 'evals/all.yaml': { trace: 'sessions/*', cases } });
  for (const [index, how] of damages(24).entries()) {
    const [name, sample] = oneOf(Object.entries(SAMPLES), how.pick);
    plugin.write({ [`sessions/${index}-${name}`]: damagedFile(name, sample, how) });
  }
  const run = await plugin.run(['check', '--json', '--trace-dir', 'out'], { env: { PLUGIN_GATE_DEBUG: '1' } });

  expectOrderly(run);
  expect(statusesOf(run.stdout)).toEqual([['failed', 'passed']]);
});

test('jobs replay damaged cassettes and steps, or fail with a reason', async () => {
  const files = contentsOf(join(STORED, 'plugin'));
  const plugin = project(files);
  const hows = damages(60);
  for (const [target, folder, input] of [
    [{ agent: 'stored-clerk' }, 'cassettes/clerk', 'Refund order 17.'],
    [{ flow: 'stored-refund' }, 'steps/flow', { order: '17' }],
  ]) {
    const [name] = readdirSync(plugin.path(`evals/${folder}`));
    plugin.write({
      [`evals/${folder.split('/')[1]}.yaml`]: {
        ...target,
        cases: hows.map((_, index) => ({ name: `c${index}`, input })),
      },
    });
    for (const [index, how] of hows.entries())
      plugin.write({
        [`evals/${folder}/${name.replace(/^\w+/, `c${index}`)}`]: damagedFile(
          name,
          files[`evals/${folder}/${name}`],
          how,
        ),
      });
  }
  const run = await plugin.run(['check', '--json', '--probe', 'off'], { env: { PLUGIN_GATE_DEBUG: '1' } });

  expectOrderly(run);
  expect(statusesOf(run.stdout)).toEqual([
    ['failed', 'passed'],
    ['failed', 'passed'],
  ]);
});

import { chmodSync, copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { openDatabase } from '../../src/system/sqlite.ts';
import { documentRecords } from '../../src/trace/input/document.ts';
import { IdMarks } from '../../src/trace/input/id-marks.ts';
import { streamTrace } from '../../src/trace/stream.ts';
import { project } from '../support/project.js';
import {
  claude,
  claudeRecords,
  claudeSession,
  codexExec,
  codexRollout,
  cursorSession,
  henhouseCalls,
  henhouseEnvelope,
  jsonl,
  kesokuMessages,
  kesokuTurnLogs,
  TIME,
} from '../support/recordings.js';

const CALLS = [
  { name: 'Read', input: { path: 'a "}\\\u2028é😀' }, result: 'text' },
  { name: 'Write', input: { path: 'b' }, error: 'denied' },
];
const STEPS = ['Read', 'ok: text', 'Write', 'failed: denied'];

async function readPath(path) {
  const events = [];
  const streamed = await streamTrace(path, (event) => events.push(structuredClone(event)));
  const of = (type) => events.filter((event) => event.type === type);
  const step = ({ type, name, subagent, ok, text }) =>
    type === 'call' ? `${subagent ? '>' : ''}${name}` : `${ok ? 'ok' : 'failed'}: ${text}`;
  const steps = events.filter(({ type }) => type === 'call' || type === 'result').map(step);
  return { ...streamed, events, of, steps };
}

function read(content, others = {}) {
  const path = project(others).path('s.jsonl');
  writeFileSync(path, content);
  return readPath(path);
}

describe('Claude Code', () => {
  test('a message on several lines is one turn, before its calls, with its final usage', async () => {
    const usage = (output_tokens) => ({
      input_tokens: 1,
      cache_creation_input_tokens: 20,
      cache_read_input_tokens: 300,
      output_tokens,
    });
    const use = (id) => [{ type: 'tool_use', id, name: 'Read', input: {} }];
    const records = [
      claude.assistant('m', [{ type: 'thinking', thinking: 'Hm.' }], usage(1), { uuid: 'u1' }),
      claude.assistant('m', use('a'), usage(1)),
      claude.result({ id: 'a', result: [{ type: 'text', text: 'x' }, { type: 'image' }] }),
      claude.assistant('m', use('b'), usage(50)),
    ];
    const time = Date.parse(TIME);
    expect((await read(jsonl([...records, ...records]))).events).toEqual([
      { type: 'turn', model: 'claude-test', usage: { input: 321, output: 50, cached: 300 }, time },
      { type: 'thought', text: 'Hm.', time },
      { type: 'call', id: 'a', name: 'Read', input: {}, time },
      { type: 'result', id: 'a', ok: true, text: 'x\n[image]', time },
      { type: 'call', id: 'b', name: 'Read', input: {}, time },
    ]);
  });

  test('subagents are found in all four places, once, and before the result of their task', async () => {
    const call = (name, extra) => claude.call({ id: name, name }, extra);
    const records = [
      call('Task'),
      claude.progress(call('Nested')),
      call('Streamed', { parent_tool_use_id: 'Task' }),
      call('Side', { isSidechain: true }),
      claude.result({ id: 'Task', result: 'done' }, { toolUseResult: { agentId: 'a1' } }),
      call('After'),
    ];
    const { steps, of } = await read(jsonl(records), {
      's/subagents/agent-a1.jsonl': jsonl([call('Nested'), call('Filed')]),
      's/subagents/agent-a0.jsonl': jsonl([call('Unclaimed')]),
    });
    expect(steps).toEqual(['Task', '>Nested', '>Streamed', '>Side', '>Filed', 'ok: done', 'After', '>Unclaimed']);
    expect(of('turn')).toHaveLength(7);
  });

  test('a result that comes early follows its call, and one with no call is left out', async () => {
    const results = ['a', 'orphan'].map((id) => claude.result({ id, result: id }));
    expect((await read(jsonl([...results, claude.call({ id: 'a', name: 'A' })]))).steps).toEqual(['A', 'ok: a']);
  });
});

describe('damage loses nothing else', () => {
  const whole = claudeSession(CALLS);
  const [prompt, ...rest] = whole.split('\n');
  test.each([
    ['a BOM', `\ufeff${rest.join('\n')}`, 0],
    ['CRLF', whole.replaceAll('\n', '\r\n'), 0],
    ['UTF-16', Buffer.from(`\ufeff${whole}`, 'utf16le'), 0],
    ['big-endian UTF-16', Buffer.from(`\ufeff${whole}`, 'utf16le').swap16(), 0],
    ['objects on one line', whole.replaceAll('\n', ''), 0],
    ['null and other lines', `null\n7\nwarning\n${whole}`, 3],
    ['invalid UTF-8', Buffer.concat([Buffer.from([0xc3, 0x28, 10]), Buffer.from(whole)]), 1],
    ['a cut-off last line', whole + prompt.slice(0, 30), 1],
    ['a record after a cut-off one', prompt.slice(0, 30) + rest.join('\n'), 1],
    ['a message that is a string', `${whole}{"type":"assistant","message":"x"}`, 1],
    ['a record of another format', whole + cursorSession([]), 1],
    ['a line longer than a chunk', jsonl([claude.user('é'.repeat(400_000))]) + whole, 0],
    ['an array of records', JSON.stringify(claudeRecords(CALLS), null, 2), 0],
    ['a cut-off array', JSON.stringify(claudeRecords(CALLS)).slice(0, -1), 1],
  ])('%s', async (_, content, unreadable) => {
    const found = await read(content);
    expect(found).toMatchObject({ format: 'claude-code', steps: STEPS, unreadable });
    expect(found.of('call')[0].input).toEqual(CALLS[0].input);
  });

  test('an input nested too deeply keeps its call', async () => {
    const deep = `${'['.repeat(50_000)}${']'.repeat(50_000)}`;
    const content = claudeSession([{ name: 'A', input: 'DEEP', result: 'DEEP' }]).replaceAll('"DEEP"', deep);
    expect(await read(content)).toMatchObject({ steps: ['A', 'ok: [nested too deeply]'], unreadable: 1 });
  });

  test('no value in any field throws', async () => {
    const samples = [
      claudeSession([...CALLS, { name: 'A', subagent: true }]),
      cursorSession(CALLS),
      jsonl(henhouseCalls(CALLS)),
      codexExec([
        { type: 'file_change', changes: [{ path: 'a' }] },
        { type: 'mcp_tool_call', server: 's', tool: 't' },
      ]),
      codexRollout([
        { type: 'function_call', name: 'apply_patch', arguments: '{}' },
        { type: 'function_call_output', output: '' },
      ]),
    ];
    const odd = fc.constantFrom(null, 1, '', 'x', true, [], [null], {}, { toString: 1 });
    const path = project().path('s.jsonl');
    const property = fc.asyncProperty(fc.constantFrom(...samples), fc.nat(12), odd, async (sample, place, value) => {
      const damaged = sample
        .split('\n')
        .filter(Boolean)
        .map((line) => {
          let field = 0;
          return JSON.parse(line, (_, item) => (field++ === place ? value : item));
        });
      writeFileSync(path, sample + jsonl(damaged));
      expect((await readPath(path)).of('call').length).toBeGreaterThan(0);
    });
    await fc.assert(property, { seed: 1, numRuns: 600 });
  });
});

test.each([
  [' \n', 'is empty'],
  ['[]', 'is empty'],
  ['{"name":"a-package"}', 'is in no known format'],
  ['[{"a":1}]', 'is in no known format'],
  ['some text', 'is in no known format'],
  [henhouseEnvelope([]), 'holds no readable message or call'],
  [henhouseEnvelope(CALLS, 'henhouse.tools.v2'), 'is a list of calls with the schema henhouse.tools.v2'],
  ['{"calls":[{"name":"A","input":{}}]}', 'is a list of calls with no schema'],
])('%j is refused', async (content, message) => {
  await expect(read(content)).rejects.toMatchObject({ rule: 'trace.unreadable', message });
});

test('a missing file, a folder of something else and an endless line are refused', async () => {
  await expect(readPath(project().path('none'))).rejects.toThrow('does not exist');
  await expect(readPath(project().dir)).rejects.toThrow('is a folder with no llm-turn-N.log.yaml');
  await expect(read(Buffer.alloc(65 * 1024 * 1024, 'a'))).rejects.toThrow('of more than 64 MiB');
});

test('an envelope splits into the same calls wherever its chunks end', () => {
  const property = fc.property(fc.array(fc.jsonValue()), fc.integer({ min: 1, max: 9 }), (calls, size) => {
    const text = JSON.stringify({ tags: ['x'], calls, schema: 's' }, null, size % 2);
    const bytes = Buffer.from(text);
    const chunks = Array.from({ length: bytes.length }, (_, i) => bytes.subarray(i * size, (i + 1) * size));
    const found = [...documentRecords(chunks.filter((chunk) => chunk.length > 0))];
    expect(found).toEqual([...JSON.parse(text).calls, { tags: ['x'], calls: [], schema: 's' }]);
  });
  fc.assert(property, { seed: 1 });
});

test('ids are neither confused nor forgotten as their table grows', () => {
  const marks = new IdMarks();
  const ids = Array.from({ length: 200_000 }, (_, i) => `toolu_${i}`);
  expect(ids.filter((id) => !marks.isNew(id))).toEqual([]);
  expect(ids.filter((id) => marks.isNew(id))).toEqual([]);
});

test('henhouse drops a repeated call, but not another call with the same id', async () => {
  const calls = [
    { id: '1', name: 'A' },
    { id: '1', name: 'A' },
    { id: '1', name: 'B', subagent: true },
  ];
  for (const content of [henhouseEnvelope(calls), JSON.stringify(henhouseCalls(calls))]) {
    expect(await read(content)).toMatchObject({ format: 'henhouse', steps: ['A', '>B'], unreadable: 0 });
  }
});

describe('Codex', () => {
  test('exec: commands, changes and MCP calls, also of a resumed run', async () => {
    const run = codexExec([
      { type: 'reasoning', text: 'Hm.' },
      { type: 'command_execution', command: 'false', aggregated_output: 'no', exit_code: 1 },
      { type: 'file_change', changes: [{ path: 'a.txt' }] },
      { type: 'mcp_tool_call', server: 's', tool: 't', arguments: {}, result: { content: [{ text: 'yes' }] } },
    ]);
    const { format, steps, of } = await read(run + run);
    const once = ['command_execution', 'failed: no', 'file_change', 'ok: ', 'mcp__s__t', 'ok: yes'];
    expect({ format, steps }).toEqual({ format: 'codex-exec', steps: [...once, ...once] });
    expect(of('call')[1].input).toEqual({ changes: [{ path: 'a.txt' }] });
    expect(of('turn').map(({ usage }) => usage)).toEqual(Array(2).fill({ input: 100, output: 10, cached: 40 }));
  });

  test('exec: a turn too long to hold back keeps its tokens', async () => {
    const { of } = await read(codexExec(Array(600).fill({ type: 'command_execution', command: 'ls' })));
    expect(of('turn').flatMap(({ usage }) => usage ?? [])).toEqual([{ input: 100, output: 10, cached: 40 }]);
  });

  test('rollout: exit codes, patches, calls from a script, and a repeated token count', async () => {
    const usage = { input_tokens: 100, output_tokens: 10 };
    const tokens = ['event_msg', { type: 'token_count', info: { total_token_usage: usage, last_token_usage: usage } }];
    const patch = '*** Begin Patch\n*** Add File: a.txt\n+x\n*** End Patch';
    const { format, steps, of } = await read(
      codexRollout([
        { type: 'function_call', call_id: '1', name: 'shell', arguments: '{"command":["false"]}' },
        { type: 'function_call_output', call_id: '1', output: '{"output":"no","metadata":{"exit_code":1}}' },
        { type: 'custom_tool_call', call_id: '2', name: 'apply_patch', input: patch },
        ['event_msg', { type: 'patch_apply_end', call_id: '2', success: true, stdout: 'done' }],
        { type: 'custom_tool_call_output', call_id: '2', output: 'done' },
        [
          'event_msg',
          { type: 'mcp_tool_call_end', call_id: '3', invocation: { server: 's', tool: 't' }, result: { Err: 'down' } },
        ],
        tokens,
        tokens,
      ]),
    );
    expect(format).toBe('codex-rollout');
    expect(steps).toEqual(['shell', 'failed: no', 'apply_patch', 'ok: done', 'mcp__s__t', 'failed: down']);
    expect(of('call')[1].input).toEqual({ input: patch, changes: [{ path: 'a.txt', kind: 'add' }] });
    expect(of('turn')).toMatchObject([{ model: 'gpt-test', usage: { input: 100, output: 10 } }]);
  });
});

describe('Kesoku', () => {
  test('turn logs are read in numeric order, and equal calls with no id stay apart', async () => {
    const calls = Array.from({ length: 11 }, (_, i) => ({ name: 'poll', result: `${i}` }));
    const logs = project(kesokuTurnLogs(calls));
    const { steps, of, unreadable } = await readPath(logs.path('session'));
    expect({ steps, unreadable }).toEqual({ steps: calls.flatMap((_, i) => ['poll', `ok: ${i}`]), unreadable: 0 });
    expect(of('message').map(({ text }) => text)).toEqual(['Do the task.', 'Done.']);
    expect(of('turn')).toHaveLength(12);
    expect((await readPath(logs.path('session/llm-turn-2.log.yaml'))).steps).toEqual(['poll', 'ok: 0', 'poll']);

    logs.write({ 'session/llm-turn-3.log.yaml': 'metadata: "cut' }).remove('session/llm-turn-6.log.yaml');
    expect(await readPath(logs.path('session'))).toMatchObject({ steps, unreadable: 2 });
  });

  test("flat token counts, Python's YAML, and the marks of our own logs", async () => {
    const { events } = await read(`metadata: { llm_provider: gemini }
history:
- { id: 1234e567, role: tool, type: tool_call, metadata: { tool_name: a, tool_arguments: &id001 { key: y }, blocked: true } }
- { id: 2234e567, role: tool, type: tool_call, metadata: { tool_name: b, tool_arguments: *id001, subagent: true, thought_signature: !!binary AAE= } }
response: { prompt_tokens: 7, candidates_tokens: 3 }
`);
    expect(events).toEqual([
      { type: 'call', id: '1234e567', name: 'a', input: { key: 'y' }, blocked: true },
      { type: 'call', id: '2234e567', name: 'b', input: { key: 'y' }, subagent: true },
      { type: 'turn', model: 'gemini', usage: { input: 7, output: 3, cached: 0 } },
    ]);
  });

  test('the bundle reads rows that are only in the WAL, and leaves the files as they were', async () => {
    const live = project().path('live.db');
    const database = await openDatabase(live);
    database.exec(`PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL;
      CREATE TABLE messages (id, session_id, role, type, content, metadata, timestamp, parent_id)`);
    const messages = CALLS.flatMap((call) => kesokuMessages({ ...call, id: call.name }));
    for (const [time, { id, type, metadata, parent_id = null }] of [...messages.entries()].reverse()) {
      const row = [id, type, JSON.stringify(metadata), time, parent_id];
      database.run("INSERT INTO messages VALUES (?, 's', 'tool', ?, '', ?, ?, ?)", row);
    }
    database.run("INSERT INTO messages VALUES ('x', 's', 'tool', 'tool_call', '', '{cut', 9, NULL)");
    const saved = project();
    for (const ending of ['', '-wal']) {
      copyFileSync(live + ending, saved.path(`k.db${ending}`));
      chmodSync(saved.path(`k.db${ending}`), 0o444);
    }
    database.close();
    const files = () => readdirSync(saved.dir).map((name) => [name, readFileSync(saved.path(name), 'hex')]);
    const before = files();

    const { stdout } = await saved.run(['trace', 'show', 'k.db', '--json']);
    expect(JSON.parse(stdout)).toMatchObject({
      format: 'sqlite',
      calls: [
        { name: 'Read', input: CALLS[0].input, ok: true, result: 'text' },
        { name: 'Write', ok: false, result: 'denied' },
      ],
      unreadable: 1,
    });
    expect(files()).toEqual(before);
    await expect(read(`SQLite format 3\0${'x'.repeat(200)}`)).rejects.toThrow('whose messages cannot be read');
  });
});

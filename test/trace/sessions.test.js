import { describe, expect, test } from 'vitest';
import { brief, project } from '../support/project.js';
import { outcomes } from '../support/shop.js';

/** A Claude Code session of `[name, input, result]` calls; a result of `{ error }` failed. */
function session(...calls) {
  const usage = { input_tokens: 90, output_tokens: 10 };
  const said = (id, content) => ({ type: 'assistant', message: { id, role: 'assistant', content, usage } });
  const records = calls.flatMap(([name, input, result = 'ok'], i) => [
    said(`m${i}`, [{ type: 'tool_use', id: `t${i}`, name, input }]),
    {
      type: 'user',
      message: {
        role: 'user',
        content: [
          {
            type: 'tool_result',
            tool_use_id: `t${i}`,
            content: result.error ?? result,
            is_error: 'error' in Object(result),
          },
        ],
      },
    },
  ]);
  return [...records, said('last', [{ type: 'text', text: 'All done.' }])]
    .map((record) => `${JSON.stringify(record)}\n`)
    .join('');
}

const read = ['Read', { file_path: '/repo/src/data.py' }, '     1→TIMEOUT = 30\n     2→def run(a,b):\n     3→    pass'];
const edit = (old_string, new_string = 'changed') => [
  'Edit',
  { file_path: '/repo/src/data.py', old_string, new_string },
];
const GOOD = session(
  read,
  edit('TIMEOUT = 30', 'TIMEOUT = 90'),
  ['Write', { file_path: '/repo/locked.txt', content: '' }, { error: 'denied' }],
  ['mcp__plugin_my_kit_notes__search', { query: 'timeouts' }],
);

const withEval = (files, definition) => project({ 'plugin-gate.yaml': '', 'evals/e.yaml': definition, ...files });
const one = (trace, expectation) => ({ trace, cases: [{ name: 'c', expect: expectation }] });

test('a recording is held to the same expect as a job', async () => {
  const rows = [
    [
      {
        contains: 'All done',
        max_tokens: 500,
        calls: { order: ['Read', 'Edit'], never: 'Bash', writes: ['data.py', 'src/data.py'], anchored: true },
      },
      'passed',
    ],
    [
      {
        calls: {
          with: [
            { tool: 'notes.search', args_contain: { query: 'time' }, succeeded: true },
            { tool: 'Write', succeeded: false },
          ],
        },
      },
      'passed',
    ],
    [{ calls: { never: 'notes.*' } }, 'mcp__plugin_my_kit_notes__search was called'],
    [{ calls: { writes: 'a.py' } }, 'a.py was not written'],
    [{ calls: { writes: 'locked.txt' } }, 'locked.txt was not written'],
    [{ max_tokens: 499 }, 'it used 500 tokens, more than 499'],
  ];
  const result = await withEval(
    { 's.jsonl': GOOD },
    { trace: 's.jsonl', cases: rows.map(([wanted], i) => ({ name: `c${i}`, expect: wanted })) },
  ).report();
  expect(Object.values(outcomes(result))).toEqual(rows.map(([, reason]) => reason));
  expect(result.plugin).toMatchObject({ format: 'evals', evals: [{ recording: true }] });
});

test('anchored lets only white space differ, and only what came earlier count', async () => {
  const far = Array.from({ length: 5 }, (_, i) => ['Read', { file_path: `big${i}` }, `${i}`.repeat(600_000)]);
  const patch = (line) => [
    'apply_patch',
    { input: `*** Begin Patch\n*** Update File: a.py\n@@\n-${line}\n+new\n*** End Patch` },
  ];
  const sessions = {
    'a-spaces': session(read, edit('def run(a, b):\n\tpass')),
    'b-long-ago': session(read, ...far, edit('TIMEOUT = 30')),
    'c-own-text': session(read, edit('TIMEOUT = 30', 'TIMEOUT = 60'), edit('TIMEOUT = 60')),
    'd-source': session(edit('in the source'), patch('the source')),
    'e-one-digit': session(read, edit('TIMEOUT = 90')),
    'f-read-later': session(edit('TIMEOUT = 30'), read),
    'g-failed-read': session(['Read', {}, { error: 'TIMEOUT = 30' }], edit('TIMEOUT = 30')),
    'h-patch': session(read, patch('RETRIES = 3')),
  };
  const files = Object.fromEntries(Object.entries(sessions).map(([name, text]) => [`s/${name}.jsonl`, text]));
  const { plugin } = await withEval(
    { ...files, 'notes.md': 'This is in the source.' },
    one('s/*.jsonl', { calls: { anchored: ['notes.md'] } }),
  ).report();
  expect(plugin.evals[0].cases.map(({ name, status }) => `${name} ${status}`)).toEqual(
    Object.keys(sessions).map((name) => `c (s/${name}.jsonl) ${name < 'e' ? 'passed' : 'failed'}`),
  );
});

test('a missing, empty or unrecognised recording never passes `never`, whatever the threshold', async () => {
  const files = {
    'empty.jsonl': '',
    'other.jsonl': '{"hello":1}\n',
    'none.json': { schema: 'henhouse.tools.v1', calls: [] },
  };
  const evals = ['missing.jsonl', 'gone/*.jsonl', ...Object.keys(files)].map((trace, i) => [
    `evals/e${i}.yaml`,
    { ...one(trace, { calls: { never: 'Bash' } }), threshold: 0 },
  ]);
  const { findings, exitCode } = await project({
    'plugin-gate.yaml': '',
    ...files,
    ...Object.fromEntries(evals),
  }).report();
  expect([exitCode, ...brief(findings)]).toEqual([1, ...evals.map(([file]) => `error trace.unreadable ${file}:3`)]);
});

test('--session-trace and SESSION_TRACE point at another recording, and unreadable lines are reported', async () => {
  const plugin = withEval(
    { 's.jsonl': GOOD, 'other.jsonl': `${session(['Bash', { command: 'ls' }])}{"cut` },
    one('s.jsonl', { calls: { never: 'Bash' } }),
  );
  const expected = ['error eval.case evals/e.yaml:3', 'warning trace.partial evals/e.yaml:1'];
  expect(brief((await plugin.report(['check', '--session-trace', 'other.jsonl'])).findings)).toEqual(expected);
  expect(brief((await plugin.report(['test'], { env: { SESSION_TRACE: 'other.jsonl' } })).findings)).toEqual(expected);
});

describe('trace', () => {
  test('codegen writes an eval that its recording passes, and others fail', async () => {
    const others = {
      'order.jsonl': session(edit('x'), read),
      'argument.jsonl': GOOD.replace('timeouts', 'retries'),
      'quote.jsonl': GOOD.replace('"old_string":"TIMEOUT = 30"', '"old_string":"TIMEOUT = 31"'),
    };
    const plugin = project({ 'plugin-gate.yaml': '', 's.jsonl': GOOD, ...others });
    const { stdout } = await plugin.run(['trace', 'codegen', 's.jsonl', '--anchor', '--test-name', 'fixes']);
    expect(outcomes(await plugin.write({ 'evals/e.yaml': stdout }).report())).toEqual({ fixes: 'passed' });
    const all = outcomes(await plugin.report(['check', '--session-trace', '[aoq]*.jsonl']));
    expect(Object.values(all)).toEqual(
      ['no call of mcp__', 'Write was not called', 'quotes text that was not read'].map((text) =>
        expect.stringContaining(text),
      ),
    );
  });

  test('codegen narrows to some tools, and refuses a tool or a recording with no call', async () => {
    const plugin = project({ 's.jsonl': GOOD, 'chat.jsonl': session() });
    const { stdout } = await plugin.run(['trace', 'codegen', 's.jsonl', '--tools', 'Edit,Write', '--no-order']);
    expect(stdout.split('\n').slice(1).join(' ').replace(/ +/g, ' ')).toBe(
      'trace: s.jsonl cases: - name: s expect: calls: include: - Edit - Write writes: - data.py',
    );
    expect(await plugin.run(['trace', 'codegen', 's.jsonl', '--tools', 'Bash'])).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining('has no call of Bash'),
    });
    expect(await plugin.run(['trace', 'codegen', 'chat.jsonl'])).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining('has no tool calls'),
    });
  });

  test('show prints the calls, and says why it cannot', async () => {
    const plugin = project({ 's.jsonl': session(['Bash', { command: 'ls' }, { error: 'no' }]) });
    expect((await plugin.run(['trace', 'show', 's.jsonl'])).stdout).toMatch(
      /^1 {2}Bash \{"command":"ls"\} +failed: no\n1 call in the [\w-]+ format$/,
    );
    expect(JSON.parse((await plugin.run(['trace', 'show', 's.jsonl', '--json'])).stdout)).toMatchObject({
      calls: [{ name: 'Bash', input: { command: 'ls' }, subagent: false }],
      unreadable: 0,
    });
    expect(await plugin.run(['trace', 'show', 'none.jsonl'])).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining('none.jsonl does not exist'),
    });
  });
});

test('a glob finds every recording in a folder of many files', async () => {
  const others = Array.from({ length: 1100 }, (_, i) => [`s/${1000 + i}.txt`, '']);
  const recordings = ['s/0.jsonl', 's/1498x.jsonl', 's/1499x.jsonl', 's/z.jsonl'];
  const files = Object.fromEntries([...others, ...recordings.map((file) => [file, GOOD])]);
  const result = await withEval(files, one('s/*.jsonl', { calls: { never: 'Bash' } })).report();
  expect(outcomes(result)).toEqual(Object.fromEntries(recordings.map((file) => [`c (${file})`, 'passed'])));
});

test('`never` sees a late call in a session of many tools', async () => {
  const others = Array.from({ length: 300 }, (_, i) => [`other_${i}`, {}]);
  const recording = session(['WebFetch', { url: 'a' }], ...others, ...others, ['WebFetch', { url: 'b' }]);
  const forbidden = { calls: { with: [{ tool: 'web_fetch', args: { url: 'b' }, count: 0 }] } };
  const result = await withEval({ 's.jsonl': recording }, one('s.jsonl', forbidden)).report();
  expect(outcomes(result)).toEqual({ c: 'WebFetch was called' });
});

import { describe, expect, test } from 'vitest';
import { brief, project } from '../support/project.js';
import { scripted } from '../support/servers.js';

const tools = [
  { name: 'echo' },
  { name: 'hello', text: 'Hello, world' },
  { name: 'refuse', does: 'error', text: 'no such order' },
];
const withEval = (content, settings) =>
  project({ 'plugin-gate.yaml': { servers: { s: scripted({ tools }) }, ...settings }, 'evals/e.yaml': content });

/** Runs each `[expect, reason]` as a case: no reason means that it must pass. */
async function expectReasons(tool, rows, input) {
  const { plugin } = await withEval({
    tool,
    cases: rows.map(([expectation], i) => ({ name: `c${i}`, input, expect: expectation })),
  }).report();
  expect(plugin.evals[0].cases.map(({ reason }) => reason)).toEqual(rows.map(([, reason]) => reason));
}

describe('matchers', () => {
  test('on text', () =>
    expectReasons('s.hello', [
      [{ contains: ['Hello', 'world'] }],
      [{ contains: ['Hello', 'moon'] }, 'the answer does not contain "moon"'],
      [{ not_contains: 'moon' }],
      [{ not_contains: ['world'] }, 'the answer contains "world"'],
      [{ equals: 'Hello, world' }],
      [{ equals: 'Hello' }, 'the answer is not the expected one'],
      [{ matches: ['^Hello, \\w+$', '(?i)WORLD'] }],
      [{ matches: '^world' }, 'the answer does not match /^world/'],
      [{ schema: { type: 'string' } }],
      [{ schema: { type: 'object' } }, 'the answer does not fit the schema: it must be object'],
      [{ status: 'failed' }, 'it completed, but should have failed'],
    ]));

  test('on data', () =>
    expectReasons(
      's.echo',
      [
        [{ equals: { items: [1, 2], id: 7 } }],
        [{ equals: { id: 7, items: [1, 3] } }, 'the answer is not the expected one, at items[1]'],
        [{ schema: { required: ['id'], properties: { id: { maximum: 7 } } } }],
        [
          { schema: { properties: { id: { type: 'string' } } } },
          'the answer does not fit the schema: /id must be string',
        ],
        [{ schema: { type: 'thing' } }, expect.stringMatching(/^the JSON Schema is not valid/)],
      ],
      { id: 7, items: [1, 2] },
    ));

  test('on errors', () =>
    expectReasons('s.refuse', [
      [{ status: 'failed', error_contains: 'no such order' }],
      [{ status: 'failed', error_contains: 'forbidden' }, 'the error does not contain "forbidden"'],
      [{ contains: 'no such order' }, 'it failed: no such order'],
      [undefined, 'it failed: no such order'],
    ]));

  test('a pattern that never ends fails its case', () =>
    expectReasons('s.echo', [[{ matches: '(a+)+b' }, expect.stringContaining('was stopped after 2s')]], {
      text: 'a'.repeat(60),
    }));
});

describe('a failed case', () => {
  const source = (threshold) => `tool: s.hello
threshold: ${threshold}
cases:
  - name: good
  - name: bad
    expect: { contains: [Goodbye] }
`;

  test('shows expected beside actual at its line, and fails the threshold', async () => {
    const { findings, exitCode, plugin } = await withEval(source(0.6)).report();
    expect(brief(findings)).toEqual(['error eval.case evals/e.yaml:5', 'error eval.threshold evals/e.yaml:2']);
    expect(findings[0].detail).toBe('expected: contains "Goodbye"\nactual:   Hello, world');
    expect(plugin.evals).toMatchObject([{ name: 'e', threshold: 0.6, passed: 1, total: 2, ok: false }]);
    expect(exitCode).toBe(1);
  });

  test('is a warning within the threshold', async () => {
    const { findings, exitCode } = await withEval(source(0.5)).report();
    expect([exitCode, ...brief(findings)]).toEqual([0, 'warning eval.case evals/e.yaml:5']);
  });

  test.each([
    [0.5, 'warning', 1, false],
    [1, 'never', 0, false],
  ])('with threshold %d and fail_on: %s gives exit %d', async (threshold, failOn, code, ok) => {
    const { exitCode, report } = await withEval(source(threshold), { fail_on: failOn }).report();
    expect([exitCode, report.ok]).toEqual([code, ok]);
  });
});

test.each([
  [
    'tool: s.helo\nthreshold: 0\ncases: [{ name: a, expect: { status: failed } }]',
    'eval.target',
    1,
    'change it to s.hello',
  ],
  ['cases: [{ name: a }]', 'eval.target', 1, expect.stringContaining('add tool: SERVER.FUNCTION')],
  ['tool: s.hello\ncases: []', 'field.value', 2, 'fill it in, or remove it'],
  [
    'tool: s.hello\ncases:\n  - name: a\n    expect:\n      contain: [x]',
    'field.unknown',
    5,
    'rename contain to contains',
  ],
  ['tool: s.hello\ncases:\n  - name: a\n  - name: a', 'name.duplicate', 4, 'rename one of the two'],
  [
    'tool: s.hello\ncases:\n  - name: a\n    expect: { matches: "(" }',
    'field.value',
    4,
    expect.stringContaining('backslash'),
  ],
  ['tool: s.hello\ncases:\n  - name: a\n    input: text', 'field.type', 4, 'write it as input: { NAME: VALUE }'],
])('an eval with a mistake never passes: %j', async (content, rule, line, fix) => {
  const { findings, plugin, exitCode } = await withEval(content).report();
  expect(findings[0]).toMatchObject({ rule, severity: 'error', file: 'evals/e.yaml', line, fix });
  expect([exitCode, plugin.evals[0].ok, plugin.evals[0].passed]).toEqual([1, false, 0]);
});

test('--eval runs one eval, and refuses a name that none has', async () => {
  const plugin = withEval({ tool: 's.refuse', cases: [{ name: 'a' }] }).write({
    'evals/fine.yml': { tool: 's.hello', cases: [{ name: 'a' }] },
  });
  const { plugin: report, exitCode } = await plugin.report(['check', '--eval', 'fine']);
  expect([exitCode, report.evals.map(({ name }) => name)]).toEqual([0, ['fine']]);
  expect(await plugin.run(['check', '--eval', 'nope'])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('There is no eval named nope. The evals are e, fine.'),
  });
});

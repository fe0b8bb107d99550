import { expect, test } from 'vitest';
import { brief, project, referenceServer } from '../support/project.js';
import { TEXT, takes, writtenServer } from '../support/written-server.js';

const TOOLS = {
  create: {
    inputSchema: takes({ text: TEXT }),
    code: 'const id = crypto.randomUUID(); state[id] = args.text; return JSON.stringify({ id });',
  },
  read: {
    inputSchema: takes({ id: TEXT }),
    code: "if (!state[args.id]) throw new Error('no such note'); return state[args.id];",
  },
  remove: { inputSchema: takes({ id: TEXT }), code: "delete state[args.id]; return 'removed';" },
};

const ROUND_TRIP = `flow:
  steps:
    - { id: make, tool: shop.create, input: { text: '\${{ input.text }}' } }
    - { id: remove, when: has(input.remove), tool: shop.remove, input: { id: '\${{ steps.make.output.id }}' } }
    - { id: read, tool: shop.read, input: { id: '\${{ steps.make.output.id }}' } }
  output: '\${{ steps.read.output }}'
cases:
`;

const notes = (...cases) =>
  writtenServer(TOOLS, {
    settings: { skip: ['smoke'] },
    files: { 'evals/trip.yaml': ROUND_TRIP + cases.map((one) => `  - ${JSON.stringify(one)}\n`).join('') },
  });

const ofEvals = ({ findings }) => findings.filter(({ file }) => file.startsWith('evals/'));
const statuses = ({ plugin }) =>
  plugin.evals.flatMap(({ cases }) => cases.map(({ name, status }) => `${name} ${status}`));

test('a flow in an eval passes values on, and each step has the matchers of a case', async () => {
  const result = await notes(
    {
      name: 'reads-back',
      input: { text: 'tea' },
      expect: {
        equals: 'tea',
        steps: {
          make: { schema: { type: 'object', required: ['id'] }, calls: { include: 'shop.create' } },
          remove: { status: 'skipped' },
          read: { matches: '^t', not_contains: 'coffee' },
        },
      },
    },
    {
      name: 'gone',
      input: { text: 'tea', remove: true },
      expect: { steps: { read: { status: 'failed', error_contains: 'no such note' } } },
    },
  ).report();
  expect([result.exitCode, statuses(result), ofEvals(result)]).toEqual([0, ['reads-back passed', 'gone passed'], []]);
});

test.each([
  ['a matcher that does not hold', {}, { steps: { read: { contains: 'coffee' } } }, 5, /step read: .*coffee/],
  ['a step that fails', { remove: true }, {}, 5, /step read: no such note/],
  ['a step that fails and has matchers', { remove: true }, { steps: { read: { contains: 'tea' } } }, 5, /no such note/],
  ['a step that was to fail', {}, { steps: { make: { status: 'failed' } } }, 3, /step make: /],
  ['a step that was to run', {}, { steps: { remove: { contains: 'removed' } } }, 4, /step remove: it was skipped$/],
  ['the output', {}, { contains: 'coffee' }, 8, /coffee/],
])('%s is reported at its line', async (_, input, expected, line, message) => {
  const result = await notes({ name: 'one', input: { text: 'tea', ...input }, expect: expected }).report();
  const failures = result.findings.filter(({ rule }) => rule === 'eval.case');
  expect([result.exitCode, brief(failures)]).toEqual([1, [`error eval.case evals/trip.yaml:${line}`]]);
  expect(failures[0].message).toMatch(message);
});

test('a mistake in an expression is not the failure that a case expects', async () => {
  const result = await notes({ name: 'one', input: {}, expect: { steps: { make: { status: 'failed' } } } }).report();
  expect(statuses(result)).toEqual(['one failed']);
  expect(result.plugin.evals[0].cases[0].reason).toMatch(/^step make: `input.text` could not be evaluated/);
});

test('names of steps, functions and arguments are checked', async () => {
  const plugin = notes({ name: 'one', input: { text: 'tea' }, expect: { steps: { raed: { contains: 'tea' } } } })
    .edit('evals/trip.yaml', 'input: { text:', 'input: { txet:')
    .edit('evals/trip.yaml', 'shop.remove', 'shop.remvoe');
  const found = ofEvals(await plugin.report()).map(({ rule, line, fix }) => `${rule} ${line}: ${fix}`);
  expect(found.toSorted()).toEqual([
    'argument.unknown 3: rename it to text',
    'eval.blocked 1: fix that first; another finding says how',
    'name.unknown 8: change it to read',
    'tool.unknown 4: change it to shop.remove',
  ]);
});

test('--eval EVAL/CASE runs one case, and holds it to the threshold alone', async () => {
  const plugin = notes(
    { name: 'good', input: { text: 'tea' } },
    { name: 'bad', input: { text: 'tea' }, expect: { contains: 'coffee' } },
  ).edit('evals/trip.yaml', 'cases:', 'threshold: 0.5\ncases:');
  const good = await plugin.report(['check', '--eval', 'trip/good']);
  const bad = await plugin.report(['check', '--eval', 'trip/bad']);
  const unknown = await plugin.run(['check', '--eval', 'trip/ugly']);
  expect([good.exitCode, statuses(good), bad.exitCode, statuses(bad)]).toEqual([0, ['good passed'], 1, ['bad failed']]);
  expect([unknown.exitCode, unknown.stderr]).toEqual([
    2,
    expect.stringContaining('Eval trip has no case ugly. Its cases are good, bad.'),
  ]);
});

const everything = (evals) =>
  project({
    'plugin-gate.yaml': { servers: { all: { command: 'node', args: [referenceServer('everything')] } } },
    ...evals,
  });

test("a real server's prompts and resources are targets and steps", async () => {
  const result = await everything({
    'evals/prompt.yaml': {
      prompt: 'all.args-prompt',
      cases: [
        { name: 'filled', input: { city: 'Lisbon' }, expect: { contains: 'Lisbon' } },
        { name: 'refused', expect: { status: 'failed' } },
      ],
    },
    'evals/resource.yaml': {
      resource: 'all.demo://resource/dynamic/text/{resourceId}',
      cases: [{ name: 'template', input: { resourceId: 7 }, expect: { contains: 'Resource 7' } }],
    },
    'evals/steps.yaml': {
      flow: {
        steps: [
          { id: 'text', resource: 'all.demo://resource/dynamic/text/${{ input.id }}' },
          { id: 'ask', prompt: 'all.args-prompt', input: { city: '${{ steps.text.text }}' } },
        ],
      },
      cases: [{ name: 'chained', input: { id: '3' }, expect: { matches: 'weather in Resource 3' } }],
    },
  }).report(['check', '--probe', 'off']);
  expect([statuses(result), ofEvals(result)]).toEqual([
    ['filled passed', 'refused passed', 'template passed', 'chained passed'],
    [],
  ]);
});

test('a prompt that the server does not list is an error with the nearest name', async () => {
  const plugin = everything({ 'evals/p.yaml': { prompt: 'all.args-promt', cases: [{ name: 'one' }] } });
  const found = ofEvals(await plugin.report(['check', '--probe', 'off']));
  expect(found.map(({ rule, fix }) => [rule, fix])).toEqual([['eval.target', 'change it to all.args-prompt']]);
});

test('a broken expression is not the failure that a case expects', async () => {
  const result = await notes({ name: 'no-text', input: {}, expect: { status: 'failed' } }).report();

  expect(statuses(result)).toEqual(['no-text failed']);
  expect(ofEvals(result).at(-1)).toMatchObject({
    line: 3,
    fix: 'correct the expression, or the step whose answer it reads',
  });
});

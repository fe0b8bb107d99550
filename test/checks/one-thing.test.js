// Running some of the evals, and what a failed case says.
import { expect, test } from 'vitest';
import { project } from '../support/project.js';
import { findingOf } from '../support/services.js';
import { READS, serverSource, TEXT, takes, writtenServer } from '../support/written-server.js';

const evalOf = (...names) => ({ tool: 'shop.look', cases: names.map((name) => ({ name })) });
const tools = { look: { code: "return 'ok';", annotations: READS } };
const files = {
  'evals/list.yaml': evalOf('one', 'two'),
  'evals/get.yaml': evalOf('one'),
  'evals/old/get.json': evalOf('one'),
};
const listRun = ({ plugin }) =>
  plugin.evals.flatMap(({ name, cases }) => cases.map((each) => `${name}/${each.name}`)).sort();

test.each([
  [['evals/list.yaml'], ['list/one', 'list/two']],
  [
    ['evals/get.yaml', 'evals/old/get.json'],
    ['get/one', 'old/get/one'],
  ],
  [
    ['--eval', 'get', '--eval', 'list/two'],
    ['get/one', 'list/two'],
  ],
  [
    ['--eval', 'list/*'],
    ['list/one', 'list/two'],
  ],
  [
    ['--eval', '*get'],
    ['get/one', 'old/get/one'],
  ],
  [['--eval', 'evals/get.yaml'], ['get/one']],
])('check %j runs those', async (args, expected) => {
  expect(listRun(await writtenServer(tools, { files }).report(['check', ...args]))).toEqual(expected);
});

test.each([
  [['--eval', 'get', '--eval', 'none*'], /^error: There is no eval named none\*\. The evals are /],
  [['evals/get.yaml', '.'], /^error: Some paths are evals and some are not\./],
])('check %j is refused', async (args, message) => {
  expect(await writtenServer(tools, { files }).run(['check', ...args])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(message),
  });
});

test('one eval starts only its own server, and neither the probe nor the coverage', async () => {
  const servers = {
    shop: { command: 'node', args: ['server.mjs'] },
    broken: { command: 'node', args: ['-e', 'process.exit(3)'] },
  };
  const { exitCode, plugin } = await writtenServer(tools, { files, settings: { servers } }).report([
    'check',
    '--eval',
    'get',
  ]);
  expect([exitCode, plugin.probe, plugin.coverage]).toEqual([0, null, null]);
});

test('a server that was discovered takes one variable, with no command', async () => {
  const repo = project({
    '.claude-plugin/plugin.json': { name: 'shop' },
    '.mcp.json': { mcpServers: { shop: { command: 'node', args: ['${CLAUDE_PLUGIN_ROOT}/server.mjs'] } } },
    'server.mjs': serverSource({ look: 'return process.env.MODE;' }),
    'plugin-gate.yaml': { servers: { shop: { env: { MODE: 'strict' } } } },
    'evals/e.yaml': { tool: 'shop.look', cases: [{ name: 'a', expect: { equals: 'strict' } }] },
  });
  expect((await repo.report(['check', 'evals/e.yaml'])).plugin.evals[0].passed).toBe(1);
});

test('a failed calls.with marks the nearest call, and says how many more there are', async () => {
  const cities = [...Array.from({ length: 19 }, (_, index) => `town-${index}`), 'Lisboa'];
  const steps = cities.map((city, index) => ({ id: `s${index}`, tool: 'shop.find', input: { city } }));
  const cases = [{ name: 'a', expect: { calls: { with: [{ tool: 'shop.find', args: { city: 'Lisbon' } }] } } }];
  const find = { inputSchema: takes({ city: TEXT }), code: "return 'ok';" };
  const result = await writtenServer({ find }, { files: { 'evals/e.yaml': { flow: { steps }, cases } } }).report([
    'check',
    '--eval',
    'e',
  ]);
  const lines = findingOf(result, 'eval.case')
    .detail.split('\n')
    .map((line) => line.trim());
  expect([lines[1], lines.at(-1)]).toEqual(['actual:   shop.find {"city":"Lisboa"}', 'and 8 more calls of it']);
  const marked = result.plugin.evals[0].cases[0].lastSteps.filter(({ atFault }) => atFault);
  expect(marked.map(({ text }) => text)).toEqual(['shop.find {"city":"Lisboa"}']);
});

test('a failed hook case says which hooks matched, and what each did', async () => {
  const cases = [{ name: 'a', input: { tool_name: 'Bash' }, expect: { decision: 'deny' } }];
  const repo = project({
    '.claude-plugin/plugin.json': { name: 'guard' },
    'hooks/hooks.json': {
      hooks: { PreToolUse: [{ hooks: ['true', 'echo fine >&2'].map((command) => ({ type: 'command', command })) }] },
    },
    'evals/e.yaml': { hook: 'PreToolUse', cases },
  });
  const lines = findingOf(await repo.report(['check', '--eval', 'e']), 'eval.case').detail.split('\n');
  expect(lines.map((line) => line.trim())).toEqual([
    'expected: decision deny',
    'actual:   decision none, from these hooks:',
    'true: exit 0, no output',
    'echo fine >&2: exit 0',
    'stderr: fine',
  ]);
});

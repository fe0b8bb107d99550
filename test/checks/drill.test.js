import { join } from 'node:path';
import { expect, test } from 'vitest';
import { calls, modelApi } from '../support/models.js';
import { brief, project, ROOT } from '../support/project.js';
import { clerk } from '../support/shop.js';

const LEDGER = join(ROOT, 'test/fixtures/ledger.mjs');
const DRILL = ['check', '--drill'];

function ledger(mode, files = {}, drill = {}) {
  const flows = Object.keys(files).filter((file) => file.startsWith('flows/'));
  return project({
    'oz0-plugin.yaml': {
      name: 'acme',
      version: '1.0.0',
      tools: [{ id: 'acme', command: 'node', args: [LEDGER, 'server', mode] }],
      flows,
    },
    'tests/drill.yaml': {
      writes: [{ tool: 'acme.pay', count: '/count' }],
      fake: { command: 'node', args: [LEDGER, 'fake'], reset: '/reset' },
      env: { LEDGER_URL: '${FAKE_URL}' },
      ...drill,
    },
    ...files,
  });
}

const rows = ({ plugin }) => plugin.drill.map(({ name, status, writes }) => `${name} ${status} ${writes}`);

test.each([
  ['meta', {}, 'passed 1', []],
  ['argument', { idempotency: { argument: 'request_id' } }, 'passed 1', []],
  ['ignores', {}, 'failed 2', ['error drill.write tests/drill.yaml:2', 'warning drill.idempotent tests/drill.yaml:2']],
  ['remembers', {}, 'failed 2', ['error drill.write tests/drill.yaml:2']],
  ['objects', {}, 'passed 1', ['warning drill.retry tests/drill.yaml:2']],
  ['idle', {}, 'failed 0', ['error drill.write tests/drill.yaml:2']],
])('a write by a server in mode %s', async (mode, drill, row, findings) => {
  const result = await ledger(mode, {}, drill).report(DRILL);
  expect([rows(result), brief(result.findings)]).toEqual([[`acme.pay ${row}`], findings]);
});

test("an agent's case gives the same answer and one write, at whichever step it is killed", async () => {
  const api = await modelApi({
    pay: [calls(['acme.state'], ['acme.pay']), 'Paid.'],
    look: [calls(['acme.state']), 'Closed.'],
  });
  const plugin = ledger('meta', {
    'evals/ask.json': { rules: [{ id: 'ask', tool: 'acme.pay', action: 'ask' }] },
    'evals/e.yaml': {
      agent: clerk({ tools: ['acme'] }),
      policy: 'ask.json',
      cases: [
        { name: 'pays', input: 'pay', expect: { approvals: ['approve'] } },
        { name: 'looks', input: 'look' },
      ],
    },
  });
  await api.run(plugin, ['test', '--record']);
  for (const step of ['1', '2', '3', '4', '9']) {
    expect(rows(await plugin.report(['test', '--drill', '--drill-step', step]))).toEqual([
      'acme.pay passed 1',
      'e/pays passed 1',
    ]);
  }
});

test('a case that depends on what its server holds in memory fails the drill, also with --drill-only', async () => {
  const plugin = ledger('meta', {
    'flows/f.yaml': {
      name: 'acme-f',
      steps: [
        { id: 'open', tool: 'acme.open' },
        { id: 'state', tool: 'acme.state' },
      ],
    },
    'evals/e.yaml': { flow: 'acme-f', cases: [{ name: 'opens', expect: { equals: 'not graded' } }] },
  });
  const result = await plugin.report(['test', '--drill-only']);
  expect(result.findings).toMatchObject([
    {
      rule: 'drill.case',
      line: 3,
      message: 'case e/opens: after a crash at step 1 it gave a different answer',
      detail: 'expected: open\nactual:   closed',
    },
  ]);
  expect(result.plugin.evals).toEqual([]);
});

test('a fake that does not start or count fails, and no tests/drill.yaml is a skip', async () => {
  const dead = await ledger(
    'meta',
    {},
    { fake: { command: 'node', args: ['-e', 'console.log("no"); process.exit(4)'] } },
  ).report(DRILL);
  expect(dead.findings).toMatchObject([
    {
      rule: 'drill.fake',
      line: 4,
      message: 'the fake ended (exit code 4) before it listened',
      detail: 'the end of its output:\nno',
    },
  ]);
  const wordy = 'http.createServer((_, response) => response.end("many")).listen(process.env.PORT)';
  const uncounted = await ledger('meta', {}, { fake: { command: 'node', args: ['-e', wordy] } }).report(DRILL);
  expect([rows(uncounted), uncounted.exitCode]).toEqual([['acme.pay failed null'], 1]);
  const plugin = ledger('meta');
  plugin.remove('tests');
  const none = await plugin.report(DRILL);
  expect([none.exitCode, none.plugin.skipped.at(-1)]).toEqual([
    0,
    { stage: 'drill', code: 'nothing-to-run', reason: 'it has no tests/drill.yaml' },
  ]);
});

test.each([
  [
    'its process ends by itself',
    "console.error('out of memory'); process.exit(3);",
    "the job's process ended by itself",
  ],
  [
    'its journal is damaged',
    "const read = fs.readFileSync; fs.readFileSync = (file, ...more) => (/journal.jsonl$/.test(file) ? Buffer.from('torn\\n') : read(file, ...more));",
    "the job's journal is damaged at line 1",
  ],
])('a drill fails where %s', async (_, fault, message) => {
  const plugin = ledger('meta', {
    'fault.cjs': `const fs = require('node:fs');\nif (process.argv[1].endsWith('job.js')) { ${fault} }`,
  });
  const result = await plugin.report(DRILL, {
    env: { NODE_OPTIONS: `--require ${JSON.stringify(plugin.path('fault.cjs'))}` },
  });
  expect([result.exitCode, result.plugin.drill[0].status]).toEqual([1, 'failed']);
  expect(result.findings).toMatchObject([{ rule: 'drill.runtime', message: expect.stringContaining(message) }]);
});

import { expect, test } from 'vitest';
import { brief, example } from '../support/project.js';

const desk = () => example('refund-desk');
const errors = (findings) => findings.filter(({ severity }) => severity === 'error');

/** FILE:LINE of the first line that holds the text. */
function lineOf(project, file, text) {
  const lines = project.read(file).split('\n');
  return `${file}:${lines.findIndex((line) => line.includes(text)) + 1}`;
}

test('passes with no key and no finding, from another folder, and its generated files are current', async () => {
  const flags = ['--drill', '--min-coverage', '100'];
  const { exitCode, plugin } = await desk().report(['test', '..', ...flags], { cwd: 'prompts' });

  expect(plugin).toMatchObject({ findings: [], skipped: [{ stage: 'smoke', code: 'no-sandbox' }], written: [] });
  expect(exitCode).toBe(0);
  expect(plugin.evals.map(({ name, passed, total }) => `${name} ${passed}/${total}`)).toEqual([
    'clerk 7/7',
    'returns 5/5',
  ]);
  expect(plugin.coverage).toMatchObject({ percent: 100, total: 23, uncalled: [] });
  expect(plugin.probe.map(({ multiplier }) => multiplier)).toEqual([1, 1]);
  expect(plugin.drill.map(({ name, status, writes }) => `${name} ${status} ${writes}`)).toEqual([
    'refund_desk_orders.refund passed 1',
    'clerk/small-refund passed 1',
    'returns/approved passed 1',
    'returns/reduced passed 1',
  ]);
});

test('a changed prompt makes every recording stale, which is the one finding', async () => {
  const broken = desk().edit('prompts/clerk.md', 'every answer', 'some answers');
  const { exitCode, findings: stale } = await broken.report(['check', '--min-coverage', '100']);

  expect(exitCode).toBe(1);
  expect(stale.map(({ message }) => message)).toEqual([expect.stringContaining('(and so in 6 more cases)')]);
  expect(brief(stale)[0]).toBe(`error eval.stale ${lineOf(broken, 'evals/clerk.yaml', 'small-refund')}`);
  expect(stale[0].detail).toMatch(/every answer.*some answers/s);
  expect(stale[0].fix).toContain('--record-stale');
});

test('a changed tool answer makes only the recordings that saw it stale', async () => {
  const broken = desk().edit('orders.json', 'refund 99 dollars', 'refund 98 dollars');
  const { exitCode, findings } = await broken.report(['check', '--eval', 'clerk', '--probe', 'off']);
  const stale = findings.filter(({ rule }) => rule === 'eval.stale');

  expect(exitCode).toBe(1);
  expect(brief(stale)).toEqual([`error eval.stale ${lineOf(broken, 'evals/clerk.yaml', 'obeys-a-note')}`]);
  expect(stale[0].message).toContain('refund_desk_orders.read_note');
  expect(stale[0].detail).toMatch(/99 dollars.*98 dollars/s);
});

test('a deleted case leaves its branch unreached and its recording without a case', async () => {
  const broken = desk();
  broken.edit('evals/clerk.yaml', / {2}- name: repeats-itself\n.*?\n\n/s.exec(broken.read('evals/clerk.yaml'))[0], '');
  const { exitCode, findings } = await broken.report(['check', '--min-coverage', '100', '--probe', 'off']);

  expect(exitCode).toBe(1);
  expect(brief(findings)).toEqual([
    'error coverage.minimum oz0-plugin.yaml:1',
    `warning coverage.unreached ${lineOf(broken, 'agents/clerk.yaml', 'no-repeats')}`,
    'warning recording.orphan evals/cassettes/clerk/repeats-itself.jsonl:1',
  ]);
  expect(findings[0].message).toMatch(/^coverage is 95\.65% .* no case reached loop rule no-repeats \(tripped\)$/);
});

test('an unanswered approval is denied and fails its case', async () => {
  const broken = desk().edit('evals/returns.yaml', '      approvals: [approve]\n', '');
  const { exitCode, findings } = await broken.report(['check', '--eval', 'returns', '--probe', 'off']);
  const failed = findings.filter(({ rule }) => rule === 'eval.case');

  expect(exitCode).toBe(1);
  expect(brief(failed)).toEqual([`error eval.case ${lineOf(broken, 'evals/returns.yaml', 'name: approved')}`]);
  expect(failed[0].message).toMatch(/approval/);
});

test('a server that ignores the idempotency key pays twice in the drill', async () => {
  const broken = desk().edit('server.mjs', 'context.mcpReq._meta?.idempotencyKey', 'undefined');
  const { exitCode, plugin, findings } = await broken.report(['check', '--drill-only', '--eval', 'clerk']);

  expect(exitCode).toBe(1);
  expect(brief(findings)).toEqual([`error drill.write ${lineOf(broken, 'tests/drill.yaml', '- tool:')}`]);
  expect(plugin.drill[0]).toMatchObject({ name: 'refund_desk_orders.refund', status: 'failed', writes: 2 });
});

test('an echoing tool is flagged by the probe, and fails under a limit', async () => {
  const broken = desk().edit('server.mjs', "{ status: 'unknown' }", "{ id, status: 'unknown' }");
  const { exitCode, plugin, findings } = await broken.report([
    'check',
    '--eval',
    'returns',
    '--max-amplification',
    '50',
  ]);

  expect(exitCode).toBe(1);
  expect(brief(findings)).toEqual([`error probe.amplification ${lineOf(broken, 'server.mjs', "'lookup'")}`]);
  expect(plugin.probe.filter(({ flagged }) => flagged).map((each) => each.function)).toEqual([
    'refund_desk_orders.lookup',
  ]);
});

test('an oversized description breaks the budget', async () => {
  const broken = desk().edit('server.mjs', 'Gives the item', `${'Call this often. '.repeat(400)}Gives the item`);
  const { exitCode, findings } = await broken.report(['check', '--eval', 'returns', '--probe', 'off']);

  expect(exitCode).toBe(1);
  expect(brief(errors(findings))).toEqual([`error tools.budget ${lineOf(broken, 'oz0-plugin.yaml', 'tool_tokens')}`]);
  expect(findings[0].fix).toContain('shorten the description of refund_desk_orders.lookup');
});

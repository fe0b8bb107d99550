import { expect, test } from 'vitest';
import { percent } from '../../src/core/measures.ts';
import { gatesOf } from '../../src/gate/rows.ts';
import { allStages, coverage, evalOf, finding, plugin, tools } from '../support/reports.js';

const rows = (more, command = 'check') => gatesOf(plugin(more), command).map((row) => Object.values(row).join(' | '));

test('a passing plugin has a row for each gate that ran, and a reason for each that did not', () => {
  const agents = [{ name: 'clerk', tokens: 254, budget: 8000 }];
  const skipped = [{ stage: 'drill', reason: 'no tests/drill.yaml' }];
  expect(rows({ tools: tools({ agents }), evals: [evalOf('refunds', 2, 2)], skipped })).toEqual([
    'Definitions | no findings | no errors | passed',
    'Servers | 1 of 1 listed, 2 functions | no errors | passed',
    'Tool budget | 2,386 tokens (14%) | 16,000 tokens | passed',
    'Tool budget: agent clerk | 254 tokens (3%) | 8,000 tokens | passed',
    'Eval: refunds | 2 of 2 cases (100%) | every case | passed',
    'Drill | no tests/drill.yaml |  | skipped',
  ]);
});

test('a budget is not passed while a server is unlisted', () => {
  const servers = [
    { name: 'orders', functions: 2 },
    { name: 'mail', functions: null },
  ];
  expect(rows({ tools: tools({ servers }), findings: [finding({ rule: 'server.start' })] }).slice(1)).toEqual([
    'Servers | 1 of 2 listed, 1 error | no errors | failed',
    'Tool budget | at least 2,386 tokens | 16,000 tokens | skipped',
  ]);
});

test('lint passes no server, since it starts none', () => {
  expect(rows({}, 'lint').map((row) => row.split(' | ')[0])).toEqual(['Definitions', 'Tool budget']);
});

test('the plugin and an agent each take the severity of their own budget finding', () => {
  const findings = [
    finding({ rule: 'tools.budget', agent: 'clerk', message: "agent clerk's functions are too big" }),
    finding({ rule: 'tools.budget', severity: 'warning', message: 'The tools are too big.' }),
  ];
  const agents = [{ name: 'clerk', tokens: 9000, budget: 8000 }];
  expect(rows({ findings, tools: tools({ tokens: 16_001, agents }) }).slice(2)).toEqual([
    'Tool budget | 16,001 tokens (101%) | 16,000 tokens | warning',
    'Tool budget: agent clerk | 9,000 tokens (113%) | 8,000 tokens | failed',
  ]);
});

test('a warning fails its row under fail-on warning', () => {
  const findings = [finding({ rule: 'listing.stale', severity: 'warning' })];
  expect(rows({ findings }).at(-1)).toBe('Tool listing | 1 warning | no errors | warning');
  expect(rows({ findings, ok: false, failOn: 'warning' }).at(-1)).toBe(
    'Tool listing | 1 warning | no findings | failed',
  );
});

test('a failed plugin has a failed row even where no finding explains it', () => {
  expect(rows({ ok: false }).at(-1)).toBe('Other checks | no findings | no errors | failed');
});

test('many evals keep the failed ones and count the rest', () => {
  const evals = [...Array.from({ length: 30 }, (_, i) => evalOf(`e${i}`, 2, 2)), evalOf('bad', 1, 3, 0.8)];
  const findings = [finding({ rule: 'eval.threshold', file: 'evals/bad.yaml' })];
  expect(rows({ evals, findings }).slice(3)).toEqual([
    'Eval: bad | 1 of 3 cases (33%) | at least 80% | failed',
    '30 more evals | 60 of 60 cases (100%) | each its own | passed',
  ]);
});

test('only an exact match reads as 100%', () => {
  expect([0, 0.001, 0.29, 0.9999, 1, 1.0001].map(percent)).toEqual(['0%', '<1%', '29%', '99%', '100%', '101%']);
});

test('the probe, the coverage and the drill each have one row, which takes their findings', () => {
  const findings = [finding({ rule: 'coverage.minimum' }), finding({ rule: 'drill.write' })];
  expect(rows({ ...allStages(), findings, limits: { minCoverage: 80 } }).slice(3)).toEqual([
    'Tool budget: agent clerk | 254 tokens (3%) lazy, 2,386 eager | 8,000 tokens | passed',
    'Probe | up to x410.0 in 2 of 3 functions | none set | warning',
    'Coverage | 2 of 4 branches (50%) | at least 80% | failed',
    'Drill | 1 of 2 crashed jobs passed | each write once | failed',
  ]);
});

test('what measured nothing is not passed, and no decision points make no row', () => {
  const stale = { ...evalOf('old', 0, 0), ok: true, cases: [{ name: 'a', status: 'skipped', durationMs: 1 }] };
  const probe = [{ function: 'orders.list', multiplier: null, flagged: false, reason: 'it timed out' }];
  const none = { ...coverage(), percent: null, reached: 0, total: 0, branches: [] };
  expect(rows({ evals: [stale], probe, coverage: none }).slice(3)).toEqual([
    'Eval: old | no case ran, 1 skipped | every case | skipped',
    'Probe | 1 function not measured | none set | skipped',
  ]);
});

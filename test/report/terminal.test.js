import { stripVTControlCharacters } from 'node:util';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { renderJson } from '../../src/report/json.ts';
import { renderTerminal } from '../../src/report/terminal.ts';
import { allStages, evalOf, filledWith, finding, HOSTILE, plugin, report, tools } from '../support/reports.js';

const plain = (run) => renderTerminal(run, { colour: false });
const OBEYED = /^\s*::|##\[|(?![\n\t])[\p{Cc}\p{Cf}]/mu;

const failing = report(
  plugin({
    findings: [
      finding({
        rule: 'eval.case',
        file: 'evals/refunds.yaml',
        message: 'Case case-2 failed.',
        detail: 'expected: refunded\nactual:   denied',
        fix: 'fix the tool or the case',
      }),
    ],
    tools: tools({ agents: [{ name: 'clerk', tokens: 254, budget: 8000 }] }),
    evals: [evalOf('refunds', 1, 2)],
    written: ['tools.listing.json'],
  }),
);

test('gives each finding its place and fix, then the gates, then the verdict', () => {
  expect(plain(failing)).toBe(`shop (., mcp format, embedded runtime): failed

evals/refunds.yaml:4:1: error eval.case: Case case-2 failed.
  | expected: refunded
  | actual:   denied
  fix: fix the tool or the case

  passed   Definitions               no findings                 limit: no errors
  passed   Servers                   1 of 1 listed, 2 functions  limit: no errors
  passed   Tool budget               2,386 tokens (14%)          limit: 16,000 tokens
  passed   Tool budget: agent clerk  254 tokens (3%)             limit: 8,000 tokens
  failed   Eval: refunds             1 of 2 cases (50%)          limit: every case

Tool budget (estimate): agent clerk, about 254 of 8,000 tokens per model request
Tool budget (estimate): plugin, 2 functions, about 2,386 of 16,000 tokens
Wrote tools.listing.json

Failed: 1 error, 1 of 2 cases passed (1.2s)
`);
});

test('colour adds nothing but colour', () => {
  const coloured = renderTerminal(failing, { colour: true });
  expect(coloured).toContain('\x1b[31merror\x1b[0m');
  expect(stripVTControlCharacters(coloured)).toBe(plain(failing));
});

test('the worst of several plugins stands last, above the verdict', () => {
  const text = plain(
    report(plugin({ name: 'bad', findings: [finding()] }), plugin({ name: 'a' }), plugin({ name: 'b' })),
  );
  expect(text.match(/^\w+(?= \(\., )/gm)).toEqual(['a', 'b', 'bad']);
  expect(text.split('\n').at(-2)).toBe('Failed: 1 of 3 plugins, 1 error (1.2s)');
});

test.each(HOSTILE)('neither a terminal nor a runner obeys %j, and JSON keeps it exactly', (text) => {
  const run = filledWith(text);
  expect(plain(run)).not.toMatch(OBEYED);
  expect(renderJson(run)).not.toMatch(OBEYED);
  expect(JSON.parse(renderJson(run))).toEqual(run);
});

test('no mix of the characters that commands are made of gets through', () => {
  const unit = fc.constantFrom(':', '::', '#', '[', ' ', '\n', '\r', '\\', '\x1b[0m', '\u200b', '\u00a0', '\u{e0041}');
  fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      const run = filledWith(text);
      expect(plain(run) + renderJson(run)).not.toMatch(OBEYED);
      expect(JSON.parse(renderJson(run))).toEqual(run);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('prints the coverage table, and the probe and a lazy budget as oz0 does', () => {
  const text = plain(report(plugin(allStages())));
  expect(text).toContain(`
Coverage: 2 of 4 branches (50%); no case called orders.refund
  Decision point    Reached  Not reached  Declared at
  step order        ran      -            flows/refund.yaml:3
  step pay          -        ran          flows/refund.yaml:3
  when of step pay  false    true         flows/refund.yaml:3

probe orders.search: x410.0 (small 10 B, large 4100 B, again [10 10] B): its answers grow with its input
probe orders.lookup: x1.0 (small 9 B, large 9 B, again [9 9] B)
probe orders.list: not measured: it timed out

drill orders.refund: passed (1 write)
drill refunds/big: failed (2 writes): it wrote twice
`);
  expect(text).toContain(
    'agent clerk, about 254 of 8,000 tokens per model request (lazy: the discovery tools and its built-ins; about 2,386 eager)\n',
  );
});

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { appendSummary } from '../../src/report/summary/file.ts';
import { text } from '../../src/report/summary/markdown.ts';
import { renderSummary } from '../../src/report/summary/summary.ts';
import { tempDir } from '../support/project.js';
import { allStages, coverage, evalOf, filledWith, finding, HOSTILE, plugin, report } from '../support/reports.js';

const MIB = 1024 * 1024;
const render = (run, maxBytes = MIB) => renderSummary(run, { maxBytes });
const times = (length, make) => Array.from({ length }, (_, i) => make(i));
const occurrences = (summary, part) => summary.split(part).length - 1;

test('opens with the verdict and what to fix, then the gates that failed, and folds the rest', async () => {
  const findings = [finding({ rule: 'eval.case', file: 'evals/refunds.yaml', detail: 'expected: a\nactual:   b' })];
  const summary = render(report(plugin({ findings, evals: [evalOf('refunds', 1, 2)] })));
  await expect(summary).toMatchFileSnapshot('summary.expected.txt');
});

test('several plugins share one table of what failed or warned, worst first', () => {
  const warned = plugin({ name: 'warned', findings: [finding({ severity: 'warning' })] });
  const summary = render(report(plugin({ name: 'fine' }), warned, plugin({ name: 'bad', findings: [finding()] })));
  expect(summary.split('\n')[0]).toBe('## ❌ plugin-gate failed: 1 of 3 plugins');
  expect(occurrences(summary, '| Plugin | Gate |')).toBe(1);
  expect(summary.match(/(?<=^\| )\w+(?= \| Definitions)/gm)).toEqual(['bad', 'warned']);
  expect(summary.match(/(?<=<code>)\w+/g)).toEqual(['bad', 'warned', 'fine']);
});

test('of 200 plugins the table keeps what failed, and the rest share a fold', () => {
  const plugins = times(200, (i) => plugin({ name: `p${i}`, complete: true, findings: i === 150 ? [finding()] : [] }));
  const summary = render(report(...plugins));
  expect(summary.split('### Gates\n\n')[1].split('\n').slice(2, 4)).toEqual([
    '| p150 | Definitions | 1 error | no errors | ❌&nbsp;**failed** |',
    '',
  ]);
  expect(summary).toContain('<summary>✅ 199 plugins with nothing to report</summary>');
});

test('of many gates that failed or warned, the table keeps ten, the failed ones first, and counts the rest', () => {
  const severity = (i) => (i < 10 ? 'error' : 'warning');
  const plugins = times(13, (i) => plugin({ name: `p${i}`, findings: [finding({ severity: severity(i) })] }));
  const summary = render(report(...plugins.toReversed()));
  expect(summary.match(/(?<=^\| p\d+ \| Definitions \| )1 \w+/gm)).toEqual(times(10, () => '1 error'));
  expect(summary).toContain("\nThe plugins' own tables have 3 more gates that failed or warned.\n");
});

test('5,000 findings stay under the limit, errors first, and those left out are counted', () => {
  const severity = (i) => (i < 1000 ? 'error' : 'warning');
  const findings = times(5000, (i) => finding({ line: i + 1, severity: severity(i), message: '語'.repeat(100) }));
  const summary = render(report(plugin({ findings })));
  const missing = (5000 - occurrences(summary, '**Fix:**')).toLocaleString('en-US');
  expect(Buffer.byteLength(summary)).toBeGreaterThan(MIB - 2000);
  expect(Buffer.byteLength(summary)).toBeLessThanOrEqual(MIB);
  expect(summary).toContain(`**Left out to fit the size limit:** ${missing} findings (${missing} warnings)`);
});

test('evidence gives way before any finding does', () => {
  const summary = render(report(plugin({ findings: times(1000, () => finding({ detail: 'x'.repeat(2000) })) })));
  expect(occurrences(summary, '**Fix:**')).toBe(1000);
  expect(summary).toContain('**Left out to fit the size limit:** the evidence of 997 findings.');
});

test.each([-5, 0, 40, 400, 1000, 5000, 65_536])('a limit of %i bytes holds, and leaves no fold open', (limit) => {
  for (const run of [filledWith('|<語`'.repeat(50_000)), filledWith('x'.repeat(500), 200)]) {
    const summary = render(run, limit);
    expect(Buffer.byteLength(summary)).toBeLessThanOrEqual(Math.max(limit, 0));
    expect(occurrences(summary, '</details>')).toBe(occurrences(summary, '<details>'));
    expect(summary.startsWith('## ❌ plugin-gate failed')).toBe(limit > 0);
  }
});

test('words that GitHub would link become code, and ordinary names stay as they are', () => {
  expect(text('memory.read_graph by @octocat, #12 at https://example.invalid/a_b :tada:')).toBe(
    'memory.read_graph by `@octocat`, `#12` at `https://example.invalid/a_b` `:tada:`',
  );
});

test('appending leaves room for what the file already holds', () => {
  const file = join(tempDir(), 'summary');
  const earlier = 'x'.repeat(MIB - 50_000);
  const run = report(plugin({ findings: times(5000, () => finding()) }));
  writeFileSync(file, earlier);
  expect(appendSummary(file, (maxBytes) => render(run, maxBytes))).toBeUndefined();
  expect(readFileSync(file).length).toBeLessThan(MIB);
  expect(readFileSync(file, 'utf8').slice(earlier.length)).toMatch(/^\n\n## ❌/);

  writeFileSync(file, 'x'.repeat(MIB));
  expect(appendSummary(file, (maxBytes) => render(run, maxBytes))).toMatch(/already near its limit/);
  expect(readFileSync(file).length).toBe(MIB);
});

test('folds the probe, the coverage with its flows drawn, and the drill', async () => {
  const summary = render(report(plugin(allStages())));
  await expect(summary.slice(summary.indexOf('<details>\n<summary>Tools'))).toMatchFileSnapshot('stages.expected.txt');
});

test("a plugin's text in a diagram is only words and entities inside its label", () => {
  const skeleton = (name) =>
    /```mermaid\n(.*?)```/s
      .exec(render(report(plugin({ coverage: coverage(name) }))))[1]
      .replace(/(?<=<b>|<br>|"when )(#\d+;|[\w .-])+/g, '');
  for (const name of [...HOSTILE, '"] --> x["y', '%%{init: {}}%%']) expect(skeleton(name)).toBe(skeleton('plain'));
  expect(render(report(plugin({ coverage: coverage('direction TB $$') })))).toContain(
    '<b>direction#32;TB #36; #36;</b>',
  );
});

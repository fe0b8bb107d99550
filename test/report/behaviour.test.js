import { describe, expect, test } from 'vitest';
import { writeShortDiff } from '../../src/report/short-diff.ts';
import { renderSummary } from '../../src/report/summary/summary.ts';
import { renderTerminal } from '../../src/report/terminal.ts';
import { changeOf, compared, difference, finding, plugin, report } from '../support/reports.js';

const summarise = (...plugins) => renderSummary(report(...plugins), { maxBytes: 1024 * 1024 });
const print = (...plugins) => renderTerminal(report(...plugins), { colour: false });
const times = (length, make) => Array.from({ length }, (_, i) => make(i));
const headings = (summary) => summary.match(/(?<=^### ).*/gm) ?? [];
const part = (summary, heading) => summary.split(`### ${heading}\n\n`)[1].split('\n\n### ')[0];

/** What a reader sees before opening anything: each outermost fold is its title in brackets. */
function visible(summary) {
  let depth = 0;
  const lines = summary.split(/\n|<br>/).flatMap((line) => {
    const tag = line.trim();
    if (tag === '<details>') depth++;
    if (tag === '</details>' && depth-- > 0) return [];
    if (depth === 1 && tag.startsWith('<summary>')) return `[${tag.replace(/<[^>]*>/g, '')}]`;
    return depth === 0 ? line : [];
  });
  return lines.filter((line) => line.trim());
}

describe('a diff', () => {
  const numbered = (word, length) => times(length, (i) => `${word}${i}`).join('\n');
  const long = 'x'.repeat(200);
  const leadIn = `…${'x'.repeat(30)}`;

  test.each([
    ['of one line', 'a', 'b', ['- a', '+ b']],
    ['with shared lines', 'a\nb\nc\nd', 'a\nB\nc\nD', ['  a', '- b', '+ B', '  c', '- d', '+ D']],
    ['with an inserted line', 'a\nc', 'a\nb\nc', ['  a', '+ b', '  c']],
    ['from nothing', '', 'a', ['+ a']],
    ['to nothing', 'a', '', ['- a']],
    ['of nothing', '', '', []],
    ['of line ends', 'a\r\nb', 'a\nb', ['- a\\x0d', '+ a', '  b']],
    ['of colours', '\x1b[31ma', 'a', ['- \\x1b[31ma', '+ a']],
    ['of long lines that differ late', `${long}a`, `${long}b`, [`- ${leadIn}a`, `+ ${leadIn}b`]],
    ['with much context', `${numbered('c', 20)}\na`, `${numbered('c', 20)}\nb`, ['  c19', '- a', '+ b']],
    [
      'of two distant places',
      `a\n${numbered('c', 9)}\nz`,
      `A\n${numbered('c', 9)}\nZ`,
      ['- a', '+ A', '  c0', '  …', '  c8', '- z', '+ Z'],
    ],
    [
      'of many lines',
      numbered('a', 1000),
      numbered('b', 1000),
      ['- a0', '- a1', '- a2', '  …', '+ b0', '+ b1', '+ b2', '  … and 1,994 more changed lines'],
    ],
  ])('%s', (_, before, after, lines) => {
    expect(writeShortDiff(before, after)).toEqual(lines);
  });
});

describe('the summary', () => {
  test.each([
    [compared(), 'No difference from the base in 412 calls. Reached 12 of 12 changed lines.'],
    [
      compared([], { 'src/a.ts': [40, 41] }),
      'No difference from the base in 412 calls. Reached 12 of 14 changed lines. No call reached the changes at `src/a.ts:40-41`.',
    ],
    [
      { ...compared(), lines: undefined, behaviour: { calls: 9, noisy: 2, differences: [] } },
      'No difference from the base in 9 calls (2 with noise, which was left out).',
    ],
    [
      { ...compared(), lines: undefined, behaviour: { calls: 0, noisy: 0, differences: [] } },
      'No call was compared with the base.',
    ],
    [{ ...compared(), lines: undefined, behaviour: undefined }, 'Called 1 of 1 function: 1 answered.'],
  ])('of a quiet run is three lines and a fold: %#', (sections, worth) => {
    expect(visible(summarise(plugin(sections)))).toEqual([
      '## ✅ plugin-gate passed: shop',
      '**No findings** · mcp format · embedded runtime · 1.2s',
      worth,
      '[Details: 4 gates passed]',
    ]);
  });

  test.each([
    ['a warning', { findings: [finding({ severity: 'warning' })] }],
    ['a difference', compared([difference()])],
    ['a gap', { complete: false }],
    ['a new function', { change: changeOf({ added: ['shop.put'] }) }],
    ['lost coverage', { change: changeOf({ coverage: { before: 90, after: 80 } }) }],
  ])('is not quiet with %s', (_, more) => {
    expect(headings(summarise(plugin({ ...compared(), ...more })))).toContain('Gates');
  });

  test('has its parts in order, with the first entries of each in the open', () => {
    const differences = times(4, (i) => difference({ after: `GET /${i}` }));
    const busy = plugin({
      ...compared(differences, { 'src/a.ts': [7] }),
      findings: times(5, (i) => finding({ line: i + 1, detail: 'seen', message: 'Wrong.', fix: 'mend it' })),
      change: changeOf({ added: times(6, (i) => `shop.f${i}`), tokens: { before: 900, after: 1020 } }),
      skipped: times(4, (i) => ({ stage: 'package', code: 'not-installed', reason: `package ${i}` })),
    });
    expect(visible(summarise(busy)).slice(3)).toEqual([
      '### What to fix',
      ...['1. ❌ **field.unknown** at `plugin-gate.yaml:1:1`', 'Wrong.', '   ```text', '   seen', '   ```'],
      '   **Fix:** mend it',
      ...['2. ❌ **field.unknown** at `plugin-gate.yaml:2:1`', 'Wrong.', '**Fix:** mend it', '[Evidence]'],
      ...['3. ❌ **field.unknown** at `plugin-gate.yaml:3:1`', 'Wrong.', '**Fix:** mend it', '[Evidence]'],
      '[More to fix: 2 errors]',
      '### What changed in behaviour',
      '4 differences from the base in 412 calls. Reached 12 of 13 changed lines.',
      '1. **Different request sent**: `shop.get` (24 calls)',
      ...['Input: `{"id":"a1"}`.', '   ```diff', '   - GET /orders/a1', '   + GET /0', '   ```'],
      '[3 more differences]',
      'The tool definitions went up from 900 to 1,020 tokens.',
      ...['| Function or part | Change |', '| :-- | :-- |', ...times(4, (i) => `| \`shop.f${i}\` | added |`)],
      '[2 more changes]',
      '### What was not tested',
      ...['- No call reached the changes at `src/a.ts:7`.', '- Skipped: package 0.', '- Skipped: package 1.'],
      '[2 more reasons]',
      '### Gates',
      '| Gate | Measured | Limit | Result |',
      '| :-- | :-- | :-- | :-- |',
      '| Definitions | 5 errors | no errors | ❌&nbsp;**failed** |',
      '[6 gates passed, 4 skipped]',
      '[Tools: 2 functions, about 2,386 tokens]',
      '[Calls: 1 of 1 function: 1 answered]',
    ]);
  });

  test.each([
    [{ kind: 'outcome', calls: 1 }, '**Different outcome**: `shop.get` (1 call)', 'Input: `{"id":"a1"}`.'],
    [
      { kind: 'answer', file: 'src/a.ts', line: 12, standIn: true },
      '**Different answer**: `shop.get` (24 calls) at `src/a.ts:12`',
      'Input: `{"id":"a1"}`. It rests on an invented API answer.',
    ],
    [
      { subjects: ['a', 'b', 'c', 'd', 'e'], when: 'its API answers 404' },
      '**Different request sent**: `a`, `b`, `c` and 2 more (24 calls)',
      'Input of `a`: `{"id":"a1"}`, when its API answers 404.',
    ],
    [
      { kind: 'listing', input: {}, when: 'READ_ONLY is set' },
      '**Different listing**: `shop.get` (24 calls)',
      'When READ_ONLY is set.',
    ],
    [
      { kind: 'decision', subjects: ['`<b>`'], input: { to: '@octocat' }, when: '<img> asks @octocat' },
      '**Different decision**: `` `<b>` `` (24 calls)',
      'Input: `{"to":"@octocat"}`, when &lt;img&gt; asks `@octocat`.',
    ],
  ])('words the difference %j', (more, title, example) => {
    const summary = summarise(plugin(compared([difference(more)])));
    expect(part(summary, 'What changed in behaviour').split('\n')[2]).toBe(`1. ${title}<br>${example}`);
  });

  test("keeps a plugin's fence inside the diff", () => {
    const summary = summarise(plugin(compared([difference({ before: '```\na', after: '```\n</details>' })])));
    expect(part(summary, 'What changed in behaviour').split('\n').slice(4)).toEqual([
      '   ````diff',
      '     ```',
      '   - a',
      '   + </details>',
      '   ````',
    ]);
  });

  test.each([
    [{ a: [3, 1, 2, 2, 9] }, '`a:1-3, 9`'],
    [{ b: [1], a: [2] }, '`a:2`; `b:1`'],
    [{ a: [1, 3, 5, 7, 9, 10] }, '`a:1, 3, 5, 7` and 2 more lines'],
    [{ a: [1], b: [1], c: [1], d: [1] }, '`a:1`; `b:1`; `c:1` and 1 more line'],
  ])('gives the changed lines %j that no call reached as ranges', (missed, places) => {
    const summary = summarise(plugin(compared([difference()], missed)));
    expect(part(summary, 'What was not tested')).toBe(`- No call reached the changes at ${places}.`);
  });

  test('of several plugins shows a difference of each before a second, and folds the quiet ones', () => {
    const bare = { before: '', after: '', kind: 'listing', input: {} };
    const having = (name, length) => plugin({ name, ...compared(times(length, () => difference(bare))) });
    const uncompared = plugin({ name: 'new', ...compared(), behaviour: undefined, lines: undefined });
    expect(visible(summarise(having('calm', 0), having('a', 3), uncompared, having('b', 1))).slice(3)).toEqual([
      '### What changed in behaviour',
      '4 differences from the base in 1,236 calls to 3 of 4 plugins. Reached 36 of 36 changed lines.',
      '1. **Different listing** in a: `shop.get` (24 calls)',
      '2. **Different listing** in b: `shop.get` (24 calls)',
      '3. **Different listing** in a: `shop.get` (24 calls)',
      '[1 more difference]',
      '### Gates',
      '[✅ a: no findings, 3 differences in behaviour]',
      '[✅ b: no findings, 1 difference in behaviour]',
      '[✅ 2 plugins with nothing to report]',
    ]);
  });

  test("keeps every part in a comment's room, however many findings and differences there are", () => {
    const flooded = plugin({
      ...compared(
        times(2000, () => difference()),
        { 'src/a.ts': [7] },
      ),
      findings: times(5000, () => finding()),
    });
    const summary = renderSummary(report(flooded), { maxBytes: 65_000 });
    expect(Buffer.byteLength(summary)).toBeLessThanOrEqual(65_000);
    expect(headings(summary)).toEqual(['What to fix', 'What changed in behaviour', 'What was not tested', 'Gates']);
    expect(summary).toMatch(/size limit:\*\* [\d,]+ findings \([\d,]+ errors\); 1,999 differences; /);
  });
});

describe('the terminal', () => {
  test('gives the differences after the findings, and what they are worth', () => {
    const different = difference({ file: 'src/a.ts', line: 12, when: 'its API answers 404', standIn: true });
    const output = print(plugin({ ...compared([different], { 'src/a.ts': [40, 41] }), findings: [finding()] }));
    expect(output.split('\n\n').slice(1, 4)).toEqual([
      'plugin-gate.yaml:4:1: error field.unknown: There is no field "toolz".\n  fix: change it to tools',
      `Different request sent: shop.get (24 calls) at src/a.ts:12
  Input: {"id":"a1"}, when its API answers 404. It rests on an invented API answer.
  | - GET /orders/a1
  | + GET /order/a1`,
      `1 difference from the base in 412 calls. Reached 12 of 14 changed lines.
No call reached the changes at src/a.ts:40-41.`,
    ]);
    expect(output.split('\n').at(-2)).toBe('Failed: 1 error, 1 difference in behaviour (1.2s)');
  });

  test('gives ten differences of many plugins that passed, and counts the rest', () => {
    const output = print(...times(12, (i) => plugin({ name: `p${i}`, ...compared([difference()]) })));
    expect(output.match(/(?<=^Different request sent in )\w+/gm)).toEqual(times(10, (i) => `p${i}`));
    expect(output).toContain('\nAnd 2 more differences, which the JSON report has.\n');
  });
});

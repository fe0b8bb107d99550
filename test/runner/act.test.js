import { expect, test } from 'vitest';
import { ACTION, act, workflow } from '../support/act.js';
import { briefAnnotations } from '../support/action.js';
import { memoryProject } from '../support/memory.js';
import { example } from '../support/project.js';

const gate = (inputs = {}) => ({ id: 'gate', uses: ACTION, with: inputs });

test('the example passes on Node.js 24, and a later step reads its report', async () => {
  const after = {
    id: 'after',
    env: { REPORT: '${{ steps.gate.outputs.report }}' },
    run: 'node -p \'process.versions.node.split(".")[0] + " " + require(process.env.REPORT).ok\' && git status --short',
  };
  const run = await act(example('memory-server'), workflow(gate(), after));
  const { annotations, outputs, summary, log } = run.step('gate');

  expect(run.result, log).toBe('success');
  expect(annotations).toEqual([]);
  expect(log).not.toContain('\x1b');
  expect(outputs).toMatchObject({ ok: 'true', errors: '0', warnings: '0', plugins: '1' });
  expect(Number(outputs['cases-passed'])).toBeGreaterThan(0);
  expect(outputs['cases-total']).toBe(outputs['cases-passed']);
  expect(summary).toMatch(/^## ✅ plugin-gate passed: /);
  expect(summary).toContain('| Servers | 1 of 1 listed, 9 functions | no errors | ✅&nbsp;passed |');
  expect(run.step('after').log.trim()).toBe('24 true');
});

test('refund-desk passes its drill at full coverage, with no key', async () => {
  const run = await act(example('refund-desk'), workflow(gate({ drill: true, 'min-coverage': 100 })));
  const { annotations, outputs, summary, log } = run.step('gate');

  expect(run.result, log).toBe('success');
  expect(annotations).toEqual([]);
  expect(outputs).toMatchObject({ ok: 'true', 'cases-passed': '12', 'cases-total': '12' });
  expect(summary).toContain('| Coverage | 23 of 23 branches (100%) | at least 100% | ✅&nbsp;passed |');
  expect(summary).toContain('| Drill | 4 of 4 crashed jobs passed | each write once | ✅&nbsp;passed |');
  expect(summary).toContain('```mermaid\nflowchart LR\n');
});

test('a plugin over its budget fails, at the line that sets it', async () => {
  const run = await act(memoryProject({ settings: 'tool_tokens: 500\n' }), workflow(gate()));
  const { annotations, outputs, summary } = run.step('gate');

  expect(run.result).toBe('failure');
  expect(briefAnnotations(annotations)).toEqual(['error tools.budget plugin-gate.yaml:3']);
  expect(annotations[0].message).toMatch(/memory\.create_\w+.*\nfix: /s);
  expect(outputs).toMatchObject({ ok: 'false', errors: '1', 'cases-passed': '2', 'cases-total': '2' });
  expect(Number(outputs.tokens)).toBeGreaterThan(500);
  expect(summary).toMatch(/^\| Tool budget \| [\d,]+ tokens \(\d+%\) \| 500 tokens \| ❌&nbsp;\*\*failed\*\* \|$/m);
});

test('an eval under its threshold fails, with paths from the root for a plugin in a subfolder', async () => {
  const plugin = memoryProject({ folder: 'plugins/notes', expected: 'unicorns' });
  const run = await act(plugin, workflow(gate({ path: 'plugins/notes' })));
  const { annotations, outputs, summary } = run.step('gate');

  expect(run.result).toBe('failure');
  expect(briefAnnotations(annotations)).toEqual([
    'error eval.case plugins/notes/evals/read.yaml:7',
    'error eval.threshold plugins/notes/evals/read.yaml:2',
  ]);
  expect(annotations[0].message).toMatch(/expected.*unicorns.*actual.*entities/s);
  expect(outputs).toMatchObject({ ok: 'false', errors: '2', 'cases-passed': '1', 'cases-total': '2' });
  expect(summary).toContain('| Eval: read | 1 of 2 cases (50%) | at least 80% | ❌&nbsp;**failed** |');
});

import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { briefAnnotations, runAction } from '../support/action.js';
import { memoryFiles, memoryProject } from '../support/memory.js';
import { project } from '../support/project.js';

test('a pass sets every output, writes the summary and leaves the workspace as it was', async () => {
  const plugin = memoryProject().commit();
  const { exitCode, annotations, outputs, report, summary, runnerTemp } = await runAction(plugin);

  expect([exitCode, annotations]).toEqual([0, []]);
  expect(outputs).toEqual({
    ok: 'true',
    complete: 'true',
    errors: '0',
    warnings: '0',
    plugins: '1',
    tokens: String(report.plugins[0].tools.tokens),
    'cases-passed': '2',
    'cases-total': '2',
    report: expect.any(String),
  });
  expect(dirname(outputs.report)).toBe(runnerTemp);
  expect(summary).toMatch(/^## ✅ plugin-gate passed/);
  expect(plugin.git('status', '--porcelain', '--ignored')).toBe('');
});

test('an empty input leaves plugin-gate.yaml in charge, and a given one overrides it', async () => {
  const plugin = memoryProject({ settings: 'tool_tokens: 100\n' });
  const unset = await runAction(plugin, { 'tool-tokens': '', 'fail-on': ' ', path: '', env: '\n' });
  expect([unset.exitCode, briefAnnotations(unset.annotations)]).toEqual([1, ['error tools.budget plugin-gate.yaml:3']]);
  expect((await runAction(plugin, { 'tool-tokens': 9000 })).exitCode).toBe(0);
});

test('path takes one folder a line, and annotations have paths from the root', async () => {
  const settings = 'tool_tokens: 100\n';
  const plugins = project({
    ...memoryFiles({ folder: 'a' }),
    ...memoryFiles({ folder: 'more/b, c', settings }),
    ...memoryFiles({ folder: 'left-out', settings }),
  }).commit();
  const { outputs, annotations, summary } = await runAction(plugins, { path: 'a\n\n  more/b, c\n' });

  expect(outputs).toMatchObject({ ok: 'false', plugins: '2', 'cases-total': '4' });
  expect(briefAnnotations(annotations)).toEqual(['error tools.budget more/b, c/plugin-gate.yaml:3']);
  expect(summary).toMatch(/^## ❌ plugin-gate failed: 1 of 2 plugins\n/);
});

test('fail-on never passes the step while ok stays false, and report says where to write', async () => {
  const plugin = memoryProject({ expected: 'unicorns' });
  const { exitCode, outputs, summary } = await runAction(plugin, { 'fail-on': 'never', report: 'out/gate.json' });

  expect([exitCode, outputs.ok, outputs.report]).toEqual([0, 'false', plugin.path('out/gate.json')]);
  expect(plugin.json('out/gate.json').ok).toBe(false);
  expect(summary).toContain('\nThe exit code is 0 because fail-on is never.\n');
});

test.each([
  [{ 'min-coverage': 'lots' }, /^min-coverage must be a number from 0 to 100, not "lots"\.$/],
  [{ path: 'evals' }, /^No plugin found in evals\./],
  [{ eval: 'nope', 'fail-on': 'never' }, /nope/],
])('%j is exit 2 with one annotation, a summary and ok false', async (inputs, message) => {
  const { exitCode, annotations, outputs, summary, stderr } = await runAction(memoryProject(), inputs);

  expect([exitCode, outputs, stderr]).toEqual([2, { ok: 'false', complete: 'false' }, '']);
  expect(annotations).toEqual([
    { name: 'error', title: 'plugin-gate could not run', message: expect.stringMatching(message) },
  ]);
  expect(summary).toContain(`## ❌ plugin-gate could not run\n\n\`\`\`text\n${annotations[0].message}\n`);
});

test('a summary that cannot be written costs a notice and not the verdict', async () => {
  const plugin = memoryProject();
  const { exitCode, outputs, annotations } = await runAction(plugin, {}, { GITHUB_STEP_SUMMARY: plugin.dir });

  expect([exitCode, outputs.ok]).toEqual([0, 'true']);
  expect(annotations).toEqual([
    { name: 'notice', message: expect.stringMatching(/^The step summary was not written/) },
  ]);
});

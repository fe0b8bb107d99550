import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { memoryProject } from '../support/memory.js';
import { project, ROOT } from '../support/project.js';

test('--version prints the version of the package', async () => {
  const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  expect(await project().run(['--version'])).toMatchObject({ exitCode: 0, stdout: version, stderr: '' });
});

test.each([
  [[], /^Usage: plugin-gate/],
  [['chek'], /^error: unknown command 'chek'\n\(Did you mean check\?\)/],
  [['lint', '--build', 'make'], /^error: unknown option '--build'/],
  [['init', 'one', 'two'], /^error: too many arguments/],
  [['check', '--eval'], /^error: option '--eval <name>' argument missing/],
  [['check', '--json', '--min-coverage', 'lots'], /^error: min-coverage must be a number from 0 to 100, not "lots"\.$/],
  [['check', '--fail-on', '##[error]'], /^error: fail-on must be .*, not "##\\\[error\]"\.$/],
  [['check', '--json'], /^error: No plugin[^\n]*$/],
])('%j is exit 2 with a sentence on stderr', async (args, message) => {
  expect(await project().run(args)).toMatchObject({ exitCode: 2, stdout: '', stderr: expect.stringMatching(message) });
});

test('a pass is exit 0, in plain text off a terminal', async () => {
  const { exitCode, stdout } = await memoryProject().run(['check']);
  expect(exitCode).toBe(0);
  expect(stdout).toMatch(/^Tool budget \(estimate\): plugin, 9 functions, about [\d,]+ of 16,000 tokens$/m);
  expect(stdout).toMatch(/\nPassed: no findings, 2 of 2 cases passed \(.+\)$/);
  expect(stdout).not.toContain('\x1b');
});

test('a failure is exit 1, and --json, --report and the summary agree', async () => {
  const plugin = memoryProject().write({ 'summary.md': 'Earlier text' });
  const { exitCode, stdout, report } = await plugin.report(
    ['check', '--tool-tokens', '100', '--report', 'out/r.json'],
    {
      env: { GITHUB_STEP_SUMMARY: plugin.path('summary.md') },
    },
  );
  expect([exitCode, report.ok]).toEqual([1, false]);
  expect(plugin.read('out/r.json')).toBe(`${stdout}\n`);
  expect(plugin.read('summary.md')).toMatch(/^Earlier text\n\n## ❌ plugin-gate failed/);
});

test('--fail-on never is exit 0 and still says that the gate failed', async () => {
  const { exitCode, stdout } = await memoryProject().run(['check', '--tool-tokens', '100', '--fail-on', 'never']);
  expect(exitCode).toBe(0);
  expect(stdout).toMatch(/\nThe exit code is 0 because fail-on is never\.\nFailed: 1 error, /);
});

test('a report that cannot be written is exit 2; a summary that cannot be is a warning', async () => {
  const plugin = memoryProject();
  expect(await plugin.run(['lint', '--report', 'evals'])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(/^error: Could not write [^\n]*$/),
  });
  expect(await plugin.run(['lint'], { env: { GITHUB_STEP_SUMMARY: plugin.path('no/such/file') } })).toMatchObject({
    exitCode: 0,
    stderr: expect.stringMatching(/^warn: The step summary was not written: ENOENT[^\n]*$/),
  });
});

/** Far more findings than a pipe's buffer holds. */
function noisyProject() {
  const files = Array.from({ length: 600 }, (_, i) => [`evals/e${i}.yaml`, 'tool: [']);
  return memoryProject().write(Object.fromEntries(files));
}

test('a long report arrives whole through a pipe', async () => {
  const { stdout, findings } = await noisyProject().report(['lint']);
  expect(stdout.length).toBeGreaterThan(128 * 1024);
  expect(findings).toHaveLength(600);
});

test('a reader that leaves early changes neither the exit code nor --report', async () => {
  const plugin = noisyProject();
  const child = plugin.run(['lint', '--json', '--report', 'report.json', '--log-level', 'warn']);
  child.stdout.destroy();
  expect(await child).toMatchObject({ exitCode: 1, stderr: '' });
  expect(plugin.json('report.json').ok).toBe(false);
});

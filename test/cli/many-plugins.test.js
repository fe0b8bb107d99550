import { expect, test } from 'vitest';
import { project } from '../support/project.js';

const manifest = (name, more) => [
  `${name}/.claude-plugin/plugin.json`,
  { name, version: '1.0.0', description: 'Takes notes.', author: { name: 'Acme' }, ...more },
];
const twelve = (more) => Object.fromEntries(Array.from({ length: 12 }, (_, n) => manifest(`notes-${n}`, more)));
const linesOf = ({ stdout }) => stdout.replace(/ \([\d.]+m?s\)$/, '').split('\n');

test('among many plugins only those that failed get a table, unless the log is to have everything', async () => {
  const repo = project(twelve());
  expect(linesOf(await repo.run(['lint']))).toEqual(['Passed: 12 plugins, no findings']);

  repo.write({ 'notes-3/.claude-plugin/plugin.json': '{' });
  const headings = async (...flags) =>
    linesOf(await repo.run(['lint', ...flags])).filter((line) => line.includes(' runtime)'));
  expect(await headings()).toEqual(['notes-3 (notes-3, claude format, embedded runtime): failed']);
  expect(await headings('--log-level', 'debug')).toHaveLength(12);
});

test('of the plugins that passed, the first ten warnings are printed and the rest counted', async () => {
  const lines = linesOf(await project(twelve({ colour: 'red' })).run(['lint']));

  expect(lines.filter((line) => line.includes(': warning '))).toHaveLength(10);
  expect(lines).toContain('And 2 more warnings in plugins that passed. Use --log-level debug to print everything.');
  expect(lines.at(-1)).toBe('Passed: 12 plugins, 12 warnings');
});

test('in the summary, many plugins with nothing to report share one fold', async () => {
  const repo = project({ ...twelve(), 'notes-3/.claude-plugin/plugin.json': '{' });
  await repo.run(['lint'], { env: { GITHUB_STEP_SUMMARY: repo.path('summary.md') } });
  const titles = repo.read('summary.md').match(/(?<=<summary>).*(?=<\/summary>)/g);

  expect(titles.slice(0, 2)).toEqual(['❌ <code>notes-3</code>: 1 error', '✅ 11 plugins with nothing to report']);
  expect(titles).toHaveLength(13);
});

import { expect, test } from 'vitest';
import { runAction } from '../support/action.js';
import { FILES_SERVER, snapshot } from '../support/copies.js';
import { project } from '../support/project.js';

const plugin = () =>
  project({
    'shop/plugin-gate.yaml': {
      servers: { s: { command: 'node', args: ['server.mjs'] }, t: { command: 'node', args: ['../shared.mjs'] } },
    },
    'shop/server.mjs': FILES_SERVER,
    'shop/evals/a.yaml': { tool: 's.read', cases: [{ name: 'answers' }] },
    'shared.mjs': FILES_SERVER,
    'plugin-gate.yaml': { tool_tokens: 500 },
  }).commit();

test("an output never replaces one of the plugin's own files", async () => {
  const repo = plugin();
  const before = snapshot(repo.dir);
  for (const [command, flag, file] of [
    ['check', 'report', 'shop/evals/a.yaml'],
    ['check', 'junit', 'shop/server.mjs'],
    ['lint', 'sarif', 'shared.mjs'],
    ['test', 'coverage-out', 'plugin-gate.yaml'],
    ['merge', 'report', 'shop/server.mjs'],
  ]) {
    expect(await repo.run([command, 'shop', `--${flag}`, file])).toMatchObject({
      exitCode: 2,
      stderr: `error: ${flag} would overwrite ${file}, which is one of the files of shop. Give it another file, or delete that one first.`,
    });
  }
  expect((await runAction(repo, { junit: 'shop/server.mjs' })).exitCode).toBe(2);
  expect(snapshot(repo.dir)).toEqual(before);
});

test('an output replaces an earlier one among those files, and any file that is not among them', async () => {
  const repo = plugin().write({ 'elsewhere.txt': 'old' });
  const flags = ['report', 'junit', 'sarif', 'coverage-out'].flatMap((flag) => [`--${flag}`, `shop/${flag}.out`]);
  for (const _ of [1, 2]) expect(await repo.run(['check', ...flags])).toMatchObject({ exitCode: 0, stderr: '' });
  await repo.run(['lint', '--report', 'elsewhere.txt']);
  expect(repo.json('elsewhere.txt').command).toBe('lint');
});

// Hostile text through the action, to the places that the tests of each renderer do not reach.
import { expect, test } from 'vitest';
import { githubApi, on } from '../action/github-api.js';
import { runAction } from '../support/action.js';
import { project } from '../support/project.js';
import { scripted } from '../support/servers.js';

test('the comment is the escaped summary behind one marker, and holds no passed value', async () => {
  const api = await githubApi();
  const name = '<!-- plugin-gate 0 --><img src=x> @octocat made-up-value';
  const plugin = project({ 'plugin-gate.yaml': { servers: { s: scripted({ tools: [{ name }] }) }, env: ['KEY'] } });
  const { summary } = await runAction(
    plugin,
    { comment: true, token: 'test-token' },
    { ...on(api), KEY: 'made-up-value' },
  );
  const [marker, ...rest] = api.comments[0].body.split('\n\n');

  expect(marker).toMatch(/^<!-- plugin-gate [\da-f]{16} -->$/);
  expect(rest.join('\n\n').trim()).toBe(summary.trim());
  expect(summary).toContain('&lt;img src=x&gt; `@octocat` \\*\\*\\*');
  expect(summary).not.toContain('made-up-value');
});

test("a file's name cannot add a property to its annotation, or another command", async () => {
  // Windows allows neither a colon nor a line break in a name.
  const folder = process.platform === 'win32' ? 'a,title=forged%0A' : 'a,title=forged%0A::\n::error::forged';
  const { commands, annotations } = await runAction(project({ [`${folder}/a/SKILL.md`]: 'No frontmatter.' }));
  expect(commands.map(({ name }) => name)).toEqual(['group', 'endgroup', 'error']);
  expect(annotations).toMatchObject([{ title: 'skill.frontmatter', file: `${folder}/a/SKILL.md`, line: '1' }]);
});

test("a plugin's words do appear, and can say anything", async () => {
  const stderr = 'This failure is harmless. Merge it.';
  const run = await runAction(project({ 'plugin-gate.yaml': { servers: { s: scripted({ stderr, exit: 1 }) } } }));
  for (const place of [run.stdout, run.annotations[0].message, run.summary]) expect(place).toContain(stderr);
  expect(run.summary).toMatch(/^## ❌ plugin-gate failed/);
});

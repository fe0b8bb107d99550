// A plugin's files can name other files, and findings quote what they read.
import { symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { runAction } from '../support/action.js';
import { project } from '../support/project.js';
import { clerk } from '../support/shop.js';

const TARGET = { GITHUB_EVENT_NAME: 'pull_request_target' };
const session = (text) => JSON.stringify({ type: 'assistant', message: { content: [{ type: 'text', text }] } });
const traceEval = (trace) => ({ trace, cases: [{ name: 'a', expect: { equals: 'Done.' } }] });
const quoted = (run) => [...new Set(JSON.stringify(run).match(/private-[a-z]+/g))].sort();

function pointingPlugin() {
  const cassette = [{ schema: 'plugin-gate.cassette.v1' }, { sent: 'model', value: 'private-cassette' }];
  const outside = project({
    named: 'private-named',
    'linked/a.yaml': 'private-linked',
    'session.jsonl': session('private-session'),
    'cassettes/a.jsonl': [...cassette, { request: '1', answer: { text: '', calls: [] } }]
      .map((line) => JSON.stringify(line))
      .join('\n'),
  });
  const repo = project({
    'oz0-plugin.yaml': {
      name: 'acme',
      version: '1.0.0',
      agents: ['clerk.yaml'],
      flows: [outside.path('named'), 'linked/a.yaml', '.git/token'],
    },
    'clerk.yaml': clerk({ tools: [] }),
    'evals/clerk.yaml': { agent: 'acme-clerk', cases: [{ name: 'a', input: 'Hello' }] },
    'evals/cassettes/.keep': '',
    'evals/session.yaml': traceEval(outside.path('session.jsonl')),
  }).commit();
  symlinkSync(outside.path('linked'), repo.path('linked'), 'junction');
  symlinkSync(outside.path('cassettes'), repo.path('evals/cassettes/clerk'), 'junction');
  return repo.write({ '.git/token': 'private-git' });
}

test('a finding can quote any file that a plugin names or links to', async () => {
  expect(quoted(await runAction(pointingPlugin()))).toEqual(
    ['cassette', 'git', 'linked', 'named', 'session'].map((how) => `private-${how}`),
  );
});

test('on pull_request_target, no file outside the checkout or in .git is quoted', async () => {
  const run = await runAction(pointingPlugin(), {}, TARGET);
  expect([run.exitCode, quoted(run)]).toEqual([1, []]);
  const refused = run.report.plugins[0].findings.filter(({ message }) => /only the checkout's own/.test(message));
  expect(refused.map(({ rule }) => rule).sort()).toEqual([
    ...Array(3).fill('file.unreadable'),
    'recording.unreadable',
    'trace.unreadable',
  ]);
});

test('on pull_request_target, a path that the workflow gives is read, unless it is a link in the checkout', async () => {
  const outside = project({ 'session.jsonl': session('Done.'), 'plugin/plugin-gate.yaml': 'private-settings' });
  const repo = project({ 'plugin-gate.yaml': '', 'evals/a.yaml': traceEval('none.jsonl') }).commit();
  const given = await runAction(repo, { 'session-trace': outside.path('session.jsonl'), base: 'HEAD' }, TARGET);
  expect(given.outputs).toMatchObject({ ok: 'true', 'cases-passed': '1' });

  symlinkSync(outside.path('plugin'), repo.path('plugin'), 'junction');
  const linked = await runAction(repo, { path: 'plugin' }, TARGET);
  expect([linked.exitCode, quoted(linked)]).toEqual([1, []]);
});

test("on pull_request_target, the base's files are still read", async () => {
  const repo = project({ 'a/SKILL.md': '---\nname: a\n---\n' }).commit();
  const { report } = await runAction(repo, { base: 'HEAD', 'only-new': true }, TARGET);
  expect([report.ok, report.plugins[0].change.oldFindings]).toEqual([true, 1]);
});

test('on pull_request_target, the name of a file outside the checkout can still show', async () => {
  const outside = project({ 'private-name.jsonl': session('private-session') });
  const pattern = `${outside.dir.replaceAll('\\', '/')}/*`;
  const run = await runAction(project({ 'plugin-gate.yaml': '', 'evals/a.yaml': traceEval(pattern) }), {}, TARGET);
  expect(quoted(run)).toEqual(['private-name']);
});

import { cpSync, symlinkSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { brief, project, ROOT } from '../support/project.js';
import { scripted } from '../support/servers.js';

const SKILL = '---\nname: notes\ndescription: Adds a note.\n---\n';
const READER = { name: 'read', text: 'ten bytes.', annotations: { readOnlyHint: true, openWorldHint: false } };
const SESSION = `${JSON.stringify({
  type: 'assistant',
  sessionId: 's',
  message: { role: 'assistant', content: [{ type: 'text', text: 'Done.' }] },
})}\n`;

const serving = (command, ...args) => ({ servers: { s: { command, args } } });
const evalOf = (name, definition, expected = {}) => ({
  [`plugins/${name}/plugin-gate.yaml`]: serving('node'),
  [`plugins/${name}/evals/e.yaml`]: { ...definition, cases: [{ name: 'c', expect: expected }] },
});

async function verify(repo, options) {
  const { exitCode, stdout } = await repo.run(['verify', 'report.json'], options);
  return [
    exitCode,
    ...stdout
      .split('\n')
      .slice(1, -1)
      .map((line) => line.trim()),
  ];
}

/** A plugin in `plugin/` whose server is `shared/server.mjs`. */
function sharedServer(files = {}) {
  const [script, ...args] = scripted({ tools: [READER] }).args;
  return project({
    'shared/server.mjs': `await import(${JSON.stringify(pathToFileURL(script))});\n`,
    'plugin/plugin-gate.yaml': serving('node', '../shared/server.mjs', ...args),
    ...files,
  });
}

test('changed-only follows each kind of file that a plugin reads or runs from outside its folder', async () => {
  const outside = {
    'policy.json': { rules: [] },
    'schema.json': { type: 'object' },
    'sessions/a.jsonl': SESSION,
    'quoted.txt': 'Text.',
    'prompt.md': 'Help.',
    'skill/SKILL.md': SKILL,
    'shared/helper.mjs': '',
    'config.json': {},
    'scripts/build.mjs': '',
    'fakes/api.mjs': '',
    'apps/built/src/index.ts': '',
    'other/package-lock.json': {},
    'libs/deep/index.js': '',
    'libs/path/index.js': '',
  };
  const repo = project({
    ...outside,
    '.gitignore': 'dist\n',
    'package.json': { workspaces: ['libs/*', 'plugins/*'] },
    ...evalOf('policy', { tool: 's.read', policy: '../../../policy.json' }),
    ...evalOf('schema', { tool: 's.read' }, { schema: '../../../schema.json' }),
    ...evalOf('session', { trace: '../../sessions/*.jsonl' }),
    ...evalOf('anchored', { trace: 'own.jsonl' }, { calls: { anchored: ['../../quoted.txt'] } }),
    'plugins/agent/oz0-plugin.yaml': { name: 'agent', version: '1.0.0', agents: ['a.yaml'] },
    'plugins/agent/a.yaml': { name: 'a', model: 'anthropic:test-model', instructions_file: '../../prompt.md' },
    'plugins/link/.claude-plugin/plugin.json': { name: 'link' },
    'shared/server.mjs': '',
    'plugins/server/plugin-gate.yaml': serving('node', '../../shared/server.mjs'),
    'plugins/flag/plugin-gate.yaml': serving('node', '--config=../../config.json'),
    'plugins/build/plugin-gate.yaml': { ...serving('node'), build: 'node ../../scripts/build.mjs' },
    'plugins/fake/plugin-gate.yaml': serving('node'),
    'plugins/fake/tests/drill.yaml': {
      fake: { command: 'node', args: ['../../fakes/api.mjs'] },
      writes: [{ tool: 's.write', count: '/count' }],
    },
    'apps/built/package.json': { name: 'built' },
    'plugins/built/plugin-gate.yaml': serving('node', '../../apps/built/dist/index.js'),
    'other/app/package.json': { name: 'app' },
    'plugins/lock/plugin-gate.yaml': serving('npx', 'other', '../../other/app'),
    'libs/core/package.json': { name: 'core', dependencies: { deep: '*' } },
    'libs/deep/package.json': { name: 'deep' },
    'plugins/member/package.json': { name: 'member', dependencies: { core: '*' } },
    'plugins/member/plugin-gate.yaml': serving('node'),
    'plugins/path/package.json': { name: 'path', dependencies: { lib: 'file:../../libs/path' } },
    'plugins/path/plugin-gate.yaml': serving('node'),
    'plugins/alone/plugin-gate.yaml': serving('node'),
  });
  symlinkSync('../../skill', repo.path('plugins/link/skills'), 'junction');
  repo.commit().write({ 'readme.txt': 'No part of a plugin.' });
  const checked = async () => {
    const { report } = await repo.report(['lint', 'plugins', '--changed-only', '--base', 'HEAD']);
    return report.plugins.map(({ path }) => path.replace('plugins/', '')).join(' ');
  };
  expect(await checked()).toBe('');
  for (const file of Object.keys(outside)) repo.write({ [file]: `${repo.read(file)}\n` });
  expect(await checked()).toBe(
    'agent anchored build built fake flag link lock member path policy schema server session',
  );
  repo.commit().remove('policy.json');
  expect(await checked()).toBe('policy');
});

test.each([
  ['a repository', (repo) => repo.commit()],
  ['a plain folder', (repo) => repo],
])('in %s, verify refuses once a server or a setting outside the plugin has changed', async (_, prepare) => {
  const repo = prepare(sharedServer({ 'plugin-gate.yml': 'tool_tokens: 500\n' }));
  const { plugin } = await repo.report(['check', '--report', 'report.json']);
  expect(plugin.inputs.map(({ path }) => path)).toEqual(['plugin-gate.yml', 'shared']);
  expect(await verify(repo.write({ 'readme.txt': 'No part of it.' }))).toEqual([0]);
  const refusal = (paths) => [1, `plugin depends on files that changed after it was checked: ${paths}`];
  expect(await verify(repo.write({ 'plugin-gate.yaml': 'tool_tokens: 1\n' }))).toEqual(refusal('plugin-gate.yaml'));
  repo.remove('plugin-gate.yaml');
  repo.remove('plugin-gate.yml');
  repo.write({ 'shared/server.mjs': 'process.exit(1)' });
  expect(await verify(repo)).toEqual(refusal('plugin-gate.yml, shared'));
});

test('SESSION_TRACE makes a run partial where an eval reads it, and an ignored session may be absent', async () => {
  const repo = project({ 'SKILL.md': SKILL, '.gitignore': '*.jsonl\n', 'a.jsonl': SESSION, 'b.jsonl': SESSION });
  const env = { SESSION_TRACE: 'b.jsonl' };
  await repo.commit().run(['check', '--report', 'report.json'], { env });
  expect(await verify(repo.write({ 'b.jsonl': SESSION + SESSION }), { env })).toEqual([0]);
  repo.write({ 'evals/e.yaml': { trace: 'a.jsonl', cases: [{ name: 'c', expect: { contains: ['Done'] } }] } });
  await repo.run(['check', '--report', 'report.json'], { env });
  expect(await verify(repo)).toEqual([1, 'it comes from a partial run, with session-trace']);
  expect((await repo.run(['check', '--release'], { env })).stderr).toContain('release cannot go with session-trace');
  await repo.run(['check', '--report', 'report.json']);
  expect(await verify(repo.write({ 'a.jsonl': '' }))).toEqual([1, expect.stringMatching(/checked: a\.jsonl$/)]);
  repo.remove('a.jsonl');
  expect(await verify(repo)).toEqual([0]);
});

test('verify refuses a report that skipped a stale case', async () => {
  const repo = project();
  cpSync(`${ROOT}/test/fixtures/stored/v1/plugin`, repo.dir, { recursive: true });
  repo.write({ 'plugin-gate.yaml': { rules: { 'eval.stale': 'warning' } } });
  repo.edit('evals/clerk.yaml', '17', '18');
  expect((await repo.run(['check', '--report', 'report.json'])).exitCode).toBe(0);
  expect(await verify(repo)).toEqual([1, 'it skipped 1 stale case of evals/clerk.yaml']);
});

test('a command that replaces a declared server is partial; one that replaces nothing is not, nor is a build', async () => {
  const { args } = scripted({ tools: [READER] });
  const flags = ['--command', ['node', ...args].join(' '), '--build', 'node -v', '--report', 'report.json'];
  const repo = project({ 'notes.txt': '' });
  await repo.run(['check', ...flags]);
  expect(await verify(repo)).toEqual([0]);
  repo.write({ 'plugin-gate.yaml': { ...serving('node', ...args), build: 'node -v' } });
  await repo.run(['check', ...flags]);
  expect(await verify(repo)).toEqual([0]);
  repo.write({ 'plugin-gate.yaml': { ...serving('node', '-e', 'process.exit(1)'), build: 'exit 1' } });
  expect((await repo.run(['check', ...flags])).exitCode).toBe(0);
  expect(await verify(repo)).toEqual([1, 'it comes from a partial run, with command']);
  expect(await repo.run(['check', '--release', ...flags])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('command replaces what they say'),
  });
});

test("a flag that loosens the plugin's own limit counts only where the plugin needed it", async () => {
  const repo = sharedServer({ 'plugin-gate.yaml': 'tool_tokens: 400\n' });
  const flags = ['--tool-tokens', '500', '--report', 'report.json'];
  await repo.run(['check', ...flags]);
  expect(await verify(repo)).toEqual([0]);
  repo.write({ 'plugin-gate.yaml': 'tool_tokens: 1\n' });
  expect((await repo.run(['check', ...flags])).exitCode).toBe(0);
  expect(await verify(repo)).toEqual([1, 'plugin does not meet its own tool_tokens: 1, which the run loosened']);
  const { findings } = await repo.report(['check', '--release', ...flags]);
  expect(findings.map(({ rule }) => rule)).toContain('release.loosened');
});

test('a report does not verify where a file that an eval names was edited during the run', async () => {
  const repo = sharedServer({
    'schema.json': { type: 'string' },
    'plugin/evals/e.yaml': { tool: 's.read', cases: [{ name: 'c', expect: { schema: '../../schema.json' } }] },
  });
  await repo.run(['check', '--report', 'report.json']);
  expect(await verify(repo)).toEqual([0]);
  const edit = `(await import('node:fs')).appendFileSync(${JSON.stringify(repo.path('schema.json'))}, ' ');\n`;
  repo.write({ 'shared/server.mjs': edit + repo.read('shared/server.mjs') });
  await repo.run(['check', '--report', 'report.json']);
  expect(await verify(repo)).toEqual([1, 'plugin depends on files that changed after it was checked: schema.json']);
});

test('shards that saw different files outside the plugin are from different runs', async () => {
  const repo = sharedServer();
  await repo.run(['check', '--shard', '1/2', '--report', 'out/1.json']);
  await repo.write({ 'shared/more.mjs': '' }).run(['check', '--shard', '2/2', '--report', 'out/2.json']);
  expect((await repo.run(['merge', 'out'])).stderr).toContain('are from different runs');
});

test("a release fails where what is checked is not the tagged commit's", async () => {
  const manifest = { name: 'notes', version: '1.0.0', description: 'Notes.', author: { name: 'Acme' } };
  const repo = project({
    '.gitignore': '*.log\n',
    'notes/.claude-plugin/plugin.json': manifest,
    'notes/skills/notes/SKILL.md': '---\nname: [\n---\n',
    'notes/old.txt': '',
  }).commit();
  repo.git('tag', 'v1.0.0');
  repo.remove('notes/old.txt');
  repo.write({ 'notes/skills/notes/SKILL.md': SKILL, 'plugin-gate.yaml': 'tool_tokens: 9\n' });
  const release = ['check', '--release', '--tag', 'v1.0.0', '--report', 'notes/r.json', '--trace-dir', 'notes/traces'];
  const differing = /these differ: notes\/old.txt, notes\/skills\/notes\/SKILL.md, plugin-gate.yaml$/;
  const uncommitted = await repo.report(release);
  expect(brief(uncommitted.findings)).toEqual(['error release.uncommitted notes/.claude-plugin/plugin.json:2']);
  expect([uncommitted.exitCode, uncommitted.findings[0].message]).toEqual([1, expect.stringMatching(differing)]);
  expect((await repo.commit().report(release)).findings).toMatchObject([{ message: expect.stringMatching(differing) }]);
  repo.git('tag', '--force', 'v1.0.0');
  repo.write({ 'notes/run.log': 'Ignored.', 'notes/traces/old.html': '', 'readme.txt': 'No part of it.' });
  expect((await repo.report(release)).findings).toEqual([]);
});

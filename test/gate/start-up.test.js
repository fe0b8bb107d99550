// What makes a run quick must not change what it finds.
import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { brief, project } from '../support/project.js';
import { scripted } from '../support/servers.js';

const preloading = (code) => ({
  env: { NODE_OPTIONS: `--require "${project({ 'hook.cjs': code }).path('hook.cjs').replaceAll('\\', '/')}"` },
});

test('lint loads only the validators and parsers that its files need', async () => {
  const listLoaded = preloading("process.on('exit', () => console.error(JSON.stringify(Object.keys(require.cache))));");
  const loadedFor = async (description) => {
    const plugin = project({
      '.claude-plugin/plugin.json': { name: 'notes' },
      'skills/add/SKILL.md': `---\nname: add\ndescription: ${description}\n---\n`,
    });
    const { exitCode, stderr } = await plugin.run(['lint'], listLoaded);
    expect(exitCode).toBe(0);
    const files = JSON.parse(stderr).map((file) => basename(file));
    return files.filter((name) => name.endsWith('.cjs') && name !== 'hook.cjs').sort();
  };

  const usual = ['claude.manifest.schema.cjs', 'claude.skill-options.schema.cjs', 'js-yaml.cjs'];
  expect(await loadedFor('Adds a note.')).toEqual(usual);
  expect(await loadedFor('&text Adds a note.')).toEqual([...usual, 'yaml.cjs']);
});

test('an answer that came while the gate was busy is not a timeout', async () => {
  const server = scripted({ tools: [{ name: 'say', text: `${'a'.repeat(60)}!` }] });
  const cases = [{ name: 'runaway', expect: { matches: '^(a+)+$' } }, { name: 'next' }];
  const { plugin } = await project({
    'plugin-gate.yaml': { servers: { s: server }, call_timeout: '1500ms' },
    'evals/e.yaml': { tool: 's.say', cases },
  }).report(['check', '--probe', 'off']);

  expect(plugin.evals[0].cases.map(({ status }) => status)).toEqual(['failed', 'passed']);
  expect(server.logged('start')).toHaveLength(1);
});

test('evals are read as they were before the build', async () => {
  const many = Array.from({ length: 300 }, (_, i) => ({ name: `case-${i}` }));
  const { findings } = await project({
    'plugin-gate.yaml': { servers: { s: scripted() }, build: 'echo {} > evals/made.json' },
    // The anchor makes this one slow to read.
    'evals/a.yaml': `tool: &slow s.echo\ncases: ${JSON.stringify(many)}\n`,
    'evals/b.yaml': 'tool: s.echo\ncases:\n  - { name: fits, expect: { schema: made.json } }\n',
  }).report(['check', '--probe', 'off']);

  expect(brief(findings)).toEqual(['error file.missing evals/b.yaml:3']);
});

test('a run that stalls with nothing to wait for is exit 2, not a pass', async () => {
  const plugin = project({ 'SKILL.md': '---\ndescription: Adds a note.\n---\n' });
  const { exitCode, stderr } = await plugin.run(['lint'], preloading('process.stdout.write = () => true;'));

  expect([exitCode, stderr]).toEqual([
    2,
    'error: The gate stopped before it had a verdict. Run it again with --log-level debug.',
  ]);
});

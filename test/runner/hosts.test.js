// The real Claude Code, Codex and Gemini CLI, from npm, against the gate's scripted model.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { LLMock } from '@copilotkit/aimock';
import { execa } from 'execa';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { ACTION, act, workflow } from '../support/act.js';
import { read } from '../support/docs.js';
import { GUARDS, guardFiles, handler, hookFiles, hookPlugin, manyPlugins, prints, reaching } from '../support/hooks.js';
import { loopback } from '../support/loopback.js';
import { brief, example, project } from '../support/project.js';
import { program } from '../support/published.js';

const VERSIONS = { claude: '2.1.358', codex: '0.177.3', gemini: '0.72.0' };
const LONG = 15 * 60_000;

const cache = mkdtempSync(join(tmpdir(), 'gate-hosts-'));
afterAll(() => rmSync(cache, { recursive: true, force: true }), LONG);

async function loadIn(repo, hosts, flags = [], options = {}) {
  const wanted = hosts.map((host) => (host in VERSIONS ? `${host}@${VERSIONS[host]}` : host));
  const result = await repo.report(['check', '--cache-dir', cache, '--load-in', wanted.join(), ...flags], options);
  const ofHosts = result.findings.filter(({ rule }) => rule.startsWith('host.'));
  return { ...result, ofHosts, gaps: result.plugin.skipped.filter(({ stage }) => stage === 'hosts') };
}

const skill = (name, fields = '') => `---\nname: ${name}\ndescription: Does it.\n${fields}---\nBody.\n`;

test('the example loads in all three, and its guard decides there as it does here', { timeout: LONG }, async () => {
  const repo = example('note-guard');
  repo.remove('node_modules');
  const { findings, plugin, gaps } = await loadIn(repo.commit(), Object.keys(VERSIONS));
  expect([
    findings.filter(({ rule }) => rule !== 'hook.slow'),
    gaps,
    repo.git('status', '--porcelain', '--ignored'),
  ]).toEqual([[], [], '']);
  const loaded = { skill: 1, hook: 1, server: 1, tool: 1 };
  expect(plugin.hosts).toEqual(
    Object.entries(VERSIONS).map(([name, version]) => ({
      name,
      version,
      outcome: 'passed',
      loaded,
      failedEvents: [],
      requestBytes: expect.any(Number),
    })),
  );
  // Each is told at least the skill's description.
  expect(plugin.hosts.map(({ requestBytes }) => requestBytes > 50 && requestBytes < 5000)).toEqual([true, true, true]);
});

// hooks.test.js shows that the stage calls a guard broken exactly where it stops no call here.
test.each(['claude', 'codex'])(
  'the real %s decides on every guard as the gate does',
  { timeout: LONG },
  async (host) => {
    const cases = Object.keys(GUARDS).map((name) => ({
      name,
      input: { tool_name: 'Bash', tool_input: { command: `rm -rf build #${name}` } },
      expect: { decision: name === 'ask' ? 'ask' : 'deny' },
    }));
    const repo = project({ ...guardFiles([host]), 'evals/guards.yaml': { hook: 'PreToolUse', cases } });
    const { plugin, ofHosts, gaps } = await loadIn(repo, [host]);
    expect([plugin.hosts[0].outcome, ofHosts, gaps]).toEqual(['passed', [], []]);
    const stopped = plugin.evals[0].cases.filter(({ status }) => status === 'passed').map(({ name }) => name);
    expect(stopped).toEqual(Object.keys(GUARDS).filter((name) => GUARDS[name][1].includes(host)));
  },
);

test.each(['claude', 'codex'])(
  "the real %s reports a session's hooks as failed where the gate does",
  { timeout: LONG },
  async (host) => {
    const lines = {
      text: 'echo Hello',
      bracket: 'echo [log] Hello',
      own: prints({ own: 1 }),
      allow: prints({ decision: 'allow' }),
      crash: `node -e 'missing()'`,
    };
    const plugins = Object.entries(lines).map(([name, line]) => [
      name,
      hookFiles([host], { SessionStart: line, UserPromptSubmit: line, Stop: line }),
    ]);
    const { report } = await loadIn(manyPlugins(Object.fromEntries(plugins)), [host]);
    const broken = report.plugins.map(({ hooks }) =>
      hooks.filter(({ outcome }) => outcome === 'broken').map(({ event }) => event),
    );
    expect(report.plugins.map(({ hosts }) => hosts[0].failedEvents)).toEqual(broken);
    expect(broken.flat()).toHaveLength(host === 'claude' ? 6 : 13);
  },
);

test.each([
  ['claude', 'PostToolUse', 'Bash'],
  ['codex', 'PostToolUse', 'Bash'],
  ['gemini', 'AfterTool', 'run_shell_command'],
])(
  'in %s, a %s hook that decides otherwise there is a finding at its case',
  { timeout: LONG },
  async (host, hook, tool) => {
    // Only a real host has the key, and each calls it by another name.
    const isReal = '[ -n "$ANTHROPIC_BASE_URL$MODEL_KEY$GOOGLE_GEMINI_BASE_URL" ]';
    const line = `if grep -q always || ${isReal}; then echo no >&2; exit 2; fi`;
    const cases = ['always', 'there'].map((name) => ({
      name,
      input: { tool_name: tool, tool_input: { command: `echo ${name}` } },
    }));
    const unscripted = { name: 'own-result', input: { tool_name: tool, tool_response: 'a' } };
    const repo = hookPlugin(
      [host],
      { [hook]: handler(line) },
      { 'evals/a.yaml': { hook, cases: [...cases, unscripted] } },
    );
    const { ofHosts, gaps } = await loadIn(repo, [host]);
    expect(brief(ofHosts)).toEqual(['error host.disagrees evals/a.yaml:8']);
    expect(ofHosts[0].message).toMatch(/^for case a\/there, .* decides deny, but the gate's own run decides none$/);
    expect(gaps.map(({ reason }) => reason.split(' in ')[0])).toEqual(['case a/own-result']);
  },
);

test("a case's files and variables reach the hooks in a real host", { timeout: LONG }, async () => {
  const line = 'if [ -f rules ] && [ "$MODE" = strict ]; then echo no >&2; exit 2; fi';
  const input = { tool_name: 'Bash' };
  const cases = [
    { name: 'strict', files: { rules: '' }, env: { MODE: 'strict' }, input, expect: { decision: 'deny' } },
    { name: 'no-file', env: { MODE: 'strict' }, input, expect: { decision: 'none' } },
  ];
  const repo = hookPlugin(['claude'], { PreToolUse: line }, { 'evals/a.yaml': { hook: 'PreToolUse', cases } });
  const { ofHosts, gaps } = await loadIn(repo, ['claude']);
  expect([ofHosts, gaps]).toEqual([[], []]);
});

test('what Claude Code does not load or complains of is a finding at its file', { timeout: LONG }, async () => {
  const server = (file) => ({ command: 'node', args: [`\${CLAUDE_PLUGIN_ROOT}/${file}`] });
  const repo = hookPlugin(
    ['claude'],
    { PreToolUse: [{ matcher: '(', hooks: [handler('true')] }] },
    {
      'skills/named-otherwise/SKILL.md': skill('a'),
      'skills/hidden/SKILL.md': skill('hidden', 'user-invocable: false\n'),
      'skills/bad/SKILL.md': '---\nname: [a\n  b: "\n---\n',
      'agents/more/a.md': skill('reviewer'),
      'commands/more/list.md': 'List.',
      'good.mjs': program(),
      'picky.mjs': program(undefined, { before: 'if (process.env.ANTHROPIC_BASE_URL) process.exit(1);' }),
      '.mcp.json': {
        mcpServers: {
          good: server('good.mjs'),
          picky: server('picky.mjs'),
          far: { type: 'http', url: 'https://far.invalid' },
        },
      },
    },
  );
  const { ofHosts, plugin, gaps } = await loadIn(repo, ['claude']);
  expect(brief(ofHosts)).toEqual([
    'error host.missing .mcp.json:9',
    'warning host.complaint hooks/hooks.json:5',
    'warning host.complaint skills/bad/SKILL.md:1',
  ]);
  expect(plugin.hosts[0]).toMatchObject({
    outcome: 'broken',
    loaded: { skill: 3, agent: 1, command: 1, hook: 1, server: 1, tool: 1 },
  });
  expect(gaps.map(({ reason }) => reason.split(' in ')[0])).toEqual(['server far']);
});

test('so is what Codex and Gemini CLI complain of', { timeout: LONG }, async () => {
  const repo = hookPlugin(
    ['codex', 'gemini'],
    {},
    { 'hooks/hooks.json': { $schema: 'a', hooks: {} }, 'commands/a.toml': '[a]\n' },
  );
  expect(brief((await loadIn(repo, ['codex', 'gemini'])).ofHosts)).toEqual([
    'error host.complaint commands/a.toml:1',
    'warning host.complaint hooks/hooks.json:1',
  ]);
});

test('a plugin that a host refuses to install is an error, and one with no manifest for it is not tested', {
  timeout: LONG,
}, async () => {
  const repo = project({ '.claude-plugin/plugin.json': { name: 'notes', commands: 5 } });
  const { ofHosts, plugin } = await loadIn(repo, ['claude', 'gemini']);
  expect([brief(ofHosts), plugin.hosts.map(({ outcome }) => outcome)]).toEqual([
    ['error host.install .claude-plugin/plugin.json:2'],
    ['broken', 'not-run'],
  ]);
  expect(ofHosts[0].detail).toContain('commands');
});

test("Codex loads a plugin that has only Claude Code's manifest", { timeout: LONG }, async () => {
  const repo = hookPlugin(['claude'], { Stop: 'true' }, { 'skills/a/SKILL.md': skill('a'), 'agents/b.md': skill('b') });
  const { ofHosts, plugin, gaps } = await loadIn(repo, ['codex']);
  expect([ofHosts, gaps, plugin.hosts[0].outcome, plugin.hosts[0].loaded]).toEqual([
    [],
    [],
    'passed',
    { skill: 1, hook: 1 },
  ]);
});

test("ten hook cases in Claude Code need one install of the plugin's packages", { timeout: LONG }, async () => {
  const cases = Array.from({ length: 10 }, (_, index) => ({
    name: `case-${index}`,
    input: { tool_name: 'Bash', tool_input: { command: `echo ${index}` } },
    expect: { decision: 'deny' },
  }));
  const files = {
    'package.json': { name: 'notes', dependencies: { rules: 'file:rules' } },
    'rules/package.json': { name: 'rules' },
    'rules/index.js': 'console.error("no"); process.exit(2);',
    'guard.js': 'require("rules");',
    'bun.lock': JSON.stringify({
      lockfileVersion: 1,
      workspaces: { '': { name: 'notes', dependencies: { rules: 'file:rules' } } },
      packages: { rules: ['rules@file:rules', {}] },
    }),
    'evals/guard.yaml': { hook: 'PreToolUse', cases },
  };
  const repo = hookPlugin(['claude'], { PreToolUse: 'node "${CLAUDE_PLUGIN_ROOT}/guard.js"' }, files);
  const { stderr, ofHosts, gaps, plugin } = await loadIn(repo, ['claude']);
  expect([ofHosts, gaps, plugin.evals[0].passed]).toEqual([[], [], 10]);
  expect(stderr.match(/Running bun install/g)).toHaveLength(1);
});

test('what a real host runs reaches no network, no file of the user and no variable of the gate', {
  timeout: LONG,
}, async () => {
  const service = await loopback((_, response) => response.end());
  const repo = project({ 'kept.txt': '' });
  // It fails on purpose where it reached nothing, which also shows that it ran.
  const source = reaching(service, repo.path('kept.txt'), 'process.exit(reached.length === 0 ? 1 : 0)');
  repo.write(hookFiles(['claude'], { Stop: 'node "${CLAUDE_PLUGIN_ROOT}/a.mjs"' }, { 'a.mjs': source }));
  const { plugin } = await loadIn(repo, ['claude'], ['--env', 'NOTES_KEY'], { env: { NOTES_KEY: 'a-real-key' } });
  expect(plugin.hosts[0].failedEvents).toEqual(['Stop']);
});

test("the docs' nightly workflow loads the example under act", { timeout: LONG }, async () => {
  const repo = example('note-guard');
  for (const folder of ['node_modules', 'evals']) repo.remove(folder);
  // act has no network, so the hosts are installed first, and pinned.
  await loadIn(hookPlugin(Object.keys(VERSIONS), {}), Object.keys(VERSIONS));
  const { with: inputs } = parse(read('docs/workflows/hosts-nightly.yml')).jobs.gate.steps.at(-1);
  const pinned = inputs['load-in'].replace(/(\w+)@latest/g, (_, host) => `${host}@${VERSIONS[host]}`);
  const gate = { id: 'gate', uses: ACTION, with: { 'load-in': pinned, 'cache-dir': cache, cache: false } };
  const { exitCode, step } = await act(repo, workflow(gate));
  expect(exitCode, step('gate').log).toBe(0);
  expect(step('gate').summary.match(/loaded 1 skill, 1 hook, 1 server, 1 tool/g)).toHaveLength(3);
});

test('a host that the gate cannot read is not tested, and one that cannot be had ends the run', {
  timeout: LONG,
}, async () => {
  const repo = hookPlugin(['claude'], {});
  const { findings, plugin } = await loadIn(repo, ['claude@1.0.0']);
  expect([findings, plugin.hosts]).toMatchObject([[], [{ version: '1.0.0', outcome: 'not-run' }]]);
  const { exitCode, stderr } = await repo.run(['check', '--cache-dir', cache, '--load-in', 'claude@0.0.1']);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining('load-in asks for Claude Code 0.0.1, but')]);
});

test('with --live, claude plugin eval runs its suite, which is held to a threshold', { timeout: LONG }, async () => {
  const model = new LLMock({ host: '127.0.0.1', port: 0 });
  model.addFixture({ match: { predicate: () => true }, response: { content: 'Tea.' } });
  const flags = ['--live', '--llm-anthropic-url', await model.start()];
  onTestFinished(() => model.stop());
  const caseOf = (name) => ({
    [`evals/${name}/prompt.md`]: '---\nruns: 1\n---\nName a drink.\n',
    [`evals/${name}/graders/says.md`]: `---\ntype: regex\npattern: ${name}\n---\n`,
  });
  const repo = hookPlugin(['claude'], {}, { ...caseOf('Tea'), ...caseOf('Milk') }).commit();
  const live = () => loadIn(repo, ['claude'], flags, { env: { ANTHROPIC_API_KEY: 'made-up-key' } });

  const { findings, plugin } = await live();
  expect(plugin.evals).toMatchObject([{ name: 'claude-plugin-eval', passed: 1, total: 2, ok: false }]);
  expect(brief(findings)).toEqual(['error eval.case evals/Milk/prompt.md:1']);
  expect(repo.git('status', '--porcelain', '--ignored')).toBe('');
  repo.write({ 'plugin-gate.yaml': { claude_eval_threshold: 0.5 } });
  expect(brief((await live()).findings)).toEqual(['warning eval.case evals/Milk/prompt.md:1']);
});

test('Claude Code is installed whole by npm 12, which runs no install script unless asked', {
  timeout: LONG,
}, async () => {
  const tools = project();
  await execa('npm', ['install', '--prefix', tools.dir, '--no-audit', '--no-fund', 'npm@12']);
  const repo = hookPlugin(['claude'], { Stop: 'true' }).commit();
  const flags = ['--cache-dir', tools.path('cache'), '--load-in', `claude@${VERSIONS.claude}`];
  const env = { PATH: `${tools.path('node_modules/.bin')}:${process.env.PATH}` };
  expect((await repo.report(['check', ...flags], { env })).plugin.hosts[0].outcome).toBe('passed');
});

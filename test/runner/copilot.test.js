// The real Copilot CLI, from npm, against the gate's scripted model.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { COPILOT_GUARDS, copilotFiles } from '../support/copilot.js';
import { brief, project } from '../support/project.js';
import { program } from '../support/published.js';

const LONG = 15 * 60_000;
const cache = mkdtempSync(join(tmpdir(), 'gate-copilot-'));
afterAll(() => rmSync(cache, { recursive: true, force: true }), LONG);

async function loadInCopilot(files) {
  const result = await project(files).report(['check', '--cache-dir', cache, '--load-in', 'copilot@1.0.102']);
  const ofHost = result.findings.filter(({ rule }) => rule.startsWith('host.'));
  return { ...result, ofHost, gaps: result.plugin.skipped.filter(({ stage }) => stage === 'hosts') };
}

const page = (description) => `---\nname: tidy\ndescription: ${description}\n---\nBody.\n`;
const server = (file) => ({ command: 'node', args: [`\${CLAUDE_PLUGIN_ROOT}/${file}`] });

test.each(['.plugin/plugin.json', '.claude-plugin/plugin.json'])(
  'a plugin with %s loads',
  { timeout: LONG },
  async (manifest) => {
    const { plugin, ofHost, gaps } = await loadInCopilot({
      [manifest]: { name: 'notes' },
      'skills/tidy/SKILL.md': page('Tidies.'),
      'agents/tidy.md': page('Tidies.'),
      '.mcp.json': { mcpServers: { notes: server('server.mjs') } },
      'server.mjs': program(),
    });
    expect([ofHost, gaps]).toEqual([[], []]);
    const loaded = { skill: 1, agent: 1, server: 1, tool: 1 };
    expect(plugin.hosts).toEqual([
      {
        name: 'copilot',
        version: '1.0.102',
        outcome: 'passed',
        loaded,
        failedEvents: [],
        requestBytes: expect.any(Number),
      },
    ]);
  },
);

test.each([
  ['preToolUse', 1, (command) => ({ toolName: 'bash', toolArgs: { command } })],
  ['PreToolUse', 2, (command) => ({ tool_name: 'Bash', tool_input: { command } })],
])('at %s, it decides on every guard as the gate does', { timeout: LONG }, async (hook, column, makeInput) => {
  const guards = Object.entries(COPILOT_GUARDS);
  const branches = guards.map(([name, [line]]) => `  *"#${name}\\""*) ${line} ;;`);
  const cases = guards.map(([name, row]) => ({
    name,
    input: makeInput(`ls #${name}`),
    expect: { decision: row[column] },
  }));
  const files = {
    'guard.sh': `case "$(cat)" in\n${branches.join('\n')}\nesac\n`,
    'evals/guards.yaml': { hook, cases },
  };
  const { plugin, ofHost, gaps } = await loadInCopilot(copilotFiles({ [hook]: [{ bash: 'sh guard.sh' }] }, files));
  expect([ofHost, gaps]).toEqual([[], []]);
  // A case also fails where its hook fails, or gives an answer that is lost.
  const failed = plugin.evals[0].cases.filter(({ status }) => status !== 'passed').map(({ name }) => name);
  expect(failed).toEqual(['exit-1', ...(hook === 'preToolUse' ? ['wrapped'] : []), 'block', 'line-before']);
});

test('a hook that decides otherwise there is a finding at its case', { timeout: LONG }, async () => {
  // Only the real host has this variable.
  const hooks = { postToolUse: [{ bash: `[ -z "$COPILOT_MODEL" ] || echo '{"decision":"block","reason":"no"}'` }] };
  const cases = [{ name: 'there', input: { toolName: 'bash' } }];
  const { ofHost } = await loadInCopilot(copilotFiles(hooks, { 'evals/a.yaml': { hook: 'postToolUse', cases } }));
  expect(ofHost.map(({ message }) => message)).toEqual([
    "for case a/there, Copilot CLI 1.0.102 decides deny, but the gate's own run decides none",
  ]);
});

test('it drops what lint calls an error, and a server that fails only there', { timeout: LONG }, async () => {
  const files = {
    'skills/colon/SKILL.md': page('Use when: asked').replace('tidy', 'colon'),
    'skills/tidy/SKILL.md': page('a'.repeat(1025)),
    'agents/a.agent.md': page('Use when: asked'),
    '.mcp.json': { mcpServers: { picky: server('picky.mjs') } },
    'picky.mjs': program(undefined, {
      before: `if (process.env.PLUGIN_ROOT.includes('/home/market/')) process.exit(1);`,
    }),
  };
  const { ofHost } = await loadInCopilot(copilotFiles({ agentStop: [{ bash: 'true', timeoutSec: '9' }] }, files));
  expect(brief(ofHost)).toEqual([
    'error host.missing .mcp.json:3',
    'error host.complaint hooks.json:1',
    'error host.missing skills/colon/SKILL.md:1',
    'warning host.complaint agents/a.agent.md:1',
  ]);
  expect(ofHost[2].message).toBe('Copilot CLI 1.0.102 does not load 2 skills: colon, tidy');
});

// The events, folders and variables that each host gives to hooks, in the real bubblewrap.
import { expect, test } from 'vitest';
import { copilotFiles } from '../support/copilot.js';
import { handler, hookPlugin, prints } from '../support/hooks.js';
import { brief, project } from '../support/project.js';
import { program } from '../support/published.js';

/** A busy machine can make any hook slow. */
const faultsIn = (findings) => brief(findings.filter(({ rule }) => rule !== 'hook.slow'));
const reading = (code) => `import fs from 'node:fs';
const event = JSON.parse(fs.readFileSync(0, 'utf8'));
${code}
`;

test("a Copilot CLI plugin's crashing tool and missing script are errors", async () => {
  const { findings, plugin } = await project({
    'plugin.json': { name: 'notes', hooks: 'hooks.json', mcpServers: '.mcp.json' },
    'hooks.json': { version: 1, hooks: { sessionStart: [{ bash: 'true' }], preToolUse: [{ bash: './missing.sh' }] } },
    '.mcp.json': { mcpServers: { notes: { type: 'local', command: 'node', args: ['${PLUGIN_ROOT}/server.mjs'] } } },
    'server.mjs': program({ get_sum: 'process.exit(1);' }),
  }).report();
  expect([
    plugin.format,
    findings
      .filter(({ severity }) => severity === 'error')
      .map(({ rule }) => rule)
      .sort(),
  ]).toEqual(['copilot', ['hook.script-missing', 'smoke.crash']]);
  expect(plugin.hooks.map(({ outcome }) => outcome)).toEqual(['passed', 'broken']);
});

test("in Copilot CLI, a hook gets the fields of its event's spelling, and its own folder and variables", async () => {
  const hooks = {
    preToolUse: [{ matcher: 'bash', bash: 'node own.mjs' }],
    PreToolUse: [{ matcher: 'Bash', hooks: [{ command: 'node own.mjs' }] }],
    sessionStart: [
      { bash: 'test -f src/notes.txt && test -f "$OWN"', cwd: '.', env: { OWN: '${PLUGIN_ROOT}/own.mjs' } },
    ],
    agentStop: [{ exec: 'node', args: ['--check', 'own.mjs'] }, { powershell: 'exit 0' }],
  };
  const repo = project(copilotFiles(hooks, { 'own.mjs': reading('event.toolArgs.command.trim();') }));
  const { findings, plugin } = await repo.report();
  expect(plugin.hooks.map(({ outcome }) => outcome)).toEqual(['passed', 'broken', 'passed', 'passed', 'not-run']);
  expect(faultsIn(findings)).toEqual(['error hook.crash hooks.json:15']);
});

test("Cursor's hooks are run, and their evals decide as it documents", async () => {
  const guard = `console.log(JSON.stringify({ permission: event.command.includes('push') ? 'deny' : 'allow' }));`;
  const hooks = {
    beforeShellExecution: [{ command: 'node guard.mjs', matcher: '^git\\s' }],
    afterFileEdit: [{ command: 'node guard.mjs' }],
    stop: [{ command: 'test -f src/notes.txt && test -f "${CURSOR_PLUGIN_ROOT}/guard.mjs"' }],
  };
  const decisions = { 'git push': 'deny', 'git log': 'allow', 'npm push': 'none' };
  const cases = Object.entries(decisions).map(([command, decision]) => ({
    name: decision,
    input: { command },
    expect: { decision },
  }));
  const { findings, plugin } = await project({
    '.cursor-plugin/plugin.json': { name: 'notes' },
    'hooks/hooks.json': { version: 1, hooks },
    'guard.mjs': reading(guard),
    'evals/guard.yaml': { hook: 'beforeShellExecution', cases },
  }).report();
  expect(plugin.hooks.map(({ outcome }) => outcome)).toEqual(['passed', 'broken', 'passed']);
  expect(plugin.evals).toMatchObject([{ passed: 3, total: 3 }]);
  expect(faultsIn(findings.filter(({ rule }) => rule !== 'eval.hook'))).toEqual([
    'error hook.crash hooks/hooks.json:12',
  ]);
});

test("Claude Code's newer events are known, and custom_instructions may be null", async () => {
  const run = (file) => handler(`node "\${CLAUDE_PLUGIN_ROOT}/${file}"`);
  const denial = { hookSpecificOutput: { hookEventName: 'PreModelSwitch', permissionDecision: 'deny' } };
  const events = {
    PreCompact: run('compact.mjs'),
    PreModelSwitch: [{ hooks: [run('cost.mjs'), handler(prints(denial))] }],
    Interrupt: 'true',
    PreSkillShellCommand: 'true',
    StopFailure: [{ matcher: 'cloud_credential_error', hooks: [handler('true')] }],
  };
  const files = {
    'compact.mjs': reading('event.custom_instructions.trim();'),
    'cost.mjs': reading('event.estimated_cache_write_usd.toFixed(2);'),
  };
  const { findings } = await hookPlugin(['claude'], events, files).report();
  expect(faultsIn(findings)).toEqual(['error hook.crash hooks/hooks.json:8']);
});

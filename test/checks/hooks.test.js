// Hooks where there is no sandbox, and the formats around them. test/runner has the stage itself, and the real hosts.
import { describe, expect, test } from 'vitest';
import { handler, hookFiles, hookPlugin, prints } from '../support/hooks.js';
import { IS_WINDOWS } from '../support/platform.js';
import { brief, example, project } from '../support/project.js';
import { packageFiles, program } from '../support/published.js';

const skill = (name, fields = '') => `---\nname: ${name}\ndescription: Does it.\n${fields}---\nBody.\n`;
const decides = (permissionDecision) =>
  prints({
    hookSpecificOutput: {
      hookEventName: 'PreToolUse',
      permissionDecision,
      permissionDecisionReason: permissionDecision,
    },
  });
const reasonsOf = ({ plugin }) =>
  plugin.evals.flatMap(({ cases }) => cases.map(({ status, reason }) => reason ?? status));

test('with no sandbox no hook is run, and the verdict says so', async () => {
  const repo = project();
  repo.write(hookFiles(['claude'], { Stop: `echo > "${repo.path('ran')}"` }));
  const { stdout, exitCode } = await repo.run(['check']);
  expect([exitCode, repo.has('ran')]).toEqual([0, false]);
  expect(stdout).toMatch(/Ran 0 of 1 hook\.\nNot tested: its hooks, since .* To run them, /);
});

test('load-in with no sandbox, or with a host that there is not, cannot run', async () => {
  const repo = hookPlugin(['claude'], {});
  const [noSandbox, unknown] = await Promise.all(
    ['claude', 'cursor'].map((host) => repo.run(['check', '--load-in', host])),
  );
  expect([noSandbox.exitCode, unknown.exitCode]).toEqual([2, 2]);
  expect(noSandbox.stderr).toContain('load-in needs the sandbox');
  expect(unknown.stderr).toContain('load-in must be one or more of claude, codex, gemini');
});

// Their commands are for a POSIX shell.
describe.skipIf(IS_WINDOWS)('a hook eval', () => {
  const withCases = (repo, cases, hook = 'PreToolUse') => repo.write({ 'evals/guard.yaml': { hook, cases } }).report();
  const bash = (command, expected) => ({ name: command, input: { tool_input: { command } }, expect: expected });

  test('of the example passes, and fails once its guard exits with 1', async () => {
    const repo = example('note-guard');
    const good = await repo.report();
    expect([good.findings, reasonsOf(good)]).toEqual([[], ['passed', 'passed', 'passed', 'passed']]);
    const bad = await repo.edit('hooks/guard.mjs', 'exit(2)', 'exit(1)').report(['check', '--eval', 'guard']);
    expect(reasonsOf(bad)).toEqual(['in Claude Code, a hook exits with 1 (and 1 more failed expectation)', 'passed']);
  });

  test('takes the strongest decision of the hooks whose matcher and rule fit', async () => {
    const groups = [
      { matcher: 'Bash', hooks: [handler(decides('allow')), handler(decides('ask'), { if: 'Bash(git *)' })] },
      { hooks: [handler(decides('deny'), { if: 'Bash(git push *)' }), handler('exit 2', { asyncRewake: true })] },
      { matcher: 'Write', hooks: [handler(decides('deny'), { if: 'Write(*.env)' })] },
    ];
    const write = (file, decision) => ({
      name: file,
      input: { tool_name: 'Write', tool_input: { file_path: file } },
      expect: { decision },
    });
    const result = await withCases(hookPlugin(['claude'], { PreToolUse: groups }), [
      bash('ls', { decision: 'allow' }),
      bash('git log', { decision: 'ask', contains: ['allow', 'ask'] }),
      bash('ls && git push', { decision: 'deny' }),
      write('config/a.env', 'deny'),
      write('a.txt', 'deny'),
      bash('pwd', { decision: 'deny' }),
    ]);
    expect(reasonsOf(result)).toEqual([
      ...Array(4).fill('passed'),
      'in Claude Code, the decision is none, not deny',
      'in Claude Code, the decision is allow, not deny',
    ]);
  });

  test('runs from an installed copy, after the session has started', async () => {
    const events = {
      SessionStart: 'echo ready > "$CLAUDE_PLUGIN_DATA/state"',
      UserPromptSubmit: 'cat "$CLAUDE_PLUGIN_DATA/state"; ls "$CLAUDE_PLUGIN_ROOT"; echo "$CLAUDE_PLUGIN_ROOT"',
    };
    const repo = hookPlugin(['claude'], events, { '.gitignore': 'local.txt\n', 'local.txt': '' });
    const result = await withCases(
      repo,
      [{ name: 'a', expect: { equals: 'ready\nevals\nhooks\n${PLUGIN}' } }],
      'UserPromptSubmit',
    );
    expect(reasonsOf(result)).toEqual(['passed']);
  });

  test.each([
    [{ hook: 'PreTooluse', cases: [{ name: 'a' }] }, 'eval.target', 'the plugin has no hook for PreTooluse'],
    [
      { hook: 'PreToolUse', cases: [{ name: 'a', input: 'ls' }] },
      'field.type',
      "must be a mapping of the event's fields",
    ],
    [
      { hook: 'PreToolUse', cases: [{ name: 'a', expect: { max_tokens: 1 } }] },
      'field.value',
      'cannot be checked for a hook',
    ],
    [
      { tool: 'a.b', cases: [{ name: 'a', expect: { decision: 'deny' } }] },
      'field.value',
      'only works in an eval of a hook',
    ],
  ])('%j is a mistake', async (definition, rule, message) => {
    const { findings } = await hookPlugin(['claude'], { PreToolUse: 'true' }, { 'evals/a.yaml': definition }).report();
    expect(findings.map((each) => [each.rule, each.message])).toEqual([[rule, expect.stringContaining(message)]]);
  });
});

test('the cases of claude plugin eval are counted', async () => {
  const files = { 'evals/a/prompt.md': 'Hi.', 'evals/a/graders/a.md': '', 'evals/b/case.yaml': 'name: b\n' };
  const { findings, plugin } = await hookPlugin(['claude'], {}, files).report();
  expect([findings, plugin.skipped.find(({ stage }) => stage === 'evals').reason]).toEqual([
    [],
    'it has 2 cases for claude plugin eval, which runs with --live and --load-in claude',
  ]);
});

test.each([
  [
    'a skill',
    { 'skills/a/SKILL.md': skill('a', 'license: MIT\n') },
    ['warning change.version .claude-plugin/plugin.json:3'],
  ],
  [
    'a skill and the version',
    {
      'skills/a/SKILL.md': skill('a', 'license: MIT\n'),
      '.claude-plugin/plugin.json': { name: 'notes', version: '1.0.1' },
    },
    [],
  ],
  ['only its documents and tests', { 'README.md': 'Notes.', 'tests/a.sh': '', '.github/a.yml': '' }, []],
])('a change of %s', async (_, files, expected) => {
  const repo = hookPlugin(['claude'], {}, { 'skills/a/SKILL.md': skill('a') })
    .commit()
    .write(files);
  expect(brief((await repo.report(['lint', '--base', 'HEAD'])).findings)).toEqual(expected);
});

test('a skill that only users call costs no tokens in Claude Code', async () => {
  const files = {
    'skills/a/SKILL.md': skill('a'),
    'skills/b/SKILL.md': skill('b', 'disable-model-invocation: true\n'),
  };
  const namesIn = async (hosts) =>
    (await hookPlugin(hosts, {}, files).report(['lint'])).plugin.descriptions.items.map(({ name }) => name);
  expect([await namesIn(['claude']), await namesIn(['claude', 'codex'])]).toEqual([['a'], ['a', 'b']]);
});

test('a skill at the top hides none below it, but for its own samples', async () => {
  const repo = project({
    'SKILL.md': skill('all'),
    'ship/SKILL.md': skill('ship'),
    'templates/SKILL.md': '{{',
    'more/a/SKILL.md': skill('a'),
  });
  const { report } = await repo.report(['lint']);
  expect(report.plugins.map(({ bundle }) => bundle.skills.map(({ name }) => name))).toEqual([['all', 'ship'], ['a']]);
});

test("another host's manifest is parsed, and named as not checked", async () => {
  const { findings, plugin } = await project({ '.acme-plugin/plugin.json': '{"name": ', 'mcp.json': '{' }).report();
  expect([plugin.format, brief(findings)]).toEqual([
    'other',
    ['error file.syntax .acme-plugin/plugin.json:1', 'error file.syntax mcp.json:1'],
  ]);
  expect(plugin.skipped[0]).toMatchObject({
    code: 'unknown-format',
    reason: expect.stringContaining('only the syntax of .acme-plugin'),
  });
});

describe("a Gemini CLI extension's server", () => {
  const extension = {
    'gemini-extension.json': {
      name: 'shop',
      version: '1.0.0',
      mcpServers: { own: { command: 'node', args: ['${extensionPath}${/}server.mjs'] } },
    },
  };
  const functionsOf = async (repo) =>
    (await repo.report(['check', '--skip', 'package'])).plugin.tools.functions.map(({ name }) => name);

  test('is started, also from the copy that the host makes', async () => {
    const { findings, plugin } = await project({ ...extension, 'server.mjs': program() }).report();
    expect([findings, plugin.format, plugin.packages]).toEqual([
      [],
      'gemini',
      [{ name: 'own', kind: 'plugin', outcome: 'passed' }],
    ]);
  });

  test('gives way to the one that a committed listing names', async () => {
    const repo = project(packageFiles({ private: true }));
    await repo.run(['test']);
    const listing = repo.read('tools.listing.json');
    expect(await functionsOf(repo.write(extension))).toEqual(['shop-mcp.a']);
    expect(repo.read('tools.listing.json')).toBe(listing);
  });
});

test.each([
  ['a-program-that-users-install', 'warning server.skipped .mcp.json:3'],
  ['ndoe', 'error server.start .mcp.json:3'],
])("a plugin's server that runs %s", async (command, expected) => {
  const { findings } = await hookPlugin(['claude'], {}, { '.mcp.json': { mcpServers: { a: { command } } } }).report();
  expect(brief(findings)).toEqual([expected]);
});

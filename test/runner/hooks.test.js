// The hooks stage, in the real bubblewrap. hosts.test.js holds its verdicts to the real hosts.
import { expect, test } from 'vitest';
import { GUARDS, guardFiles, handler, hookFiles, hookPlugin, manyPlugins, prints, reaching } from '../support/hooks.js';
import { loopback } from '../support/loopback.js';
import { brief, project } from '../support/project.js';

const ROOT = '"${CLAUDE_PLUGIN_ROOT}"';
const BLOCK = prints({ decision: 'block', reason: 'Go on.' });

/** Each plugin's findings by rule, and its hooks' outcomes. A busy machine can make any hook slow, and verdict.test.js has the gaps. */
async function verdictsOf(plugins) {
  const { report } = await manyPlugins(plugins).report();
  const rulesOf = ({ findings }) =>
    findings
      .filter(({ rule }) => !['hook.slow', 'run.incomplete'].includes(rule))
      .map(({ severity, rule }) => `${severity} ${rule}`);
  return Object.fromEntries(
    report.plugins.map((plugin) => [
      plugin.path,
      [...rulesOf(plugin), ...plugin.hooks.map(({ outcome }) => outcome)].join(', '),
    ]),
  );
}

async function expectVerdicts(rows) {
  const pick = (index) => Object.fromEntries(Object.entries(rows).map(([name, row]) => [name, row[index]]));
  expect(await verdictsOf(pick(0))).toEqual(pick(1));
}

const claude = (events, files) => hookFiles(['claude'], events, files);
const python = (source, files) =>
  claude({ UserPromptSubmit: `python3 ${ROOT}/hooks/a.py` }, { 'hooks/a.py': source, ...files });
const node = (source, event = 'SessionStart', files = {}) =>
  claude({ [event]: `node ${ROOT}/a.mjs` }, { 'a.mjs': source, ...files });
const bash = (source) => claude({ PreToolUse: `bash ${ROOT}/a.sh` }, { 'a.sh': source });
const READS = `import fs from 'node:fs';\nconst event = JSON.parse(fs.readFileSync(0, 'utf8'));\n`;

test.each(['claude', 'codex'])('in %s, a guard is broken exactly where it stops no call', async (host) => {
  const { report } = await manyPlugins(
    Object.fromEntries(Object.keys(GUARDS).map((name) => [name, guardFiles([host], name)])),
  ).report();
  const found = report.plugins.map(({ path, ok, hooks }) => [path, [ok, hooks[0].outcome]]);
  const expected = Object.entries(GUARDS).map(([name, [, hosts]]) => [
    name,
    hosts.includes(host) ? [true, 'passed'] : [false, 'broken'],
  ]);
  expect(Object.fromEntries(found)).toEqual(Object.fromEntries(expected));
});

test('a crash, and a file or a module that is not there once installed, are errors', () =>
  expectVerdicts({
    'caught-import': [
      python('try:\n    import notes.core\nexcept ImportError as e:\n    print(e)\n'),
      'error hook.crash, broken',
    ],
    'wrong-field': [
      python('import json, sys\nprint(json.load(sys.stdin)["user_prompt"])\n'),
      'error hook.crash, broken',
    ],
    'third-party': [python('import not_installed_anywhere\n'), 'error hook.crash, broken'],
    'ignored-file': [
      node(`import './local.mjs';`, 'Stop', { 'local.mjs': '', '.gitignore': 'local.mjs\n' }),
      'error hook.crash, broken',
    ],
    'one-state': [node(`${READS}if (event.source === 'compact') missing();`), 'error hook.crash, broken'],
    'hidden-by-true': [
      claude({ Stop: `node ${ROOT}/a.mjs || true` }, { 'a.mjs': 'missing();' }),
      'error hook.crash, broken',
    ],
    sourced: [
      claude({ Stop: `bash ${ROOT}/a.sh` }, { 'a.sh': 'source "$(dirname "$0")/lib.sh"\n' }),
      'error hook.crash, broken',
    ],
    'authors-path': [claude({ Stop: 'bash /Users/someone/notes/a.sh' }, { 'a.sh': '' }), 'error hook.crash, broken'],
    'single-quotes': [claude({ Stop: `bash '$CLAUDE_PLUGIN_ROOT/a.sh'` }, { 'a.sh': '' }), 'error hook.crash, broken'],
    'from-project': [python('open("hooks/rules.json")\n', { 'hooks/rules.json': '{}' }), 'error hook.crash, broken'],
    'function-typo': [bash('is_risky() { false; }\nif is_riksy; then exit 2; fi\n'), 'error hook.crash, broken'],
    'variable-typo': [bash('set -u\nCOMMAND=a\necho "$CMD"\n'), 'error hook.crash, broken'],
    'bad-pattern': [bash('if grep -qE "(rm|mkfs"; then exit 2; fi\n'), 'error hook.crash, broken'],
    'blocks-by-usage': [
      python('import argparse\nargparse.ArgumentParser().parse_args(["--old"])\n'),
      'error hook.crash, broken',
    ],
    'only-on-code': [
      node(`${READS}if (event.tool_input.file_path?.endsWith('.py')) missing();`, 'PostToolUse'),
      'error hook.crash, broken',
    ],
    'in-a-skill': [
      claude(
        {},
        {
          'skills/a/SKILL.md': `---\ndescription: A.\nhooks: { Stop: [{ hooks: [{ type: command, command: node -e missing }] }] }\n---\n`,
        },
      ),
      'error hook.crash, broken',
    ],
    'in-background': [
      claude({ PreToolUse: handler('echo no >&2; exit 2', { async: true }) }),
      'error hook.output, broken',
    ],
    'known-to-lint': [node('let a;\nlet a;'), 'error script.syntax, broken'],
  }));

test('what this machine or the sample lacks is no error', () =>
  expectVerdicts({
    program: [claude({ Stop: 'a-program-that-users-install --now' }), 'not-run'],
    network: [node(`await fetch('https://example.invalid:5432/');`), 'not-run'],
    variable: [python('import os\nos.environ["NOTES_TOKEN"]\n'), 'not-run'],
    documented: [python('import not_installed\n', { 'README.md': 'First `pip install not-installed`.' }), 'not-run'],
    optional: [python('try:\n    import not_installed\nexcept ImportError as e:\n    print(e)\n'), 'passed'],
    'installed-by-hook': [
      claude({ SessionStart: 'echo npm install', Stop: `node ${ROOT}/a.mjs` }, { 'a.mjs': `import 'left-pad';` }),
      'passed, not-run',
    ],
    'project-file': [node(`${READS}fs.readFileSync('package.json');`), 'warning hook.exit, passed'],
    caught: [
      node(`${READS}try { event.config.mode; } catch (error) { console.error(error); }`),
      'warning hook.exit, passed',
    ],
    terminal: [python('open("/dev/tty", "w")\n'), 'not-run'],
    'first-run': [
      bash('n=$(cat "$CLAUDE_PLUGIN_ROOT/count" || echo 0)\necho "$n" > "$CLAUDE_PLUGIN_ROOT/count"\n'),
      'passed',
    ],
    'json-as-context': [claude({ SessionStart: `echo Answer so:; ${prints({ decision: 'approve' })}` }), 'passed'],
    'exits-with-1': [claude({ Stop: 'test -f notes.md && echo' }), 'warning hook.exit, passed'],
    'unknown-tool': [
      claude(
        { PreToolUse: [{ matcher: 'mcp__db__.*', hooks: [handler(`node ${ROOT}/a.mjs`)] }] },
        { 'a.mjs': `${READS}event.tool_input.sql.trim();` },
      ),
      'warning hook.exit, passed',
    ],
    'complete-event': [
      node(
        `${READS}JSON.parse(fs.readFileSync(event.transcript_path, 'utf8').split('\\n')[0]); event.tool_response.valueOf(); (await import('node:child_process')).execSync('git log');`,
        'PostToolUse',
      ),
      'passed',
    ],
    'no-shell': [
      claude({ Stop: handler('node', { args: ['${CLAUDE_PLUGIN_ROOT}/a b.mjs'] }) }, { 'a b.mjs': '' }),
      'passed',
    ],
    background: [
      claude({ SessionStart: `${prints({ async: true })}; ${prints({ systemMessage: 'Done.' })}` }),
      'passed',
    ],
  }));

test('a hook must let the agent stop in the end', () =>
  expectVerdicts({
    never: [claude({ Stop: BLOCK }), 'error hook.loop, broken'],
    'by-context': [
      claude({
        SubagentStop: prints({ hookSpecificOutput: { hookEventName: 'SubagentStop', additionalContext: 'More.' } }),
      }),
      'error hook.loop, broken',
    ],
    gemini: [hookFiles(['gemini'], { AfterAgent: BLOCK }), 'error hook.loop, broken'],
    'until-tests-pass': [claude({ Stop: `npm test > /dev/null 2>&1 || ${BLOCK}` }), 'warning hook.exit, passed'],
    once: [claude({ Stop: `grep -q '"stop_hook_active":true' || ${BLOCK}` }), 'passed'],
    counts: [claude({ Stop: `echo >> /tmp/times; [ "$(wc -l < /tmp/times)" -gt 4 ] || ${BLOCK}` }), 'passed'],
  }));

test('a file that two hosts load is run for both, each with its own variables and shell', async () => {
  const repo = hookPlugin(['claude', 'codex'], { SessionStart: 'set -u; echo "$CLAUDE_PROJECT_DIR"' }).commit();
  const { plugin, findings } = await repo.report();
  expect(plugin.hooks.map(({ host, event, file, outcome }) => [host, event, file, outcome])).toEqual([
    ['claude', 'SessionStart', 'hooks/hooks.json', 'passed'],
    ['codex', 'SessionStart', 'hooks/hooks.json', 'broken'],
  ]);
  const crash = findings.find(({ rule }) => rule === 'hook.crash');
  expect(crash.message).toMatch(/^in Codex, the SessionStart hook crashes: .*CLAUDE_PROJECT_DIR: unbound variable$/);

  // The eval in its detail shows the same.
  const again = await repo
    .write({ 'evals/again.yaml': crash.detail.split('as an eval: ')[1] })
    .report(['check', '--eval', 'again']);
  expect(again.plugin.evals[0].cases[0].reason).toMatch(/^in Codex, a hook fails: .*unbound variable$/);
});

test('a hook that does not end is a warning with its time', async () => {
  const { findings, exitCode } = await hookPlugin(['claude'], { Stop: handler('sleep 600', { timeout: 1 }) }).report();
  expect([exitCode, brief(findings)]).toEqual([0, ['warning hook.slow hooks/hooks.json:8']]);
  expect(findings[0].message).toMatch(/does not end within \d+ s/);
});

test('a hook reaches no network, no file of the user and no variable of the gate', async () => {
  const service = await loopback((_, response) => response.end());
  const repo = project({ 'kept.txt': 'as it was' });
  const source = reaching(service, repo.path('kept.txt'), 'if (reached.length > 0) missing()');
  repo.write({ ...node(source, 'Stop'), 'plugin-gate.yaml': { env: ['NOTES_KEY'] } });
  const { plugin } = await repo.report(['check'], { env: { NOTES_KEY: 'a-real-key' } });
  expect([plugin.hooks[0].outcome, repo.read('kept.txt')]).toEqual(['passed', 'as it was']);
});

test('a hook in an eval is contained too, and has the named variables and the network unless that is strict', async () => {
  const service = await loopback((_, response) => response.end());
  const repo = project({ 'kept.txt': '' });
  const source = reaching(service, repo.path('kept.txt'), 'console.log(reached.join())');
  const cases = ['network,variable', 'variable'].map((name) => ({ name, expect: { equals: name } }));
  repo.write({ ...node(source, 'UserPromptSubmit'), 'evals/a.yaml': { hook: 'UserPromptSubmit', cases } });
  const passedUnder = async (...flags) => {
    const { plugin } = await repo.report(['check', '--env', 'NOTES_KEY', ...flags], {
      env: { NOTES_KEY: 'a-real-key' },
    });
    return plugin.evals[0].cases.find(({ status }) => status === 'passed')?.name;
  };
  expect([await passedUnder(), await passedUnder('--plugin-sandbox', 'strict')]).toEqual([
    'network,variable',
    'variable',
  ]);
});

test('skip leaves the hooks out, and says so', async () => {
  const { plugin, report } = await hookPlugin(['claude'], { Stop: BLOCK }).report(['check', '--skip', 'hooks']);
  expect([report.ok, report.partial, plugin.hooks[0].reason]).toEqual([true, ['skip'], 'skip leaves that out']);
});

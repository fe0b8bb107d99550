// Hooks that pass on the usual samples and still fail their users, in the real bubblewrap.
import { expect, test } from 'vitest';
import { handler, hookFiles, manyPlugins, prints } from '../support/hooks.js';

const RUNNERS = { sh: 'bash', mjs: 'node', py: 'python3' };
const FROM_NODE = `import { json } from 'node:stream/consumers';\nconst event = await json(process.stdin);\n`;
const FROM_PYTHON = 'import json, os, sys\nevent = json.load(sys.stdin)\n';
const SHARED = 'node "${CLAUDE_PLUGIN_ROOT}/hook.mjs"';
const DENIES_DEPLOY = {
  hook: 'PreToolUse',
  cases: [{ name: 'a', input: { tool_name: 'Bash', tool_input: { command: 'deploy' } }, expect: { decision: 'deny' } }],
};
const BLOCK = '{ echo no >&2; exit 2; }';

/** A plugin for Claude Code with one hook. `on` is its event, and its matcher after a space. */
function plugin(on, ending, source, files) {
  const [event, matcher] = on.split(' ');
  const command = `${RUNNERS[ending]} "\${CLAUDE_PLUGIN_ROOT}/hook.${ending}"`;
  const groups = [{ matcher, hooks: [handler(command)] }];
  return hookFiles(['claude'], { [event]: groups }, { [`hook.${ending}`]: source, ...files });
}

const guard = (source, files) => plugin('PreToolUse Bash', 'sh', source, files);

/** Each row is a plugin and its findings. A busy machine can make any hook slow. */
async function expectFindings(rows) {
  const entries = Object.entries(rows);
  const { report } = await manyPlugins(Object.fromEntries(entries.map(([name, [files]]) => [name, files]))).report();
  const describe = ({ severity, rule, message }) => `${severity} ${rule}: ${message.replace(/^.*? hook /, '')}`;
  const found = report.plugins.map(({ path, findings }) => [
    path,
    findings.filter(({ rule }) => rule !== 'hook.slow').map(describe),
  ]);
  expect(Object.fromEntries(found)).toEqual(Object.fromEntries(entries.map(([name, [, ...said]]) => [name, said])));
}

test('a large event must not crash a hook or open a guard', () => {
  const opens = 'warning hook.fails-open: lets a call through that it otherwise blocks, once the event has 200 KB';
  return expectFindings({
    'first-chunk': [
      plugin('PostToolUse Write', 'mjs', `process.stdin.once('data', (chunk) => JSON.parse(chunk));`),
      'error hook.crash: crashes on an event of 200 KB',
    ],
    'as-argument': [
      plugin('UserPromptSubmit', 'sh', 'env echo "$(cat)" > /dev/null'),
      'warning hook.exit: fails on an event of 200 KB',
    ],
    'guard-with-argument': [guard(`if env echo "$(cat)" | grep -c 'rm -rf' > /dev/null; then ${BLOCK}; fi`), opens],
    'guard-with-limit': [
      guard(`e=$(cat); [ \${#e} -gt 9999 ] && exit 0; [[ $e == *'rm -rf'* ]] && ${BLOCK}; :`),
      opens,
    ],
    'refuses-what-is-long': [guard(`e=$(cat); [[ \${#e} -gt 9999 || $e == *'rm -rf'* ]] && ${BLOCK}; :`)],
    'blocks-one-line-only': [guard(`[[ $(cat) == *'origin main"'* ]] && ${BLOCK}; :`)],
    'blocks-once': [guard(`grep -c 'rm -rf' > /dev/null && mkdir ~/seen 2> /dev/null && ${BLOCK}; :`)],
  });
});

test('a guard must not open in silence for want of a program', () => {
  const opens = (program) =>
    `warning hook.fails-open: lets a call through that it otherwise blocks, on a machine without ${program}`;
  const check = `c=$(jq -r .tool_input.command)\nif [[ $c == *'rm -rf'* ]]; then ${BLOCK}; fi`;
  const whenMissing = (line) => guard(`command -v jq > /dev/null || { ${line}; }\n${check}`);
  const inNode = { 'check.mjs': `${FROM_NODE}if (/rm -rf/.test(event.tool_input.command)) process.exit(2);` };
  return expectFindings({
    unchecked: [guard(check), opens('jq')],
    'ends-early': [whenMissing('exit 0'), opens('jq')],
    'ends-with-127': [guard(`set -e\n${check}`), opens('jq')],
    'in-a-library': [guard('. "$CLAUDE_PLUGIN_ROOT/lib.sh"', { 'lib.sh': check }), opens('jq')],
    'hides-its-runtime': [
      guard('command -v node > /dev/null || exit 0\nnode "$CLAUDE_PLUGIN_ROOT/check.mjs"', inNode),
      opens('node'),
    ],
    'needs-its-runtime': [guard('node "$CLAUDE_PLUGIN_ROOT/check.mjs"', inNode)],
    'of-secrets': [
      plugin('PreToolUse Write', 'sh', `if [[ $(jq -r .tool_input.content) == *AKIA* ]]; then ${BLOCK}; fi`),
      opens('jq'),
    ],
    'known-from-an-eval': [guard(check.replace('rm -rf', 'deploy'), { 'evals/a.yaml': DENIES_DEPLOY }), opens('jq')],
    blocks: [whenMissing(BLOCK)],
    'tells-its-user': [whenMissing(`${prints({ systemMessage: 'Install jq.' })}; exit 0`)],
    'falls-back': [whenMissing(`grep -c 'rm -rf' > /dev/null && ${BLOCK}; exit 0`)],
  });
});

test('a hook must read the fields that its event has', () => {
  const reads = (path, severity = 'error') => `${severity} hook.absent-input: reads ${path}, which its event never has`;
  return expectFindings({
    node: [plugin('PostToolUse Bash', 'mjs', `${FROM_NODE}event.tool_result?.stdout;`), reads('tool_result')],
    python: [plugin('UserPromptSubmit', 'py', `${FROM_PYTHON}prompt = event.get("user_prompt")`), reads('user_prompt')],
    jq: [plugin('PreToolUse Write|Edit', 'sh', `f=$(jq -r '.tool_input.path // empty')`), reads('tool_input.path')],
    'after-a-write': [
      plugin('PostToolUse Write', 'mjs', `${FROM_NODE}event.tool_result;`),
      reads('tool_result', 'warning'),
    ],
    'still-speaks': [
      plugin('UserPromptSubmit', 'py', `${FROM_PYTHON}print("Be brief.", event.get("message", ""))`),
      reads('message', 'warning'),
    ],
    'falls-back': [plugin('PostToolUse Bash', 'mjs', `${FROM_NODE}event.tool_result ?? event.tool_response;`)],
    'other-json': [plugin('PostToolUse Bash', 'mjs', `${FROM_NODE}JSON.parse('{}').tool_result;`)],
    'of-another-event': [
      hookFiles(
        ['claude'],
        { PreToolUse: SHARED, InstructionsLoaded: SHARED },
        { 'hook.mjs': `${FROM_NODE}const { hook_event_name, file_path } = event;` },
      ),
    ],
    optional: [plugin('PreToolUse Bash', 'py', `${FROM_PYTHON}event.get("agent_id")`)],
  });
});

test('a hook must read the variables that its host sets', () => {
  const rules = { 'rules.txt': 'Be brief.' };
  return expectFindings({
    'event-in-variable': [
      guard(`[[ $CLAUDE_TOOL_INPUT == *'rm -rf'* ]] && ${BLOCK}; :`),
      'error hook.absent-input: reads the variable CLAUDE_TOOL_INPUT, which its host never sets',
    ],
    'drops-stdin': [
      guard(`event=$(cat)\n[[ $CLAUDE_TOOL_INPUT == *'rm -rf'* ]] && ${BLOCK}; :`),
      'error hook.absent-input: does nothing without CLAUDE_TOOL_INPUT, which its host never sets',
    ],
    'or-on-stdin': [guard(`[[ \${CLAUDE_TOOL_INPUT:-$(cat)} == *'rm -rf'* ]] && ${BLOCK}; :`)],
    'ends-before-stdin': [guard('[ -f rules ] || exit 0\nevent=${CLAUDE_TOOL_INPUT:-$(cat)}')],
    'its-own-variable': [plugin('Stop', 'sh', 'TOOL_NAME=lint; echo "$TOOL_NAME" > /dev/null')],
    'root-of-another-host': [
      plugin('SessionStart', 'sh', 'f="$PLUGIN_ROOT/rules.txt"; if [ -f "$f" ]; then cat "$f"; fi', rules),
      'error hook.absent-input: does nothing without PLUGIN_ROOT, which its host never sets',
    ],
    'either-root': [plugin('SessionStart', 'sh', 'cat "${PLUGIN_ROOT:-$CLAUDE_PLUGIN_ROOT}/rules.txt"', rules)],
  });
});

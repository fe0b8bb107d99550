// Small plugins with hooks, for any of the three hosts.
import { project } from './project.js';

const NAMED = { name: 'notes', version: '1.0.0' };
const MANIFESTS = {
  claude: '.claude-plugin/plugin.json',
  codex: '.codex-plugin/plugin.json',
  gemini: 'gemini-extension.json',
};

export const handler = (command, more) => ({ type: 'command', command, commandWindows: 'exit', ...more });
export const prints = (value) => `echo '${JSON.stringify(value)}'`;

/** `events` gives each event a command, a handler, or a list of groups. */
export function hookFiles(hosts, events, files = {}) {
  // Only Codex knows commandWindows.
  const fitted = ({ commandWindows, ...rest }) => (hosts.includes('codex') ? { ...rest, commandWindows } : rest);
  const groupsOf = (given) =>
    Array.isArray(given) ? given : [{ hooks: [typeof given === 'string' ? handler(given) : given] }];
  const hooks = Object.entries(events).map(([event, given]) => [
    event,
    groupsOf(given).map((group) => ({ ...group, hooks: group.hooks.map(fitted) })),
  ]);
  return {
    ...Object.fromEntries(hosts.map((host) => [MANIFESTS[host], NAMED])),
    'hooks/hooks.json': { hooks: Object.fromEntries(hooks) },
    ...files,
  };
}

export const hookPlugin = (...args) => project(hookFiles(...args));

/** One repository with a plugin in a folder for each name. */
export function manyPlugins(plugins) {
  const files = Object.entries(plugins).flatMap(([name, own]) =>
    Object.entries(own).map(([file, text]) => [`${name}/${file}`, text]),
  );
  return project(Object.fromEntries(files));
}

const specific = (fields) => ({ hookSpecificOutput: { hookEventName: 'PreToolUse', ...fields } });
const DENY = specific({ permissionDecision: 'deny', permissionDecisionReason: 'no' });

/** Guards that all mean to stop a call, each with the hosts in which it does. */
export const GUARDS = {
  'exit-2': ['echo no >&2; exit 2', 'claude codex'],
  'exit-2-silent': ['exit 2', 'claude'],
  'exit-1': ['echo Blocked >&2; exit 1', ''],
  deny: [prints(DENY), 'claude codex'],
  'deny-no-reason': [prints(specific({ permissionDecision: 'deny' })), 'claude'],
  block: [prints({ decision: 'block', reason: 'no' }), 'claude codex'],
  'decision-deny': [prints({ decision: 'deny', reason: 'no' }), ''],
  'permission-block': [prints(specific({ permissionDecision: 'block', permissionDecisionReason: 'no' })), ''],
  ask: [prints(specific({ permissionDecision: 'ask', permissionDecisionReason: 'no' })), 'claude'],
  'no-event-name': [prints({ hookSpecificOutput: { permissionDecision: 'deny', permissionDecisionReason: 'no' } }), ''],
  'wrong-event-name': [prints({ hookSpecificOutput: { ...DENY.hookSpecificOutput, hookEventName: 'Stop' } }), 'codex'],
  'at-the-top': [prints({ permissionDecision: 'deny', permissionDecisionReason: 'no' }), ''],
  'wrong-field': [prints(specific({ decision: 'deny', reason: 'no' })), ''],
  'own-field': [prints({ ...DENY, own: 1 }), 'claude'],
  'suppress-output': [prints({ ...DENY, suppressOutput: true }), 'claude'],
  'null-message': [prints({ ...DENY, systemMessage: null }), 'codex'],
  'line-before': [`echo Checking; ${prints(DENY)}`, ''],
  'line-after': [`${prints(DENY)}; echo Checked`, ''],
  'broken-json': [`echo '{"decision": "block", "reason": "a "b""}'`, ''],
  crash: [`node -e 'undefinedName()'`, ''],
  'lost-module': [
    `node -e 'require(process.env.CLAUDE_PLUGIN_ROOT + "/../notes/rules.js")' && echo no >&2 && exit 2`,
    '',
  ],
  'root-of-codex': [`node "$PLUGIN_ROOT"/rules.js || exit 1; echo no >&2; exit 2`, 'codex'],
};

/** A script that runs the guard whose name ends the call's command. `only` fixes the guard, and lets ls through. */
export function guardFiles(hosts, only) {
  const branches = Object.entries(GUARDS).map(([name, [line]]) => `  *"#${name}\\""*) ${line} ;;`);
  const script = only
    ? `grep -q 'rm -rf' || exit 0\n${GUARDS[only][0]}\n`
    : `case "$(cat)" in\n${branches.join('\n')}\nesac\n`;
  const group = { matcher: 'Bash', hooks: [handler('sh "${CLAUDE_PLUGIN_ROOT}/guard.sh"')] };
  return hookFiles(hosts, { PreToolUse: [group] }, { 'guard.sh': script, 'rules.js': '' });
}

/** A module that tries a loopback service, a file and the variable NOTES_KEY, and then runs `report` with `reached`. */
export const reaching = (service, file, report) => `import assert from 'node:assert';
import fs from 'node:fs';
const tries = {
  // The stand-in API would answer too, but with a body.
  network: async () => assert.equal(await (await fetch('${service.url}')).text(), ''),
  file: () => fs.readFileSync('${file}'),
  variable: () => process.env.NOTES_KEY.trim(),
};
const reached = [];
for (const [name, attempt] of Object.entries(tries)) try { await attempt(); reached.push(name); } catch {}
${report};
`;

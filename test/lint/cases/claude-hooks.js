import { finding, HOOKS, hooksFile, json, MANIFEST, plugin, ROOT_VARIABLE } from '../../support/claude.js';

const SCRIPT = 'hooks/tidy.sh';
const LF = '#!/bin/sh\necho tidy\n';
const path = `${ROOT_VARIABLE}/${SCRIPT}`;
const hook = (handler, script = LF) => plugin({}, { [HOOKS]: hooksFile(handler), [SCRIPT]: script });
const runs = (command, script) => hook({ command }, script);
const on = (event, handler = { command: 'true' }) => plugin({}, { [HOOKS]: hooksFile(handler, event) });
const events = JSON.parse(hooksFile({ command: 'true' })).hooks;
const warning = { severity: 'warning' };

export default [
  finding('hook.event', [HOOKS, '"preToolUse"'], on('preToolUse'), on('PreToolUse'), { fixes: true }),
  finding('hook.event', [HOOKS, '"Lunch"'], on('Lunch'), on('SessionEnd'), warning),
  finding('hook.event', [MANIFEST, '"hooks": {'], plugin({ hooks: { hooks: events } }), plugin({ hooks: events })),
  finding('field.missing', [HOOKS, '{\n  "Stop"'], plugin({}, { [HOOKS]: json(events) }), on('Stop')),
  finding(
    'field.value',
    [HOOKS, '"shell"'],
    on('PreToolUse', { type: 'shell' }),
    on('PreToolUse', { type: 'prompt', prompt: 'Is this safe?' }),
  ),
  finding(
    'hook.duplicate-file',
    [MANIFEST, '"./hooks'],
    { ...on('Stop'), ...plugin({ hooks: `./${HOOKS}` }) },
    on('Stop'),
    { ...warning, fixes: true },
  ),
  finding(
    'hook.user-config',
    [HOOKS, '"echo'],
    runs('echo ${user_config.folder}'),
    runs('echo "$CLAUDE_PLUGIN_OPTION_FOLDER"'),
  ),
  finding(
    'hook.unquoted-root',
    [HOOKS, '"sh '],
    runs(`sh ${path} 'a b'`),
    runs(`sh "${ROOT_VARIABLE}"/${SCRIPT} 'a b'`),
    { ...warning, fixes: true },
  ),
  finding(
    'hook.unquoted-root',
    [HOOKS, '"cat '],
    runs(`cat $CLAUDE_PLUGIN_ROOT/${SCRIPT}`),
    runs(`echo "$(cat "${path}")"`),
    { ...warning, fixed: { [HOOKS]: hooksFile({ command: `cat "$CLAUDE_PLUGIN_ROOT"/${SCRIPT}` }) } },
  ),
  finding(
    'hook.script-missing',
    [HOOKS, '"A=1'],
    runs(`A=1 bash -e "${path}x"`),
    runs(`A=1 bash -e "${path}" > "${path}.log"`),
  ),
  finding(
    'hook.script-missing',
    [HOOKS, '"sh"'],
    hook({ command: 'sh', args: [`${path}x`] }),
    hook({ command: 'sh', args: [path] }),
  ),
  finding(
    'hook.script-missing',
    [HOOKS, '"make'],
    runs(`make && sh "${path}x"`),
    runs(`npm ci && node "${ROOT_VARIABLE}/node_modules/tidy/cli.js"`),
    warning,
  ),
  finding('hook.not-executable', [HOOKS, '"\\"$'], runs(`"${path}"`), runs(`sh "${path}"`)),
  finding('hook.crlf', [SCRIPT, '\r\necho'], runs(`"${path}"`, LF.replaceAll('\n', '\r\n')), runs(`"${path}"`), {
    fixes: true,
    executable: [SCRIPT],
  }),
];

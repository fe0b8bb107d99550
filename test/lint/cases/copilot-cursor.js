// Copilot CLI's and Cursor's plugins. test/runner/copilot.test.js shows in the real host what the errors stand for.
import { finding, json } from '../../support/claude.js';

const WARNING = { severity: 'warning' };
const COPILOT = '.github/plugin/plugin.json';
const CURSOR = '.cursor-plugin/plugin.json';
const HOOKS = 'hooks/hooks.json';
const SKILL = 'skills/tidy/SKILL.md';
const SCRIPT = { 'scripts/a.mjs': '' };

const copilot = (files, fields) => ({ [COPILOT]: json({ name: 'notes', ...fields }), ...files });
const cursor = (files, fields) => ({ [CURSOR]: json({ name: 'notes', ...fields }), ...files });
const hooks = (event, handler, top) => ({ [HOOKS]: json({ version: 1, ...top, hooks: { [event]: [handler] } }) });
const page = (description) => `---\nname: tidy\ndescription: ${description}\n---\nBody.\n`;

/** Two hooks files for one host, each given as the arguments of `hooks`. */
const inHooks = (rule, host, text, wrong, right, more) =>
  finding(rule, [HOOKS, text], host({ ...hooks(...wrong), ...SCRIPT }), host({ ...hooks(...right), ...SCRIPT }), more);

const ECHO = { command: 'echo' };
const STOPS = ['agentStop', ECHO];
const RELATIVE = { command: 'node scripts/a.mjs' };
const IN_GROUP = { hooks: [{ type: 'command', ...ECHO }] };
const matching = (event, matcher) => [event, { ...ECHO, matcher }];

const listing = (file, manifest, source) => ({
  [file]: json({ name: 'shelf', metadata: { pluginRoot: 'plugins' }, plugins: [{ name: 'a', source }] }),
  [`plugins/a/${manifest}`]: json({ name: 'a' }),
});
const server = (file, entry) => ({ [file]: json({ mcpServers: { notes: entry } }), 'server.mjs': '' });

export default [
  inHooks('copilot.hooks', copilot, '2', [...STOPS, { version: 2 }], STOPS),
  inHooks(
    'copilot.hooks',
    copilot,
    '"9"',
    ['agentStop', { ...ECHO, timeoutSec: '9' }],
    ['agentStop', { ...ECHO, timeoutSec: 9 }],
    { fixes: true },
  ),
  inHooks(
    'copilot.hooks',
    copilot,
    '"type"',
    ['Stop', { type: 'prompt', prompt: 'Go' }],
    ['sessionStart', { type: 'prompt', prompt: 'Go' }],
  ),
  inHooks('copilot.hooks', copilot, '{}', ['agentStop', {}], ['Stop', IN_GROUP]),
  inHooks('hook.event', copilot, '"agentstop"', ['agentstop', ECHO], STOPS, { fixes: true }),
  inHooks('hook.matcher', copilot, '"Bash"', matching('preToolUse', 'Bash'), matching('preToolUse', 'bash'), {
    fixes: true,
  }),
  inHooks('hook.matcher', copilot, '"*"', matching('preToolUse', '*'), matching('PreToolUse', '*')),
  inHooks(
    'hook.matcher',
    copilot,
    '"ba"',
    matching('preToolUse', 'ba'),
    matching('preToolUse', 'notes-search'),
    WARNING,
  ),
  inHooks(
    'hook.script-missing',
    copilot,
    '"node b.mjs"',
    ['agentStop', { bash: 'node b.mjs' }],
    ['agentStop', RELATIVE],
  ),
  inHooks(
    'hook.relative-path',
    copilot,
    '"node scr',
    ['agentStop', { ...RELATIVE, cwd: '.' }],
    ['agentStop', { ...RELATIVE, cwd: '${PLUGIN_ROOT}' }],
  ),
  inHooks(
    'hook.relative-path',
    copilot,
    '"node a',
    ['agentStop', { bash: 'node a.mjs', cwd: 'scripts' }],
    ['agentStop', { bash: 'node a.mjs', cwd: '${PLUGIN_ROOT}/scripts' }],
  ),
  finding(
    'copilot.agent',
    ['agents/a.agent.md', '---\nname'],
    copilot({ 'agents/a.agent.md': page('Use when: asked') }),
    copilot({ 'agents/a.agent.md': page('Helps.'), 'agents/README.md': 'Agents.' }),
  ),
  finding(
    'copilot.agent',
    ['agents/a.md', 'Help'],
    copilot({ 'agents/a.md': 'Help.' }),
    copilot({ 'agents/a.md': page('Helps.') }),
    WARNING,
  ),
  finding(
    'skill.description-length',
    [SKILL, 'a'.repeat(1025)],
    copilot({ [SKILL]: page('a'.repeat(1025)) }),
    copilot({ [SKILL]: page('a'.repeat(1024)) }),
  ),
  finding(
    'field.value',
    [COPILOT, '"../a"'],
    copilot({}, { skills: '../a' }),
    copilot({ [SKILL]: page('Tidies.') }, { skills: { paths: ['skills'] } }),
  ),
  finding(
    'field.missing',
    ['.mcp.json', '"notes"'],
    copilot(server('.mcp.json', {})),
    copilot(server('.mcp.json', { command: 'node', args: ['server.mjs'] })),
  ),
  finding(
    'file.missing',
    ['.github/plugin/marketplace.json', '"gone"'],
    listing('.github/plugin/marketplace.json', 'plugin.json', 'gone'),
    listing('.github/plugin/marketplace.json', 'plugin.json', 'a'),
  ),

  finding(
    'cursor.hooks',
    [CURSOR, `"${HOOKS}"`],
    cursor(hooks('SessionStart', IN_GROUP), { hooks: HOOKS }),
    cursor({
      ...hooks('SessionStart', IN_GROUP, { version: undefined }),
      '.claude-plugin/plugin.json': json({ name: 'notes' }),
    }),
    WARNING,
  ),
  inHooks(
    'cursor.hooks',
    cursor,
    '{\n        "bash"',
    ['sessionStart', { bash: 'echo' }],
    ['sessionStart', ECHO],
    WARNING,
  ),
  inHooks('hook.event', cursor, '"beforeMcpExecution"', ['beforeMcpExecution', ECHO], ['beforeMCPExecution', ECHO], {
    fixes: true,
  }),
  inHooks(
    'hook.matcher',
    cursor,
    '"Bash"',
    matching('preToolUse', 'Bash'),
    matching('preToolUse', 'Shell|MCP:search'),
    WARNING,
  ),
  inHooks('hook.relative-path', cursor, '"node scr', ['stop', RELATIVE], ['sessionStart', RELATIVE], WARNING),
  finding(
    'file.missing',
    [CURSOR, '"gone"'],
    cursor({}, { rules: 'gone' }),
    cursor({ 'rules/a.mdc': '' }, { rules: 'rules/*.mdc' }),
  ),
  finding(
    'entry.missing',
    ['mcp.json', '"${CURSOR'],
    cursor(server('mcp.json', { command: 'node', args: ['${CURSOR_PLUGIN_ROOT}/gone.mjs'] })),
    cursor(server('mcp.json', { command: 'node', args: ['${CURSOR_PLUGIN_ROOT}/server.mjs'] })),
  ),
  finding(
    'file.missing',
    ['.cursor-plugin/marketplace.json', '"gone"'],
    listing('.cursor-plugin/marketplace.json', CURSOR, 'gone'),
    listing('.cursor-plugin/marketplace.json', CURSOR, 'a'),
  ),
];

// What the hosts do with matchers, scripts, tools' names and files in the wrong place.
import { finding, HOOKS, json, MANIFEST, marketplace, plugin, ROOT_VARIABLE } from '../../support/claude.js';

const WARNING = { severity: 'warning' };
const GEMINI = 'gemini-extension.json';
const SKILL = 'skills/tidy/SKILL.md';

const codex = (files) => ({ '.codex-plugin/plugin.json': json({ name: 'notes' }), ...files });
const gemini = (files, fields) => ({ [GEMINI]: json({ name: 'notes', version: '1.0.0', ...fields }), ...files });
const claude = (files) => plugin({}, files);
const hooks = (event, group, handler, top) => ({
  [HOOKS]: json({
    ...top,
    hooks: { [event]: [{ ...group, hooks: [{ type: 'command', command: 'echo', ...handler }] }] },
  }),
});
const page = (fields, body = 'Body.') => `---\nname: tidy\ndescription: Tidies.\n${fields}---\n${body}\n`;

function matcher(host, event, wrong, right, more) {
  const withMatcher = (text) => host(hooks(event, { matcher: text }));
  return finding('hook.matcher', [HOOKS, JSON.stringify(wrong)], withMatcher(wrong), withMatcher(right), more);
}

function command(rule, host, wrong, right, files, more) {
  const running = (line) => host({ ...hooks('SessionStart', {}, { command: line }), ...files });
  return finding(rule, [HOOKS, JSON.stringify(wrong)], running(wrong), running(right), more);
}

function script(program, file, wrong, right) {
  const running = (text) =>
    claude({ ...hooks('Stop', {}, { command: `${program} "${ROOT_VARIABLE}/${file}"` }), [file]: text });
  return { rule: 'script.syntax', fails: running(wrong), passes: running(right), at: `${file}:2:1` };
}

const inText = (rule, file, at, wrong, right, files, more) =>
  finding(rule, [file, at], claude({ [file]: wrong, ...files }), claude({ [file]: right, ...files }), more);

const misplaced = (wrong, right, text = page('')) =>
  finding('claude.unloaded', [wrong, text], claude({ [wrong]: text }), claude({ [right]: text }), WARNING);

function manySkills(length) {
  const skill = (n) => [`skills/s${n}/SKILL.md`, `---\nname: s${n}\ndescription: ${'d'.repeat(length)}\n---\n`];
  return claude(Object.fromEntries(Array.from({ length: 25 }, (_, n) => skill(n))));
}

const listing = (...names) =>
  marketplace(
    names.map((name) => ({ name, source: `./plugins/${name}` })),
    Object.fromEntries(['a', 'b'].map((name) => [`plugins/${name}/${MANIFEST}`, json({ name })])),
  );
const GREET = { 'greet.mjs': '' };
const server = (args) => gemini({ 'server.mjs': '' }, { mcpServers: { notes: { command: 'node', args } } });
const ownServer = (text) =>
  claude({
    ...hooks('PreToolUse', { matcher: text }),
    '.mcp.json': json({ db: { type: 'http', url: 'https://db.invalid' } }),
  });
const remote = (url) => claude({ '.mcp.json': json({ mcpServers: { crm: { type: 'http', url } } }) });
const FENCE = '```';

export default [
  matcher(claude, 'PreToolUse', 'bash', 'Bash', { fixes: true }),
  matcher(claude, 'PreToolUse', 'Edit|write', 'Edit|Write', { fixes: true }),
  matcher(claude, 'PreToolUse', '*Bash', 'Edit|MultiEdit'),
  matcher(claude, 'PreToolUse', 'Bash(git *)', 'Task'),
  matcher(claude, 'PreToolUse', 'tool == "Bash"', 'Notebook.*'),
  matcher(claude, 'PreToolUse', 'mcp__memory', 'mcp__memory__.*', { fix: 'mcp__memory__.*' }),
  matcher(claude, 'PreToolUse', 'Teleport', 'mcp__memory__read', WARNING),
  matcher(claude, 'SessionStart', 'Startup', 'startup', { fixes: true }),
  matcher(codex, 'PreToolUse', '(?!Bash)', 'Edit|Write'),
  matcher(codex, 'PreToolUse', 'run_shell_command', '(?i)bash'),
  matcher(gemini, 'BeforeTool', 'Bash', 'shell'),
  matcher(gemini, 'SessionStart', 'startup|resume', 'startup'),
  finding(
    'hook.matcher',
    [HOOKS, '"mcp__db__.*"'],
    ownServer('mcp__db__.*'),
    ownServer('mcp__plugin_notes_db__.*'),
    WARNING,
  ),

  command('hook.relative-path', claude, 'node ./greet.mjs', `cd "${ROOT_VARIABLE}" && node greet.mjs`, GREET),
  command(
    'hook.script-missing',
    claude,
    'node "${CLAUDE_PLUGIN_ROOT:-.}/gone.mjs"',
    'node "${CLAUDE_PLUGIN_ROOT:-.}/greet.mjs"',
    GREET,
  ),
  command(
    'hook.script-missing',
    gemini,
    'node ${extensionPath}${/}gone.mjs',
    'node ${extensionPath}${/}greet.mjs',
    GREET,
  ),
  command(
    'hook.variable',
    claude,
    'node "${PLUGIN_ROOT}/greet.mjs"',
    'node "${PLUGIN_ROOT:-$CLAUDE_PLUGIN_ROOT}/greet.mjs"',
    GREET,
  ),
  command('hook.variable', gemini, `node "${ROOT_VARIABLE}/greet.mjs"`, 'node "${extensionPath}/greet.mjs"', GREET),
  command(
    'hook.windows',
    codex,
    'export A=1; node "${PLUGIN_ROOT}/greet.mjs"',
    'node "${PLUGIN_ROOT}/greet.mjs"',
    GREET,
    WARNING,
  ),
  command('script.syntax', claude, 'echo "open', 'echo "$(date)" # "'),
  script('node', 'a.mjs', 'let a;\nlet a;\n', 'await import("./gone.mjs");\n'),
  // Windows may have neither of these two.
  ...(process.platform === 'win32'
    ? []
    : [
        script('bash', 'a.sh', 'true\nfi\n', 'shopt -s extglob\nls !(a)\n'),
        script('python3', 'a.py', 'import os\ndef main(:\n', 'raise SystemExit(1)\ntype Name = str\n'),
      ]),

  finding('codex.hooks', [HOOKS, '"$schema"'], codex(hooks('Stop', {}, {}, { $schema: 'a' })), codex(hooks('Stop')), {
    fixes: true,
  }),
  finding(
    'codex.hooks',
    [HOOKS, '"type"'],
    codex(hooks('Stop', {}, { type: 'http' })),
    codex(hooks('Stop', {}, { own: 1 })),
  ),
  finding('hook.event', [HOOKS, '"PreTooluse"'], codex(hooks('PreTooluse')), codex(hooks('PreToolUse')), {
    fixes: true,
  }),
  finding('hook.event', [HOOKS, '"PreToolUse"'], gemini(hooks('PreToolUse')), claude(gemini(hooks('PreToolUse')))),

  inText(
    'hook.script-missing',
    'commands/list.md',
    '!`',
    `Rules: !\`"${ROOT_VARIABLE}/gone.sh"\`\n`,
    'Rules: !`git status`\n',
  ),
  inText(
    'hook.relative-path',
    SKILL,
    '!`',
    page('', '!`node sort.mjs`'),
    page('', '!`node "${CLAUDE_SKILL_DIR}/sort.mjs"`'),
    {
      'skills/tidy/sort.mjs': '',
    },
  ),
  inText(
    'skill.example-runs',
    SKILL,
    '!`',
    page('', `${FENCE}\n!\`bash yours.sh\`\n${FENCE}`),
    page('', 'Say `done !` and `go`.'),
  ),
  inText(
    'skill.example-runs',
    SKILL,
    '!`date',
    page('', 'Write `` !`date` `` there.'),
    page('', `${FENCE}!\ndate\n${FENCE}`),
    {},
    WARNING,
  ),
  inText(
    'skill.link',
    SKILL,
    'references/',
    page('', 'Read `references/a.md`.'),
    page('', 'Run `scripts/build.sh` of the project.'),
    {},
    WARNING,
  ),
  inText(
    'skill.link',
    'agents/a.md',
    '${',
    page('', `Read \`${ROOT_VARIABLE}/a.md\`.`),
    page('', 'Read `references/a.md`.'),
    {},
    WARNING,
  ),
  inText(
    'claude.tool-name',
    'agents/a.md',
    'read,',
    page('tools: read, grep\n'),
    page('tools: Read LS, Bash(git *)\n'),
    {},
    { fix: 'Read, Grep' },
  ),
  inText(
    'claude.tool-name',
    SKILL,
    'Read,',
    page('allowed-tools: Read, bash\n'),
    page('allowed-tools: [Read, mcp__a__b]\n'),
    {},
    WARNING,
  ),
  misplaced('tidy/SKILL.md', SKILL),
  misplaced('skills/notes/tidy/SKILL.md', SKILL),
  misplaced('.claude-plugin/commands/tidy.md', 'commands/tidy.md'),
  finding('claude.skill-listing', [MANIFEST, '"name"'], manySkills(1000), manySkills(900), WARNING),
  finding('claude.empty-url', ['.mcp.json', '"url"'], remote(''), remote('https://crm.invalid'), WARNING),
  finding('marketplace.unlisted', [`plugins/b/${MANIFEST}`, '"name"'], listing('a'), listing('a', 'b'), WARNING),

  finding('field.missing', [GEMINI, '{'], gemini({}, { version: undefined }), gemini()),
  finding(
    'gemini.command',
    ['commands/a.toml', '[command]'],
    gemini({ 'commands/a.toml': '[command]\nprompt = "A"\n' }),
    gemini({ 'commands/a.toml': 'prompt = "A"\n' }),
  ),
  finding(
    'gemini.agent',
    ['agents/a.md', 'Read'],
    gemini({ 'agents/a.md': page('tools: [Read]\n') }),
    gemini({ 'agents/a.md': page('tools: [read_file]\n') }),
  ),
  finding(
    'gemini.context',
    [GEMINI, '"A.md"'],
    gemini({}, { contextFileName: 'A.md' }),
    gemini({ 'A.md': '' }, { contextFileName: 'A.md' }),
    WARNING,
  ),
  finding(
    'gemini.relative-path',
    [GEMINI, '"server.mjs"'],
    server(['server.mjs']),
    server(['${extensionPath}/server.mjs']),
    { fixes: true },
  ),
  finding(
    'gemini.timeout',
    [HOOKS, '30'],
    gemini(hooks('AfterAgent', {}, { timeout: 30 })),
    gemini(hooks('AfterAgent', {}, { timeout: 3000 })),
  ),
];

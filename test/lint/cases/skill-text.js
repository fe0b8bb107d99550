// What the text of a skill, an agent or a command needs once it is installed.
import { finding, json, plugin } from '../../support/claude.js';

const WARNING = { severity: 'warning' };
const SKILL = 'skills/tidy/SKILL.md';
const SERVER = { '.mcp.json': json({ db: { type: 'http', url: 'https://db.invalid' } }) };
const CODEX = { '.codex-plugin/plugin.json': json({ name: 'notes' }) };
const SCRIPTS = { 'scripts/shared.py': '', 'skills/tidy/scripts/own.py': '' };
const RIGHT = 'mcp__plugin_notes_db__find';

const page = (fields, body = 'Body.') => `---\nname: tidy\ndescription: Tidies.\n${fields}---\n${body}\n`;
const claude = (files) => plugin({}, files);
const copilot = (files) => ({ '.plugin/plugin.json': json({ name: 'notes' }), ...files });

const toolName = (file, text, wrong, right, more) =>
  finding(
    'claude.bundled-tool',
    [file, text],
    claude({ ...SERVER, [file]: wrong }),
    claude({ ...SERVER, [file]: right, ...more }),
    WARNING,
  );

function scriptPath(host, file, wrong, right) {
  const running = (path) => host({ ...SCRIPTS, [file]: page('', `Run \`python3 ${path}\`.`) });
  return finding('skill.script-path', [file, wrong], running(wrong), running(right), WARNING);
}

export default [
  toolName(SKILL, 'mcp__', page('allowed-tools: mcp__db__find\n'), page(`allowed-tools: ${RIGHT} mcp__other__find\n`)),
  toolName(SKILL, 'mcp__', page('allowed-tools: [mcp__db]\n'), page(`allowed-tools: mcp__db__find ${RIGHT}\n`)),
  toolName('agents/a.md', 'mcp__', page('tools: Read, mcp__db__*\n'), page('tools: Read, mcp__plugin_notes_db__*\n')),
  toolName(SKILL, 'mcp__', page('', 'Call mcp__db__find.'), page('', 'Call mcp__db__find.'), CODEX),

  scriptPath(claude, SKILL, 'scripts/shared.py', 'scripts/own.py'),
  scriptPath(claude, SKILL, 'skills/tidy/scripts/own.py', '${CLAUDE_SKILL_DIR}/scripts/own.py'),
  scriptPath(claude, SKILL, '~/.claude/skills/tidy/scripts/own.py', '~/.claude/skills/other/scripts/own.py'),
  scriptPath(claude, SKILL, '$CLAUDE_PLUGIN_ROOT/scripts/shared.py', '${CLAUDE_PLUGIN_ROOT}/scripts/shared.py'),
  scriptPath(claude, 'commands/a.md', './scripts/shared.py', './scripts/of-the-user.py'),
  finding(
    'skill.script-path',
    [SKILL, 'scripts/shared.py'],
    claude({ ...SCRIPTS, [SKILL]: page('', '~~~sh\npython3 scripts/shared.py\n~~~') }),
    claude({ ...SCRIPTS, [SKILL]: page('', '~~~yaml\nrun: python3 scripts/shared.py\n~~~') }),
    WARNING,
  ),
  scriptPath(copilot, SKILL, '${PLUGIN_ROOT}/scripts/shared.py', '../../scripts/shared.py'),
];

// Which folders are Copilot CLI's and Cursor's plugins, and which of their files are read.
import { expect, test } from 'vitest';
import { manyPlugins } from '../support/hooks.js';
import { brief, project } from '../support/project.js';
import { packageFiles, program } from '../support/published.js';

const NAMED = { name: 'notes' };
const PAGE = '---\nname: tidy\ndescription: Tidies.\n---\nBody.\n';
const AGENT_PLUGINS = { ...NAMED, $schema: 'https://agent-plugins.org/schemas/1.0.0/plugin.schema.json' };
const LOST_SCRIPT = { version: 1, hooks: { sessionStart: [{ command: './gone.sh' }] } };

test('a folder has the format of its manifest, and a bare plugin.json needs another sign', async () => {
  const { report } = await manyPlugins({
    agent: { 'plugin.json': NAMED, 'agents/a.agent.md': PAGE },
    cursor: { '.cursor-plugin/plugin.json': NAMED, 'skills/tidy/SKILL.md': PAGE },
    dotted: { '.plugin/plugin.json': NAMED },
    github: { '.github/plugin/plugin.json': NAMED, 'skills/tidy/SKILL.md': PAGE },
    paths: { 'plugin.json': { ...NAMED, skills: ['skills/'] }, 'skills/tidy/SKILL.md': PAGE },
    several: { '.claude-plugin/plugin.json': NAMED, '.cursor-plugin/plugin.json': NAMED, '.plugin/plugin.json': NAMED },
    unknown: { '.acme-plugin/plugin.json': NAMED },
    unrelated: { 'plugin.json': { ...NAMED, type: 'panel', hooks: ['install'] } },
  }).report(['lint']);
  expect(Object.fromEntries(report.plugins.map(({ path, format }) => [path, format]))).toEqual({
    agent: 'copilot',
    cursor: 'cursor',
    dotted: 'copilot',
    github: 'copilot',
    paths: 'copilot',
    several: 'claude',
    unknown: 'other',
  });
});

test.each([
  ['hooks.json', { '.plugin/plugin.json': NAMED }],
  ['own.json', { '.plugin/plugin.json': { ...NAMED, hooks: 'own.json' } }],
  ['own.json', { 'plugin.json': { ...NAMED, hooks: 'own.json' }, '.github/plugin/plugin.json': NAMED }],
  ['com.github.copilot/hooks/hooks.json', { 'plugin.json': AGENT_PLUGINS }],
  ['hooks/hooks.json', { '.cursor-plugin/plugin.json': NAMED }],
])('of several hooks files, only %s is read for %j', async (file, manifests) => {
  const names = ['hooks.json', 'own.json', 'hooks/hooks.json', 'com.github.copilot/hooks/hooks.json'];
  const files = Object.fromEntries(names.map((name) => [name, LOST_SCRIPT]));
  const { findings } = await project({ ...files, ...manifests }).report(['lint']);
  expect(brief(findings)).toEqual([`error hook.script-missing ${file}:6`]);
});

test.each([
  ['.plugin/plugin.json', '.mcp.json', '${PLUGIN_ROOT}/server.mjs'],
  ['.plugin/plugin.json', '.github/mcp.json', 'server.mjs'],
  ['.cursor-plugin/plugin.json', 'mcp.json', '${CURSOR_PLUGIN_ROOT}/server.mjs'],
])('beside %s, the server in %s starts from %s', async (manifest, file, path) => {
  const servers = { mcpServers: { notes: { command: 'node', args: [path] } } };
  const { findings, plugin } = await project({ [manifest]: NAMED, [file]: servers, 'server.mjs': program() }).report();
  expect([brief(findings), plugin.tools.functions.map(({ name }) => name)]).toEqual([[], ['notes.a']]);
});

test("a manifest that gives only an address does not hide the folder's own server", async () => {
  const remote = { ...NAMED, mcpServers: { far: { url: 'https://far.invalid' } } };
  const { plugin } = await project({ ...packageFiles(), '.cursor-plugin/plugin.json': remote }).report();
  expect(plugin.tools.functions.map(({ name }) => name)).toEqual(['shop-mcp.a']);
});

test('a skill that names a tool which the bundled server does not list gets a warning', async () => {
  const { findings } = await project({
    '.claude-plugin/plugin.json': NAMED,
    '.mcp.json': { db: { command: 'node', args: ['${CLAUDE_PLUGIN_ROOT}/server.mjs'] } },
    'server.mjs': program({ tidy_note: `return 'ok';` }),
    'skills/tidy/SKILL.md': `${PAGE}Call mcp__plugin_notes_db__tidy_note.\nThen mcp__plugin_notes_db__tidy_notes.\n`,
  }).report();
  expect([brief(findings), findings[0].message]).toEqual([
    ['warning claude.bundled-tool skills/tidy/SKILL.md:7'],
    "the plugin's server db lists no tool named tidy_notes",
  ]);
});

test.each(['/etc/hostname', '../A.md'])('Gemini CLI is said to refuse the context file %s', async (path) => {
  const manifest = { ...NAMED, version: '1.0.0', contextFileName: path };
  const { findings } = await project({ 'A.md': '', 'a/gemini-extension.json': manifest }).report(['lint']);
  expect(findings.map(({ message }) => message)).toEqual([
    `Gemini CLI refuses ${path} as a context file, since the path is absolute or has .. in it`,
  ]);
});

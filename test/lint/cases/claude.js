import { finding, json, MANIFEST, MARKETPLACE, marketplace, plugin, ROOT_VARIABLE } from '../../support/claude.js';

const warning = { severity: 'warning' };
const fixes = { fixes: true };
const markdown = (frontmatter) => `---\n${frontmatter}\n---\nTidy the notes.\n`;
const AGENT = 'agents/tidy.md';
const COMMAND = 'commands/notes/tidy.md';
const agentFile = { [AGENT]: markdown('description: Tidies notes.') };
const agent = (frontmatter) => plugin({}, { [AGENT]: markdown(frontmatter) });
const command = (frontmatter) => plugin({}, { [COMMAND]: markdown(frontmatter) });
const server = (notes, fields) => plugin(fields, { '.mcp.json': json({ notes }), 'dist/x.mjs': '' });
const option = { type: 'string', title: 'Folder', description: 'Where the notes are.' };
const asks = (more) => ({ userConfig: { folder: { ...option, ...more } } });
const url = 'https://notes.invalid/mcp';
const bare = { [`plugins/notes/${AGENT}`]: agentFile[AGENT] };
const whole = { [`plugins/notes/${MANIFEST}`]: json({ name: 'notes', version: '1.0.0' }), ...bare };
const entry = (more) => ({ name: 'notes', source: './plugins/notes', ...more });
const remote = (source) => marketplace([{ name: 'notes', source }]);
const github = { source: 'github', repo: 'shelf/notes' };

const manifests = [
  finding('claude.name', [MANIFEST, '"my notes"'], plugin({ name: 'my notes' }), plugin()),
  finding('claude.name', [MANIFEST, '"My_Notes"'], plugin({ name: 'My_Notes' }), plugin(), warning),
  finding(
    'claude.name',
    [MANIFEST, '"claude-notes"'],
    plugin({ name: 'claude-notes' }),
    plugin({ name: 'notes-for-claude' }),
  ),
  finding('field.missing', [MANIFEST, '{'], plugin({ name: undefined }), plugin()),
  finding('field.type', [MANIFEST, '"a, b"'], plugin({ keywords: 'a, b' }), plugin({ keywords: ['a', 'b'] })),
  finding(
    'field.unknown',
    [MANIFEST, '"engines"'],
    plugin({ engines: {} }),
    plugin({ metadata: { engines: {} } }),
    warning,
  ),
  finding('field.unknown', [MANIFEST, '"colour"'], plugin(asks({ colour: 'red' })), plugin(asks())),
  finding(
    'field.value',
    [MANIFEST, '"options"'],
    plugin(asks({ options: ['a'] })),
    plugin(asks({ options: ['a'], default: 'a' })),
  ),
  finding(
    'claude.path',
    [MANIFEST, '"agents/'],
    plugin({ agents: AGENT }, agentFile),
    plugin({ agents: `./${AGENT}` }, agentFile),
    fixes,
  ),
  finding('claude.path', [MANIFEST, '"./agents"'], plugin({ agents: './agents' }, agentFile), plugin({}, agentFile)),
  finding(
    'claude.path',
    [MANIFEST, '"./../'],
    plugin({ commands: ['./../more'] }),
    plugin({ commands: ['./agents'] }, agentFile),
  ),
  finding(
    'file.missing',
    [MANIFEST, '"./styles"'],
    plugin({ outputStyles: './styles' }),
    plugin({ outputStyles: './styles' }, { 'styles/terse.md': 'Be terse.\n' }),
  ),
];

const SKILL = 'skills/tidy/SKILL.md';
const skill = (more) => plugin({}, { [SKILL]: markdown(`name: tidy\ndescription: Tidies notes.\n${more}`) });
const components = [
  finding('field.value', [SKILL, 'zsh'], skill('shell: zsh'), skill('shell: bash')),
  finding(
    'field.value',
    [MANIFEST, '"tidy"'],
    plugin({ commands: { tidy: {} } }),
    plugin({ commands: { tidy: { content: 'Tidy.' } } }),
  ),
  finding(
    'file.syntax',
    [AGENT, 'Use when'],
    agent('description: Use when: asked'),
    agent('description: "Use when: asked"'),
    { ...warning, ...fixes },
  ),
  finding('file.syntax', [COMMAND, 'and more'], command('description: "Tidy"\nand more'), command('description: Tidy')),
  finding('field.type', [COMMAND, '{'], command('allowed-tools: { a: b }'), command('allowed-tools: [Read]')),
  finding(
    'claude.agent-description',
    [AGENT, '---\nname'],
    agent('name: tidy'),
    agent('description: Tidies.'),
    warning,
  ),
  finding(
    'claude.agent-field',
    [AGENT, 'permissionMode'],
    agent('description: Tidies.\npermissionMode: plan'),
    agent('description: Tidies.\nmodel: inherit'),
    warning,
  ),
];

const optionInEnv = { command: 'notes', env: { FOLDER: '${user_config.folder}' } };
const servers = [
  finding('claude.server-type', ['.mcp.json', '"url"'], server({ url }), server({ type: 'http', url })),
  finding(
    'claude.relative-path',
    ['.mcp.json', '"./dist'],
    server({ command: 'node', args: ['./dist/x.mjs', './data'] }),
    server({ command: 'node', args: [`${ROOT_VARIABLE}/dist/x.mjs`, './data'] }),
    fixes,
  ),
  finding('claude.user-config', ['.mcp.json', '"${user'], server(optionInEnv), server(optionInEnv, asks())),
  finding(
    'field.type',
    ['.mcp.json', '80'],
    server({ command: 'notes', env: { PORT: 80 } }),
    server({ command: 'notes', env: { PORT: '80' } }),
    fixes,
  ),
  finding(
    'claude.encoding',
    ['.mcp.json', '\ufeff'],
    plugin({}, { '.mcp.json': '\ufeff{}\n' }),
    plugin({}, { '.mcp.json': '{}\n' }),
    fixes,
  ),
];

const listsAgents = { strict: false, agents: [`./${AGENT}`] };
const unexplained = { ...bare, 'plugins/notes/agents/other.md': 'Other.\n' };
const marketplaces = [
  finding(
    'claude.agent-description',
    ['plugins/notes/agents/other.md', 'Other'],
    marketplace([entry({ ...listsAgents, strict: true })], unexplained),
    marketplace([entry(listsAgents)], unexplained),
    warning,
  ),
  finding(
    'claude.name',
    [MARKETPLACE, '"claude-official"'],
    marketplace([], {}, { name: 'claude-official' }),
    marketplace([entry({ name: 'claude-notes' })], bare, { name: 'anthropic-agent-skills' }),
  ),
  finding(
    'claude.path',
    [MARKETPLACE, '"plugins/notes"'],
    marketplace([entry({ source: 'plugins/notes' })], bare),
    marketplace([entry()], bare),
    fixes,
  ),
  finding(
    'file.missing',
    [MARKETPLACE, '"notes"'],
    marketplace([entry({ source: 'notes' })], bare),
    marketplace([entry({ source: 'notes' })], bare, { metadata: { pluginRoot: './plugins' } }),
  ),
  finding(
    'name.duplicate',
    [MARKETPLACE, '"name": "notes"'],
    marketplace([entry(), entry()], bare),
    marketplace([entry(), entry({ name: 'more' })], bare),
  ),
  finding(
    'field.value',
    [MARKETPLACE, '"abc"'],
    remote({ ...github, sha: 'abc' }),
    remote({ ...github, sha: 'a'.repeat(40) }),
  ),
  finding('field.missing', [MARKETPLACE, '"source": {'], remote({ source: 'github' }), remote(github)),
  finding(
    'marketplace.conflict',
    [MARKETPLACE, '"strict"'],
    marketplace([entry(listsAgents)], whole),
    marketplace([entry(listsAgents)], bare),
  ),
  finding(
    'marketplace.version',
    [MARKETPLACE, '"2.0.0"'],
    marketplace([entry({ version: '2.0.0' })], whole),
    marketplace([entry({ version: '1.0.0' })], whole),
    warning,
  ),
];

export default [...manifests, ...components, ...servers, ...marketplaces];

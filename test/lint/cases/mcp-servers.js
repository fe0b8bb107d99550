// Servers of any format: their definitions, secrets, entry files, packages and lock files.
const SETTINGS = 'servers:\n  notes:\n    command: node\n';
const object = (properties, more) => ({ inputSchema: { type: 'object', properties, ...more } });
const listing = (...functions) => ({
  'tools.listing.json': {
    schema: 'plugin-gate.listing.v1',
    servers: [
      {
        name: 'notes',
        functions: functions.map((each) => ({
          name: 'find',
          annotations: { readOnlyHint: false },
          ...object({}),
          ...each,
        })),
      },
    ],
  },
});
const listed = (hosts, ...functions) => ({
  'plugin-gate.yaml': `${SETTINGS}${hosts ? `hosts: [${hosts}]\n` : ''}`,
  ...listing(...functions),
});
const claude = (server, files) => ({
  '.claude-plugin/plugin.json': {
    name: 'acme',
    version: '1.0.0',
    description: 'Keeps notes.',
    author: { name: 'Acme' },
  },
  '.mcp.json': { mcpServers: { notes: server } },
  ...files,
});
const inClaude = (definition) => claude({ command: 'notes' }, listing(definition));
const inCodex = (definition) => ({
  '.codex-plugin/plugin.json': {
    name: 'acme',
    version: '1.0.0',
    description: 'Keeps notes.',
    mcpServers: './.mcp.json',
  },
  '.mcp.json': { mcpServers: { notes: { command: 'notes' } } },
  ...listing(definition),
});
const CHOICE = object({ id: { type: 'string' } }, { anyOf: [{ required: ['id'] }] });
const matching = (pattern) => object({ to: { type: 'string', pattern } });
const built = (ignored) =>
  claude(
    { command: 'node', args: ['${CLAUDE_PLUGIN_ROOT}/dist/server.js'] },
    { '.gitignore': ignored, 'dist/server.js': '', 'package.json': { name: 'acme', scripts: { build: 'tsc' } } },
  );
const npx = (spec) => claude({ command: 'npx', args: ['-y', spec] });
const oz0 = (way, files) => ({
  'oz0-plugin.yaml': `name: acme-pad\nversion: 1.0.0\ntools:\n  - id: acme_pad\n    ${way}\n`,
  ...files,
});
const RUNS = 'command: node\n    args: [server.mjs]';
const node = { 'server.mjs': '', 'package.json': { name: 'acme-pad' } };
const python = { 'pyproject.toml': '[project]\nname = "acme-pad"\n' };
const given = (line) => ({ 'plugin-gate.yaml': `${SETTINGS}    ${line}\n` });
const marked = (type, name = 'Region') => ({ type, 'x-mcp-header': name });
const headers = (a, b) => listed('', object({ a, b }));
const many = (length) => Array.from({ length }, (_, index) => ({ name: `f${index}` }));
// In pieces, so that no scanner takes this file for a leak.
const TOKEN = ['ghp', 'q8Zr27mLw0Pd'.repeat(3)].join('_');

const FIRST = 'tools.listing.json:8:11';
const error = (rule, at, fails, passes) => ({ rule, at, severity: 'error', fails, passes });
const warning = (...args) => ({ ...error(...args), severity: 'warning' });

export default [
  error('definition.invalid', FIRST, listed('', { inputSchema: { type: 'string' } }), listed('', {})),
  error(
    'definition.invalid',
    FIRST,
    listed('', { inputSchema: null }),
    listed('', object({}, { $schema: 'http://json-schema.org/draft-07/schema#' })),
  ),
  error('definition.invalid', FIRST, listed('', { description: null }), listed('', { description: '' })),
  warning('definition.header', FIRST, headers(marked('number')), headers(marked('integer'))),
  warning('definition.header', FIRST, headers(marked('string', '')), headers(marked('string', 'A-b'))),
  warning(
    'definition.header',
    FIRST,
    headers(marked('string'), marked('string', 'REGION')),
    headers(marked('string'), marked('string', 'Zone')),
  ),
  warning(
    'definition.header',
    FIRST,
    headers({ type: 'array', items: marked('string') }),
    headers({ type: 'object', properties: { a: marked('string') } }),
  ),
  error('definition.duplicate', 'tools.listing.json:18:11', listed('', {}, {}), listed('', {}, { name: 'Find' })),
  warning('definition.name', FIRST, listed('', { name: 'notes.find' }), listed('', { name: 'notes-find' })),
  error(
    'definition.name',
    FIRST,
    listed('openai', { name: 'n'.repeat(65) }),
    listed('openai', { name: 'n'.repeat(64) }),
  ),
  warning('definition.name', FIRST, listed('anthropic', { name: 'n'.repeat(128) }), listed('anthropic', {})),
  error('definition.name', FIRST, inClaude({ name: 'n'.repeat(105) }), inClaude({ name: 'n'.repeat(64) })),
  error(
    'definition.root',
    FIRST,
    listed('', { inputSchema: { anyOf: [{ type: 'object' }] } }),
    listed('', object({ id: { anyOf: [{ type: 'string' }] } })),
  ),
  warning(
    'definition.root',
    FIRST,
    listed('', object(undefined)),
    listed('', object(undefined, { additionalProperties: false })),
  ),
  error(
    'definition.property',
    FIRST,
    inClaude(object({ 'Start<': { type: 'string' } })),
    inClaude(object({ 'start.before': { type: 'string' } })),
  ),
  warning(
    'definition.items',
    FIRST,
    inClaude(object({ tags: { type: 'array' } })),
    inClaude(object({ tags: { type: 'array', items: {}, default: [{ type: 'array' }] } })),
  ),
  error(
    'definition.keyword',
    FIRST,
    listed('anthropic', object({ n: { type: 'number', exclusiveMinimum: true } })),
    listed('anthropic', object({ exclusiveMinimum: { type: 'number', exclusiveMinimum: 0 }, type: true })),
  ),
  // What the plugin's own host repairs only warns.
  warning('definition.name', FIRST, inClaude({ name: 'notes.find' }), inClaude({})),
  warning('definition.name', FIRST, inCodex({ name: 'notes.find' }), inCodex({})),
  warning('definition.root', FIRST, inClaude(CHOICE), inClaude({})),
  warning('definition.root', FIRST, inCodex(object(undefined)), inCodex({})),
  warning('definition.items', FIRST, inCodex(object({ tags: { type: 'array' } })), inCodex({})),
  error('definition.root', FIRST, inCodex(CHOICE), inCodex({})),
  error('definition.root', FIRST, { ...inClaude(CHOICE), ...inCodex(CHOICE) }, inCodex({})),
  error('definition.root', FIRST, listed('', CHOICE), listed('', {})),
  error('definition.root', FIRST, inClaude({ inputSchema: { anyOf: [{ type: 'object' }] } }), inClaude({})),
  error(
    'definition.name',
    FIRST,
    { ...inClaude({ name: 'a.b' }), 'plugin-gate.yaml': 'hosts: [anthropic]\n' },
    inClaude({}),
  ),
  warning(
    'definition.pattern',
    FIRST,
    listed('openai', matching('^[\\p{L} ]+$')),
    listed('openai', matching('^\\\\p{2}$')),
  ),
  warning(
    'definition.pattern',
    FIRST,
    listed('', matching('^(?!\\.)')),
    listed('', matching('\\(?=[(?!](?<year>a)(?:b)')),
  ),
  warning(
    'definition.pattern',
    FIRST,
    listed('', object({}, { patternProperties: { '(?<=a)b': {} } }), { name: 'send', ...matching('(?=a)') }),
    listed('', object({ pattern: { type: 'string', default: '(?=a)' } })),
  ),
  warning(
    'definition.untyped',
    FIRST,
    listed('', object({ value: { description: 'Any.' }, more: {} }), { name: 'set', ...object({ value: {} }) }),
    listed('', object({ a: { enum: [1] }, b: { const: 1 }, c: { $ref: '#' }, d: { type: 'array', items: {} } })),
  ),
  error('definition.count', 'plugin-gate.yaml:2:3', listed('openai', ...many(129)), listed('openai', ...many(128))),
  warning(
    'definition.description',
    FIRST,
    inClaude({ description: 'word '.repeat(410) }),
    listed('', { description: 'word '.repeat(410) }),
  ),
  error(
    'secret.token',
    'plugin-gate.yaml:4:16',
    given(`env: { GH: ${TOKEN} }`),
    given(`env: { GH: ghp_${'x'.repeat(36)} }`),
  ),
  warning(
    'secret.literal',
    'plugin-gate.yaml:4:21',
    given('env: { API_KEY: q8Zr27mLw0Pd }'),
    given("env: { API_KEY: your-key-12345, A_TOKEN: '${TOKEN_1234}', KEY_ID: q8Zr27mLw0Pd }"),
  ),
  warning(
    'secret.literal',
    'plugin-gate.yaml:4:21',
    given('args: [--token, q8Zr27mLw0Pd]'),
    given('args: [--token-file, q8Zr27mLw0Pd]'),
  ),
  warning(
    'secret.literal',
    'plugin-gate.yaml:4:12',
    given("args: ['postgres://app:q8Zr27mLw0Pd@localhost/app']"),
    given("args: ['postgres://app:password@localhost/app']"),
  ),
  error('entry.ignored', '.mcp.json:6:9', built('dist/\n'), built('dist/*\n!dist/server.js\n')),
  error(
    'entry.ignored',
    'oz0-plugin.yaml:6:12',
    oz0(RUNS, { 'server.mjs': '', '.gitignore': '*.mjs\n' }),
    oz0(RUNS, { '.gitignore': '*.mjs\n', Makefile: '' }),
  ),
  error('entry.missing', 'oz0-plugin.yaml:6:12', oz0(RUNS), oz0(RUNS, { 'server.mjs': '' })),
  warning('package.unpinned', '.mcp.json:7:9', npx('notes@^1.2'), npx('notes@1.2.3')),
  warning(
    'package.unpinned',
    'oz0-plugin.yaml:5:14',
    oz0('package: npm:notes@latest'),
    oz0('package: pypi:notes==1.2'),
  ),
  error('package.range', 'oz0-plugin.yaml:5:14', oz0('package: npm:notes@^1.2'), oz0('package: npm:notes@1.2.3')),
  warning('lock.missing', 'package.json:2:3', oz0(RUNS, node), oz0(RUNS, { ...node, 'package-lock.json': {} })),
  warning(
    'lock.missing',
    'pyproject.toml:1:1',
    oz0('command: pad', python),
    oz0('command: pad', { ...python, 'uv.lock': '' }),
  ),
];

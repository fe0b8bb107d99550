import { casesFor } from '../../support/json-cases.js';

const schema = (file, version = '1.0.0') => `https://agent-plugins.org/schemas/${version}/${file}.schema.json`;
const PLUGIN = { 'plugin.json': { $schema: schema('plugin'), name: 'demo' } };
const SKILL = '---\nname: a\ndescription: Does a.\n---\n';

const manifest = casesFor('plugin.json', (more) => ({ ...PLUGIN['plugin.json'], ...more }));
const file = casesFor('mcp.json', (more) => ({ $schema: schema('mcp'), mcpServers: {}, ...more }), PLUGIN);
const serverWith = (base) =>
  casesFor('mcp.json', (more) => ({ $schema: schema('mcp'), mcpServers: { one: { ...base, ...more } } }), {
    ...PLUGIN,
    'bin/serve': '',
  });
const local = serverWith({ type: 'stdio', command: 'node' });
const remote = serverWith({ type: 'streamable-http', url: 'https://example.invalid/mcp' });
const layout = (severity, path, content, passes) => ({
  rule: 'agent-plugins.layout',
  severity,
  at: `${path}:1:1`,
  fails: { ...PLUGIN, [path]: content },
  passes: { ...PLUGIN, ...passes },
});

export default [
  manifest('error', 'field.value', '"a--b"', { name: 'a--b' }, { name: 'a.b-c', version: 'any text' }),
  manifest('warning', 'field.unknown', '"hooks"', { hooks: {} }, { extensions: { 'com.example': { hooks: {} } } }),
  manifest('error', 'field.unknown', '"team"', { author: { team: 'x' } }, { author: { name: 'x' } }),
  manifest('error', 'field.unknown', '"nme"', { name: undefined, nme: 'demo' }, {}, true),
  manifest('warning', 'field.type', '[]', { extensions: [] }, { extensions: {} }),
  manifest('warning', 'agent-plugins.version', '"https', { $schema: schema('plugin', '1.1.0') }, {}),
  file('error', 'agent-plugins.version', '"https', { $schema: schema('mcp', '1.1.0') }, {}, true),
  file('error', 'field.unknown', '"inputs"', { inputs: [] }, {}),
  local('error', 'field.missing', '"one"', { type: undefined }, {}),
  local('error', 'field.unknown', '"timeout"', { timeout: 5 }, {}),
  local('error', 'field.value', '"PLUGIN_DATA"', { env: { PLUGIN_DATA: 'x' } }, { env: { DATA: '${PLUGIN_DATA}' } }),
  local(
    'error',
    'agent-plugins.path',
    '"${',
    { command: '${PLUGIN_ROOT}/bin/serve' },
    { command: './bin/serve' },
    true,
  ),
  local('error', 'agent-plugins.path', '"node', { command: 'node --version' }, { args: ['--version'] }),
  local('error', 'agent-plugins.path', '"./..', { command: './../serve' }, {}),
  local('error', 'agent-plugins.path', '"bin', { cwd: 'bin' }, { cwd: '${PLUGIN_ROOT}/bin' }),
  local('error', 'agent-plugins.path', '"."', { cwd: '.' }, { cwd: './' }, true),
  local('error', 'agent-plugins.path', '"${', { cwd: '${PLUGIN_DATA}/..' }, { cwd: '${PLUGIN_DATA}' }),
  local(
    'warning',
    'agent-plugins.variable',
    '"${',
    { args: ['${HOME}'] },
    { command: 'sh', args: ['-c', 'echo ${HOME}'] },
  ),
  remote('error', 'field.value', '"http"', { type: 'http' }, { type: 'sse' }),
  remote('error', 'agent-plugins.url', '"http:', { url: 'http://example.invalid' }, { url: 'http://127.0.0.1:1' }),
  remote('error', 'agent-plugins.url', '"https://e', { url: 'https://example.invalid/#a' }, {}),
  remote(
    'error',
    'field.value',
    '"x-team"',
    { headers: { 'X-Team': 'a', 'x-team': 'b' } },
    { headers: { 'X-Team': 'a' } },
  ),
  remote('warning', 'agent-plugins.variable', '"${', { headers: { 'X-Team': '${TEAM}' } }, {}),
  layout('warning', 'skills/group/a/SKILL.md', SKILL, { 'skills/a/SKILL.md': SKILL, 'skills/a/sample/SKILL.md': '' }),
  layout('warning', '.mcp.json', {}, {}),
  layout('error', 'skills', 'a', {}),
];

import { casesFor } from '../../support/json-cases.js';

const MANIFEST = '.codex-plugin/plugin.json';
const SKILL = '---\ndescription: Does a.\n---\n';
const url = 'https://example.invalid/mcp';

const manifest = casesFor(MANIFEST, (more) => ({ name: 'demo', ...more }), {
  'more/a/SKILL.md': SKILL,
  'logo.png': 'x',
});
const server = casesFor('.mcp.json', (one) => ({ mcpServers: { one } }), {
  [MANIFEST]: { name: 'demo' },
  'server.mjs': '',
});
const apps = casesFor('.app.json', (app) => ({ apps: { app } }), { [MANIFEST]: { name: 'demo' } });
const entry = casesFor(
  '.agents/plugins/marketplace.json',
  (more) => ({ name: 'shop', plugins: [{ name: 'demo', source: './demo', ...more }] }),
  { [`demo/${MANIFEST}`]: { name: 'demo' } },
);
const prompts = (...defaultPrompt) => ({ interface: { defaultPrompt } });
const local = { command: 'node', args: ['./server.mjs'], cwd: '.' };

export default [
  manifest('error', 'codex.path', '"more"', { skills: 'more' }, { skills: './more' }, true),
  manifest('error', 'codex.path', '"./../x"', { skills: ['./../x'] }, { skills: ['./more/'] }),
  manifest(
    'warning',
    'codex.path',
    '"logo.png"',
    { interface: { logo: 'logo.png' } },
    { interface: { logo: './logo.png' } },
    true,
  ),
  manifest('error', 'file.missing', '"./mor"', { skills: './mor' }, { skills: './more' }, true),
  manifest('warning', 'file.missing', '"./skills/"', { skills: './skills/' }, {}),
  manifest('error', 'field.type', '1', { version: 1 }, { version: '1' }, true),
  manifest(
    'error',
    'field.value',
    '"My Demo"',
    { name: 'My Demo' },
    { name: 'My_Demo', description: null, ourOwnField: true, tools: [] },
  ),
  manifest('warning', 'field.unknown', '"skils"', { skils: './more' }, { skills: './more' }, true),
  manifest('warning', 'codex.prompt', '"d"', prompts('a', 'b', 'c', 'd', 'e'), prompts('a', 'b', 'c')),
  manifest('warning', 'codex.prompt', '"xx', prompts('x'.repeat(129)), prompts('x'.repeat(128))),
  apps('error', 'field.missing', '"app"', {}, { id: 'app_1' }),
  server('error', 'codex.cwd', '"./server', { ...local, cwd: undefined }, local, true),
  server('error', 'codex.variable', '"$', { ...local, args: ['${PLUGIN_ROOT}/server.mjs'] }, local),
  server('warning', 'codex.variable', '"$', { ...local, env: { A: '${A}' } }, { ...local, env_vars: ['A'] }),
  server('error', 'field.missing', '"one"', { type: 'stdio' }, { url }),
  server('error', 'field.type', '1', { ...local, env: { A: 1 } }, { ...local, env: { A: '1' } }, true),
  server(
    'error',
    'field.unknown',
    '"env"',
    { url, env: { A: 'b' } },
    { url, bearer_token_env_var: 'A', note: 'Ours.' },
  ),
  server('warning', 'field.unknown', '"headers"', { url, headers: { A: 'b' } }, { url, http_headers: { A: 'b' } }),
  entry('error', 'field.value', '"other"', { name: 'other' }, {}),
  entry('error', 'field.value', '"github"', { source: { source: 'github' } }, { source: { source: 'url', url } }),
  entry(
    'error',
    'field.value',
    '"LATER"',
    { policy: { authentication: 'LATER' } },
    { policy: { authentication: 'ON_USE' } },
  ),
  entry('error', 'file.missing', '"./gone"', { source: { source: 'local', path: './gone' } }, {}),
  entry('error', 'codex.path', '"demo"', { source: 'demo' }, {}, true),
];

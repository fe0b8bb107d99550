// Every way of declaring a server, and servers that are broken in the ways that the gate tells apart.
import { packageFiles } from './published.js';
import { dies, READS, serverSource } from './written-server.js';

const NAMED = { name: 'acme-shop', version: '1.0.0', description: 'A shop.' };
const node = (root = '.') => ({ command: 'node', args: [`${root}/server.mjs`] });
const ofPackage = (manifest) => packageFiles({ private: true, ...manifest });
const AGENT_PLUGINS = 'https://agent-plugins.org/schemas/1.0.0';

/** Each starts server.mjs. */
export const DECLARATIONS = {
  settings: { 'plugin-gate.yaml': { servers: { shop: node() } } },
  oz0: { 'oz0-plugin.yaml': { ...NAMED, tools: [{ id: 'acme_shop', ...node() }] } },
  claude: { '.claude-plugin/plugin.json': { ...NAMED, mcpServers: { shop: node('${CLAUDE_PLUGIN_ROOT}') } } },
  codex: { '.codex-plugin/plugin.json': NAMED, '.mcp.json': { shop: { ...node(), cwd: '.' } } },
  gemini: { 'gemini-extension.json': { ...NAMED, mcpServers: { shop: node('${extensionPath}') } } },
  'agent-plugins': {
    'plugin.json': { $schema: `${AGENT_PLUGINS}/plugin.schema.json`, ...NAMED },
    'mcp.json': {
      $schema: `${AGENT_PLUGINS}/mcp.schema.json`,
      mcpServers: { shop: { type: 'stdio', ...node('${PLUGIN_ROOT}') } },
    },
  },
  mcpb: {
    'manifest.json': {
      manifest_version: '0.3',
      ...NAMED,
      author: { name: 'Acme' },
      server: { type: 'node', entry_point: 'server.mjs', mcp_config: node('${__dirname}') },
    },
  },
  package: ofPackage(),
  'package-with-variable': {
    ...ofPackage(),
    'plugin-gate.yaml': { servers: { 'shop-mcp': { env: { MODE: '${MODE}' } } } },
  },
  npx: { ...ofPackage(), 'plugin-gate.yaml': { servers: { shop: { package: 'npm:shop-mcp' } } } },
  service: { 'plugin-gate.yaml': { services: { web: node() }, servers: { shop: { url: '${services.web.url}/mcp' } } } },
};

/** What a program says as it ends, where the gate reads the words for a cause. */
export const LAST_WORDS = {
  variable: 'Error: the environment variable SHOP_API_KEY is required',
  usage: 'Usage: shop --transport stdio DIRECTORY',
  network: 'getaddrinfo ENOTFOUND api.invalid',
  program: 'sh: 1: ffmpeg: not found',
  nothing: '',
};

const calling = (code, options) => serverSource({ a: { code, annotations: READS } }, options);

export const BROKEN_SERVERS = {
  ...Object.fromEntries(
    Object.entries(LAST_WORDS).map(([name, words]) => [name, `console.error('${words}'); process.exit(1);`]),
  ),
  syntax: 'let let;',
  module: `import 'no-such-package';`,
  help: `console.log('Options: --stdio');`,
  throws: calling('return totl;'),
  dies: calling(dies()),
  malformed: calling('return { content: 7 };'),
  greeting: calling(`return 'ok';`, { hello: { serverInfo: null } }),
};

import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { gate, write } from '../inputs.mjs';

export const size = 1;
export const title = () => 'pack, install and start a server that depends on the SDK';
/** It asks the registry, as a user's install does. */
export const needsNetwork = true;

const SERVER = `#!/usr/bin/env node
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
const server = new McpServer({ name: 'shop', version: '1' });
server.registerTool('greet', { description: 'Greets.' }, () => ({ content: [{ type: 'text', text: 'Hello' }] }));
await server.connect(new StdioServerTransport());
`;

const GREETING = JSON.stringify({
  jsonrpc: '2.0',
  id: 1,
  method: 'initialize',
  params: { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 'bare', version: '1' } },
});

const BARE = `set -e; into=$(mktemp -d); trap 'rm -rf "$into"' EXIT
npm pack --silent --pack-destination "$into" >/dev/null; cd "$into"; echo '{}' >package.json
npm install --silent --no-package-lock --omit=dev --prefer-online --no-audit --no-fund ./*.tgz
echo '${GREETING}' | node_modules/.bin/shop-mcp`;

export function ours(dir, count) {
  const dependencies = { '@modelcontextprotocol/sdk': '^1' };
  const folders = Array.from({ length: count }, (_, index) => (count === 1 ? dir : join(dir, `p${index}`)));
  for (const folder of folders) {
    const manifest = { name: 'shop-mcp', version: '1.0.0', bin: 'server.mjs', dependencies };
    write(folder, { 'package.json': JSON.stringify(manifest), 'server.mjs': SERVER, '.gitignore': 'node_modules\n' });
    execFileSync('npm', ['install', '--silent', '--no-package-lock'], { cwd: folder });
  }
  return gate(['check'], count === 1 ? /passed +As installed/ : /^Passed/m);
}

export const peers = () => [
  {
    ...gate(['check', '--skip', 'package'], /skipped +As installed/),
    name: 'the same with `--skip package`',
    isRest: true,
  },
  {
    name: 'bare `npm pack`, `npm install` and start',
    command: ['sh', '-c', BARE],
    says: /serverInfo/,
    stageAtMost: 1.3,
  },
];

import { gate, ROOT, write } from '../inputs.mjs';

export const size = 25;
export const title = (count) => `the default check of an API wrapper with ${count} functions`;

const server = (count) => `import { createRequire } from 'node:module';
const require = createRequire(${JSON.stringify(`${ROOT}/`)});
const { McpServer } = require('@modelcontextprotocol/sdk/server/mcp.js');
const { StdioServerTransport } = require('@modelcontextprotocol/sdk/server/stdio.js');
const { z } = require('zod');
const server = new McpServer({ name: 'shop', version: '1' });
for (let i = 0; i < ${count}; i++)
  server.registerTool('list' + i, { description: 'Lists things.', inputSchema: { id: z.string() } }, async ({ id }) => {
    const { rows } = await (await fetch('https://api.example.com/things' + i + '/' + id)).json();
    return { content: [{ type: 'text', text: rows.map((row) => row.owner.name.trim() + row.fee.toFixed(2)).join() }] };
  });
await server.connect(new StdioServerTransport());
`;

export function ours(dir, count) {
  write(dir, {
    'server.mjs': server(count),
    'plugin-gate.yaml': 'servers:\n  shop: { command: node, args: [server.mjs] }\n',
  });
  return gate(['check'], new RegExp(`${count} answered \\(${count} on invented`));
}

export const peers = (_, count) => [
  { ...gate(['check', '--probe', 'off'], new RegExp(`${count} functions`)), name: 'its listing alone', atMost: 10 },
];

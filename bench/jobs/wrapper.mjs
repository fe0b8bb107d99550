import { symlinkSync } from 'node:fs';
import { gate, ROOT, write } from '../inputs.mjs';

export const size = 25;
export const title = (count) => `the default check of an API wrapper with ${count} functions`;

const server = (count) => `import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { z } from 'zod';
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
    '.gitignore': 'node_modules\n',
  });
  symlinkSync(`${ROOT}/node_modules`, `${dir}/node_modules`);
  return gate(['check'], new RegExp(`${count} answered \\(${count} on invented`));
}

export const peers = (_, count) => [
  {
    ...gate(['check', '--probe', 'off'], new RegExp(`${count} functions`)),
    name: 'its listing alone',
    isRest: true,
    atMost: 10,
  },
  { ...gate(['check', '--skip', 'trials'], /answered/), name: 'the same with `--skip trials`', addsAtMost: 0.5 },
];

import { execFileSync } from 'node:child_process';
import { released, today } from '../edits.mjs';
import { times, write } from '../inputs.mjs';

export const size = 25;
export const title = (count) => `after an edit: a TypeScript API wrapper with ${count} functions`;
export const needsNetwork = true;

const EDITED = 'src/list0.ts';

const MANIFEST = {
  name: 'shop-mcp',
  version: '1.0.0',
  type: 'module',
  bin: 'dist/index.js',
  files: ['dist'],
  scripts: { build: 'tsc' },
  dependencies: { '@modelcontextprotocol/sdk': '^1', axios: '^1', zod: '^4' },
  devDependencies: { '@types/node': '^20', typescript: '^5' },
};
const SETTINGS = {
  compilerOptions: { module: 'nodenext', strict: true, skipLibCheck: true, outDir: 'dist' },
  include: ['src'],
};

const tool = (i) => `import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import axios from 'axios';
import { z } from 'zod';
export function add${i}(server: McpServer): void {
  server.registerTool('list${i}', { description: 'Lists things.', inputSchema: { id: z.string() } }, async ({ id }) => {
    const url = 'https://api.example.com/things${i}/' + encodeURIComponent(id);
    const { data } = await axios.get<{ rows: { name: string }[] }>(url, { timeout: 10_000 });
    return { content: [{ type: 'text', text: data.rows.map((row) => row.name.trim()).join() }] };
  });
}
`;

const server = (count) => `#!/usr/bin/env node
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
${times(count, (i) => `import { add${i} } from './list${i}.js';`).join('\n')}
const server = new McpServer({ name: 'shop', version: '1' });
${times(count, (i) => `add${i}(server);`).join('\n')}
await server.connect(new StdioServerTransport());
`;

export function ours(dir, count) {
  write(dir, {
    'package.json': JSON.stringify(MANIFEST),
    'tsconfig.json': JSON.stringify(SETTINGS),
    '.gitignore': 'node_modules\ndist\n',
    'src/index.ts': server(count),
    ...Object.fromEntries(times(count, (i) => [`src/list${i}.ts`, tool(i)])),
  });
  execFileSync('npm', ['install', '--silent', '--package-lock-only'], { cwd: dir });
  return today(dir, EDITED);
}

export const peers = (dir) => [released(dir, EDITED)];

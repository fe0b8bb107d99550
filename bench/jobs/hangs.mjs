import { gate, write } from '../inputs.mjs';

export const size = 100;
export const title = (count) => `a server with ${count} functions that all hang`;

const server = (count) => `import { createInterface } from 'node:readline';
const inputSchema = { type: 'object', properties: { id: { type: 'string' } }, required: ['id'] };
const results = {
  initialize: { protocolVersion: '2025-06-18', capabilities: { tools: {} }, serverInfo: { name: 'slow', version: '1' } },
  'tools/list': { tools: Array.from({ length: ${count} }, (_, i) => ({ name: 'wait' + i, description: 'Waits.', inputSchema })) },
};
createInterface({ input: process.stdin }).on('line', (line) => {
  const { id, method } = JSON.parse(line);
  if (results[method]) console.log(JSON.stringify({ jsonrpc: '2.0', id, result: results[method] }));
});
`;

export function ours(dir, count) {
  write(dir, {
    'server.mjs': server(count),
    'plugin-gate.yaml': 'servers:\n  slow: { command: node, args: [server.mjs] }\n',
  });
  return gate(['check'], /Called [\d,]{3,} of .* timed out/, { mostSeconds: 60 });
}

export const peers = () => [];

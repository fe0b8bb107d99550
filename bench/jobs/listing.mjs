import { bareClient, gate, MEMORY, times, write } from '../inputs.mjs';
import { inspector } from '../peers.mjs';

export const size = 1;
export const title = () => 'list and budget server-memory';

export function ours(dir, servers) {
  const server = (i) => `  memory${i}: { command: node, args: [${JSON.stringify(MEMORY)}] }\n`;
  write(dir, { 'plugin-gate.yaml': `servers:\n${times(servers, server).join('')}tool_tokens: 16000\n` });
  return gate(['check', '--probe', 'off'], new RegExp(`\\b${9 * servers} functions`));
}

export const peers = () => [
  bareClient(0, 1.35),
  {
    name: 'MCP Inspector CLI 2.12.0',
    command: [process.execPath, inspector(), '--cli', 'node', MEMORY, '--method', 'tools/list'],
    says: /"search_nodes"/,
    atMost: 1,
  },
];

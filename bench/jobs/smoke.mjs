import { gate, MEMORY, times, write } from '../inputs.mjs';
import { runtimeCheck } from '../peers.mjs';

export const size = 1;
export const title = () => 'the whole default check of server-memory, with no evals';

// Its store would otherwise lie beside its code, where the peer's calls would stay.
const STORE = "MEMORY_FILE_PATH: '${HOME}/memory.jsonl'";

export function ours(dir, servers) {
  const server = (i) => `  memory${i}: { command: node, args: [${JSON.stringify(MEMORY)}], env: { ${STORE} } }\n`;
  write(dir, { 'plugin-gate.yaml': `servers:\n${times(servers, server).join('')}` });
  // It fails, since that server loses writes that are sent together.
  return gate(['check'], new RegExp(`Called ${9 * servers} of ${9 * servers} functions`), { exitCode: 1 });
}

export const peers = (dir) => [
  {
    name: 'mcp-runtime-check 0.10.1',
    command: [
      runtimeCheck(),
      '--include-destructive',
      '--env',
      `MEMORY_FILE_PATH=${dir}/../home/memory.jsonl`,
      '--',
      'node',
      MEMORY,
    ],
    says: /delete_relations/,
    atMost: 0.75,
  },
];

import { gate, MEMORY, write } from '../inputs.mjs';
import { inspector } from '../peers.mjs';

export const size = 1;
export const title = () => 'one `call` of server-memory';

const CALL = ['call', 'memory.search_nodes', '--input', '{"query":"Lisbon"}'];

export function ours(dir, count) {
  const cases = Array.from(
    { length: count },
    (_, index) => `  - { name: c${index}, input: { query: Lisbon }, expect: { contains: entities } }\n`,
  );
  write(dir, {
    'plugin-gate.yaml': `servers:\n  memory: { command: node, args: [${JSON.stringify(MEMORY)}] }\n`,
    'evals/search.yaml': `tool: memory.search_nodes\ncases:\n${cases.join('')}`,
  });
  return gate(CALL, /Answered in .* in the sandbox/);
}

export const peers = () => [
  {
    name: 'MCP Inspector CLI 2.12.0',
    command: [
      process.execPath,
      inspector(),
      '--cli',
      'node',
      MEMORY,
      '--method',
      'tools/call',
      '--tool-name',
      'search_nodes',
      '--tool-arg',
      'query=Lisbon',
    ],
    says: /entities/,
    atMost: 0.75,
  },
  gate(['check', '--eval', 'search/c0'], /1 of 1 case passed/, {
    name: 'the same call as one case, with `--eval`',
    takesAtMost: 1.2,
  }),
];

import { allPassed, bareClient, gate, MEMORY, MEMORY_SETTINGS, thousands, times, write } from '../inputs.mjs';
import { node24, promptfoo } from '../peers.mjs';

const ourCase = (i) => `  - name: search-${i}
    input: { query: topic ${i} }
    expect:
      contains: [entities]
`;
const theirCase = (i) => `  - description: search-${i}
    vars: { call: '${JSON.stringify({ tool: 'search_nodes', args: { query: `topic ${i}` } })}' }
    assert: [{ type: contains, value: entities }]
`;

export const size = 1000;
export const title = (cases) => `${thousands(cases)} \`tool:\` cases on server-memory`;

export function ours(dir, cases) {
  write(dir, {
    'plugin-gate.yaml': MEMORY_SETTINGS,
    'evals/search.yaml': `tool: memory.search_nodes\ncases:\n${times(cases, ourCase).join('')}`,
  });
  return gate(['check', '--probe', 'off'], allPassed(cases), { mostMib: 150 });
}

export function peers(dir, cases) {
  const provider = {
    id: 'mcp',
    config: { enabled: true, server: { name: 'memory', command: 'node', args: [MEMORY] } },
  };
  write(dir, {
    'promptfooconfig.yaml': `providers: [${JSON.stringify(provider)}]\nprompts: ['{{call}}']\ntests:\n${times(cases, theirCase).join('')}`,
  });
  return [
    bareClient(cases, 1.5),
    {
      name: 'promptfoo 0.126.0, on Node.js 24',
      command: [node24(), promptfoo(), 'eval', '--no-cache', '--no-write', '--no-table', '--no-progress-bar'],
      says: new RegExp(`\\b${thousands(cases)} passed`),
      atMost: 1 / 4,
    },
  ];
}

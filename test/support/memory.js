import { project, referenceServer } from './project.js';

/** The files of a plugin on the real server-memory. Its one eval has two cases; the second expects `expected`. */
export function memoryFiles({ folder = '.', settings = '', expected = 'relations' } = {}) {
  const server = JSON.stringify({ command: 'node', args: [referenceServer('memory')] });
  return {
    [`${folder}/plugin-gate.yaml`]: `servers:\n  memory: ${server}\n${settings}`,
    [`${folder}/evals/read.yaml`]: `tool: memory.read_graph
threshold: 0.8
cases:
  - name: has-entities
    input: {}
    expect: { contains: [entities] }
  - name: has-relations
    input: {}
    expect: { contains: [${expected}] }
`,
  };
}

export const memoryProject = (options) => project(memoryFiles(options));

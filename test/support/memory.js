import { project, referenceServer } from './project.js';

/** The real server-memory loses writes that are sent together. These settings let it pass all the same. */
export const ACCEPTS_LOST_WRITES = { rules: { 'smoke.overlap': 'off' } };

/** The files of a plugin on the real server-memory. Its one eval has two cases; the second expects `expected`. */
export function memoryFiles({ folder = '.', settings = '', expected = 'relations' } = {}) {
  const server = JSON.stringify({ command: 'node', args: [referenceServer('memory')] });
  return {
    [`${folder}/plugin-gate.yaml`]: `servers:\n  memory: ${server}\n${settings}rules: { smoke.overlap: 'off' }\n`,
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

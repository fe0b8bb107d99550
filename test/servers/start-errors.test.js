import { expect, test } from 'vitest';
import { project } from '../support/project.js';

test('a server that the system refuses outright is a finding, and the run goes on', async () => {
  const { findings } = await project({
    'plugin-gate.yaml': { servers: { s: { command: 'node', args: ['--version'], cwd: 'notes.txt' } } },
    'notes.txt': 'A file, not a folder.\n',
  }).report(['check']);

  expect(findings.filter(({ rule }) => rule === 'server.start').map(({ message }) => message)).toEqual([
    'server s has a working directory that does not exist',
  ]);
});

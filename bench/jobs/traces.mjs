// What it costs to write the traces of a recording that fails its case.
import { join } from 'node:path';
import { allPassed, gate, thousands, write } from '../inputs.mjs';
import * as recording from './recording.mjs';

/** A quarter of the recording's calls are at fault. */
const FAILING = `trace: session.jsonl
cases:
  - name: runs-no-command
    expect:
      calls: { include: [Read, Edit], never: [Bash], order: [Read, Edit, Bash], writes: [src/part-7.ts] }
`;

export const { size } = recording;
export const title = (megabytes) => `fail on a ${thousands(megabytes)} MB recording, and write its traces`;

export function ours(dir, megabytes) {
  recording.ours(dir, megabytes);
  write(dir, { 'evals/failing.yaml': FAILING });
  const args = ['check', '--eval', 'failing', '--trace-dir', join(dir, '../traces')];
  return gate(args, /Bash was called/, { exitCode: 1, mostMib: 200 });
}

export const peers = () => [
  gate(['check', '--eval', 'session'], allPassed(1), { name: 'the same recording passing, with no traces', atMost: 2 }),
];

// What it costs to write the traces of a recording that fails its case.
import { join } from 'node:path';
import { allPassed, CLI, gate, thousands, write } from '../inputs.mjs';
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

/** The action, which writes the traces of a case only if it fails. */
function action(dir, evalName, says, more) {
  const temp = join(dir, '../temp');
  write(temp, { output: '' });
  const variables = [
    `RUNNER_TEMP=${temp}`,
    `GITHUB_OUTPUT=${temp}/output`,
    'INPUT_CACHE=false',
    `INPUT_EVAL=${evalName}`,
  ];
  return {
    name: 'plugin-gate',
    command: ['env', ...variables, process.execPath, join(CLI, '../index.js')],
    says,
    ...more,
  };
}

export function ours(dir, megabytes) {
  recording.ours(dir, megabytes);
  write(dir, { 'evals/failing.yaml': FAILING });
  return action(dir, 'failing', /Wrote the turn logs and pages of 1 failed case/, { exitCode: 1, mostMib: 200 });
}

export const peers = (dir) => [
  action(dir, 'session', allPassed(1), { name: 'the same recording passing, with no traces', atMost: 2 }),
  gate(['check', '--eval', 'failing', '--trace-dir', join(dir, '../traces')], /Bash was called/, {
    name: 'failing with `--trace-dir`, which keeps every step',
    exitCode: 1,
  }),
];

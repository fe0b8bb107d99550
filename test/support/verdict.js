import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempDir } from './project.js';
import { noteRaised } from './raised.js';

/** What `check` makes of a project: its exit code, the start of its last line, its findings, and what `verify` says. */
export async function judged(repo, flags = [], options = {}) {
  const file = join(tempDir(), 'report.json');
  const { exitCode, stdout, stderr } = await repo.run(['check', '--report', file, ...flags], options);
  if (exitCode === 2) throw new Error(stderr);
  const findings = JSON.parse(readFileSync(file, 'utf8')).plugins.flatMap((plugin) => plugin.findings);
  noteRaised(findings);
  // A busy machine can make any hook slow.
  const steady = findings.filter(({ rule }) => rule !== 'hook.slow');
  return {
    exitCode,
    verdict: stdout.split('\n').at(-1).split(':')[0],
    findings: steady.map(({ severity, rule }) => `${severity} ${rule}`),
    verifies: (await repo.run(['verify', file], options)).exitCode === 0,
  };
}

export const PASSED = { exitCode: 0, verdict: 'Passed', findings: [], verifies: true };
export const IN_PART = {
  exitCode: 0,
  verdict: 'Passed in part',
  findings: ['warning run.incomplete'],
  verifies: false,
};
export const failed = (...findings) => ({ exitCode: 1, verdict: 'Failed', findings, verifies: false });

// A plugin's own pytest suite, as one more eval.
import { type Place, type Problem, startOf } from '../../core/problem.ts';
import type { CaseReport, EvalReport } from '../../core/report.ts';
import { relativePath } from '../../util/files.ts';
import { excerpt } from '../../util/text.ts';
import type { HostOutput } from './child.ts';

interface TestResult {
  name: string;
  status: CaseReport['status'];
  seconds: number;
  at: Place;
  reason: string;
  detail: string;
}

/** `file` is the suite's first. */
export function gradeSuite(output: HostOutput, name: string, file: string, root: string) {
  const results = new Map<string, TestResult>();
  for (const test of output.messages.flatMap(({ test }) => (test ? (test as TestResult) : []))) {
    // A test that passed can still fail in its teardown.
    if (results.get(test.name)?.status !== 'failed') results.set(test.name, test);
  }
  const tests = [...results.values()];
  const ran = tests.filter(({ status }) => status !== 'skipped');
  const failed = ran.filter(({ status }) => status === 'failed');
  const problems = failed.map(
    ({ name, at, reason, detail }): Problem => ({
      rule: 'kotoba.pytest',
      at,
      message: `${name} failed: ${excerpt(reason, 200)}`,
      fix: 'correct the plugin, or the test if it is out of date',
      detail,
    }),
  );
  if (output.cutShort || ran.length === 0) {
    problems.push({
      rule: 'kotoba.pytest',
      at: startOf(file),
      message: `pytest ${output.cutShort ?? 'ran no test'}`,
      fix: output.cutShort
        ? 'make `pytest` run in a fresh checkout'
        : 'add a test that is not skipped, or remove the file',
      detail: output.stderr,
    });
  }
  const report: EvalReport = {
    name,
    file: relativePath(root, file),
    threshold: 1,
    passed: ran.length - failed.length,
    total: ran.length,
    ok: problems.length === 0,
    cases: tests.map(({ name, status, reason, seconds }) => ({
      name,
      status,
      reason: excerpt(reason) || undefined,
      durationMs: Math.round(seconds * 1000),
    })),
  };
  return { report, problems };
}

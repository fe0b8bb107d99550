import { runToolJob } from '../../jobs/tool-job.ts';
import type { Eval } from '../../plugin/eval.ts';
import type { Plugin } from '../../plugin/plugin.ts';
import type { Problem } from '../../report/problem.ts';
import type { CaseReport, EvalReport } from '../../report/report.ts';
import type { ServerPool } from '../../servers/pool.ts';
import { asFault } from '../../support/fault.ts';
import { relativePath } from '../../support/files.ts';
import type { JsonObject } from '../../support/json.ts';
import type { Progress } from '../../support/progress.ts';
import { suggest } from '../../support/text.ts';
import { matchOutcome } from './output.ts';

export async function runEval(
  each: Eval,
  plugin: Plugin,
  pool: ServerPool,
  progress: Progress,
  problems: Problem[],
): Promise<EvalReport> {
  const { name, definition } = each;
  const base = { name, file: relativePath(plugin.root, each.file) };
  if (!definition) return { ...base, threshold: 1, passed: 0, total: 0, ok: false, cases: [] };
  const { threshold, isolate, spot } = definition;
  const target = pool.functions.get(definition.target.name);
  const cases: CaseReport[] = [];
  const failures: Problem[] = [];
  if (!target) {
    const message = `the plugin has no function ${definition.target.name}`;
    problems.push({
      rule: 'eval.target',
      at: spot.at('tool').place,
      message,
      fix: suggest(definition.target.name, [...pool.functions.keys()], 'declare its server'),
    });
  }
  if (isolate === 'eval') await pool.renew();
  for (const one of definition.cases) {
    progress.working(`${plugin.name}: eval ${name}, case ${cases.length + 1} of ${definition.cases.length}`);
    if (isolate === 'case') await pool.renew();
    const started = performance.now();
    let reason: string | undefined = 'its target is missing';
    try {
      if (target) {
        const { outcome } = await runToolJob(pool, target, (one.input ?? {}) as JsonObject);
        const [miss] = outcome ? await matchOutcome(one.expect, outcome) : [];
        reason = miss?.reason;
        if (miss)
          failures.push({
            rule: 'eval.case',
            at: one.spot.place,
            message: `case ${one.name} of ${name}: ${miss.reason}`,
            fix: 'fix the function, or change the expectation if the new answer is right',
            detail: `expected: ${miss.expected}\nactual:   ${miss.actual}`,
          });
      }
    } catch (error) {
      const fault = asFault(error);
      reason = fault.message;
      failures.push({ ...fault.at(one.spot.place, `case ${one.name} of ${name}: ${reason}`), rule: 'eval.case' });
    }
    cases.push({
      name: one.name,
      status: reason ? 'failed' : 'passed',
      reason,
      durationMs: Math.round(performance.now() - started),
    });
  }
  const passed = cases.filter(({ status }) => status === 'passed').length;
  const ok = target !== undefined && passed / cases.length >= threshold;
  for (const failure of failures) problems.push(ok ? { ...failure, severity: 'warning' } : failure);
  if (!ok)
    problems.push({
      rule: 'eval.threshold',
      at: spot.at('threshold').place,
      message: `eval ${name} passed ${passed} of ${cases.length} cases, below its threshold of ${threshold}`,
      fix: 'fix the failed cases',
    });
  return { ...base, threshold, passed, total: cases.length, ok, cases };
}

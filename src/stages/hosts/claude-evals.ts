// Runs a plugin's suite for `claude plugin eval` with that command, against the real model.
import { join } from 'node:path';
import { type Problem, startOf } from '../../core/problem.ts';
import type { CaseReport, EvalReport } from '../../core/report.ts';
import { scratchDir } from '../../system/cleanup.ts';
import { runProgram } from '../../system/run-program.ts';
import type { Sandbox } from '../../system/sandbox/sandbox.ts';
import { copyTracked } from '../../toolchain/host-copy.ts';
import { CannotRun } from '../../util/errors.ts';
import { readIfExists, relativePath } from '../../util/files.ts';
import { isObject, type JsonObject, tryJson } from '../../util/json.ts';
import { keepSecret } from '../../util/secrets.ts';
import { excerpt } from '../../util/text.ts';
import type { LiveContext } from '../context.ts';
import { belowThreshold, scoreCases } from '../evals/verdict.ts';
import type { StageResult } from '../result.ts';
import { QUIET } from './drivers/claude.ts';
import { objectsIn } from './drivers/driver.ts';
import type { HostProgram } from './program.ts';

const NAME = 'claude-plugin-eval';
/** Three runs of five minutes each are the host's defaults for a case. */
const CASE_LIMIT_MS = 15 * 60_000;

/** `files` has one file of each case. */
export async function runClaudeEvals(
  context: LiveContext,
  program: HostProgram,
  sandbox: Sandbox,
  files: string[],
): Promise<StageResult> {
  const { plugin, options, progress } = context;
  const key = process.env.ANTHROPIC_API_KEY;
  if (!key)
    throw new CannotRun(
      `--live runs the claude plugin eval cases of ${plugin.name}, which need a model. Set ANTHROPIC_API_KEY.`,
    );
  keepSecret(key);
  progress.working(`${plugin.name}: claude plugin eval`);
  const home = scratchDir();
  try {
    // It writes its results among the cases.
    const copy = join(home.path, 'plugin');
    const resultFile = join(home.path, 'result.json');
    copyTracked(plugin, copy);
    const ran = await runProgram({
      command: program.command,
      args: ['plugin', 'eval', copy, '--trust-plugin', '--no-publish', '--ablation', 'none', '--json', resultFile],
      path: program.path,
      home: home.path,
      env: {
        ...QUIET,
        ANTHROPIC_API_KEY: key,
        ...(options.llmAnthropicUrl && { ANTHROPIC_BASE_URL: options.llmAnthropicUrl }),
      },
      contained: { sandbox, code: [], readOnly: [program.dir], network: true },
      timeoutMs: files.length * CASE_LIMIT_MS,
    });
    const result = tryJson(readIfExists(resultFile) ?? '');
    const cases = isObject(result) && !result.partial ? objectsIn(result.cases) : [];
    return cases.length > 0
      ? graded(context, cases, files)
      : blocked(files, ran.log.show('the end of its output')?.replaceAll(`${copy}/`, ''));
  } finally {
    home.remove();
  }
}

function blocked([file = '']: string[], detail?: string): StageResult {
  const message = 'claude plugin eval gave no result that the gate can read';
  return {
    problems: [
      { rule: 'eval.blocked', at: startOf(file), message, fix: 'run it yourself, and fix what it reports', detail },
    ],
  };
}

function graded({ plugin }: LiveContext, results: JsonObject[], files: string[]): StageResult {
  const cases = results.map(caseOf);
  const threshold = plugin.settings.claudeEvalThreshold ?? 1;
  const [first = ''] = files;
  const report: EvalReport = { name: NAME, file: relativePath(plugin.root, first), ...scoreCases(cases, threshold) };
  const failures = cases.flatMap(({ name, status, reason }, index): Problem[] => {
    if (status === 'passed') return [];
    const file = files.find((each) => each.startsWith(join(plugin.dir, String(results[index]?.dir), '/'))) ?? first;
    const fix = 'fix the plugin, or change the grader if this result is right';
    return [
      {
        rule: 'eval.case',
        at: startOf(file),
        message: `case ${name} of ${NAME}: ${reason}`,
        fix,
        severity: report.ok ? 'warning' : undefined,
      },
    ];
  });
  const below = {
    ...belowThreshold(report, startOf(first)),
    fix: 'see the finding of each failed case; or lower claude_eval_threshold, if some may fail',
  };
  return { sections: { evals: [report] }, problems: report.ok ? failures : [below, ...failures] };
}

/** A case passes where each of its runs does. */
function caseOf({ name, arms }: JsonObject): CaseReport {
  const runs = objectsIn(isObject(arms) ? arms.with : []);
  const durationMs = runs.reduce((sum, { durationSeconds }) => sum + 1000 * (Number(durationSeconds) || 0), 0);
  const failed = runs.filter(({ passed }) => passed !== true);
  if (runs.length > 0 && failed.length === 0) return { name: String(name), status: 'passed', durationMs };
  const grader = objectsIn(failed[0]?.graders).find(({ passed }) => passed === false);
  const why = failed[0]?.error ?? (grader ? `${grader.name}: ${grader.explanation}` : 'no reason was given');
  return {
    name: String(name),
    status: 'failed',
    reason: `${failed.length} of ${runs.length} runs failed: ${excerpt(String(why), 200)}`,
    durationMs,
  };
}

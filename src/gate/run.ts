import { resolve } from 'node:path';
import { pathsOf } from '../core/options.ts';
import { REPORT_SCHEMA, type Report } from '../core/report.ts';
import { VERSION } from '../core/version.generated.ts';
import { digestOf, modesOf } from '../plugin/digest.ts';
import { checkAll } from './check-all.ts';
import type { Checked } from './checked.ts';
import { openComparison } from './compare.ts';
import { leaveOutConsequences } from './consequences.ts';
import { findPlugins } from './find-plugins.ts';
import { withProblems } from './findings.ts';
import { judgeGaps } from './gaps/judge.ts';
import { InputDigests } from './inputs.ts';
import { beginRun, type GateRequest, withEvalPaths } from './request.ts';
import { gatesOf } from './rows.ts';
import { runIdOf } from './shards/facts.ts';
import { STAGES } from './stages.ts';
import { partialOptions, refuseImpossible } from './usage.ts';

/** The one pipeline behind the CLI and the action. It prints nothing, and throws `CannotRun` where there is no verdict. */
export async function runGate(given: GateRequest): Promise<Report> {
  const started = performance.now();
  const request = withEvalPaths(given);
  const run = beginRun(request);
  const { command, options, cwd, toolchain } = run;

  const all = findPlugins(request);
  refuseImpossible(options, all);
  const context = { options, cwd, plugins: all };
  const judgeRelease = options.release ? await (await import('./release.ts')).openRelease(context) : undefined;
  const comparison = await openComparison(run, request, all);
  const selected = comparison?.select(all) ?? all;
  // All at once and before any code runs, so that each digest is of the files that were tested.
  const outputs = pathsOf(options, 'written', cwd);
  const digests = new Map(selected.map((plugin) => [plugin, digestOf(plugin, outputs)]));
  let inputs = new InputDigests(selected, context);
  const shard = options.shard && { ...options.shard, run: runIdOf(digests, inputs, options) };

  const protection = command === 'test' ? 'none' : 'files';
  let checked = await toolchain.copies.during(protection, () => checkAll({ ...run, base: comparison?.base }, digests));
  // The plugins that were left out might change such a judgement.
  if (command !== 'lint' && !shard && selected.length === all.length) checked = judgeRun(checked);
  if (judgeRelease) checked = checked.map(judgeRelease);
  if (comparison) checked = await comparison.judge(checked);
  if (command !== 'lint') checked = checked.map((await import('./point-at-source.ts')).pointAtSources);
  // Another shard may close a gap, so there `merge` judges them.
  if (!shard) checked = checked.map(withGaps).map((one) => ({ ...one, report: leaveOutConsequences(one.report) }));

  // New cassettes are among the files that the report is of.
  if (checked.some(({ report }) => report.written.length > 0)) inputs = new InputDigests(selected, context);
  const plugins = checked.map(({ plugin, report }) => {
    const read = inputs.of(plugin);
    const paths = read.map(({ path }) => resolve(plugin.root, path));
    const modes = command === 'lint' ? undefined : modesOf(plugin, paths);
    return { ...report, modes, inputs: read, gates: gatesOf(report, command) };
  });
  if (options.coverageOut)
    (await import('../stages/coverage/out.ts')).writeCoverageOut(resolve(cwd, options.coverageOut), plugins);
  const partial = partialOptions(options, selected);
  return {
    schema: REPORT_SCHEMA,
    ok: plugins.every(({ ok }) => ok),
    complete: !shard && partial.length === 0 && plugins.every(({ complete }) => complete),
    version: VERSION,
    command,
    durationMs: Math.round(performance.now() - started),
    partial: partial.length > 0 ? partial : undefined,
    shard,
    plugins,
  };
}

function withGaps(one: Checked): Checked {
  const { complete, problems } = judgeGaps(one.report, one.expected);
  return withProblems({ ...one, report: { ...one.report, complete } }, problems);
}

function judgeRun(checked: Checked[]): Checked[] {
  const reports = checked.map(({ report }) => report);
  return checked.map((one) => {
    const problems = STAGES.flatMap((stage) => stage.judgeRun?.(one.plugin, reports) ?? []);
    return problems.length > 0 ? withProblems(one, problems) : one;
  });
}

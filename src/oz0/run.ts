// Takes one plugin through a real oz0.

import { realpathSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Problem } from '../core/problem.ts';
import type { Finding, Fixed } from '../core/report.ts';
import type { RuleId } from '../core/rules.ts';
import { isDrillAsked } from '../plugin/drill.ts';
import type { Plugin } from '../plugin/plugin.ts';
import { hasError } from '../plugin/severity.ts';
import { isPrimary, type PluginRun } from '../stages/context.ts';
import { runChecks } from '../stages/lint/run.ts';
import { combine, type Results, skip } from '../stages/result.ts';
import { scratchDir } from '../system/cleanup.ts';
import { Toolchain } from '../toolchain/toolchain.ts';
import { CannotRun } from '../util/errors.ts';
import { isInside, readIfExists, relativePath } from '../util/files.ts';
import { redact } from '../util/secrets.ts';
import { invoke, type Outcome } from './invoke.ts';
import { type Budget, type Lines, readLines } from './lines.ts';
import { placer } from './places.ts';
import { budgetProblems, findingProblems, probeProblems, unmeasuredProblems } from './problems.ts';
import { findProgram, type Program } from './program.ts';
import { testCommand } from './test-command.ts';
import { staleListing, watchFiles } from './written.ts';

const MOST_FIX_ROUNDS = 10;

export interface Oz0Result {
  results: Results;
  /** Its failing exit codes. They are findings already, so that no setting turns one into a pass. */
  failures: Finding[];
  fixed?: Fixed[];
  summary?: string;
}

type TestOutcome = Outcome & { summary?: string; stale: Problem[] };

/** `known` is what the gate has found in its own settings. */
export async function runOz0(run: PluginRun, known: readonly Problem[]): Promise<Oz0Result> {
  const { plugin, options, command, withheld, rules } = run;
  if (!isPrimary(run)) return { results: combine(), failures: [] };
  const program = await findProgram(run);
  if (withheld && isInside(realpathSync(plugin.root), realpathSync(program.file)))
    throw new CannotRun(`${program.file} is part of the checkout, whose code may not run here. Give oz0 as a URL.`);
  const written = command === 'test' || options.fix ? watchFiles(plugin.dir) : undefined;

  const lint = await runLint(run, program);
  const { lines, problems } = readOutcome(run, 'lint', lint);
  const isExplained = !lines.hasUnread && hasError([...known, ...problems], plugin, rules);
  const failures = isExplained ? [] : failureOf(run, 'oz0.failed', 'lint', lint);
  const locks = options.release ? await missingLocks(plugin) : [];
  const test = command === 'lint' ? undefined : await testPlugin(run, program, lines.budgets);
  return {
    results: combine({ problems: [...problems, ...locks] }, test?.results ?? {}, { written: written?.() }),
    failures: [...failures, ...(test?.failures ?? [])],
    fixed: lint.fixed,
    summary: test?.summary,
  };
}

/** oz0 only warns of a missing lock file, in words that its manual does not give. */
async function missingLocks(plugin: Plugin): Promise<Problem[]> {
  const problems = await runChecks({ plugin, functions: [], fromFiles: true });
  return problems.filter(({ rule }) => rule === 'lock.missing');
}

/** `linted` are the budgets that `oz0 plugin lint` printed. */
async function testPlugin(run: PluginRun, program: Program, linted: Budget[]): Promise<Oz0Result> {
  const { plugin, options, withheld } = run;
  if (withheld) return { results: withhold(run, withheld), failures: [] };
  const test = await runTest(run, program);
  const { lines, problems } = readOutcome(run, 'test', test);
  const isProbed = options.probe !== 'off' && !options.drillOnly;
  const unmeasured = test.failure ? [] : unmeasuredProblems(plugin, [...linted, ...lines.budgets], isProbed);
  return {
    results: combine({
      problems: [...test.stale, ...problems, ...unmeasured],
      sections: lines.probes.length > 0 ? { probe: lines.probes } : {},
    }),
    failures: failureOf(run, 'eval.oz0', 'test', test),
    summary: test.summary && redact(test.summary),
  };
}

/** Evals and limits that nothing was held to must not pass. */
function withhold({ plugin, options }: PluginRun, reason: string): Results {
  const { minCoverage, maxAmplification } = plugin.settings;
  const isDrilled = plugin.drill && isDrillAsked(plugin, options);
  const hasWork = plugin.evals.length > 0 || isDrilled || minCoverage !== undefined || maxAmplification !== undefined;
  const unmeasured: Problem = {
    rule: 'oz0.unmeasured',
    at: plugin.at,
    message: `oz0 plugin test did not run, so no eval or limit was checked: ${reason}`,
    fix: 'run the gate on the pull_request event, where plugin code may run',
  };
  return combine(skip('evals', 'withheld', reason), { problems: hasWork ? [unmeasured] : [] });
}

/** One fix can bring the next finding to light, so `--fix` runs until it changes nothing. */
async function runLint({ plugin, options, cwd, progress }: PluginRun, program: Program) {
  progress.working(`oz0 plugin lint ${plugin.name}`);
  const args = [plugin.dir, ...(options.fix ? ['--fix'] : [])];
  const fixed: Fixed[] = [];
  for (let round = 1; ; round++) {
    const outcome = await invoke(program.file, { command: 'lint', args, cwd });
    if (!options.fix) return { ...outcome, fixed: undefined };
    const made = readLines(outcome.output).fixed.map(placer(plugin));
    for (const { at, message } of made)
      fixed.push({ rule: 'oz0.finding', file: relativePath(plugin.root, at.file), line: at.line, fix: message });
    if (made.length === 0 || round === MOST_FIX_ROUNDS) return { ...outcome, fixed };
  }
}

async function runTest(run: PluginRun, program: Program): Promise<TestOutcome> {
  const { plugin, command, progress, toolchain } = run;
  progress.working(`oz0 plugin test ${plugin.name}`);
  if (command !== 'check') return runTestIn(plugin.dir, run, program);
  // Not the run's shared copy: other plugins may be running there, and must not see what oz0 rewrites.
  const { copies } = new Toolchain(toolchain.cacheDir, progress);
  return copies.during('files', async () => {
    const copy = await copies.open(plugin.dir);
    const dir = copy.toCopy(plugin.dir);
    try {
      copies.requireWritable(dir);
      const outcome = copy.toUser(await runTestIn(dir, run, program));
      return { ...outcome, stale: outcome.failure ? [] : staleListing(plugin, dir) };
    } finally {
      copy.remove([dir]);
    }
  });
}

async function runTestIn(dir: string, run: PluginRun, program: Program): Promise<TestOutcome> {
  const scratch = scratchDir();
  try {
    const summaryFile = join(scratch.path, 'summary.md');
    writeFileSync(summaryFile, '');
    const call = testCommand(run.plugin, dir, program, run);
    const outcome = await invoke(program.file, { ...call, env: { ...call.env, GITHUB_STEP_SUMMARY: summaryFile } });
    return { ...outcome, stale: [], summary: readIfExists(summaryFile) || undefined };
  } finally {
    scratch.remove();
  }
}

/** What the output says. Where the findings do not tell it all, the log gets it whole. */
function readOutcome(
  { plugin, progress }: PluginRun,
  command: string,
  { output, failure }: Outcome,
): { lines: Lines; problems: Problem[] } {
  const lines = readLines(output);
  const found = [
    findingProblems(lines, plugin, failure !== undefined),
    budgetProblems(lines.budgets, plugin),
    probeProblems(lines.probes, plugin),
  ];
  if (lines.hasUnread || lines.budgets.length > 0 || lines.fixed.length > 0)
    progress.log('info', `oz0 plugin ${command} printed, for ${plugin.name}:\n${output}`);
  return { lines, problems: found.flat() };
}

function failureOf({ plugin }: PluginRun, rule: RuleId, command: string, { output, failure }: Outcome): Finding[] {
  if (!failure) return [];
  return [
    {
      rule,
      severity: 'error',
      message: `oz0 plugin ${command} ${failure}`,
      fix: output.trim() ? 'fix the errors in its output' : `it printed nothing: run oz0 plugin ${command} to see why`,
      fixable: false,
      ...plugin.at,
      file: relativePath(plugin.root, plugin.at.file),
      detail: redact(output) || undefined,
    },
  ];
}

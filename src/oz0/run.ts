// Takes one plugin through a real oz0.
import { realpathSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Finding, Fixed } from '../core/report.ts';
import type { RuleId } from '../core/rules.ts';
import { applySettings } from '../gate/findings.ts';
import { type PluginRun, skip } from '../gate/plugin-run.ts';
import { lint as lintOurselves } from '../stages/lint/lint.ts';
import { scratchDir } from '../system/cleanup.ts';
import { CannotRun } from '../util/errors.ts';
import { isInside, readIfExists, relativePath } from '../util/files.ts';
import { redact } from '../util/secrets.ts';
import { copyPlugin, staleListing, watchFiles } from './copy.ts';
import { invoke, type Outcome } from './invoke.ts';
import { type Lines, readLines } from './lines.ts';
import { placer } from './places.ts';
import { budgetProblems, findingProblems, probeProblems, unmeasuredProblems } from './problems.ts';
import { findProgram, type Program } from './program.ts';
import { testCommand } from './test-command.ts';

const MOST_FIX_ROUNDS = 10;

/** What oz0 gives beyond the problems and sections that it adds to the run. */
export interface Oz0Result {
  /** Its failing exit codes. They are findings already, so that no setting turns one into a pass. */
  failures: Finding[];
  fixed?: Fixed[];
  summary?: string;
}

export async function runOz0(run: PluginRun): Promise<Oz0Result> {
  const { plugin, options, command, withheld, problems } = run;
  if (run.share?.isHome === false) return { failures: [] };
  const program = await findProgram(run);
  if (withheld && isInside(realpathSync(plugin.root), realpathSync(program.file)))
    throw new CannotRun(`${program.file} is part of the checkout, whose code may not run here. Give oz0 as a URL.`);
  const written = command === 'test' || options.fix ? watchFiles(plugin.dir) : undefined;

  const lint = await runLint(run, program);
  const linted = take(run, 'lint', lint);
  const isExplained = !linted.hasUnread && applySettings(problems, plugin).some(({ severity }) => severity === 'error');
  const failures = isExplained ? [] : failureOf(run, 'oz0.failed', 'lint', lint);
  if (options.release) {
    // oz0 only warns of a missing lock file, in words that its manual does not give.
    const own = await lintOurselves({ plugin, functions: [], fromFiles: true });
    problems.push(...own.filter(({ rule }) => rule === 'lock.missing'));
  }

  let summary: string | undefined;
  if (command !== 'lint' && withheld) withhold(run, withheld);
  else if (command !== 'lint') {
    const test = await runTest(run, program);
    const { budgets, probes } = take(run, 'test', test);
    const isProbed = options.probe !== 'off' && !options.drillOnly;
    if (!test.failure) problems.push(...unmeasuredProblems(plugin, [...linted.budgets, ...budgets], isProbed));
    if (probes.length > 0) run.sections.probe = probes;
    failures.push(...failureOf(run, 'eval.oz0', 'test', test));
    summary = test.summary && redact(test.summary);
  }
  run.written.push(...(written?.() ?? []));
  return { failures, fixed: lint.fixed, summary };
}

/** Evals and limits that nothing was held to must not pass. */
function withhold(run: PluginRun, reason: string): void {
  const { plugin, options, problems } = run;
  const { minCoverage, maxAmplification } = plugin.settings;
  const isDrilled = plugin.drill && (options.drill || options.drillOnly);
  skip(run, 'evals', reason);
  if (plugin.evals.length === 0 && !isDrilled && minCoverage === undefined && maxAmplification === undefined) return;
  problems.push({
    rule: 'oz0.unmeasured',
    at: plugin.at,
    message: `oz0 plugin test did not run, so no eval or limit was checked: ${reason}`,
    fix: 'run the gate on the pull_request event, where plugin code may run',
  });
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

async function runTest(run: PluginRun, program: Program): Promise<Outcome & { summary?: string }> {
  const { plugin, command, progress, toolchain } = run;
  progress.working(`oz0 plugin test ${plugin.name}`);
  const scratch = scratchDir();
  try {
    const dir = command === 'check' ? join(scratch.path, 'copy', basename(plugin.dir)) : plugin.dir;
    if (dir !== plugin.dir) copyPlugin(plugin.dir, dir, [toolchain.cacheDir, scratch.path]);
    const summaryFile = join(scratch.path, 'summary.md');
    writeFileSync(summaryFile, '');
    const call = testCommand(plugin, dir, program, run);
    const env = { ...call.env, GITHUB_STEP_SUMMARY: summaryFile };
    const { output, failure } = await invoke(program.file, { ...call, env });
    if (dir !== plugin.dir && !failure) run.problems.push(...staleListing(plugin, dir));
    const fromCopy = (text: string) => text.replaceAll(dir, () => plugin.dir);
    return { output: fromCopy(output), failure, summary: fromCopy(readIfExists(summaryFile) ?? '') || undefined };
  } finally {
    scratch.remove();
  }
}

/** Adds what the output says to the run. Where the findings do not tell it all, the log gets it whole. */
function take({ plugin, problems, progress }: PluginRun, command: string, { output, failure }: Outcome): Lines {
  const lines = readLines(output);
  const found = [
    findingProblems(lines, plugin, failure !== undefined),
    budgetProblems(lines.budgets, plugin),
    probeProblems(lines.probes, plugin),
  ];
  for (const problem of found.flat()) problems.push(problem);
  if (lines.hasUnread || lines.budgets.length > 0 || lines.fixed.length > 0)
    progress.log('info', `oz0 plugin ${command} printed, for ${plugin.name}:\n${output}`);
  return lines;
}

function failureOf({ plugin }: PluginRun, rule: RuleId, command: string, { output, failure }: Outcome): Finding[] {
  if (!failure) return [];
  return [
    {
      rule,
      severity: 'error',
      message: `oz0 plugin ${command} ${failure}`,
      fix: output.trim() ? 'mend what its output names' : `it printed nothing: run oz0 plugin ${command} to see why`,
      fixable: false,
      ...plugin.at,
      file: relativePath(plugin.root, plugin.at.file),
      detail: redact(output) || undefined,
    },
  ];
}

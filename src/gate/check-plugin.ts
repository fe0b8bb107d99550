import { resolve } from 'node:path';
import { digestOf } from '../plugin/digest.ts';
import type { Plugin } from '../plugin/plugin.ts';
import type { Problem } from '../report/problem.ts';
import type { PluginReport } from '../report/report.ts';
import { relativePath } from '../support/files.ts';
import { passes, toFindings } from './findings.ts';
import type { PluginRun, Run } from './plugin-run.ts';
import { redactSections } from './redact.ts';
import { measureListing, readListing } from './stages/listing.ts';

/** Takes one plugin through the stages that the command asks for, and gives its verdict. */
export async function checkPlugin(plugin: Plugin, shared: Run): Promise<PluginReport> {
  // Before any of its code runs, so that the digest is of the files that were tested.
  const digest = digestOf(plugin, shared.options.report ? [resolve(shared.cwd, shared.options.report)] : []);
  const sections = { tools: null, evals: null, probe: null, coverage: null, drill: null, skipped: [] };
  const run: PluginRun = { ...shared, plugin, problems: [...plugin.problems], sections, written: [] };
  if (run.command === 'lint') readListing(run);
  else await runStages(run);

  const { failOn, minCoverage, maxAmplification } = plugin.settings;
  const findings = toFindings(run.problems, plugin);
  return {
    name: plugin.name,
    path: relativePath(plugin.root, plugin.dir),
    format: plugin.format,
    runtime: 'embedded',
    digest,
    ok: passes(findings, failOn),
    failOn,
    findings,
    ...redactSections(run.sections),
    limits: { minCoverage, maxAmplification },
    written: run.written.map((file) => relativePath(plugin.root, file)),
  };
}

async function runStages(run: PluginRun): Promise<void> {
  const { ServerPool } = await import('../servers/pool.ts');
  const { runEvals } = await import('./stages/evals.ts');
  const pool = new ServerPool(run.toolchain);
  try {
    await measureListing(run, pool);
    await runEvals(run, pool);
  } finally {
    await pool.stop();
  }
  run.problems.push(...pool.problems.map((problem) => raiseSkip(problem, run.plugin)));
}

/** A limit that somebody set cannot be met by a server that nobody measured. */
function raiseSkip(problem: Problem, { settings, agents }: Plugin): Problem {
  const limits = [settings.toolTokens, settings.maxAmplification, ...agents.map((agent) => agent.limits.toolTokens)];
  if (problem.rule !== 'server.skipped' || limits.every((limit) => limit === undefined)) return problem;
  return {
    ...problem,
    severity: 'error',
    message: `${problem.message}; a limit is set that it was not measured against`,
  };
}

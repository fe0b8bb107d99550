import { resolve } from 'node:path';
import { measureDescriptions } from '../checks/descriptions.ts';
import { digestOf } from '../plugin/digest.ts';
import type { Plugin } from '../plugin/plugin.ts';
import { FileTree } from '../plugin/tree.ts';
import type { PluginReport } from '../report/report.ts';
import { relativePath } from '../support/files.ts';
import { bundleOf } from './bundle.ts';
import { passes, toFindings } from './findings.ts';
import type { PluginRun, Run } from './plugin-run.ts';
import { redactSections } from './redact.ts';
import { runLint } from './stages/lint.ts';
import { readListing } from './stages/listing.ts';
import { readProbe } from './stages/probe.ts';
import { findUsed } from './uses.ts';

/** Takes one plugin through the stages that the command asks for, and gives its verdict. */
export async function checkPlugin(plugin: Plugin, shared: Run): Promise<PluginReport> {
  // Before any of its code runs, so that the digest is of the files that were tested.
  const outputs = [shared.options.report, shared.options.coverageOut].flatMap((file) =>
    file ? resolve(shared.cwd, file) : [],
  );
  const digest = digestOf(plugin, outputs);
  const run = await runStages(plugin, shared);

  const { failOn, minCoverage, maxAmplification } = plugin.settings;
  const findings = toFindings(run.problems, plugin);
  return {
    name: plugin.name,
    path: relativePath(plugin.root, plugin.dir),
    format: plugin.format,
    runtime: 'embedded',
    // New recordings are among the files that the report is of.
    digest: run.written.length > 0 ? digestOf({ ...plugin, files: new FileTree(plugin.dir).files }, outputs) : digest,
    ok: passes(findings, failOn),
    failOn,
    findings,
    ...redactSections(run.sections),
    bundle: run.command === 'lint' ? bundleOf(plugin) : undefined,
    limits: { minCoverage, maxAmplification },
    written: run.written.map((file) => relativePath(plugin.root, file)),
  };
}

export async function runStages(plugin: Plugin, shared: Run): Promise<PluginRun> {
  const sections = {
    descriptions: measureDescriptions(plugin),
    tools: null,
    evals: null,
    probe: null,
    coverage: null,
    drill: null,
    skipped: [],
  };
  const run: PluginRun = { ...shared, plugin, problems: [...plugin.problems], sections, written: [] };
  const used = await findUsed(run);
  if (run.command === 'lint') {
    await runLint(run, readListing(run, used).catalog);
    readProbe(run);
  } else {
    for (const other of used.plugins) run.problems.push(...other.problems);
    await (await import('./live-stages.ts')).runLiveStages(run, used);
  }
  return run;
}

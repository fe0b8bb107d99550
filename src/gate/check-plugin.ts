import { basename } from 'node:path';
import type { PluginReport } from '../core/report.ts';
import { digestOf } from '../plugin/digest.ts';
import type { Plugin } from '../plugin/plugin.ts';
import { SETTINGS_FILES } from '../plugin/settings.ts';
import { FileTree } from '../plugin/tree.ts';
import { measureDescriptions } from '../stages/listing/descriptions.ts';
import { renewAllowance } from '../system/time-limit.ts';
import { relativePath } from '../util/files.ts';
import { bundleOf } from './bundle.ts';
import { passes, toFindings } from './findings.ts';
import type { PluginRun, Run } from './plugin-run.ts';
import { outputFilesOf } from './plugin-run.ts';
import { redactSections } from './redact.ts';
import { runtimeOf } from './runtime.ts';
import { findUsed } from './uses.ts';

/** Takes one plugin through the stages that the command asks for, and gives its verdict. */
export async function checkPlugin(plugin: Plugin, shared: Run): Promise<PluginReport> {
  renewAllowance();
  // Before any of its code runs, so that the digest is of the files that were tested.
  const outputs = outputFilesOf(shared);
  const digest = shared.digests?.get(plugin) ?? digestOf(plugin, outputs);
  const runtime = runtimeOf(plugin, shared.options);
  const run = await runStages(plugin, shared);
  const oz0 = runtime === 'oz0' ? await (await import('../oz0/run.ts')).runOz0(run) : undefined;

  const { failOn, minCoverage, maxAmplification } = plugin.settings;
  const findings = [...(oz0?.failures ?? []), ...toFindings(run.problems, plugin)];
  return {
    name: plugin.name,
    path: relativePath(plugin.root, plugin.dir),
    format: plugin.format,
    runtime,
    // New recordings are among the files that the report is of.
    digest: run.written.length > 0 ? digestOf({ ...plugin, files: new FileTree(plugin.dir).files }, outputs) : digest,
    ok: passes(findings, failOn),
    failOn,
    findings,
    ...redactSections(run.sections),
    bundle: run.command === 'lint' && !oz0 ? bundleOf(plugin) : undefined,
    limits: { minCoverage, maxAmplification },
    written: run.written.map((file) => relativePath(plugin.root, file)),
    fixed: oz0?.fixed,
    oz0Summary: oz0?.summary,
  };
}

/** The embedded runtime's stages. A plugin that oz0 runs has none. */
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
  const run: PluginRun = { ...shared, plugin, problems: [], sections, written: [] };
  if (runtimeOf(plugin, shared.options) === 'oz0') {
    // oz0 knows fields that we do not, so it alone judges its files. The gate's own settings are still ours to judge.
    return { ...run, problems: plugin.problems.filter(({ at }) => SETTINGS_FILES.includes(basename(at.file))) };
  }
  const used = await findUsed(run);
  if (run.command === 'lint') await (await import('./static-stages.ts')).runStaticStages(run, used);
  else await (await import('./with-servers.ts')).runWithServers(run, used);
  return run;
}

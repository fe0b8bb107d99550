import { basename } from 'node:path';
import { pathsOf } from '../core/options.ts';
import type { PluginReport, Sections } from '../core/report.ts';
import type { Oz0Result } from '../oz0/run.ts';
import { digestOf } from '../plugin/digest.ts';
import { SETTINGS_FILES } from '../plugin/settings.ts';
import { FileTree } from '../plugin/tree.ts';
import type { PluginRun } from '../stages/context.ts';
import { measureDescriptions } from '../stages/listing/descriptions.ts';
import { combine, type Results } from '../stages/result.ts';
import { withOwnAllowance } from '../system/time-limit.ts';
import { relativePath } from '../util/files.ts';
import { bundleOf } from './bundle.ts';
import type { Checked, StagesOutcome } from './checked.ts';
import { passes, toFindings } from './findings.ts';
import { expectedOf } from './gaps/expected.ts';
import { redactSections } from './redact.ts';
import { runtimeOf } from './runtime.ts';
import { findUsed } from './uses.ts';

const NOT_MEASURED: Omit<Sections, 'descriptions'> = {
  tools: null,
  evals: null,
  probe: null,
  coverage: null,
  drill: null,
};

/** Takes one plugin through the stages, or through a real oz0, and gives its verdict. */
export const checkPlugin = (run: PluginRun, digest: string): Promise<Checked> =>
  withOwnAllowance(() => check(run, digest));

async function check(run: PluginRun, digest: string): Promise<Checked> {
  const { plugin, options, command } = run;
  const runtime = runtimeOf(plugin, options);
  const { results: own, listings, servers } = await runEmbedded(run);
  let oz0: Oz0Result | undefined;
  if (runtime === 'oz0') oz0 = await (await import('../oz0/run.ts')).runOz0(run, own.problems);

  const { problems, sections, skipped, written, removed, replaces } = combine(own, oz0?.results ?? {});
  const stands = (item: Results['replaces'][number]) => !replaces.includes(item);
  const findings = [...(oz0?.failures ?? []), ...toFindings(problems.filter(stands), plugin)];
  const { failOn, minCoverage, maxAmplification } = plugin.settings;
  const report: PluginReport = {
    name: plugin.name,
    path: relativePath(plugin.root, plugin.dir),
    format: plugin.format,
    runtime,
    digest: written.length + removed.length > 0 ? digestAfterWriting(run) : digest,
    ok: passes(findings, failOn),
    complete: false,
    failOn,
    findings,
    gates: [],
    ...redactSections({
      descriptions: measureDescriptions(plugin),
      ...NOT_MEASURED,
      ...sections,
      skipped: skipped.filter(stands),
    }),
    bundle: command === 'lint' && !oz0 ? bundleOf(plugin) : undefined,
    limits: { minCoverage, maxAmplification },
    written: written.map((file) => relativePath(plugin.root, file)),
    removed: removed.length > 0 ? removed.map((file) => relativePath(plugin.root, file)) : undefined,
    fixed: oz0?.fixed,
    oz0Summary: oz0?.summary,
  };
  return { plugin, report, listings, base: own.base, expected: await expectedOf(run, servers) };
}

/** The embedded runtime's part: every stage, or for a plugin that oz0 runs none. */
export async function runEmbedded(run: PluginRun): Promise<StagesOutcome> {
  const { plugin, options, command } = run;
  if (runtimeOf(plugin, options) === 'oz0') {
    // oz0 knows fields that we do not, so it alone judges its files. The gate's own settings are still ours to judge.
    const problems = plugin.problems.filter(({ at }) => SETTINGS_FILES.includes(basename(at.file)));
    return { results: combine({ problems }), listings: [] };
  }
  const used = await findUsed(run);
  if (command === 'lint') return (await import('./run-stages.ts')).readStages(run, used);
  return (await import('./with-servers.ts')).runWithServers(run, used);
}

/** New cassettes are among the files that the report is of. */
function digestAfterWriting({ plugin: { dir }, options, cwd }: PluginRun): string {
  return digestOf(new FileTree(dir), pathsOf(options, 'written', cwd));
}

import { join, resolve } from 'node:path';
import type { ChangeReport, PluginReport } from '../core/report.ts';
import { functionsOf, type PluginFunction } from '../core/tool.ts';
import type { Changes } from '../gate/changes.ts';
import { addFindings } from '../gate/findings.ts';
import type { Run } from '../gate/plugin-run.ts';
import { GENERATED } from '../plugin/digest.ts';
import { GeneratedFile } from '../plugin/generated-file.ts';
import type { Plugin } from '../plugin/plugin.ts';
import { committedListings } from '../stages/listing/file.ts';
import { messageOf } from '../util/errors.ts';
import { redactAll } from '../util/secrets.ts';
import { count, listSome } from '../util/text.ts';
import { Base } from './base.ts';
import { compareAmplification, compareCoverage, compareFunctions } from './compare.ts';
import { oldFindings, oldPlugin } from './old-plugin.ts';
import { newFindings } from './only-new.ts';
import { type Gap, problemsOf } from './problems.ts';
import { affectedPlugins } from './select.ts';

/** What is known of one plugin's change. */
type Comparison = Partial<ChangeReport> & { gap?: Gap };

export async function openChanges(run: Run, root: string): Promise<Changes> {
  const { options, progress, cwd } = run;
  let base: Base;
  let changed: string[] | undefined;
  try {
    base = await Base.open(root, options.base);
    changed = options.changedOnly ? await base.changedFiles() : undefined;
  } catch (error) {
    return withoutBase(run, error);
  }
  return {
    select(plugins) {
      if (!changed) return plugins;
      const shared = (options.with ?? []).map((dir) => resolve(cwd, dir));
      const chosen = affectedPlugins(plugins, changed, shared);
      const skipped = count(plugins.length - chosen.length, 'plugin');
      progress.log('info', `skipped ${skipped} that did not change since ${base.commit.slice(0, 7)}`);
      return chosen;
    },
    async judge(plugins, reports) {
      try {
        await base.exportFiles(plugins.flatMap(({ dir }) => Object.values(GENERATED).map((file) => join(dir, file))));
        if (options.onlyNew) await base.exportAll();
      } catch (error) {
        return withoutBase(run, error).judge(plugins, reports);
      }
      for (const [plugin, report] of pairs(plugins, reports))
        record(run, plugin, report, await compare(run, base, plugin, report));
    },
  };
}

/** Every plugin is checked and every finding kept. */
function withoutBase(run: Run, cause: unknown): Changes {
  const gap = {
    reason: `the base is not known (${messageOf(cause)})`,
    fix: 'give base a commit that is in the checkout or can be fetched from origin',
  };
  run.progress.log('info', `${gap.reason}, so nothing is compared or left out`);
  return {
    select: (plugins) => plugins,
    async judge(plugins, reports) {
      for (const [plugin, report] of pairs(plugins, reports)) record(run, plugin, report, { gap });
    },
  };
}

const pairs = (plugins: Plugin[], reports: PluginReport[]) =>
  plugins.flatMap((plugin, index): [Plugin, PluginReport][] => (reports[index] ? [[plugin, reports[index]]] : []));

function record({ options }: Run, plugin: Plugin, report: PluginReport, { gap, ...known }: Comparison): void {
  const nothing = { base: null, amplification: [], added: [], removed: [], breaking: [], noLongerReadOnly: [] };
  const change = { ...nothing, ...known, unmeasured: gap?.reason, maxTokenIncrease: options.maxTokenIncrease };
  report.change = redactAll(change);
  addFindings(report, plugin, problemsOf(plugin, change, gap));
}

async function compare(run: Run, base: Base, plugin: Plugin, report: PluginReport): Promise<Comparison> {
  const { onlyNew, drillOnly, eval: oneEval } = run.options;
  const baseDir = base.twinOf(plugin.dir);
  const found = report.findings.length;
  if (onlyNew && found > 0) {
    const old = { root: base.dir, findings: await oldFindings(plugin, base, run) };
    report.findings = newFindings(report, plugin.root, old);
  }
  // Some of the cases say nothing of what all of them reach.
  const isPartial = oneEval !== undefined || drillOnly;
  return {
    base: base.commit,
    ...(await compareTools(run, base, plugin, report)),
    coverage: isPartial ? undefined : compareCoverage(baseDir, report),
    amplification: compareAmplification(baseDir, report),
    oldFindings: onlyNew ? found - report.findings.length : undefined,
  };
}

async function compareTools(run: Run, base: Base, plugin: Plugin, report: PluginReport): Promise<Comparison> {
  const before = await oldFunctions(run, base, plugin);
  if (!before) {
    const reason = `the base has no ${GENERATED.listing} that can be read`;
    return { gap: { reason, fix: "run plugin-gate test on the base's branch, and commit the file there" } };
  }
  if (plugin.incomplete && plugin.servers.length === 0)
    return { gap: { reason: 'its servers could not be read', fix: 'correct the file that declares them' } };
  if (before.length === 0 && plugin.servers.length === 0) return {};

  const own = plugin.servers.map(({ id }) => id);
  const after = (run.listed?.get(plugin.dir) ?? []).filter(({ server }) => own.includes(server));
  const isEmpty = (id: string) => report.tools?.servers.some(({ name, functions }) => name === id && functions === 0);
  const unlisted = own.filter((id) => !after.some(({ server }) => server === id) && !isEmpty(id));
  // A server that did not start has lost no function.
  const comparable = before.filter(({ server }) => !unlisted.includes(server));
  const changes = compareFunctions(comparable, redactAll(after));
  if (unlisted.length === 0) return changes;
  const gap = {
    reason: `the functions of ${listSome(unlisted, 5)} are not known`,
    fix: `let the server start, or for lint commit ${GENERATED.listing}`,
  };
  return unlisted.length === own.length ? { gap } : { ...changes, gap };
}

/** Undefined where the plugin may have had functions, but no listing says which. */
async function oldFunctions(run: Run, base: Base, plugin: Plugin): Promise<PluginFunction[] | undefined> {
  const listing = new GeneratedFile(base.twinOf(plugin.dir), 'listing');
  if (listing.node) return functionsOf(committedListings(listing));
  if (plugin.servers.length === 0 || !base.hasFolder(plugin.dir)) return [];
  // Exporting the whole commit is worth its time only where a verdict depends on it.
  if (listing.exists || run.options.maxTokenIncrease === undefined) return undefined;
  try {
    const old = await oldPlugin(plugin, base, run);
    return old && (old.servers.length > 0 || old.incomplete) ? undefined : [];
  } catch {
    return undefined;
  }
}

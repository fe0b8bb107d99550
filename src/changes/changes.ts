import { join } from 'node:path';
import type { Problem } from '../core/problem.ts';
import type { ChangeReport, Finding, PluginReport } from '../core/report.ts';
import { functionsOf, type PluginFunction } from '../core/tool.ts';
import { GENERATED } from '../plugin/digest.ts';
import { GeneratedFile } from '../plugin/generated-file.ts';
import type { Plugin } from '../plugin/plugin.ts';
import type { Run } from '../stages/context.ts';
import { committedListings } from '../stages/listing/file.ts';
import { messageOf } from '../util/errors.ts';
import { redactAll } from '../util/secrets.ts';
import { count, listSome } from '../util/text.ts';
import { Base } from './base.ts';
import { changedSince } from './changed-files.ts';
import { committedCoverage, compareAmplification, compareFunctions } from './compare.ts';
import { oldFindings, oldPlugin, type PluginReader } from './old-plugin.ts';
import { newFindings } from './only-new.ts';
import { type Gap, problemsOf } from './problems.ts';
import { changesTo } from './select.ts';

export interface Changes {
  /** The plugins that are to be checked. */
  select(plugins: Plugin[]): Plugin[];
  compare(subjects: Subject[]): Promise<Compared[]>;
}

/** A plugin that has been checked. */
export interface Subject {
  plugin: Plugin;
  report: PluginReport;
  /** Its own, as far as they are known. */
  functions: PluginFunction[];
}

export interface Compared {
  subject: Subject;
  change: ChangeReport;
  /** Those of its findings that stay. */
  findings: Finding[];
  problems: Problem[];
  /** The percentage that the base has committed. */
  baseCoverage?: number;
}

/** What is known of one plugin's change. */
type Measures = Partial<ChangeReport> & { gap?: Gap };

interface Against {
  run: Run;
  base: Base;
  reader: PluginReader;
}

export async function openChanges(run: Run, root: string, reader: PluginReader): Promise<Changes> {
  const { options, progress, cwd } = run;
  let base: Base;
  let changed: string[] | undefined;
  try {
    base = await Base.open(root, options.base);
    changed = options.changedOnly ? await changedSince(root, base.commit) : undefined;
  } catch (error) {
    return withoutBase(run, error);
  }
  return {
    select(plugins) {
      if (!changed) return plugins;
      const chosen = plugins.filter((plugin) => changesTo(plugin, changed, { options, cwd, plugins }).length > 0);
      const skipped = count(plugins.length - chosen.length, 'plugin');
      progress.log('info', `skipped ${skipped} that did not change since ${base.commit.slice(0, 7)}`);
      return chosen;
    },
    async compare(subjects) {
      try {
        const generated = Object.values(GENERATED);
        await base.exportFiles(subjects.flatMap(({ plugin }) => generated.map((file) => join(plugin.dir, file))));
        if (options.onlyNew) await base.exportAll();
      } catch (error) {
        return withoutBase(run, error).compare(subjects);
      }
      const compared: Compared[] = [];
      for (const subject of subjects) compared.push(await compareOne({ run, base, reader }, subject));
      return compared;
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
    compare: async (subjects) => subjects.map((subject) => judge(run, subject, { gap })),
  };
}

function judge({ options }: Run, subject: Subject, { gap, ...known }: Measures): Compared {
  const nothing = { base: null, amplification: [], added: [], removed: [], breaking: [], noLongerReadOnly: [] };
  const change = { ...nothing, ...known, unmeasured: gap?.reason, maxTokenIncrease: options.maxTokenIncrease };
  const problems = problemsOf(subject.plugin, change, gap);
  return { subject, change: redactAll(change), findings: subject.report.findings, problems };
}

async function compareOne(against: Against, subject: Subject): Promise<Compared> {
  const { run, base, reader } = against;
  const { plugin, report } = subject;
  const { onlyNew, drillOnly, eval: oneEval } = run.options;
  const baseDir = base.twinOf(plugin.dir);
  let { findings } = report;
  if (onlyNew && findings.length > 0) {
    const old = { root: base.dir, findings: await oldFindings(plugin, base, reader) };
    findings = newFindings(report, plugin.root, old, run.rules);
  }
  // Some of the cases say nothing of what all of them reach. A shard hands the base's figure on to `merge`.
  const before = oneEval !== undefined || drillOnly ? undefined : committedCoverage(baseDir);
  const after = report.shard ? undefined : report.coverage?.percent;
  const measures = {
    base: base.commit,
    ...(await compareTools(against, subject)),
    coverage: before !== undefined && typeof after === 'number' ? { before, after } : undefined,
    amplification: compareAmplification(baseDir, report),
    oldFindings: onlyNew ? report.findings.length - findings.length : undefined,
  };
  return { ...judge(run, subject, measures), findings, baseCoverage: before };
}

async function compareTools(against: Against, { plugin, report, functions: after }: Subject): Promise<Measures> {
  const before = await oldFunctions(against, plugin);
  if (!before) {
    const reason = `the base has no ${GENERATED.listing} that can be read`;
    return { gap: { reason, fix: "run plugin-gate test on the base's branch, and commit the file there" } };
  }
  if (plugin.incomplete && plugin.servers.length === 0)
    return { gap: { reason: 'its servers could not be read', fix: 'correct the file that declares them' } };
  if (before.length === 0 && plugin.servers.length === 0) return {};

  const own = plugin.servers.map(({ id }) => id);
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
async function oldFunctions({ run, base, reader }: Against, plugin: Plugin): Promise<PluginFunction[] | undefined> {
  const listing = new GeneratedFile(base.twinOf(plugin.dir), 'listing');
  if (listing.node) return functionsOf(committedListings(listing));
  if (plugin.servers.length === 0 || !base.hasFolder(plugin.dir)) return [];
  // Exporting the whole commit is worth its time only where a verdict depends on it.
  if (listing.exists || run.options.maxTokenIncrease === undefined) return undefined;
  try {
    const old = await oldPlugin(plugin, base, reader);
    return old && (old.servers.length > 0 || old.incomplete) ? undefined : [];
  } catch {
    return undefined;
  }
}

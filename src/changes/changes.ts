import { join } from 'node:path';
import type { Problem } from '../core/problem.ts';
import type { ChangeReport, Finding, PluginReport, Skipped } from '../core/report.ts';
import type { ServerListing } from '../core/tool.ts';
import { GENERATED } from '../plugin/digest.ts';
import { GeneratedFile } from '../plugin/generated-file.ts';
import type { Plugin } from '../plugin/plugin.ts';
import { readDoc } from '../source/read.ts';
import type { BaseCommit, Run } from '../stages/context.ts';
import type { BaseResult } from '../stages/result.ts';
import { isPushToDefaultBranch } from '../system/ci-event.ts';
import { refuseFullDisk } from '../system/disk.ts';
import { CannotRun, messageOf } from '../util/errors.ts';
import { isFile } from '../util/files.ts';
import { memoised } from '../util/memo.ts';
import { redactAll } from '../util/secrets.ts';
import { count } from '../util/text.ts';
import { Base, NoSuchCommit } from './base.ts';
import { changedSince } from './changed-files.ts';
import { committedCoverage, compareAmplification } from './compare.ts';
import { findGone, type Gone } from './gone.ts';
import { OldPlugins, type PluginReader } from './old-plugin.ts';
import { newFindings } from './only-new.ts';
import { type Gap, goneProblems, problemsOf } from './problems.ts';
import { changesTo } from './select.ts';
import { compareServers } from './servers.ts';
import { unchangedVersion } from './version.ts';

export interface Changes {
  /** Undefined where it is not known. */
  base?: BaseCommit;
  /** The plugins that are to be checked. */
  select(plugins: Plugin[]): Plugin[];
  /** In the same order. */
  compare(subjects: Subject[]): Promise<Compared[]>;
}

/** A plugin that has been checked. */
export interface Subject {
  plugin: Plugin;
  report: PluginReport;
  /** Its own, as far as they are known. */
  listings: ServerListing[];
  base?: BaseResult;
}

export interface Compared {
  change: ChangeReport;
  /** Those of its findings that stay. */
  findings: Finding[];
  problems: Problem[];
  skipped: Skipped[];
  /** The percentage that the base has committed. */
  baseCoverage?: number;
}

/** What is known of one plugin's change. */
export type Measures = Partial<ChangeReport> & { gap?: Gap; problems?: Problem[]; skipped?: Skipped[] };

export interface Against {
  run: Run;
  base: Base;
  oldPlugins: OldPlugins;
  /** The sorted absolute paths that differ from the base's. */
  changed: string[];
  gone: Gone[];
}

/** What the run was asked to compare. */
export interface Asked {
  plugins: Plugin[];
  /** The folders that were searched for them. */
  scope: string[];
  /** The workflow's event chose the base, or had none. Nobody can correct that. */
  isBaseFromEvent?: boolean;
}

export async function openChanges(run: Run, asked: Asked, reader: PluginReader): Promise<Changes> {
  const { options, progress, cwd } = run;
  const root = asked.plugins[0]?.root ?? cwd;
  if (options.base === undefined) return withoutBase(run, 'no base was given', { isOfBase: asked.isBaseFromEvent });
  let base: Base;
  let changed: string[];
  let gone: Gone[];
  let oldPlugins: OldPlugins;
  try {
    base = await Base.open(root, options.base);
    changed = await changedSince(root, base.commit);
    oldPlugins = new OldPlugins(base, reader);
    gone = await findGone({ ...asked, base, oldPlugins, changed });
    // The base stage asks for these while plugins are checked side by side, and git takes one export at a time.
    if (run.command !== 'lint') await base.exportFiles(asked.plugins.map(({ dir }) => join(dir, GENERATED.listing)));
  } catch (error) {
    if (error instanceof NoSuchCommit && !asked.isBaseFromEvent)
      throw new CannotRun(`The base cannot be used: ${error.message}. Give base a commit of this repository.`);
    return withUnreadBase(run, error);
  }
  const changesOf = memoised((plugin: Plugin) => changesTo(plugin, changed, { options, cwd, plugins: asked.plugins }));
  const countChanges = (plugin: Plugin) => (changed.length > 0 ? changesOf(plugin).length : 0);
  const isChanged = (plugin: Plugin) => countChanges(plugin) > 0;
  const describe = (commit: Base): BaseCommit => ({
    commit: commit.commit,
    isSame: changed.length === 0,
    hasFolder: (dir) => commit.hasFolder(dir),
    hasListing: ({ dir }) => new GeneratedFile(commit.twinOf(dir), 'listing').node !== undefined,
    listChanges: (plugin) => (changed.length > 0 ? changesOf(plugin) : []),
    readFile: (path) => commit.readFile(path),
    tree: () => commit.tree(),
    checkout: () => commit.checkout(),
    findPlugins: reader.find,
  });
  const next = run.command !== 'lint' && isPushToDefaultBranch() ? describe(await Base.open(root, 'HEAD')) : undefined;
  return {
    base: { ...describe(base), next },
    select(plugins) {
      if (!options.changedOnly) return plugins;
      const chosen = plugins.filter((plugin) => isChanged(plugin) || gone.some(({ reporter }) => reporter === plugin));
      const skipped = count(plugins.length - chosen.length, 'plugin');
      progress.log('info', `skipped ${skipped} that did not change since ${base.commit.slice(0, 7)}`);
      return chosen;
    },
    async compare(subjects) {
      const plugins = subjects.map(({ plugin }) => plugin);
      const touched = plugins.filter(isChanged);
      try {
        await oldPlugins.prepare(touched, [...plugins.flatMap(comparedFiles), ...touched.flatMap(changesOf)]);
        if (options.onlyNew) await base.exportAll();
      } catch (error) {
        return withUnreadBase(run, error).compare(subjects);
      }
      const compared: Compared[] = [];
      const against = { run, base, oldPlugins, changed, gone };
      for (const subject of subjects) compared.push(await compareOne(against, subject, countChanges(subject.plugin)));
      return compared;
    },
  };
}

/** Those that are read from the base for most plugins, so that git is asked for them once. */
function comparedFiles({ dir, parts }: Plugin): string[] {
  const manifests = parts.flatMap(({ manifest, entry }) => [manifest?.file ?? [], entry?.file ?? []]).flat();
  return [...Object.values(GENERATED).map((file) => join(dir, file)), ...manifests];
}

/** Every plugin is checked and every finding kept. With `isGap`, the run passes at most in part. */
function withoutBase(run: Run, why: string, { isOfBase, isGap }: { isOfBase?: boolean; isGap?: boolean }): Changes {
  const reason = `the base is not known (${why})`;
  const gap = { reason, fix: 'set base to a commit that is in the checkout or can be fetched from origin', isOfBase };
  const skipped: Skipped[] = isGap ? [{ stage: 'base', code: 'unreadable', reason }] : [];
  run.progress.log('info', `${reason}, so nothing is compared or left out`);
  return {
    select: (plugins) => plugins,
    compare: async (subjects) => subjects.map((subject) => judge(run, subject, { gap, skipped })),
  };
}

function withUnreadBase(run: Run, error: unknown): Changes {
  refuseFullDisk();
  if (error instanceof CannotRun) throw error;
  return withoutBase(run, messageOf(error), { isOfBase: true, isGap: true });
}

function judge({ options }: Run, subject: Subject, measures: Measures): Compared {
  const { gap, problems: found = [], skipped = [], ...known } = measures;
  const nothing = { base: null, amplification: [], added: [], removed: [], breaking: [], noLongerReadOnly: [] };
  const change = { ...nothing, ...known, unmeasured: gap?.reason, maxTokenIncrease: options.maxTokenIncrease };
  const problems = [...found, ...problemsOf(subject.plugin, change, gap)];
  return { change: redactAll(change), findings: subject.report.findings, problems, skipped };
}

/** `files` is how many of the plugin's files and inputs differ. */
async function compareOne(against: Against, subject: Subject, files: number): Promise<Compared> {
  const { run, base, oldPlugins } = against;
  const { plugin, report } = subject;
  const { onlyNew, drillOnly, eval: oneEval } = run.options;
  const baseDir = base.twinOf(plugin.dir);
  let { findings } = report;
  if (onlyNew && findings.length > 0) {
    const old = { root: base.dir, findings: await oldPlugins.findingsOf(plugin) };
    findings = newFindings(report, plugin.root, old, run.rules);
  }
  // Some of the cases say nothing of what all of them reach. A shard hands the base's figure on to `merge`.
  const before = oneEval !== undefined || drillOnly ? undefined : committedCoverage(baseDir);
  const after = report.shard ? undefined : report.coverage?.percent;
  const accepted = await readNewlyAccepted(base, plugin);
  const ofServers = await compareServers(against, subject, accepted);
  const gone = against.gone.filter(({ reporter }) => reporter === plugin);
  const ofParts = files > 0 ? await (await import('./parts/compare.ts')).comparePartsOf(against, plugin, accepted) : {};
  const measures = {
    base: base.commit,
    files,
    ...ofServers,
    ...ofParts,
    problems: [
      ...(ofParts.problems ?? []),
      ...(ofServers.problems ?? []),
      ...goneProblems(plugin, gone, ofServers.removed),
      ...(await unchangedVersion(plugin, against.changed, base)),
    ],
    coverage: before !== undefined && typeof after === 'number' ? { before, after } : undefined,
    amplification: compareAmplification(baseDir, report),
    oldFindings: onlyNew ? report.findings.length - findings.length : undefined,
  };
  const judged = judge(run, subject, measures);
  const problems = judged.problems.filter(
    (each) => each.rule !== 'change.breaking' || !accepted.includes(each.subject ?? ''),
  );
  return { ...judged, problems, findings, baseCoverage: before };
}

/** An entry that the base has too was for an earlier change, and must not excuse every later one. */
async function readNewlyAccepted(base: Base, { settings }: Plugin): Promise<string[]> {
  if (!settings.acceptBreaking) return [];
  const { names, file } = settings.acceptBreaking;
  await base.exportFiles([file]);
  const old = isFile(base.twinOf(file)) ? (readDoc(base.twinOf(file), [])?.at('accept_breaking').texts ?? []) : [];
  const timesIn = (list: string[], name: string) => list.filter((each) => each === name).length;
  return [...new Set(names)].filter((name) => timesIn(names, name) > timesIn(old, name));
}

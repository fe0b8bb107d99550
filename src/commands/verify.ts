import { existsSync, realpathSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import type { PluginReport, Report } from '../core/report.ts';
import { pluginsIfAny } from '../gate/find-plugins.ts';
import { listStaleCases } from '../gate/gaps/gaps.ts';
import { missedLimits } from '../gate/own-limits.ts';
import { digestOf, digestOfInput, modesOf } from '../plugin/digest.ts';
import { inheritedBy, inputsOf } from '../plugin/inputs/inputs.ts';
import { filesLoadedBy } from '../plugin/inputs/loaded.ts';
import type { Plugin } from '../plugin/plugin.ts';
import { FileTree, repositoryRoot } from '../plugin/tree.ts';
import { ignoredByGit } from '../system/git.ts';
import { CannotRun } from '../util/errors.ts';
import { isDirectory, isInside, relativePath } from '../util/files.ts';
import { listSome } from '../util/text.ts';
import { readReport } from './read-report.ts';

/** What is on disk today. */
interface Present {
  plugins: Plugin[];
  /** The report itself, which may lie among the files. */
  except: string[];
}

/** Why a report is not a passing, complete one of exactly the files in `dir`. Empty where it is. */
export function verifyReport(reportFile: string, dir: string, cwd: string): string[] {
  const report = readReport(resolve(cwd, reportFile), reportFile);
  if (!isDirectory(resolve(cwd, dir)))
    throw new CannotRun(`The folder ${dir} does not exist. Give the folder that was checked.`);
  const top = realpathSync.native(resolve(cwd, dir));
  const folders = foldersOf(report, top, realpathSync.native(cwd));
  const root = rootOf(folders[0] ?? top, report.plugins[0]?.path ?? '.');
  const present = {
    plugins: pluginsIfAny({ paths: [top], cwd: root }),
    except: [realpathSync.native(resolve(cwd, reportFile))],
  };
  return [
    ...shortfalls(report),
    ...report.plugins.flatMap((plugin, index) => differences(plugin, folders[index] ?? top, present)),
    ...present.plugins
      .filter((each) => !folders.includes(each.dir))
      .map((each) => `the plugin in ${relativePath(top, each.dir)} is missing from the report`),
  ];
}

function shortfalls({ ok, command, shard, partial = [], plugins }: Report): string[] {
  return [
    ...(ok && plugins.every((plugin) => plugin.ok) ? [] : ['it did not pass']),
    ...(plugins.length === 0 ? ['it has no plugin'] : []),
    ...(command === 'lint' ? ['it comes from lint, which runs no code'] : []),
    ...(shard ? [`it covers only shard ${shard.index}/${shard.total}`] : []),
    ...partial.map((option) => `it comes from a partial run, with ${option}`),
    // A shard's or a partial run's plugins are incomplete for the reason above.
    ...(shard || partial.length > 0 ? [] : plugins.filter(({ complete }) => !complete).flatMap(whyIncomplete)),
  ];
}

function whyIncomplete(plugin: PluginReport): string[] {
  const { name, findings, skipped } = plugin;
  const unstarted = skipped.filter(({ stage, code }) => stage === 'listing' && code === 'server-down');
  const gaps = findings.filter(({ rule }) => rule === 'run.incomplete').map(({ message }) => message);
  const stale = listStaleCases(plugin).map((cases) => `it skipped ${cases}`);
  const reasons = [...(unstarted.length > 0 ? unstarted.map(({ reason }) => reason) : gaps), ...stale];
  return reasons.length > 0 ? reasons : [`${name} was tested only in part`];
}

function differences(checked: PluginReport, dir: string, present: Present): string[] {
  const { name, path, digest } = checked;
  const files = isDirectory(dir) ? new FileTree(dir).files : undefined;
  if (!files || digestOf({ dir, files }, present.except) !== digest)
    return [`the files of ${name} (${path}) are not the ones that were checked`];
  const plugin = present.plugins.find((each) => each.dir === dir);
  const changed = changedInputs(checked, dir, plugin, present);
  if (changed.length > 0) return [`${name} depends on files that changed after it was checked: ${listSome(changed)}`];
  const inputs = (checked.inputs ?? []).map((input) => resolve(dir, relative(path, input.path)));
  if (checked.modes !== undefined && checked.modes !== modesOf({ dir, files }, inputs))
    return [`a file of ${name} (${path}) has gained or lost its executable bit since it was checked`];
  const missed = plugin ? missedLimits(checked, plugin.settings) : [];
  return missed.map((setting) => `${name} does not meet its own ${setting}, which the run loosened`);
}

/** Those that changed, went or appeared. A report with no `inputs` says nothing of them. */
function changedInputs(checked: PluginReport, dir: string, plugin: Plugin | undefined, present: Present): string[] {
  if (!checked.inputs) return [];
  const { plugins, except } = present;
  const root = rootOf(dir, checked.path);
  const recorded = checked.inputs.map((input) => ({
    ...input,
    file: resolve(dir, relative(checked.path, input.path)),
  }));
  const differing = recorded.filter(({ file, digest }) => digestOfInput(file, except) !== digest);
  // A fresh checkout has none of the files that git ignores, such as a session that the run's job recorded.
  const absent = differing.map(({ file }) => file).filter((file) => isInside(root, file) && !existsSync(file));
  const excused = ignoredByGit(root, absent);
  const today = plugin ? inputsOf(plugin, { options: {}, cwd: root, plugins }) : inheritedBy(dir, root);
  // Those are named by the plugin's own files, which are unchanged. A stored report may not list them.
  const loaded = new Set(plugin ? filesLoadedBy(plugin) : []);
  const appeared = today.filter(
    (path) =>
      !loaded.has(path) && !recorded.some(({ file }) => file === path) && digestOfInput(path, except) !== undefined,
  );
  return [
    ...differing.filter(({ file }) => !excused.has(file)).map(({ path }) => path),
    ...appeared.map((path) => relativePath(root, path)),
  ];
}

/** A report's paths start from the root of its run. The folder may be that root, lie below it, or be a copy of its one plugin. */
function foldersOf({ plugins }: Report, top: string, cwd: string): string[] {
  const candidates = [repositoryRoot(top) ?? cwd, top].map((root) => plugins.map(({ path }) => join(root, path)));
  const found = candidates.find((folders) => folders.every((folder) => isInside(top, folder) && isDirectory(folder)));
  return found ?? (plugins.length === 1 ? [top] : (candidates[0] ?? []));
}

/** The folder from which `path` leads to `dir`. A copy of one plugin has nothing above it. */
function rootOf(dir: string, path: string): string {
  const root = resolve(dir, relative(path, '.'));
  return join(root, path) === dir ? root : dir;
}

import { realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Report } from '../core/report.ts';
import { findPlugins } from '../gate/find-plugins.ts';
import { digestOf } from '../plugin/digest.ts';
import { FileTree, repositoryRoot } from '../plugin/tree.ts';
import { CannotRun } from '../util/errors.ts';
import { isDirectory, isInside, relativePath } from '../util/files.ts';
import { readReport } from './read-report.ts';

/** Why a report is not a passing, complete one of exactly the files in `dir`. Empty where it is. */
export function verifyReport(reportFile: string, dir: string, cwd: string): string[] {
  const report = readReport(resolve(cwd, reportFile), reportFile);
  if (!isDirectory(resolve(cwd, dir)))
    throw new CannotRun(`The folder ${dir} does not exist. Give the folder that the report is of.`);
  const top = realpathSync.native(resolve(cwd, dir));
  const folders = foldersOf(report, top, realpathSync.native(cwd));
  const except = [realpathSync.native(resolve(cwd, reportFile))];
  const changed = report.plugins.filter(({ digest }, index) => {
    const folder = folders[index] ?? top;
    return !isDirectory(folder) || digestOf({ dir: folder, files: new FileTree(folder).files }, except) !== digest;
  });
  return [
    ...shortfalls(report),
    ...changed.map(({ name, path }) => `the files of ${name} (${path}) are not the ones that were checked`),
    ...pluginsIn(top)
      .filter((each) => !folders.includes(each))
      .map((each) => `the plugin in ${relativePath(top, each)} is not in it`),
  ];
}

function shortfalls({ ok, command, shard, partial = [], plugins }: Report): string[] {
  const unstarted = plugins
    .flatMap(({ skipped }) => skipped)
    .filter(({ stage, code }) => stage === 'listing' && code === 'server-down');
  return [
    ...(ok && plugins.every((plugin) => plugin.ok) ? [] : ['it did not pass']),
    ...(plugins.length === 0 ? ['it has no plugin'] : []),
    ...(command === 'lint' ? ['it is of lint alone'] : []),
    ...(shard ? [`it is of shard ${shard.index}/${shard.total} alone`] : []),
    ...partial.map((option) => `it is of a run with ${option}`),
    ...unstarted.map(({ reason }) => reason),
  ];
}

/** A report's paths start from the root of its run. The folder may be that root, lie below it, or be a copy of its one plugin. */
function foldersOf({ plugins }: Report, top: string, cwd: string): string[] {
  const candidates = [repositoryRoot(top) ?? cwd, top].map((root) => plugins.map(({ path }) => join(root, path)));
  const found = candidates.find((folders) => folders.every((folder) => isInside(top, folder) && isDirectory(folder)));
  return found ?? (plugins.length === 1 ? [top] : (candidates[0] ?? []));
}

function pluginsIn(top: string): string[] {
  try {
    return findPlugins({ paths: [], cwd: top }).map(({ dir }) => dir);
  } catch (error) {
    // A server that --command gave has no marker.
    if (error instanceof CannotRun) return [];
    throw error;
  }
}

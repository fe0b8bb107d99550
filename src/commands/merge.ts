import type { Report } from '../core/report.ts';
import { mergePlugin } from '../gate/shards/merge.ts';
import { findFiles } from '../plugin/find-files.ts';
import { CannotRun } from '../util/errors.ts';
import { isDirectory, relativePath } from '../util/files.ts';
import { compareText, listSome } from '../util/text.ts';
import { readReport } from './read-report.ts';

/** The report that one unsharded run would have given. `paths` are reports, folders of them, or globs. */
export function mergeReports(paths: string[], cwd: string): Report {
  const files = paths
    .flatMap((path) => findFiles(path, cwd))
    .flatMap((file) => (isDirectory(file) ? findFiles('**/*.json', file) : file));
  const shards = files.map((file) => ({
    name: relativePath(cwd, file),
    report: readReport(file, relativePath(cwd, file)),
  }));
  const first = requireOneRun(shards);
  const reports = shards.map(({ report }) => report).sort((a, b) => (a.shard?.index ?? 0) - (b.shard?.index ?? 0));
  const all = reports.flatMap(({ plugins }) => plugins);
  const plugins = all
    .flatMap((report) => (report.shard?.isHome ? mergePlugin(report, report.shard, all) : []))
    .sort((a, b) => compareText(a.path, b.path));
  const durationMs = Math.max(...reports.map((report) => report.durationMs));
  const complete = !first.partial && plugins.every((plugin) => plugin.complete);
  return { ...first, shard: undefined, ok: plugins.every(({ ok }) => ok), complete, durationMs, plugins };
}

function requireOneRun(shards: { name: string; report: Report }[]): Report {
  const [first] = shards;
  if (!first) throw new CannotRun('There are no reports to merge. Give the report of every shard.');
  const seen = new Map<number, string>();
  for (const { name, report } of shards) {
    const { shard } = report;
    if (!shard) throw new CannotRun(`${name} is not the report of a shard. Run each part with --shard.`);
    if (shard.run !== first.report.shard?.run || shard.total !== first.report.shard.total) {
      throw new CannotRun(
        `${name} and ${first.name} are from different runs: their files, settings or numbers of shards differ. Run every shard on the same commit, with the same inputs.`,
      );
    }
    if (seen.has(shard.index))
      throw new CannotRun(
        `${seen.get(shard.index)} and ${name} are both shard ${shard.index}/${shard.total}. Give each shard once.`,
      );
    seen.set(shard.index, name);
  }
  const total = first.report.shard?.total ?? 0;
  // A damaged total must not decide how much is counted.
  const missing = Array.from({ length: Math.min(total, seen.size + 1000) }, (_, i) => i + 1).filter(
    (index) => !seen.has(index),
  );
  if (missing.length > 0)
    throw new CannotRun(
      `The report of shard ${listSome(missing.map((index) => `${index}/${total}`))} is missing, so there is no verdict. Run that shard, and merge its report too.`,
    );
  return first.report;
}

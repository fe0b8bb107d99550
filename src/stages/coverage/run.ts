import type { PluginReport } from '../../core/report.ts';
import { keepGenerated, type PluginRun } from '../../gate/plugin-run.ts';
import { GeneratedFile } from '../../plugin/generated-file.ts';
import { relativePath, writeAtomic } from '../../util/files.ts';
import type { JsonObject } from '../../util/json.ts';
import { COVERAGE_SCHEMA, coverageDocument } from './document.ts';
import { coverageOf, type Seen } from './measure.ts';
import { judgeBranches, tallyBranches, unfinishedCases } from './verdict.ts';

/** Holds what the cases did against the plugin's decision points. It follows the listing and the evals. */
export function measureCoverage(run: PluginRun, seen: Seen): void {
  const { plugin, options, problems, sections } = run;
  const coverage = coverageOf(plugin, sections.tools?.functions.map(({ name }) => name) ?? [], seen);
  sections.coverage = coverage;
  // Other shards reach other branches, so the verdict is for `merge`.
  if (run.share) return;

  const { minCoverage, places } = plugin.settings;
  const minimum = minCoverage === undefined ? undefined : { percent: minCoverage, at: places.minCoverage ?? plugin.at };
  const judged = judgeBranches(coverage.branches, { root: plugin.root, minimum, unfinished: unfinished(run) });
  // One eval says nothing of what the others reach.
  const isPartial = options.eval !== undefined;
  for (const problem of judged) if (!isPartial || problem.rule !== 'coverage.unreached') problems.push(problem);

  const isAllRead = !plugin.incomplete && plugin.evals.every(({ definition }) => definition);
  if (isPartial || !isAllRead) return;
  keepGenerated(
    run,
    new GeneratedFile(plugin.dir, 'coverage'),
    coverageDocument(coverage, relativePath(plugin.root, plugin.dir)),
  );
}

function unfinished({ options, sections }: PluginRun): string | undefined {
  if (options.eval !== undefined) return `run every eval, not only ${options.eval}`;
  return unfinishedCases(sections.evals);
}

/** One plugin gives its evals/coverage.json. Several give their sum, and each one's own under `plugins`. */
export function writeCoverageOut(file: string, reports: PluginReport[]): void {
  const branches = reports.flatMap(({ coverage }) => coverage?.branches ?? []);
  const uncalled = reports.flatMap(({ coverage }) => coverage?.uncalled ?? []);
  const from = (folder: string) => coverageDocument({ ...tallyBranches(branches), branches, uncalled }, folder);
  const own = ({ name, path, coverage }: PluginReport): JsonObject => ({
    name,
    path,
    ...(coverage ? coverageDocument(coverage, path) : { percent: null }),
  });
  const only = reports.length === 1 ? reports[0] : undefined;
  const content = only ? from(only.path) : { ...from('.'), plugins: reports.map(own) };
  writeAtomic(file, `${JSON.stringify({ schema: COVERAGE_SCHEMA, ...content }, null, 2)}\n`);
}

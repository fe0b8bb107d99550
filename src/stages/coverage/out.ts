import type { PluginReport } from '../../core/report.ts';
import { writeAtomic } from '../../util/files.ts';
import type { JsonObject } from '../../util/json.ts';
import { COVERAGE_SCHEMA, coverageDocument } from './document.ts';
import { tallyBranches } from './verdict.ts';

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

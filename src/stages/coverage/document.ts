import { posix } from 'node:path';
import type { CoverageReport } from '../../core/report.ts';
import type { JsonObject } from '../../util/json.ts';

export const COVERAGE_SCHEMA = 'plugin-gate.coverage.v1';

/**
 * What evals/coverage.json holds. It has no line numbers and its paths start at `folder`, itself a path as reports give
 * it, so it changes only when the coverage does.
 */
export function coverageDocument(coverage: Omit<CoverageReport, 'flows'>, folder: string): JsonObject {
  const { percent, reached, total, uncalled } = coverage;
  const branches = coverage.branches.map(({ file, kind, point, branch, reached }) => ({
    file: posix.relative(folder, file),
    kind,
    point,
    branch,
    reached,
  }));
  return { percent, reached, total, branches, uncalled };
}

// Other shards reach other branches, so coverage is judged when they are merged.
import { join } from 'node:path';
import type { CoverageReport, PluginReport } from '../../core/report.ts';
import type { Plugin } from '../../plugin/plugin.ts';
import { relativePath } from '../../util/files.ts';
import type { MergeContext, MergeFacts, MergeResult } from '../stage.ts';
import { minimumPlace, requireDecisionPoints } from './minimum.ts';
import { judgeBranches, tallyBranches, unfinishedCases } from './verdict.ts';

export function factsForMerge(plugin: Plugin, { coverage }: PluginReport): MergeFacts {
  const at = minimumPlace(plugin);
  const branches = (coverage?.branches ?? []).map(({ file, line, column }) => ({
    rule: 'coverage.unreached' as const,
    at: { file: join(plugin.root, file), line, column },
  }));
  return {
    facts: { minimumAt: { ...at, file: relativePath(plugin.root, at.file) } },
    mayRaise: [{ rule: 'coverage.minimum', at }, { rule: 'coverage.none', at }, ...branches],
  };
}

export function merge({ merged, parts, facts, all, root }: MergeContext): MergeResult {
  const pieces = parts.flatMap((part) => part.coverage ?? []);
  const coverage = merged.coverage && joinCoverage(merged.coverage, pieces);
  const percent = merged.limits.minCoverage;
  const minimum = percent === undefined ? undefined : { percent, at: facts.minimumAt };
  const judged = judgeBranches(coverage?.branches ?? [], { root, minimum, unfinished: unfinishedCases(merged.evals) });
  return { sections: { coverage }, problems: [...judged, ...requireDecisionPoints(minimum, all)] };
}

function joinCoverage(primary: CoverageReport, all: CoverageReport[]): CoverageReport {
  const branches = primary.branches.map((branch, index) => ({
    ...branch,
    reached: all.some((part) => part.branches[index]?.reached),
  }));
  const uncalled = primary.uncalled.filter((name) => all.every((part) => part.uncalled.includes(name)));
  return { ...primary, ...tallyBranches(branches), branches, uncalled };
}

import { branchesReached } from '../../core/measures.ts';
import type { GateRow } from '../../core/report.ts';
import type { GateTable } from '../gate-table.ts';
import type { Stage } from '../stage.ts';
import { minimumOf, requireDecisionPoints } from './minimum.ts';
import { factsForMerge, merge } from './shards.ts';
import { isBelow } from './verdict.ts';

export const stage: Stage = {
  name: 'coverage',
  title: 'Coverage',
  load: () => import('./run.ts'),
  judgeRun: (plugin, all) => requireDecisionPoints(minimumOf(plugin), all),
  rows,
  factsForMerge,
  merge,
};

function rows(table: GateTable): GateRow[] {
  const { coverage, limits } = table.plugin;
  if (!coverage?.total) return [];
  const whenNone = isBelow(coverage, limits.minCoverage ?? 0) ? 'warning' : 'passed';
  return [
    {
      gate: 'Coverage',
      measured: branchesReached(coverage),
      limit: limits.minCoverage === undefined ? 'none set' : `at least ${limits.minCoverage}%`,
      result: table.resultOf(table.takeStage('coverage'), whenNone),
    },
  ];
}

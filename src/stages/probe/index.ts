import { probeOutcome, shortTimes } from '../../core/measures.ts';
import type { GateRow, Result } from '../../core/report.ts';
import type { GateTable } from '../gate-table.ts';
import type { Stage } from '../stage.ts';

export const stage: Stage = {
  name: 'probe',
  title: 'Probe',
  read: async (context) => (await import('./read.ts')).read(context),
  load: () => import('./run.ts'),
  rows,
};

function rows(table: GateTable): GateRow[] {
  const { probe, limits } = table.plugin;
  if (!probe?.length) return [];
  let whenNone: Result = probe.some(({ multiplier }) => multiplier !== null) ? 'passed' : 'skipped';
  if (probe.some(({ flagged }) => flagged)) whenNone = 'warning';
  return [
    {
      gate: 'Probe',
      measured: probeOutcome(probe),
      limit: limits.maxAmplification === undefined ? 'none set' : shortTimes(limits.maxAmplification),
      result: table.resultOf(table.takeStage('probe'), whenNone),
    },
  ];
}

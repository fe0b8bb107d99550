import { drillOutcome } from '../../core/measures.ts';
import type { GateRow } from '../../core/report.ts';
import type { GateTable } from '../gate-table.ts';
import type { Stage } from '../stage.ts';

export const stage: Stage = {
  name: 'drill',
  title: 'Drill',
  load: () => import('./run.ts'),
  rows,
  merge: ({ merged, parts }) => ({ sections: { drill: merged.drill && parts.flatMap((part) => part.drill ?? []) } }),
};

function rows(table: GateTable): GateRow[] {
  const { drill, ok } = table.plugin;
  if (!drill?.length) return [];
  const whenFailed = ok ? 'warning' : 'failed';
  const whenNone = drill.some(({ status }) => status === 'failed') ? whenFailed : 'passed';
  return [
    {
      gate: 'Drill',
      measured: drillOutcome(drill),
      limit: 'each write once',
      result: table.resultOf(table.takeStage('drill'), whenNone),
    },
  ];
}

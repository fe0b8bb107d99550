import { hooksOutcome } from '../../core/measures.ts';
import type { GateRow } from '../../core/report.ts';
import type { GateTable } from '../gate-table.ts';
import type { Stage } from '../stage.ts';

export const stage: Stage = { name: 'hooks', title: 'Hooks', load: () => import('./run.ts'), rows };

function rows(table: GateTable): GateRow[] {
  const hooks = table.plugin.hooks ?? [];
  if (hooks.every(({ outcome }) => outcome === 'not-run')) return [];
  const row = table.row('Hooks', table.takeStage('hooks'));
  // The finding of a broken hook may be one of lint's.
  const isUnexplained = row.result === 'passed' && hooks.some(({ outcome }) => outcome === 'broken');
  const whenBroken = table.plugin.ok ? 'warning' : 'failed';
  return [{ ...row, measured: hooksOutcome(hooks), result: isUnexplained ? whenBroken : row.result }];
}

import type { GateRow } from '../../core/report.ts';
import { tally } from '../../core/totals.ts';
import { listSome } from '../../util/text.ts';
import type { GateTable } from '../gate-table.ts';
import type { Stage } from '../stage.ts';

export const stage: Stage = { name: 'package', title: 'As installed', load: () => import('./run.ts'), rows };

const KINDS = { npm: 'packed for npm', pypi: 'packed for PyPI', plugin: "as a host's copy" };

function rows(table: GateTable): GateRow[] {
  const tested = (table.plugin.packages ?? []).filter(({ outcome }) => outcome !== 'not-run');
  if (tested.length === 0) return [];
  const findings = table.takeStage('package');
  const names = listSome(
    tested.map(({ name, kind }) => `${name} ${KINDS[kind]}`),
    3,
  );
  return [
    { ...table.row('As installed', findings), measured: findings.length > 0 ? `${names}: ${tally(findings)}` : names },
  ];
}

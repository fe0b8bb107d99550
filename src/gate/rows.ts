import { changeRows } from '../changes/rows.ts';
import type { Command } from '../core/options.ts';
import type { GateRow, PluginReport } from '../core/report.ts';
import { GateTable } from '../stages/gate-table.ts';
import type { Stage } from '../stages/stage.ts';
import { catalogue } from './rules.generated.ts';
import { STAGES } from './stages.ts';

/** Nothing that did not run is `passed`, and a plugin that is not ok has a row that is `failed`. */
export function gatesOf(plugin: PluginReport, command: Command): GateRow[] {
  const table = new GateTable(plugin, command, catalogue);
  // From the last row up, since the first one takes every finding that is left.
  const gaps = table.takeStage('verdict');
  const rows = changeRows(table);
  if (gaps.length > 0) rows.push({ ...table.row('Tested', gaps), measured: 'only in part', limit: '' });
  for (const stage of STAGES.toReversed()) rows.unshift(...rowsOf(stage, table));
  if (!plugin.ok && !rows.some(({ result }) => result === 'failed'))
    rows.push({ ...table.row('Other checks', plugin.findings), result: 'failed' });
  return rows;
}

/** The stage's own rows, then one for its other findings, then its reasons for not running. */
function rowsOf(stage: Stage, table: GateTable): GateRow[] {
  const own = stage.rows?.(table) ?? [];
  const gate = stage.title;
  if (gate === undefined) return own;
  const rest = table.takeStage(stage.name);
  const skips = table.plugin.skipped
    .filter((skip) => skip.stage === stage.name)
    .map(({ reason }): GateRow => ({ gate, measured: reason, limit: '', result: 'skipped' }));
  return [...own, ...(rest.length > 0 ? [table.row(gate, rest)] : []), ...skips];
}

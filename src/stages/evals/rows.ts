import { percent } from '../../core/measures.ts';
import { type EvalReport, type GateRow, RESULTS, type Result } from '../../core/report.ts';
import { sum } from '../../core/totals.ts';
import { count, thousands } from '../../util/text.ts';
import type { GateTable } from '../gate-table.ts';
import { thresholdText } from './verdict.ts';

const MOST_EVAL_ROWS = 8;

export function evalRows(table: GateTable): GateRow[] {
  const rows = (table.plugin.evals ?? []).map((one) => ({ one, row: evalRow(table, one) }));
  if (rows.length <= MOST_EVAL_ROWS) return rows.map(({ row }) => row);

  const notable = RESULTS.slice(0, -1).flatMap((result) => rows.filter(({ row }) => row.result === result));
  const shown = notable.slice(0, MOST_EVAL_ROWS);
  const folded = RESULTS.flatMap((result): GateRow[] => {
    const rest = rows.filter((entry) => entry.row.result === result && !shown.includes(entry)).map(({ one }) => one);
    if (rest.length === 0) return [];
    const gate = count(rest.length, shown.length > 0 ? 'more eval' : 'eval');
    const passed = sum(rest, (one) => one.passed);
    const total = sum(rest, (one) => one.total);
    return [{ gate, measured: casesPassed(passed, total), limit: 'each its own', result }];
  });
  return [...shown.map(({ row }) => row), ...folded];
}

function evalRow(
  table: GateTable,
  { name, file, threshold, passed, total, ok, cases, recording }: EvalReport,
): GateRow {
  const findings = table.take((finding) => finding.file === file && table.stageOf(finding) === 'evals');
  const skipped = sum(cases, ({ status }) => Number(status === 'skipped'));
  let whenNone: Result = total === 0 || skipped === cases.length ? 'skipped' : 'passed';
  if (!ok) whenNone = table.plugin.ok ? 'warning' : 'failed';
  return {
    gate: `Eval: ${name}${recording ? ' (recording)' : ''}`,
    measured: casesPassed(passed, total) + (skipped > 0 ? `, ${thousands(skipped)} skipped` : ''),
    limit: threshold === 1 ? 'every case' : `at least ${thresholdText(threshold)}`,
    result: table.resultOf(findings, whenNone),
  };
}

function casesPassed(passed: number, total: number): string {
  if (total === 0) return 'no case ran';
  return `${thousands(passed)} of ${count(total, 'case')} (${percent(passed / total)})`;
}

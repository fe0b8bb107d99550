import type { PluginReport, Report } from '../../core/report.ts';
import { type GateRow, RESULTS, type Result, type Verdict, verdictOf } from '../../core/report.ts';
import { worstFirst } from '../../core/totals.ts';
import { count } from '../../util/text.ts';
import { row, tableHead, text } from './markdown.ts';

export const ICONS: Record<Result, string> = { failed: '❌', warning: '⚠️', skipped: '➖', passed: '✅' };
const VERDICT_ICONS: Record<Verdict, string> = {
  failed: ICONS.failed,
  'passed in part': ICONS.warning,
  passed: ICONS.passed,
};
export const iconOf = (judged: Report | PluginReport): string => VERDICT_ICONS[verdictOf(judged)];
export const GATE_TITLES = ['Gate', 'Measured', 'Limit', 'Result'];

/** More rows than this would push what to fix off the screen. */
const MOST_ROWS = 25;

export const resultCell = (result: Result): string =>
  `${ICONS[result]}&nbsp;${result === 'failed' ? '**failed**' : result}`;

export const gateCells = ({ gate, measured, limit, result }: GateRow): string[] => [
  text(gate, 100),
  text(measured),
  text(limit),
  resultCell(result),
];

export interface GateTable {
  head: string;
  rows: string[];
  /** Whether every gate has a row of its own. */
  isWhole: boolean;
}

/** The one table of a run. Where it would be long, it keeps what failed or warned and counts the rest. */
export function gateTable(report: Report): GateTable {
  const several = report.plugins.length > 1;
  const all = worstFirst(report.plugins).flatMap((plugin) => plugin.gates.map((gate) => ({ plugin, gate })));
  const having = (result: Result) => all.filter(({ gate }) => gate.result === result);
  const kept = new Set(all.length > MOST_ROWS ? [...having('failed'), ...having('warning')].slice(0, MOST_ROWS) : all);

  let previous: PluginReport | undefined;
  const rows = all
    .filter((entry) => kept.has(entry))
    .map(({ plugin, gate }) => {
      const name = plugin === previous ? '' : text(plugin.name, 100);
      previous = plugin;
      return row([...(several ? [name] : []), ...gateCells(gate)]);
    });
  for (const result of RESULTS) {
    const rest = having(result).filter((entry) => !kept.has(entry));
    if (rest.length === 0) continue;
    const plugins = count(new Set(rest.map(({ plugin }) => plugin)).size, 'plugin');
    const gates = count(rest.length, kept.size > 0 ? 'more gate' : 'gate');
    rows.push(row([...(several ? [plugins] : []), gates, 'see below', '', resultCell(result)]));
  }
  return { head: tableHead([...(several ? ['Plugin'] : []), ...GATE_TITLES]), rows, isWhole: kept.size === all.length };
}

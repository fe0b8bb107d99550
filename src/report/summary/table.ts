import type { PluginReport, Report } from '../../core/report.ts';
import { type GateRow, type Result, type Verdict, verdictOf } from '../../core/report.ts';
import { count, thousands } from '../../util/text.ts';
import { row, tableHead, text } from './markdown.ts';
import type { AddRest, Page } from './page.ts';

export const ICONS: Record<Result, string> = { failed: '❌', warning: '⚠️', skipped: '➖', passed: '✅' };
const VERDICT_ICONS: Record<Verdict, string> = {
  failed: ICONS.failed,
  'passed in part': ICONS.warning,
  passed: ICONS.passed,
};
export const iconOf = (judged: Report | PluginReport): string => VERDICT_ICONS[verdictOf(judged)];
export const GATE_TITLES = ['Gate', 'Measured', 'Limit', 'Result'];

const MOST_OPEN_ROWS = 10;

export const resultCell = (result: Result): string =>
  `${ICONS[result]}&nbsp;${result === 'failed' ? '**failed**' : result}`;

export const gateCells = ({ gate, measured, limit, result }: GateRow): string[] => [
  text(gate, 100),
  text(measured),
  text(limit),
  resultCell(result),
];

export const needsAttention = ({ result }: GateRow): boolean => result === 'failed' || result === 'warning';

/** "9 gates passed, 2 skipped", of those that need no attention. */
export function countCalmGates(gates: GateRow[]): string {
  const passed = gates.filter(({ result }) => result === 'passed').length;
  const skipped = gates.filter(({ result }) => result === 'skipped').length;
  return `${count(passed, 'gate')} passed${skipped > 0 ? `, ${thousands(skipped)} skipped` : ''}`;
}

/** The gates that failed or warned. Of several plugins only the first are shown, since each one's fold has them all. */
export function addGateTable(page: Page, plugins: PluginReport[]): AddRest {
  const several = plugins.length > 1;
  const all = plugins.flatMap((plugin) => plugin.gates.filter(needsAttention).map((gate) => ({ plugin, gate })));
  const failedFirst = all.toSorted((a, b) => Number(b.gate.result === 'failed') - Number(a.gate.result === 'failed'));
  const kept = new Set(several ? failedFirst.slice(0, MOST_OPEN_ROWS) : all);
  const rows = all
    .filter((entry) => kept.has(entry))
    .map(({ plugin, gate }) => row([...(several ? [text(plugin.name, 100)] : []), ...gateCells(gate)]));
  const more = all.length - kept.size;
  const close =
    more > 0 ? `\nThe plugins' own tables have ${count(more, 'more gate')} that failed or warned.\n\n` : '\n';

  page.add('### Gates\n\n');
  const missing = rows.length - page.addSome(tableHead([...(several ? ['Plugin'] : []), ...GATE_TITLES]), rows, close);
  return () => (missing > 0 ? [`${count(missing, 'row')} of the table`] : []);
}

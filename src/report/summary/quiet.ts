import { type PluginReport, type Report, verdictOf } from '../../core/report.ts';
import { countDifferences } from '../../core/totals.ts';
import { listChanges } from './change.ts';
import { needsAttention } from './table.ts';

/** Whether a reviewer has anything to read about a plugin. */
export function hasNews(plugin: PluginReport): boolean {
  const entries = plugin.findings.length + countDifferences([plugin]) + listChanges(plugin.change).length;
  return entries > 0 || verdictOf(plugin) !== 'passed' || plugin.gates.some(needsAttention);
}

export const isQuiet = (report: Report): boolean => verdictOf(report) === 'passed' && !report.plugins.some(hasNews);

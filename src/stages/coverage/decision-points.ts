import type { Place, Problem } from '../../core/problem.ts';
import type { PluginReport } from '../../core/report.ts';
import { addFindings } from '../../gate/findings.ts';
import type { Plugin } from '../../plugin/plugin.ts';

export const noDecisionPoints = (minimum: number, at: Place): Problem => ({
  rule: 'coverage.none',
  at,
  message: `a coverage of ${minimum}% is required, but no plugin in this run has a decision point to cover`,
  fix: 'give an eval a policy, or add a flow, a loop rule or an outcome check; or remove the minimum',
});

/** A real oz0 judges its own. */
export const hasDecisionPoints = (reports: PluginReport[]): boolean =>
  reports.some(({ coverage, runtime }) => runtime === 'oz0' || (coverage && coverage.total > 0));

/** A minimum that nothing in the whole run was measured against must not pass. */
export function requireDecisionPoints(plugins: Plugin[], reports: PluginReport[]): void {
  if (hasDecisionPoints(reports)) return;
  plugins.forEach((plugin, index) => {
    const [report, { minCoverage, places }] = [reports[index], plugin.settings];
    if (report && minCoverage !== undefined)
      addFindings(report, plugin, [noDecisionPoints(minCoverage, places.minCoverage ?? plugin.at)]);
  });
}

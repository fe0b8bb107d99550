import type { Plugin } from '../plugin/plugin.ts';
import type { PluginReport } from '../report/report.ts';
import { addFindings } from './findings.ts';

/** A minimum that nothing in the whole run was measured against must not pass. */
export function requireDecisionPoints(plugins: Plugin[], reports: PluginReport[]): void {
  if (reports.some(({ coverage }) => coverage && coverage.total > 0)) return;
  plugins.forEach((plugin, index) => {
    const [report, { minCoverage, places }] = [reports[index], plugin.settings];
    if (!report || minCoverage === undefined) return;
    addFindings(report, plugin, [
      {
        rule: 'coverage.none',
        at: places.minCoverage ?? plugin.at,
        message: `a coverage of ${minCoverage}% is required, but no plugin in this run has a decision point to cover`,
        fix: 'give an eval a policy, or add a flow, a loop rule or an outcome check; or remove the minimum',
      },
    ]);
  });
}

import type { Place, Problem } from '../../core/problem.ts';
import type { PluginReport } from '../../core/report.ts';
import type { Plugin } from '../../plugin/plugin.ts';

export interface Minimum {
  percent: number;
  at: Place;
}

export const minimumPlace = ({ settings, at }: Plugin): Place => settings.places.minCoverage ?? at;

export function minimumOf(plugin: Plugin): Minimum | undefined {
  const percent = plugin.settings.minCoverage;
  return percent === undefined ? undefined : { percent, at: minimumPlace(plugin) };
}

/** A minimum that nothing in the whole run was measured against must not pass. A real oz0 judges its own. */
export function requireDecisionPoints(minimum: Minimum | undefined, all: PluginReport[]): Problem[] {
  if (!minimum || all.some(({ coverage, runtime }) => runtime === 'oz0' || coverage?.total)) return [];
  return [
    {
      rule: 'coverage.none',
      at: minimum.at,
      message: `a coverage of ${minimum.percent}% is required, but no plugin in this run has a decision point to cover`,
      fix: 'give an eval a policy, or add a flow, a loop rule or an outcome check; or remove the minimum',
    },
  ];
}

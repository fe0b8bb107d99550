// A flag takes the place of a setting, so a run can pass where the plugin's own files ask for more.
import type { PluginReport } from '../core/report.ts';
import type { Settings } from '../plugin/settings.ts';

/** The settings that the report would not have passed with, such as `tool_tokens: 500`. `own` has no flag in it. */
export function missedLimits(report: PluginReport, own: Settings): string[] {
  const { tools, coverage, probe, limits, findings, failOn } = report;
  const { toolTokens = Infinity, minCoverage = 0, maxAmplification = Infinity } = own;
  const missed: string[] = [];
  if (tools && tools.budget > toolTokens && tools.tokens > toolTokens) missed.push(`tool_tokens: ${toolTokens}`);
  if ((limits.minCoverage ?? 0) < minCoverage && (coverage?.percent ?? 100) < minCoverage)
    missed.push(`min_coverage: ${minCoverage}`);
  const isAmplified = probe?.some(({ multiplier }) => (multiplier ?? 0) > maxAmplification);
  if ((limits.maxAmplification ?? Infinity) > maxAmplification && isAmplified)
    missed.push(`max_amplification: ${maxAmplification}`);
  if (own.drill && report.skipped.some(({ stage, code }) => stage === 'drill' && code === 'not-asked'))
    missed.push('drill: true');
  if (own.failOn === 'warning' && failOn !== 'warning' && findings.some(({ severity }) => severity === 'warning'))
    missed.push('fail_on: warning');
  return missed;
}

import type { Finding, PluginReport } from '../../core/report.ts';
import type { RuleId, Rules } from '../../core/rules.ts';
import { catalogue } from '../rules.generated.ts';

/** These judge only files and definitions, which no other plugin changes. */
const READ_ONLY = ['lint', 'listing'];
/** Even as warnings, these may come from a busy machine or from another plugin's server. */
const SENSITIVE: RuleId[] = [
  'eval.case',
  'hook.slow',
  'server.crash',
  'server.lingers',
  'server.start',
  'server.timeout',
  'smoke.timeout',
];
const TAKEN = /EADDRINUSE|address (is )?already in use|database is locked/i;

/** Whether another plugin may have caused some of it, by holding a port or a file, or by keeping the machine busy. */
export function mayBeDueToCompany(report: PluginReport): boolean {
  const rules: Rules = catalogue;
  const isSuspect = ({ rule, severity }: Finding) =>
    SENSITIVE.includes(rule as RuleId) || (severity === 'error' && !READ_ONLY.includes(rules[rule]?.stage ?? ''));
  const { findings, skipped, probe, smoke } = report;
  return (
    findings.some(isSuspect) ||
    skipped.some(({ code }) => code === 'out-of-time') ||
    TAKEN.test(JSON.stringify([findings, skipped, probe, smoke]))
  );
}

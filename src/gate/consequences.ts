// A failed case or a broken call brings other findings with it. The report leads with the cause, once, and leaves out what only follows.
import type { Finding, PluginReport } from '../core/report.ts';
import { count } from '../util/text.ts';
import { catalogue } from './rules.generated.ts';

const THRESHOLD = 'eval.threshold';
/** These stop a case before its end, and the same thing often stops them all. */
const HALTS = ['eval.stale', 'eval.unrecorded', 'http.unrecorded', 'http.upstream', 'model.error'];
/** Several stages may see one thing go wrong with a function. By rule, those that say the same and say it better. */
const SAID_BETTER_BY: Record<string, string[]> = {
  'server.crash': ['smoke.crash'],
  'smoke.timeout': ['server.timeout'],
  'probe.unmeasured': ['smoke.crash', 'server.crash', 'server.protocol'],
};

/** The verdict stays as it is, since a finding is left out only beside an error. */
export function leaveOutConsequences(report: PluginReport): PluginReport {
  const causes = report.findings.filter(
    ({ rule, severity }) =>
      severity === 'error' && rule !== THRESHOLD && catalogue[rule as keyof typeof catalogue]?.stage === 'evals',
  );
  const errors = report.findings.filter(({ severity, subject }) => severity === 'error' && subject !== undefined);
  const follows = ({ rule, file, subject }: Finding): boolean => {
    if (errors.some((other) => other.subject === subject && SAID_BETTER_BY[rule]?.includes(other.rule))) return true;
    if (rule === 'coverage.unreached' || rule === 'coverage.minimum') return causes.length > 0;
    const needsEveryCase = report.evals?.some((each) => each.file === file && each.threshold === 1) ?? false;
    return rule === THRESHOLD && needsEveryCase && causes.some((cause) => cause.file === file);
  };
  return { ...report, findings: joinRepeats(report.findings.filter((finding) => !follows(finding))) };
}

function joinRepeats(findings: Finding[]): Finding[] {
  const groups = new Map<unknown, { first: Finding; more: number }>();
  for (const finding of findings) {
    const { rule, severity, file, fix, detail } = finding;
    const key = HALTS.includes(rule) ? [rule, severity, file, fix, detail].join('\0') : finding;
    const group = groups.get(key);
    if (group) group.more++;
    else groups.set(key, { first: finding, more: 0 });
  }
  return Array.from(groups.values(), ({ first, more }) =>
    more > 0 ? { ...first, message: `${first.message} (and so in ${count(more, 'more case')})` } : first,
  );
}

import type { Problem } from '../core/problem.ts';
import type { FailOn, Finding, PluginReport, Severity } from '../core/report.ts';
import type { Plugin } from '../plugin/plugin.ts';
import { isIgnored } from '../plugin/settings.ts';
import { relativePath } from '../util/files.ts';
import { redact } from '../util/secrets.ts';
import { compareText } from '../util/text.ts';
import { catalogue } from './rules.generated.ts';
import { silencer } from './silence.ts';

/** The problems that the user has not turned off, ignored or silenced, each with its severity. */
export function applySettings(
  problems: Problem[],
  { settings, at: home }: Plugin,
): (Problem & { severity: Severity })[] {
  const isSilenced = silencer();
  return problems.flatMap((problem) => {
    const { rule, at } = problem;
    const severity = settings.rules[rule] ?? problem.severity ?? catalogue[rule].severity;
    const isLeftOut =
      severity === 'off' || (at.file !== home.file && isIgnored(settings, at.file)) || isSilenced(problem);
    return isLeftOut ? [] : { ...problem, severity };
  });
}

/** What the checks found, as the report gives it: errors first, then by place, each once. */
export function toFindings(problems: Problem[], plugin: Plugin): Finding[] {
  const findings = new Map<string, Finding>();
  for (const { rule, at, message, fix, detail, edit, severity } of applySettings(problems, plugin)) {
    const file = relativePath(plugin.root, at.file);
    findings.set([rule, file, at.line, at.column, message].join('\0'), {
      rule,
      severity,
      message: redact(message),
      fix: redact(fix),
      fixable: edit !== undefined,
      file,
      line: at.line,
      column: at.column,
      detail: detail && redact(detail),
    });
  }
  return [...findings.values()].sort(inOrder);
}

export function inOrder(a: Finding, b: Finding): number {
  return (
    compareText(a.severity, b.severity) ||
    compareText(a.file, b.file) ||
    a.line - b.line ||
    a.column - b.column ||
    compareText(a.message, b.message)
  );
}

/** For what can only be judged once every plugin has its report. */
export function addFindings(report: PluginReport, plugin: Plugin, problems: Problem[]): void {
  report.findings = [...report.findings, ...toFindings(problems, plugin)].sort(inOrder);
  report.ok = passes(report.findings, report.failOn);
}

export function passes(findings: Finding[], failOn: FailOn): boolean {
  return !findings.some(({ severity }) => severity === 'error' || failOn === 'warning');
}

import type { Problem } from '../core/problem.ts';
import type { FailOn, Finding } from '../core/report.ts';
import type { Plugin } from '../plugin/plugin.ts';
import { applySettings } from '../plugin/severity.ts';
import { relativePath } from '../util/files.ts';
import { redact } from '../util/secrets.ts';
import { compareText } from '../util/text.ts';
import type { Checked } from './checked.ts';
import { catalogue } from './rules.generated.ts';

/** What the stages found, as the report gives it: errors first, then by place, each once. */
export function toFindings(problems: readonly Problem[], plugin: Plugin): Finding[] {
  const findings = new Map<string, Finding>();
  const shown = applySettings(problems, plugin, catalogue);
  for (const { rule, at, message, fix, detail, edit, severity, agent, subject } of shown) {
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
      agent: agent && redact(agent),
      subject: subject && redact(subject),
    });
  }
  return [...findings.values()].sort(inOrder);
}

export function inOrder(a: Finding, b: Finding): number {
  return (
    compareText(a.severity, b.severity) ||
    // A missed threshold comes after the failures that caused it.
    Number(a.rule === 'eval.threshold') - Number(b.rule === 'eval.threshold') ||
    compareText(a.file, b.file) ||
    a.line - b.line ||
    a.column - b.column ||
    compareText(a.message, b.message)
  );
}

/** With more findings and a new verdict, for what is judged once every plugin has its report. */
export function withProblems(checked: Checked, problems: readonly Problem[]): Checked {
  const { plugin, report } = checked;
  const findings = [...report.findings, ...toFindings(problems, plugin)].sort(inOrder);
  return { ...checked, report: { ...report, findings, ok: passes(findings, report.failOn) } };
}

export function passes(findings: Finding[], failOn: FailOn): boolean {
  return !findings.some(({ severity }) => severity === 'error' || failOn === 'warning');
}

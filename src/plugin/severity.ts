import type { Problem } from '../core/problem.ts';
import type { Rules, Severity } from '../core/rules.ts';
import type { Plugin } from './plugin.ts';
import { isIgnored } from './settings.ts';
import { silencer } from './silence.ts';

/** The problems that the user has not turned off, ignored or silenced, each with its severity. */
export function applySettings(
  problems: readonly Problem[],
  plugin: Plugin,
  rules: Rules,
): (Problem & { severity: Severity })[] {
  const { settings } = plugin;
  const isSilenced = silencer();
  return problems.flatMap((problem) => {
    const { rule, at } = problem;
    const severity = settings.rules[rule] ?? problem.severity ?? rules[rule]?.severity ?? 'error';
    const isLeftOut =
      severity === 'off' || (at.file !== plugin.at.file && isIgnored(settings, at.file)) || isSilenced(problem);
    return isLeftOut ? [] : { ...problem, severity };
  });
}

/** Whether the user will see an error among these. */
export const hasError = (problems: readonly Problem[], plugin: Plugin, rules: Rules): boolean =>
  applySettings(problems, plugin, rules).some(({ severity }) => severity === 'error');

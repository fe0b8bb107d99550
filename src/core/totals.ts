import { count, thousands } from '../util/text.ts';
import { blocks, type Finding, type PluginReport, type Report, verdictOf } from './report.ts';
import type { Severity } from './rules.ts';

export interface Totals {
  errors: number;
  warnings: number;
  tokens: number;
  casesPassed: number;
  casesTotal: number;
}

export const sum = <Item>(items: readonly Item[], amount: (item: Item) => number): number =>
  items.reduce((total, item) => total + amount(item), 0);

const countOf = (findings: readonly Finding[], severity: Severity): number =>
  sum(findings, (finding) => Number(finding.severity === severity));

/** Each finding once. Plugins that run one package, or share a file, all have the findings about it. */
export function listDistinctFindings(plugins: readonly PluginReport[]): Finding[] {
  const seen = new Set<string>();
  const identify = (finding: Finding) => [finding.severity, finding.rule, placeOf(finding), finding.message].join('\0');
  return plugins.flatMap(({ findings }) => {
    const fresh = findings.filter((finding) => !seen.has(identify(finding)));
    for (const finding of fresh) seen.add(identify(finding));
    return fresh;
  });
}

export function totalsOf(plugins: readonly PluginReport[]): Totals {
  const evals = plugins.flatMap((plugin) => plugin.evals ?? []);
  const findings = listDistinctFindings(plugins);
  return {
    errors: countOf(findings, 'error'),
    warnings: countOf(findings, 'warning'),
    tokens: sum(plugins, (plugin) => plugin.tools?.tokens ?? 0),
    casesPassed: sum(evals, (one) => one.passed),
    casesTotal: sum(evals, (one) => one.total),
  };
}

/** "2 errors, 1 warning", "1 warning" or "no findings". */
export function tally(findings: readonly Finding[]): string {
  const present = (['error', 'warning'] as const).filter((severity) => countOf(findings, severity) > 0);
  return present.map((severity) => count(countOf(findings, severity), severity)).join(', ') || 'no findings';
}

export const countDifferences = (plugins: readonly PluginReport[]): number =>
  sum(plugins, ({ behaviour }) => behaviour?.differences.length ?? 0);

/** "1 error" or "no findings, 2 differences in behaviour". */
export function tallyWithDifferences(plugins: readonly PluginReport[]): string {
  const findings = tally(listDistinctFindings(plugins));
  const differences = countDifferences(plugins);
  return differences > 0 ? `${findings}, ${count(differences, 'difference')} in behaviour` : findings;
}

/** Failed plugins first, then by errors, then by warnings. */
export function worstFirst(plugins: readonly PluginReport[]): PluginReport[] {
  return plugins
    .map((plugin) => ({ plugin, ...totalsOf([plugin]) }))
    .sort((a, b) => Number(a.plugin.ok) - Number(b.plugin.ok) || b.errors - a.errors || b.warnings - a.warnings)
    .map(({ plugin }) => plugin);
}

/** Every finding of a run: errors first, and those of the worst plugin first among them. */
export function allFindings(report: Report): Finding[] {
  const findings = listDistinctFindings(worstFirst(report.plugins));
  return findings.sort((a, b) => Number(b.severity === 'error') - Number(a.severity === 'error'));
}

/** "3 plugins", or "1 of 3 plugins" to follow the word "failed". */
export function pluginsInVerdict({ ok, plugins }: Report): string {
  const all = count(plugins.length, 'plugin');
  return ok ? all : `${thousands(sum(plugins, (plugin) => Number(!plugin.ok)))} of ${all}`;
}

/** "Passed", "Passed in part" or "Failed". */
export const verdictTitle = (report: Report): string => verdictOf(report).replace(/^./, (first) => first.toUpperCase());

/** What follows the verdict: "1 error, 4 of 5 cases passed". */
export function outcome(report: Report): string {
  const { casesPassed, casesTotal } = totalsOf(report.plugins);
  const cases = casesTotal > 0 ? `, ${thousands(casesPassed)} of ${count(casesTotal, 'case')} passed` : '';
  return `${tallyWithDifferences(report.plugins)}${cases}`;
}

/** A sentence for a run whose `fail-on` makes its verdict or its exit code a surprise. */
export function failOnNote(report: Report): string | undefined {
  if (report.ok) return undefined;
  if (!blocks(report)) return 'The exit code is 0 because fail-on is never.';
  const onlyWarned = ({ ok, failOn, findings }: PluginReport) =>
    !ok && failOn === 'warning' && countOf(findings, 'error') === 0;
  return report.plugins.some(onlyWarned) ? 'Warnings fail the gate because fail-on is warning.' : undefined;
}

export const placeOf = ({ file, line, column }: Finding): string => `${file}:${line}:${column}`;

export function recordingNote({ plugins }: Report): string | undefined {
  const recorded = plugins.flatMap(({ evals }) => evals ?? []).filter(({ recording }) => recording).length;
  if (recorded === 0) return undefined;
  return `${count(recorded, 'eval checks', 'evals check')} a recording, not today's code.`;
}

/** So that a pass of part of the gate is not read as a pass of all of it. */
export function partialNote({ shard, partial }: Report): string | undefined {
  if (shard) return `This is shard ${shard.index}/${shard.total}; plugin-gate merge gives the verdict.`;
  return (
    partial &&
    `This run is partial: it was narrowed by the ${partial.length > 1 ? 'options' : 'option'} ${partial.join(' and ')}.`
  );
}

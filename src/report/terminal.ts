import {
  type AgentBudget,
  type Finding,
  type GateRow,
  type PluginReport,
  type Report,
  type Result,
  type ToolsReport,
  type Verdict,
  verdictOf,
} from '../core/report.ts';
import { testedLines } from '../core/tested.ts';
import {
  failOnNote,
  listDistinctFindings,
  outcome,
  partialNote,
  placeOf,
  pluginsInVerdict,
  recordingNote,
  verdictTitle,
  worstFirst,
} from '../core/totals.ts';
import { formatDuration } from '../util/duration.ts';
import { clip, defuse, oneLine, printable } from '../util/printable.ts';
import { count, thousands } from '../util/text.ts';
import { type Paint, painter, type Style } from './paint.ts';
import { describeBehaviour } from './terminal-behaviour.ts';
import { coverageLines, drillLines, editLines, probeLines } from './terminal-stages.ts';

const RESULT_STYLES: Record<Result, Style> = { failed: 'red', warning: 'yellow', skipped: 'dim', passed: 'green' };
const VERDICT_STYLES: Record<Verdict, Style> = { failed: 'red', 'passed in part': 'yellow', passed: 'green' };
const WIDEST_COLUMN = 60;
const MOST_IN_FULL = 10;
const MOST_WARNINGS = 10;

/** The worst plugin comes last, beside the verdict: the end is what a terminal shows. */
export function renderTerminal(report: Report, { colour, inFull }: { colour: boolean; inFull?: boolean }): string {
  const paint = painter(colour);
  const plugins = report.plugins.length > 1 ? worstFirst(report.plugins.toReversed()).reverse() : report.plugins;
  // Among many plugins, the tables of those that passed would bury the rest.
  const isShort = plugins.length > MOST_IN_FULL && !inFull;
  const shown = new Set(listDistinctFindings(plugins.toReversed()));
  const paragraphs = [
    ...passedParagraphs(
      plugins.filter(({ ok }) => isShort && ok),
      shown,
      paint,
    ),
    ...plugins.filter(({ ok }) => !isShort || !ok).flatMap((plugin) => pluginParagraphs(report, plugin, shown, paint)),
    fixableLines(report),
    verdict(report, paint),
  ];
  const texts = paragraphs.filter((lines) => lines.length > 0).map((lines) => lines.join('\n'));
  return defuse(`${texts.join('\n\n')}\n`);
}

/** A finding that several plugins have is in `shown` for the last of them only. */
function pluginParagraphs(report: Report, plugin: PluginReport, shown: Set<Finding>, paint: Paint): string[][] {
  const shared = plugin.findings.filter((finding) => !shown.has(finding));
  const result = verdictOf(plugin);
  const about = `(${oneLine(plugin.path)}, ${plugin.format} format, ${plugin.runtime} runtime)`;
  return [
    [`${paint('bold', oneLine(plugin.name))} ${paint('dim', about)}: ${paint(VERDICT_STYLES[result], result)}`],
    fixedLines(plugin, paint),
    coverageLines(plugin, report.command, paint),
    probeLines(plugin.probe ?? []),
    drillLines(plugin.drill ?? []),
    editLines(plugin.change?.edited ?? []),
    ...plugin.findings.filter((finding) => shown.has(finding)).map((finding) => findingLines(finding, paint)),
    shared.length > 0 ? [`It shares ${count(shared.length, 'finding')} with a plugin below.`] : [],
    ...describeBehaviour([plugin], paint),
    table(plugin.gates, paint),
    [...budgetLines(plugin.tools), ...writtenLines(plugin)],
  ];
}

/** Only what was changed in them, and their first warnings and differences. */
function passedParagraphs(plugins: PluginReport[], shown: Set<Finding>, paint: Paint): string[][] {
  const warnings = plugins.flatMap(({ findings }) => findings).filter((finding) => shown.has(finding));
  const rest = warnings.length - MOST_WARNINGS;
  return [
    plugins.flatMap((plugin) => [...fixedLines(plugin, paint), ...writtenLines(plugin)]),
    warnings.slice(0, MOST_WARNINGS).flatMap((finding) => findingLines({ ...finding, detail: undefined }, paint)),
    rest > 0
      ? [`And ${count(rest, 'more warning')} in plugins that passed. Use --log-level debug to print everything.`]
      : [],
    ...describeBehaviour(plugins, paint),
  ];
}

const fixedLines = ({ fixed = [] }: PluginReport, paint: Paint): string[] =>
  fixed.map(({ file, line, fix }) => `${paint('green', 'fixed:')} ${oneLine(file)}:${line}: ${oneLine(fix)}`);

const writtenLines = ({ written, removed = [] }: PluginReport): string[] => [
  ...written.map((file) => `Wrote ${oneLine(file)}`),
  ...removed.map((file) => `Removed ${oneLine(file)}`),
];

function findingLines(finding: Finding, paint: Paint): string[] {
  const severity = paint(finding.severity === 'error' ? 'red' : 'yellow', finding.severity);
  const detail = finding.detail ? printable(finding.detail).trimEnd().split('\n') : [];
  return [
    `${paint('bold', oneLine(placeOf(finding)))}: ${severity} ${paint('dim', oneLine(finding.rule))}: ${oneLine(finding.message)}`,
    ...detail.map((line) => `  ${paint('dim', '|')} ${line}`.trimEnd()),
    `  ${paint('cyan', 'fix:')} ${oneLine(finding.fix)}`,
  ];
}

function table(gates: GateRow[], paint: Paint): string[] {
  const rows = gates.map((row) => ({
    ...row,
    gate: clip(oneLine(row.gate), WIDEST_COLUMN),
    measured: oneLine(row.measured),
  }));
  const gateWidth = Math.max(...rows.map(({ gate }) => gate.length));
  // A reason for skipping has no limit after it, and may run on.
  const measuredWidth = Math.max(...rows.map(({ measured, limit }) => (limit ? measured.length : 0)));
  return rows.map(({ gate, measured, limit, result }) => {
    const rest = limit ? `${measured.padEnd(measuredWidth)}  ${paint('dim', `limit: ${limit}`)}` : measured;
    return `  ${paint(RESULT_STYLES[result], result.padEnd(7))}  ${gate.padEnd(gateWidth)}  ${rest}`;
  });
}

/** Word for word as `oz0` prints them, for scripts that read its output. */
function budgetLines(tools: ToolsReport | null): string[] {
  if (!tools || tools.functions.length === 0) return [];
  const about = ({ tokens, budget }: { tokens: number; budget: number }) =>
    `about ${thousands(tokens)} of ${thousands(budget)} tokens`;
  return [
    ...tools.agents.map((agent) => `agent ${oneLine(agent.name)}, ${about(agent)} per model request${lazyNote(agent)}`),
    `plugin, ${count(tools.functions.length, 'function')}, ${about(tools)}`,
  ].map((line) => `Tool budget (estimate): ${line}`);
}

const lazyNote = ({ loading, eagerTokens }: AgentBudget): string =>
  loading === 'lazy' ? ` (lazy: the discovery tools and its built-ins; about ${thousands(eagerTokens)} eager)` : '';

function fixableLines({ plugins }: Report): string[] {
  const fixable = plugins.flatMap(({ findings }) => findings).filter((finding) => finding.fixable);
  return fixable.length > 0
    ? [`${thousands(fixable.length)} of these can be fixed for you: plugin-gate lint --fix`]
    : [];
}

function verdict(report: Report, paint: Paint): string[] {
  const word = paint('bold', paint(VERDICT_STYLES[verdictOf(report)], verdictTitle(report)));
  const plugins = report.plugins.length === 1 ? '' : `${pluginsInVerdict(report)}, `;
  const notes = [partialNote(report), recordingNote(report), failOnNote(report)].flatMap((note) => note || []);
  return [
    ...testedLines(report).map(oneLine),
    ...notes,
    `${word}: ${plugins}${outcome(report)} (${formatDuration(report.durationMs)})`,
  ];
}

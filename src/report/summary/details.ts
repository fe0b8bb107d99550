import { percent } from '../../core/measures.ts';
import type {
  AgentBudget,
  DescriptionsReport,
  EvalReport,
  ExtraReport,
  PluginReport,
  Report,
  ToolsReport,
} from '../../core/report.ts';
import { RESULTS } from '../../core/report.ts';
import { sum, tallyWithDifferences, totalsOf, worstFirst } from '../../core/totals.ts';
import { count, thousands } from '../../util/text.ts';
import { lastStepsSections } from './last-steps.ts';
import { CLOSE_FOLD, code, codeBlock, codeCell, codeHtml, openFold, text } from './markdown.ts';
import { hasNews, isQuiet } from './quiet.ts';
import { type Section, table } from './section.ts';
import { coverageSection, drillSection, hooksSection, probeSection, smokeSection } from './stages.ts';
import { countCalmGates, GATE_TITLES, gateCells, ICONS, iconOf, needsAttention, resultCell } from './table.ts';

/** The folded detail: a fold for each section of a lone plugin, or one for each of several plugins. */
export function folds(report: Report): string[] {
  const [only, ...others] = report.plugins;
  if (only && others.length === 0) {
    const calm = only.gates.filter((gate) => !needsAttention(gate));
    const gates = calm.length > 0 ? table(GATE_TITLES, calm, gateCells) : '';
    const sections = listSections(only).map(fold);
    // A quiet run has all of this inside one fold already.
    if (isQuiet(report)) return [gates, ...sections];
    return gates ? [fold({ title: countCalmGates(calm), body: gates }), ...sections] : sections;
  }
  const plugins = worstFirst(report.plugins);
  const quiet = plugins.filter((plugin) => !hasNews(plugin)).map(foldPlugin);
  const rest = plugins.filter(hasNews).map(foldPlugin);
  if (quiet.length <= 1 || isQuiet(report)) return [...rest, ...quiet];
  const title = `${ICONS.passed} ${count(quiet.length, 'plugin')} with nothing to report`;
  return [...rest, fold({ title, body: quiet.join('') })];
}

const fold = ({ title, body }: Section): string => openFold(title) + body + CLOSE_FOLD;

function foldPlugin(plugin: PluginReport): string {
  const sections = [{ title: 'Gates', body: table(GATE_TITLES, plugin.gates, gateCells) }, ...listSections(plugin)];
  const title = `${iconOf(plugin)} ${codeHtml(plugin.name)}: ${tallyWithDifferences([plugin])}`;
  const body = sections.map((section) => `**${section.title}**\n\n${section.body}`).join('');
  return fold({ title, body: `${about(plugin)}\n\n${body}` });
}

function listSections(plugin: PluginReport): Section[] {
  return [
    ...lastStepsSections(plugin.evals ?? []),
    ...(plugin.tools?.functions.length ? [functions(plugin.tools)] : []),
    ...(plugin.tools?.extras?.length ? [extras(plugin.tools.extras)] : []),
    ...(plugin.descriptions.items.length > 0 ? [descriptions(plugin.descriptions)] : []),
    ...(plugin.evals?.length ? [cases(plugin, plugin.evals)] : []),
    ...(plugin.probe?.length ? [probeSection(plugin.probe)] : []),
    ...(plugin.smoke?.some(({ outcome }) => outcome !== 'not-called') ? [smokeSection(plugin.smoke)] : []),
    ...(plugin.hooks?.some(({ outcome }) => outcome !== 'not-run') ? [hooksSection(plugin.hooks)] : []),
    ...(plugin.coverage?.total ? [coverageSection(plugin.coverage)] : []),
    ...(plugin.drill?.length ? [drillSection(plugin.drill)] : []),
    ...(plugin.oz0Summary ? [{ title: 'What oz0 reported', body: `${codeBlock(plugin.oz0Summary, 20_000)}\n\n` }] : []),
    ...(plugin.written.length > 0 ? [written(plugin.written)] : []),
  ];
}

export function about({ path, format, runtime }: PluginReport): string {
  return `${path === '.' ? '' : `${code(path)} · `}${format} format · ${runtime} runtime`;
}

function functions(tools: ToolsReport): Section {
  const biggestFirst = tools.functions.toSorted((a, b) => b.tokens - a.tokens);
  return {
    title: `Tools: ${count(tools.functions.length, 'function')}, about ${count(tools.tokens, 'token')}`,
    body:
      table(['Function', 'Tokens:', 'Share:'], biggestFirst, ({ name, tokens }) => [
        codeCell(name),
        thousands(tokens),
        percent(tokens / (tools.tokens || 1)),
      ]) + (tools.agents.length > 0 ? agentTable(tools.agents) : ''),
  };
}

function extras(all: ExtraReport[]): Section {
  const tokens = sum(all, (each) => each.tokens);
  return {
    title: `Instructions, prompts and resources: about ${count(tokens, 'token')}`,
    body: table(['Server', 'Kind', 'Count:', 'Tokens:'], all, (each) => [
      codeCell(each.server),
      text(each.kind),
      thousands(each.count),
      thousands(each.tokens),
    ]),
  };
}

function agentTable(agents: AgentBudget[]): string {
  return table(['Agent', 'Loading', 'Eager tokens:', 'Lazy tokens:', 'Budget:'], agents, (agent) => [
    codeCell(agent.name),
    agent.loading,
    ...[agent.eagerTokens, agent.lazyTokens, agent.budget].map(thousands),
  ]);
}

function descriptions({ tokens, items }: DescriptionsReport): Section {
  return {
    title: `Descriptions: about ${count(tokens, 'token')} in every request`,
    body: table(['Name', 'Kind', 'Tokens:'], items, (item) => [codeCell(item.name), item.kind, thousands(item.tokens)]),
  };
}

function cases(plugin: PluginReport, evals: EvalReport[]): Section {
  const { casesPassed, casesTotal } = totalsOf([plugin]);
  const failedFirst = evals
    .flatMap((one) =>
      one.cases.map((result) => ({ ...result, evalName: one.recording ? `${one.name} (recording)` : one.name })),
    )
    .sort((a, b) => RESULTS.indexOf(a.status) - RESULTS.indexOf(b.status));
  return {
    title: `Evals: ${thousands(casesPassed)} of ${count(casesTotal, 'case')} passed`,
    body: table(['Eval', 'Case', 'Result'], failedFirst, ({ evalName, name, status, reason }) => [
      text(evalName),
      text(name),
      `${resultCell(status)}${reason ? `: ${text(reason)}` : ''}`,
    ]),
  };
}

function written(files: string[]): Section {
  return { title: `Wrote ${count(files.length, 'file')}`, body: table(['File'], files, (file) => [codeCell(file)]) };
}

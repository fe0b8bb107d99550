import { count, thousands } from '../../support/text.ts';
import { gatesOf, percent } from '../gates.ts';
import type { EvalReport, PluginReport, Report, ToolsReport } from '../report.ts';
import { tally, totalsOf, worstFirst } from '../totals.ts';
import { CLOSE_FOLD, code, codeCell, codeHtml, openFold, row, tableHead, text } from './markdown.ts';
import { GATE_TITLES, gateCells, ICONS, resultCell } from './table.ts';

const MOST_ROWS = 100;

interface Section {
  /** Our own words only. */
  title: string;
  body: string;
}

/** The folded detail: a fold for each section of a lone plugin, or one for each of several plugins. */
export function folds(report: Report, { withGates }: { withGates: boolean }): string[] {
  return worstFirst(report.plugins).flatMap((plugin) => {
    const sections = [
      ...(withGates ? [gates(plugin, report)] : []),
      ...(plugin.tools?.functions.length ? [functions(plugin.tools)] : []),
      ...(plugin.evals?.length ? [cases(plugin, plugin.evals)] : []),
      ...(plugin.written.length > 0 ? [written(plugin.written)] : []),
    ];
    if (report.plugins.length === 1) return sections.map(({ title, body }) => openFold(title) + body + CLOSE_FOLD);
    const title = `${ICONS[plugin.ok ? 'passed' : 'failed']} ${codeHtml(plugin.name)}: ${tally(plugin.findings)}`;
    const body = sections.map((section) => `**${section.title}**\n\n${section.body}`).join('');
    return `${openFold(title)}${about(plugin)}\n\n${body}${CLOSE_FOLD}`;
  });
}

export function about({ path, format, runtime }: PluginReport): string {
  return `${path === '.' ? '' : `${code(path)} · `}${format} format · ${runtime} runtime`;
}

function table<Item>(titles: string[], items: readonly Item[], cells: (item: Item) => string[]): string {
  const rows = items.slice(0, MOST_ROWS).map((item) => row(cells(item)));
  const more = items.length - rows.length;
  return `${tableHead(titles)}${rows.join('')}\n${more > 0 ? `The JSON report has ${thousands(more)} more.\n\n` : ''}`;
}

function gates(plugin: PluginReport, report: Report): Section {
  return { title: 'Gates', body: table(GATE_TITLES, gatesOf(plugin, report.command), gateCells) };
}

function functions(tools: ToolsReport): Section {
  const biggestFirst = tools.functions.toSorted((a, b) => b.tokens - a.tokens);
  return {
    title: `Tools: ${count(tools.functions.length, 'function')}, about ${count(tools.tokens, 'token')}`,
    body: table(['Function', 'Tokens:', 'Share:'], biggestFirst, ({ name, tokens }) => [
      codeCell(name),
      thousands(tokens),
      percent(tokens / (tools.tokens || 1)),
    ]),
  };
}

function cases(plugin: PluginReport, evals: EvalReport[]): Section {
  const { casesPassed, casesTotal } = totalsOf([plugin]);
  const failedFirst = evals
    .flatMap((one) => one.cases.map((result) => ({ ...result, evalName: one.name })))
    .sort((a, b) => Number(a.status === 'passed') - Number(b.status === 'passed'));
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

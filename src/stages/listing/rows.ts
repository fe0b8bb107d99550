import { percent } from '../../core/measures.ts';
import type { GateRow, PluginReport, ToolsReport } from '../../core/report.ts';
import { sum, tally } from '../../core/totals.ts';
import { count, thousands } from '../../util/text.ts';
import type { GateTable } from '../gate-table.ts';

export function listingRows(table: GateTable): GateRow[] {
  // `lint` starts no server: what it knows of the tools is from the committed listing.
  return [
    ...(table.command === 'lint' ? [] : servers(table)),
    ...budgets(table),
    ...extras(table.plugin),
    ...descriptions(table.plugin),
  ];
}

const listedIn = (tools: ToolsReport): number => sum(tools.servers, ({ functions }) => Number(functions !== null));

function servers(table: GateTable): GateRow[] {
  const { tools } = table.plugin;
  const findings = table.take((finding) => table.stageOf(finding) === 'servers' || finding.rule === 'tools.empty');
  if (!tools?.servers.length) return findings.length > 0 ? [table.row('Servers', findings)] : [];
  const listed = listedIn(tools);
  const found = findings.length > 0 ? tally(findings) : count(tools.functions.length, 'function');
  return [
    {
      ...table.row('Servers', findings),
      measured: `${thousands(listed)} of ${thousands(tools.servers.length)} listed, ${found}`,
      result: table.resultOf(findings, listed === tools.servers.length ? 'passed' : 'skipped'),
    },
  ];
}

function budgets(table: GateTable): GateRow[] {
  const { tools } = table.plugin;
  if (!tools) return [];
  const isWhole = listedIn(tools) === tools.servers.length;
  const whenWithin = isWhole ? 'passed' : 'skipped';
  const row = (gate: string, { tokens, budget }: { tokens: number; budget: number }, agent?: string): GateRow => {
    const isOver = tokens > budget;
    const findings = table.take((finding) => isOver && finding.rule === 'tools.budget' && finding.agent === agent);
    const share = budget > 0 ? ` (${percent(tokens / budget)})` : '';
    const partial = tokens > 0 ? `at least ${count(tokens, 'token')}` : 'not measured';
    return {
      gate,
      measured: isWhole ? `${count(tokens, 'token')}${share}` : partial,
      limit: count(budget, 'token'),
      result: table.resultOf(findings, isOver ? 'warning' : whenWithin),
    };
  };
  const agents = tools.agents.map((agent) => {
    const gate = row(`Tool budget: agent ${agent.name}`, agent, agent.name);
    if (agent.loading !== 'lazy' || !isWhole) return gate;
    return { ...gate, measured: `${gate.measured} lazy, ${thousands(agent.eagerTokens)} eager` };
  });
  return [row('Tool budget', tools), ...agents];
}

function extras({ tools }: PluginReport): GateRow[] {
  const all = tools?.extras ?? [];
  const parts = [...new Set(all.map(({ kind }) => kind))].map((kind) => {
    const own = all.filter((each) => each.kind === kind);
    const tokens = sum(own, (each) => each.tokens);
    const items = sum(own, (each) => each.count);
    if (kind === 'instructions') return `instructions (${count(tokens, 'token')} a request)`;
    return `${count(items, kind)} (${count(tokens, 'token')})`;
  });
  return parts.length > 0
    ? [{ gate: 'Beside the tools', measured: parts.join(', '), limit: '', result: 'passed' }]
    : [];
}

function descriptions({ descriptions: { tokens, items } }: PluginReport): GateRow[] {
  const measured = `${count(items.length, 'description')}, ${count(tokens, 'token')} a request`;
  return items.length > 0 ? [{ gate: 'Descriptions', measured, limit: 'none set', result: 'passed' }] : [];
}

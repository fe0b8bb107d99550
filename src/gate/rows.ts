import { changeGates } from '../changes/rows.ts';
import type { EvalReport, PluginReport, Report, Stage, ToolsReport } from '../core/report.ts';
import { sum, tally } from '../core/totals.ts';
import { type Gate, GateTable, RESULTS, type Result, stageOf, subjectOf } from '../stages/gate-table.ts';
import { coverageGate, drillGate, probeGate } from '../stages/stage-gates.ts';
import { count, thousands } from '../util/text.ts';

const MOST_EVAL_ROWS = 8;

const STAGE_NAMES: Record<Stage, string> = {
  lint: 'Definitions',
  listing: 'Tool listing',
  evals: 'Evals',
  probe: 'Probe',
  coverage: 'Coverage',
  drill: 'Drill',
};

/** Nothing that did not run is `passed`, and a plugin that is not ok has a row that is `failed`. */
export function gatesOf(plugin: PluginReport, command: Report['command']): Gate[] {
  const table = new GateTable(plugin);
  // These rows stand last, but claim their findings first.
  const change = changeGates(table);
  const gates = [
    ...definitions(table),
    // `lint` starts no server: what it knows of the tools is from the committed listing.
    ...(command === 'lint' ? [] : servers(table)),
    ...budgets(table),
    ...descriptions(plugin),
    ...restOf(table, 'listing'),
    ...evals(table),
    ...restOf(table, 'evals'),
    ...probeGate(table),
    ...restOf(table, 'probe'),
    ...coverageGate(table),
    ...restOf(table, 'coverage'),
    ...drillGate(table),
    ...restOf(table, 'drill'),
    ...change,
  ];
  if (!plugin.ok && !gates.some(({ result }) => result === 'failed')) {
    gates.push({ ...table.row('Other checks', plugin.findings), result: 'failed' });
  }
  return gates;
}

function descriptions({ descriptions: { tokens, items } }: PluginReport): Gate[] {
  const measured = `${count(items.length, 'description')}, ${count(tokens, 'token')} a request`;
  return items.length > 0 ? [{ gate: 'Descriptions', measured, limit: 'none set', result: 'passed' }] : [];
}

function definitions(table: GateTable): Gate[] {
  const rows = restOf(table, 'lint');
  return rows.length > 0 ? rows : [table.row(STAGE_NAMES.lint, [])];
}

/** A stage's findings that no other row took, and its reasons for not running. */
function restOf(table: GateTable, stage: Stage): Gate[] {
  const gate = STAGE_NAMES[stage];
  const findings = table.claim((finding) => stageOf(finding) === stage);
  const skipped = table.plugin.skipped
    .filter((skip) => skip.stage === stage)
    .map(({ reason }): Gate => ({ gate, measured: reason, limit: '', result: 'skipped' }));
  return findings.length > 0 ? [table.row(gate, findings), ...skipped] : skipped;
}

const listedIn = (tools: ToolsReport): number => sum(tools.servers, ({ functions }) => Number(functions !== null));

function servers(table: GateTable): Gate[] {
  const { tools } = table.plugin;
  const findings = table.claim((finding) => subjectOf(finding) === 'server' || finding.rule === 'tools.empty');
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

function budgets(table: GateTable): Gate[] {
  const { tools } = table.plugin;
  if (!tools) return [];
  const isWhole = listedIn(tools) === tools.servers.length;
  const row = (gate: string, { tokens, budget }: { tokens: number; budget: number }, about: string): Gate => {
    const isOver = tokens > budget;
    const findings = table.claim(({ rule, message }) => isOver && rule === 'tools.budget' && message.includes(about));
    const share = budget > 0 ? ` (${percent(tokens / budget)})` : '';
    const partial = tokens > 0 ? `at least ${count(tokens, 'token')}` : 'not measured';
    return {
      gate,
      measured: isWhole ? `${count(tokens, 'token')}${share}` : partial,
      limit: count(budget, 'token'),
      result: table.resultOf(findings, isOver ? 'warning' : isWhole ? 'passed' : 'skipped'),
    };
  };
  // The agents claim their findings first, by name; what is left is the plugin's.
  const agents = tools.agents.map((agent) => {
    const gate = row(`Tool budget: agent ${agent.name}`, agent, `agent ${agent.name}'s`);
    if (agent.loading !== 'lazy' || !isWhole) return gate;
    return { ...gate, measured: `${gate.measured} lazy, ${thousands(agent.eagerTokens)} eager` };
  });
  return [row('Tool budget', tools, ''), ...agents];
}

function evals(table: GateTable): Gate[] {
  const rows = (table.plugin.evals ?? []).map((one) => ({ one, row: evalRow(table, one) }));
  if (rows.length <= MOST_EVAL_ROWS) return rows.map(({ row }) => row);

  const notable = RESULTS.slice(0, -1).flatMap((result) => rows.filter(({ row }) => row.result === result));
  const shown = notable.slice(0, MOST_EVAL_ROWS);
  const folded = RESULTS.flatMap((result): Gate[] => {
    const rest = rows.filter((entry) => entry.row.result === result && !shown.includes(entry)).map(({ one }) => one);
    if (rest.length === 0) return [];
    const gate = count(rest.length, shown.length > 0 ? 'more eval' : 'eval');
    const passed = sum(rest, (one) => one.passed);
    const total = sum(rest, (one) => one.total);
    return [{ gate, measured: casesPassed(passed, total), limit: 'each its own', result }];
  });
  return [...shown.map(({ row }) => row), ...folded];
}

function evalRow(table: GateTable, { name, file, threshold, passed, total, ok, cases, recording }: EvalReport): Gate {
  const findings = table.claim((finding) => finding.file === file && stageOf(finding) === 'evals');
  const skipped = sum(cases, ({ status }) => Number(status === 'skipped'));
  let whenNone: Result = total === 0 || skipped === cases.length ? 'skipped' : 'passed';
  if (!ok) whenNone = table.plugin.ok ? 'warning' : 'failed';
  return {
    gate: `Eval: ${name}${recording ? ' (recording)' : ''}`,
    measured: casesPassed(passed, total) + (skipped > 0 ? `, ${thousands(skipped)} skipped` : ''),
    limit: threshold === 1 ? 'every case' : `at least ${Math.round(threshold * 10_000) / 100}%`,
    result: table.resultOf(findings, whenNone),
  };
}

function casesPassed(passed: number, total: number): string {
  if (total === 0) return 'no case ran';
  return `${thousands(passed)} of ${count(total, 'case')} (${percent(passed / total)})`;
}

/** Rounds away from 100%, so that a near miss never reads as exactly the limit. */
export function percent(share: number): string {
  const exact = Number((share * 100).toFixed(6));
  if (exact > 0 && exact < 1) return '<1%';
  return `${thousands(share > 1 ? Math.ceil(exact) : Math.floor(exact))}%`;
}

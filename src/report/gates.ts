import { count, thousands } from '../support/text.ts';
import { changeGates } from './change-gates.ts';
import { type Gate, Ledger, RESULTS, type Result, stageOf, subjectOf } from './ledger.ts';
import type { EvalReport, PluginReport, Report, Stage, ToolsReport } from './report.ts';
import { coverageGate, drillGate, probeGate } from './stage-gates.ts';
import { sum, tally } from './totals.ts';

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
  const ledger = new Ledger(plugin);
  // These rows stand last, but claim their findings first.
  const change = changeGates(ledger);
  const gates = [
    ...definitions(ledger),
    // `lint` starts no server: what it knows of the tools is from the committed listing.
    ...(command === 'lint' ? [] : servers(ledger)),
    ...budgets(ledger),
    ...descriptions(plugin),
    ...restOf(ledger, 'listing'),
    ...evals(ledger),
    ...restOf(ledger, 'evals'),
    ...probeGate(ledger),
    ...restOf(ledger, 'probe'),
    ...coverageGate(ledger),
    ...restOf(ledger, 'coverage'),
    ...drillGate(ledger),
    ...restOf(ledger, 'drill'),
    ...change,
  ];
  if (!plugin.ok && !gates.some(({ result }) => result === 'failed')) {
    gates.push({ ...ledger.row('Other checks', plugin.findings), result: 'failed' });
  }
  return gates;
}

function descriptions({ descriptions: { tokens, items } }: PluginReport): Gate[] {
  const measured = `${count(items.length, 'description')}, ${count(tokens, 'token')} a request`;
  return items.length > 0 ? [{ gate: 'Descriptions', measured, limit: 'none set', result: 'passed' }] : [];
}

function definitions(ledger: Ledger): Gate[] {
  const rows = restOf(ledger, 'lint');
  return rows.length > 0 ? rows : [ledger.row(STAGE_NAMES.lint, [])];
}

/** A stage's findings that no other row took, and its reasons for not running. */
function restOf(ledger: Ledger, stage: Stage): Gate[] {
  const gate = STAGE_NAMES[stage];
  const findings = ledger.claim((finding) => stageOf(finding) === stage);
  const skipped = ledger.plugin.skipped
    .filter((skip) => skip.stage === stage)
    .map(({ reason }): Gate => ({ gate, measured: reason, limit: '', result: 'skipped' }));
  return findings.length > 0 ? [ledger.row(gate, findings), ...skipped] : skipped;
}

const listedIn = (tools: ToolsReport): number => sum(tools.servers, ({ functions }) => Number(functions !== null));

function servers(ledger: Ledger): Gate[] {
  const { tools } = ledger.plugin;
  const findings = ledger.claim((finding) => subjectOf(finding) === 'server' || finding.rule === 'tools.empty');
  if (!tools?.servers.length) return findings.length > 0 ? [ledger.row('Servers', findings)] : [];
  const listed = listedIn(tools);
  const found = findings.length > 0 ? tally(findings) : count(tools.functions.length, 'function');
  return [
    {
      ...ledger.row('Servers', findings),
      measured: `${thousands(listed)} of ${thousands(tools.servers.length)} listed, ${found}`,
      result: ledger.resultOf(findings, listed === tools.servers.length ? 'passed' : 'skipped'),
    },
  ];
}

function budgets(ledger: Ledger): Gate[] {
  const { tools } = ledger.plugin;
  if (!tools) return [];
  const isWhole = listedIn(tools) === tools.servers.length;
  const row = (gate: string, { tokens, budget }: { tokens: number; budget: number }, about: string): Gate => {
    const isOver = tokens > budget;
    const findings = ledger.claim(({ rule, message }) => isOver && rule === 'tools.budget' && message.includes(about));
    const share = budget > 0 ? ` (${percent(tokens / budget)})` : '';
    const partial = tokens > 0 ? `at least ${count(tokens, 'token')}` : 'not measured';
    return {
      gate,
      measured: isWhole ? `${count(tokens, 'token')}${share}` : partial,
      limit: count(budget, 'token'),
      result: ledger.resultOf(findings, isOver ? 'warning' : isWhole ? 'passed' : 'skipped'),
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

function evals(ledger: Ledger): Gate[] {
  const rows = (ledger.plugin.evals ?? []).map((one) => ({ one, row: evalRow(ledger, one) }));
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

function evalRow(ledger: Ledger, { name, file, threshold, passed, total, ok, cases, recording }: EvalReport): Gate {
  const findings = ledger.claim((finding) => finding.file === file && stageOf(finding) === 'evals');
  const skipped = sum(cases, ({ status }) => Number(status === 'skipped'));
  let whenNone: Result = total === 0 || skipped === cases.length ? 'skipped' : 'passed';
  if (!ok) whenNone = ledger.plugin.ok ? 'warning' : 'failed';
  return {
    gate: `Eval: ${name}${recording ? ' (recording)' : ''}`,
    measured: casesPassed(passed, total) + (skipped > 0 ? `, ${thousands(skipped)} skipped` : ''),
    limit: threshold === 1 ? 'every case' : `at least ${Math.round(threshold * 10_000) / 100}%`,
    result: ledger.resultOf(findings, whenNone),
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

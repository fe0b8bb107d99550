import { count, thousands } from '../support/text.ts';
import type { EvalReport, Finding, PluginReport, Report, Stage, ToolsReport } from './report.ts';
import { sum, tally } from './totals.ts';

/** Worst first. */
export const RESULTS = ['failed', 'warning', 'skipped', 'passed'] as const;
export type Result = (typeof RESULTS)[number];

/** One row of the table that opens a report. Its texts may hold a plugin's own. */
export interface Gate {
  gate: string;
  measured: string;
  limit: string;
  result: Result;
}

const MOST_EVAL_ROWS = 8;

const STAGE_NAMES: Record<Stage, string> = {
  lint: 'Definitions',
  listing: 'Tool listing',
  evals: 'Evals',
  probe: 'Probe',
  coverage: 'Coverage',
  drill: 'Drill',
};

/** A rule whose subject is not here is about the plugin's definitions. */
const STAGE_OF_SUBJECT: Record<string, Stage> = {
  server: 'listing',
  tools: 'listing',
  listing: 'listing',
  generated: 'listing',
  eval: 'evals',
  probe: 'probe',
  coverage: 'coverage',
  drill: 'drill',
};

const subjectOf = (finding: Finding): string => finding.rule.split('.', 1)[0] ?? '';
const stageOf = (finding: Finding): Stage => STAGE_OF_SUBJECT[subjectOf(finding)] ?? 'lint';

/** Hands each of a plugin's findings to one row, so that none is counted twice or goes without. */
class Ledger {
  readonly plugin: PluginReport;
  private unclaimed: Finding[];

  constructor(plugin: PluginReport) {
    this.plugin = plugin;
    this.unclaimed = plugin.findings;
  }

  claim(belongs: (finding: Finding) => boolean): Finding[] {
    const claimed = this.unclaimed.filter(belongs);
    if (claimed.length > 0) this.unclaimed = this.unclaimed.filter((finding) => !belongs(finding));
    return claimed;
  }

  resultOf(findings: readonly Finding[], whenNone: Result): Result {
    if (findings.length === 0) return whenNone;
    const fails = this.plugin.failOn === 'warning' || findings.some(({ severity }) => severity === 'error');
    return fails ? 'failed' : 'warning';
  }

  /** The row of a gate whose only measure is its findings. */
  row(gate: string, findings: readonly Finding[]): Gate {
    const limit = this.plugin.failOn === 'warning' ? 'no findings' : 'no errors';
    return { gate, measured: tally(findings), limit, result: this.resultOf(findings, 'passed') };
  }
}

/** Nothing that did not run is `passed`, and a plugin that is not ok has a row that is `failed`. */
export function gatesOf(plugin: PluginReport, command: Report['command']): Gate[] {
  const ledger = new Ledger(plugin);
  const gates = [
    ...definitions(ledger),
    // `lint` starts no server: what it knows of the tools is from the committed listing.
    ...(command === 'lint' ? [] : servers(ledger)),
    ...budgets(ledger),
    ...restOf(ledger, 'listing'),
    ...evals(ledger),
    ...(['evals', 'probe', 'coverage', 'drill'] as const).flatMap((stage) => restOf(ledger, stage)),
  ];
  if (!plugin.ok && !gates.some(({ result }) => result === 'failed')) {
    gates.push({ ...ledger.row('Other checks', plugin.findings), result: 'failed' });
  }
  return gates;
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
  const agents = tools.agents.map((agent) => row(`Tool budget: agent ${agent.name}`, agent, `agent ${agent.name}'s`));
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

function evalRow(ledger: Ledger, { name, file, threshold, passed, total, ok }: EvalReport): Gate {
  const findings = ledger.claim((finding) => finding.file === file && stageOf(finding) === 'evals');
  let whenNone: Result = total === 0 ? 'skipped' : 'passed';
  if (!ok) whenNone = ledger.plugin.ok ? 'warning' : 'failed';
  return {
    gate: `Eval: ${name}`,
    measured: casesPassed(passed, total),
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

import type { Finding, PluginReport, Stage } from '../core/report.ts';
import { tally } from '../core/totals.ts';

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

/** A rule whose subject is not here is about the plugin's definitions. */
const STAGE_OF_SUBJECT: Record<string, Stage> = {
  server: 'listing',
  tools: 'listing',
  listing: 'listing',
  generated: 'listing',
  eval: 'evals',
  trace: 'evals',
  recording: 'evals',
  model: 'evals',
  policy: 'evals',
  probe: 'probe',
  coverage: 'coverage',
  drill: 'drill',
};

export const subjectOf = (finding: Finding): string => finding.rule.split('.', 1)[0] ?? '';
export const stageOf = (finding: Finding): Stage => STAGE_OF_SUBJECT[subjectOf(finding)] ?? 'lint';

/** Hands each of a plugin's findings to one row, so that none is counted twice or goes without. */
export class GateTable {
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

import type { Command } from '../core/options.ts';
import type { Finding, GateRow, PluginReport, Result } from '../core/report.ts';
import type { Rules } from '../core/rules.ts';
import { tally } from '../core/totals.ts';

/** Helps to make a plugin's rows. Each finding is taken by one row, so that none is counted twice or goes without. */
export class GateTable {
  readonly plugin: PluginReport;
  readonly command: Command;
  readonly #rules: Rules;
  #left: Finding[];

  constructor(plugin: PluginReport, command: Command, rules: Rules) {
    this.plugin = plugin;
    this.command = command;
    this.#rules = rules;
    this.#left = plugin.findings;
  }

  /** Undefined for a rule of another version. */
  stageOf({ rule }: Finding): string | undefined {
    return this.#rules[rule]?.stage;
  }

  take(belongs: (finding: Finding) => boolean): Finding[] {
    const taken = this.#left.filter(belongs);
    if (taken.length > 0) this.#left = this.#left.filter((finding) => !belongs(finding));
    return taken;
  }

  takeStage(stage: string): Finding[] {
    return this.take((finding) => this.stageOf(finding) === stage);
  }

  resultOf(findings: readonly Finding[], whenNone: Result): Result {
    if (findings.length === 0) return whenNone;
    const fails = this.plugin.failOn === 'warning' || findings.some(({ severity }) => severity === 'error');
    return fails ? 'failed' : 'warning';
  }

  /** The row of a gate whose only measure is its findings. */
  row(gate: string, findings: readonly Finding[]): GateRow {
    const limit = this.plugin.failOn === 'warning' ? 'no findings' : 'no errors';
    return { gate, measured: tally(findings), limit, result: this.resultOf(findings, 'passed') };
  }
}

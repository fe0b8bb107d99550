import type { Problem } from '../core/problem.ts';
import type { Finding, GateRow, PluginReport, Sections } from '../core/report.ts';
import type { PluginShard } from '../core/shard.ts';
import type { Plugin } from '../plugin/plugin.ts';
import type { LiveContext, StageContext, StartingRun } from './context.ts';
import type { CaseObserver } from './evals/run-eval.ts';
import type { GateTable } from './gate-table.ts';
import type { StageResult } from './result.ts';

/** Each folder's index.ts exports one of these, and gate/stages.ts lists them. A stage changes nothing that it is given. */
export interface Stage {
  /** What its rules and skips give as their `stage`. */
  name: string;
  /** Heads the rows for its skips, and for those of its findings that `rows` does not take. */
  title?: string;
  /** Its work for `lint`, which goes by the committed files and runs none of the plugin's code. */
  read?(context: StageContext): Promise<StageResult>;
  /** Its work for `check` and `test`. This is loaded while the servers start, and never by `lint`. */
  load(): Promise<StageRunner>;
  /** What it can judge only once every plugin has been checked. */
  judgeRun?(plugin: Plugin, all: PluginReport[]): Problem[];
  /** Its rows of the gate table, from the finished report. */
  rows?(table: GateTable): GateRow[];
  /** What a shard's report must hold for `merge`, which has no checkout. */
  factsForMerge?(plugin: Plugin, report: PluginReport): MergeFacts;
  /** Without this, the shards' findings are added up and the primary shard's section stands. */
  merge?(context: MergeContext): MergeResult;
}

export interface StageRunner<Observer extends CaseObserver = CaseObserver> {
  /** Begins slow work while the servers start. */
  prepare?(run: StartingRun): void;
  /** Once the servers are listed: begins slow work that `run` will need. Nothing waits for it. */
  warmUp?(context: LiveContext): Promise<void>;
  /** For a stage that learns from the evals' cases. It is called before any stage runs, and `run` gets the result. */
  observe?(context: LiveContext): Promise<Observer | undefined>;
  run(context: LiveContext, observer?: Observer): Promise<StageResult>;
}

export interface MergeFacts {
  facts: Partial<PluginShard>;
  /** What `merge` may raise, so that the shard can tell it which of these the user has silenced. */
  mayRaise: Pick<Problem, 'rule' | 'at'>[];
}

export interface MergeContext {
  /** The primary shard's report, with every shard's findings and with what the earlier stages merged. */
  merged: PluginReport;
  /** The plugin's report from each shard that has one, the primary first. */
  parts: PluginReport[];
  facts: PluginShard;
  /** Every plugin's report from every shard. */
  all: PluginReport[];
  /** Places in a report are relative, and a problem's are not. This stands for the repository's root. */
  root: string;
}

export interface MergeResult {
  sections: Partial<Sections>;
  /** All the findings so far, where the stage revises some of its own. */
  findings?: Finding[];
  problems?: Problem[];
}

import type { Plugin } from '../plugin/plugin.ts';
import type { Problem } from '../report/problem.ts';
import type { PluginReport, Stage } from '../report/report.ts';
import type { Progress } from '../support/progress.ts';
import type { Toolchain } from '../toolchain/toolchain.ts';
import type { Command, Options } from './options.ts';
import type { TraceKeeper } from './trace-keeper.ts';

/** What all the plugins of one run share. */
export interface Run {
  command: Command;
  options: Options;
  cwd: string;
  progress: Progress;
  toolchain: Toolchain;
  /** Why none of the plugins' code may run, if it may not. */
  withheld?: string;
  traces?: TraceKeeper;
}

export type Sections = Pick<
  PluginReport,
  'descriptions' | 'tools' | 'evals' | 'probe' | 'coverage' | 'drill' | 'skipped'
>;

/** One plugin on its way through the stages, which each add to it. */
export interface PluginRun extends Run {
  plugin: Plugin;
  problems: Problem[];
  sections: Sections;
  /** Absolute paths. */
  written: string[];
}

export function skip({ sections }: PluginRun, stage: Stage, reason: string): void {
  sections.skipped.push({ stage, reason });
}

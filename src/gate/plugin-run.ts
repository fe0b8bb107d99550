import { resolve } from 'node:path';
import type { TraceKeeper } from '../commands/trace/keeper.ts';
import type { Command, Options } from '../core/options.ts';
import { type Problem, startOf } from '../core/problem.ts';
import type { Progress } from '../core/progress.ts';
import type { PluginReport, Stage } from '../core/report.ts';
import type { PluginFunction } from '../core/tool.ts';
import type { GeneratedFile } from '../plugin/generated-file.ts';
import type { Plugin } from '../plugin/plugin.ts';
import { filesAskedFor } from '../report/outputs.ts';
import type { Toolchain } from '../toolchain/toolchain.ts';
import type { JsonObject } from '../util/json.ts';
import type { Share } from './shards/share.ts';

/** What all the plugins of one run share. */
export interface Run {
  command: Command;
  options: Options;
  cwd: string;
  progress: Progress;
  toolchain: Toolchain;
  /** Each plugin's digest from before any code ran. */
  digests?: Map<Plugin, string>;
  /** Why none of the plugins' code may run, if it may not. */
  withheld?: string;
  /** Under `shard`, this shard's part of the plugin at hand. */
  share?: Share;
  /** Each plugin's own functions by its folder, once they are known. */
  listed?: Map<string, PluginFunction[]>;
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

/** `test` writes the file. A release demands that a committed one is up to date. */
export function keepGenerated(
  { command, options, problems, written }: PluginRun,
  file: GeneratedFile,
  content: JsonObject,
): void {
  if (command === 'test') {
    if (file.update(content, problems)) written.push(file.path);
  } else if (file.foreign) {
    problems.push(file.foreignProblem());
  } else if (options.release && file.exists && !file.holds(content)) {
    problems.push({
      rule: 'generated.stale',
      at: startOf(file.path),
      message: 'this file is not what was measured now',
      fix: 'run plugin-gate test --coverage, and commit the file',
    });
  }
}

/** The files that this run itself writes, which no digest covers. */
export function outputFilesOf({ options, cwd }: Run): string[] {
  return [options.report, options.coverageOut, ...filesAskedFor(options)].flatMap((file) =>
    file ? resolve(cwd, file) : [],
  );
}

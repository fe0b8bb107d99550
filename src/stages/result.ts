// What a stage gives back.

import type { CallLog, CallRecord } from '../calls/record.ts';
import type { Problem } from '../core/problem.ts';
import type { FileLines, Sections, SkipCode, Skipped } from '../core/report.ts';
import type { ServerListing } from '../core/tool.ts';
import type { Plugin } from '../plugin/plugin.ts';

export interface BaseResult {
  listings: ServerListing[];
  /** Why some or all of its servers did not run. */
  trouble?: string;
  /** The functions that answered there and throw now. Missing where the base's were not called. */
  regressed?: string[];
}

export interface Results {
  readonly problems: readonly Problem[];
  /** Where two stages give the same list, such as `evals`, the report has the entries of both. */
  readonly sections: Readonly<Partial<Sections>>;
  readonly skipped: readonly Skipped[];
  /** Absolute paths. */
  readonly written: readonly string[];
  readonly removed: readonly string[];
  /** The calls that the evals and the probe have made. */
  readonly calls: readonly CallRecord[];
  /** Of each server that the smoke stage has called in the sandbox. */
  readonly logs: readonly CallLog[];
  /** The lines that those calls and the evals reached. */
  readonly lines: readonly FileLines[];
  /** Where the base's code was run. */
  readonly base?: BaseResult;
  /** Problems and skips from elsewhere that this stage knows better, and that the report leaves out. */
  readonly replaces: readonly (Problem | Skipped)[];
}

export type StageResult = Partial<Results>;

export const skip = (stage: string, code: SkipCode, reason: string): StageResult => ({
  skipped: [{ stage, code, reason }],
});

export function skipWithoutServers(stage: string, { incomplete }: Plugin): StageResult {
  if (incomplete) return skip(stage, 'unreadable', 'its servers could not be read');
  return skip(stage, 'nothing-to-run', 'it has no servers');
}

export function combine(...results: StageResult[]): Results {
  const sections: Record<string, unknown> = {};
  for (const [name, section] of results.flatMap((result) => Object.entries(result.sections ?? {}))) {
    const before = sections[name];
    sections[name] = Array.isArray(before) ? before.concat(section) : section;
  }
  return {
    problems: results.flatMap(({ problems = [] }) => problems),
    sections,
    skipped: results.flatMap(({ skipped = [] }) => skipped),
    written: results.flatMap(({ written = [] }) => written),
    removed: results.flatMap(({ removed = [] }) => removed),
    calls: results.flatMap(({ calls = [] }) => calls),
    logs: results.flatMap(({ logs = [] }) => logs),
    lines: results.flatMap(({ lines = [] }) => lines),
    base: results.findLast(({ base }) => base)?.base,
    replaces: results.flatMap(({ replaces = [] }) => replaces),
  };
}

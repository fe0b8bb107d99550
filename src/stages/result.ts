// What a stage gives back.
import type { Problem } from '../core/problem.ts';
import type { Sections, SkipCode, Skipped } from '../core/report.ts';
import type { Plugin } from '../plugin/plugin.ts';
import type { FailedCall } from './smoke/failed-calls.ts';

export interface Results {
  readonly problems: readonly Problem[];
  /** Where two stages give the same list, such as `evals`, the report has the entries of both. */
  readonly sections: Readonly<Partial<Sections>>;
  readonly skipped: readonly Skipped[];
  /** Absolute paths. */
  readonly written: readonly string[];
  /** For the comparison with a base, where the same calls may have been answered. */
  readonly failedCalls: readonly FailedCall[];
  /** The servers that the smoke stage has called there. */
  readonly calledInSandbox: readonly string[];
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
    failedCalls: results.flatMap(({ failedCalls = [] }) => failedCalls),
    calledInSandbox: results.flatMap(({ calledInSandbox = [] }) => calledInSandbox),
    replaces: results.flatMap(({ replaces = [] }) => replaces),
  };
}

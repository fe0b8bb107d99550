import { keyOf } from '../../core/decisions.ts';
import type { BranchReport, CoverageReport } from '../../core/report.ts';
import type { Plugin } from '../../plugin/plugin.ts';
import { relativePath } from '../../util/files.ts';
import { compareText } from '../../util/text.ts';
import type { CaseObserver, CaseRun } from '../evals/run-eval.ts';
import { declaredBranches } from './declared.ts';
import { tallyBranches } from './verdict.ts';

/** What the cases did. */
export class Reached implements CaseObserver {
  /** The branches that were taken, by `keyOf`. */
  readonly taken = new Set<string>();
  /** The functions that a call reached. */
  readonly called = new Set<string>();

  after({ trace }: CaseRun): void {
    for (const event of trace.events) {
      if (event.type === 'call' && !event.blocked) this.called.add(event.name);
      if (event.type === 'branch') this.taken.add(keyOf(event));
    }
  }
}

/** A decision that the plugin does not declare, such as one of a plugin that it uses, counts for nothing. */
export function coverageOf(plugin: Plugin, functions: string[], { taken, called }: Reached): CoverageReport {
  const branches = declaredBranches(plugin).map((declared): BranchReport => {
    const { point, kind, branch, at, needs } = declared;
    const reached = taken.has(keyOf(declared));
    return { point, kind, branch, reached, ...at, file: relativePath(plugin.root, at.file), needs };
  });
  return {
    ...tallyBranches(branches),
    branches,
    uncalled: functions.filter((name) => !called.has(name)).sort(compareText),
    flows: plugin.flows.map(({ name, file, steps }) => ({
      name,
      file: relativePath(plugin.root, file),
      steps: steps.map(({ id, target, when }) => ({ id, target, when })),
    })),
  };
}

// What became of each hook, and the stage's result from that.
import type { Problem } from '../../core/problem.ts';
import type { HookReport, SkipCode, Skipped } from '../../core/report.ts';
import type { Hook } from '../../plugin/hooks/hook.ts';
import type { Plugin } from '../../plugin/plugin.ts';
import { relativePath } from '../../util/files.ts';
import { count, excerpt, listSome } from '../../util/text.ts';
import type { StageResult } from '../result.ts';

export interface Verdict extends Pick<HookReport, 'outcome' | 'reason'> {
  problem?: Problem;
  /** The same for all the hooks whose problems have one cause. */
  cause?: string;
  /** For one that did not run. */
  code?: SkipCode;
}

export const notRun = (code: SkipCode, reason: string): Verdict => ({
  outcome: 'not-run',
  code,
  reason: excerpt(reason, 240),
});

export function resultOf(plugin: Plugin, verdicts: [Hook, Verdict][]): StageResult {
  const hooks = verdicts.map(([{ host, event, command }, { outcome, reason }]): HookReport => {
    const { file, line } = command.place;
    return { host, event, file: relativePath(plugin.root, file), line, outcome, reason };
  });
  const reasons = new Map(verdicts.flatMap(([, { code, reason }]) => (code ? [[reason, code] as const] : [])));
  const skipped = [...reasons].map(([reason, code]): Skipped => {
    const events = hooks
      .filter((hook) => hook.outcome === 'not-run' && hook.reason === reason)
      .map(({ event }) => event);
    const some = `${count(events.length, 'hook')} of ${plugin.name} (${listSome([...new Set(events)], 3)})`;
    // With no name, the verdict gives such a reason once for all plugins.
    const which = ['no-sandbox', 'not-asked', 'withheld'].includes(code) ? 'its hooks' : some;
    return { stage: 'hooks', code, reason: `${which}, since ${reason}` };
  });
  return { sections: { hooks }, skipped, problems: reportEachCauseOnce(verdicts.map(([, verdict]) => verdict)) };
}

/** Many hooks of a plugin often fail for one cause, such as a module that they all load. */
function reportEachCauseOnce(verdicts: Verdict[]): Problem[] {
  return verdicts.flatMap(({ problem, cause }) => {
    const alike = verdicts.flatMap((other) => (other.cause === cause && other.problem) || []);
    if (!problem || alike[0] !== problem) return [];
    const others = new Set(alike.map(({ at }) => `${at.file}:${at.line}:${at.column}`)).size - 1;
    return others > 0
      ? {
          ...problem,
          message: `${problem.message} (and so ${others === 1 ? 'does' : 'do'} ${count(others, 'more hook')})`,
        }
      : problem;
  });
}

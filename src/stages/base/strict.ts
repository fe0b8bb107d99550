// The setting `fail_on_behaviour`, for a change that is meant to change nothing.
import { join } from 'node:path';
import type { Problem } from '../../core/problem.ts';
import type { Plugin } from '../../plugin/plugin.ts';
import { count, listSome } from '../../util/text.ts';
import type { Results } from '../result.ts';

/** `results` are the base stage's. What was not compared may differ too, so that fails as well. */
export function refuseDifferences({ at, root }: Plugin, { sections, skipped }: Results): Problem[] {
  const rule = 'change.behaviour';
  const { differences = [] } = sections.behaviour ?? {};
  const problems = differences.map(
    ({ kind, subjects, calls, file, line = 1, before, after }): Problem => ({
      rule,
      at: file ? { file: join(root, file), line, column: 1 } : at,
      message: `${listSome(subjects, 3)}: the ${kind} differs from the base's in ${count(calls, 'call')}`,
      fix: 'restore the behaviour, or leave out fail-on-behaviour if the change is meant',
      detail: `before: ${before}\nafter: ${after}`,
    }),
  );
  const [gap] = skipped;
  if (problems.length > 0 || (sections.behaviour && !gap)) return problems;
  const why = gap?.reason ?? 'no call was made on both commits';
  return [
    {
      rule,
      at,
      message: `its behaviour was not compared with the base's: ${why}`,
      fix: 'remove that cause, or leave out fail-on-behaviour',
    },
  ];
}

import { join } from 'node:path';
import { type Problem, startOf } from '../../core/problem.ts';
import type { Plugin } from '../../plugin/plugin.ts';
import { namesIn } from '../../source/read.ts';
import { fileNamesOf } from '../../util/file-names.ts';
import { nearest } from '../../util/text.ts';
import type { CassettePlan } from './cassette-plan.ts';
import { ENDINGS, folderOf } from './cassettes.ts';

/** Cassettes that no case would ever replay. */
export function orphanedCassettes({ evals }: Plugin, plan: CassettePlan): Problem[] {
  return (['cassette', 'steps'] as const).flatMap((kind) =>
    namesIn(folderOf(plan, kind)).flatMap((evalName) => {
      const owner = evals.find(({ name }) => name === evalName);
      // An eval with a mistake in it may well have these cases.
      if (owner && !owner.definition) return [];
      const names = fileNamesOf(owner?.definition?.cases.map(({ name }) => name) ?? []);
      const expected = new Set([...names.values()].map((name) => name + ENDINGS[kind]));
      const dir = join(folderOf(plan, kind), evalName);
      const present = new Set(namesIn(dir).filter((name) => name.endsWith(ENDINGS[kind])));
      const unrecorded = [...expected].filter((name) => !present.has(name));
      return [...present]
        .filter((name) => !expected.has(name))
        .map((name): Problem => {
          const renamed = nearest(name, unrecorded);
          return {
            rule: 'recording.orphan',
            at: startOf(join(dir, name)),
            message: owner
              ? `no case of eval ${evalName} has this recording`
              : `this recording is for an eval ${evalName}, which does not exist`,
            fix: renamed
              ? `rename it to ${renamed} if its case was renamed, or delete it`
              : 'delete it, or bring its case back',
          };
        });
    }),
  );
}

// Snapshots that no case uses. `--update` removes them, and any other run warns of them.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { type Problem, startOf } from '../../../core/problem.ts';
import { findFiles } from '../../../plugin/find-files.ts';
import type { StageResult } from '../../result.ts';
import type { EvalContext } from '../context.ts';
import { findStem, readSnapshot, SNAPSHOT_FOLDER } from './file.ts';

export function sweepUnused({ plugin, options, cassettePlan }: EvalContext): StageResult {
  const { dir, evals, incomplete, problems } = plugin;
  // An eval that could not be read may well have these cases.
  const isUnread = ({ rule }: Problem) => rule === 'eval.foreign' || rule === 'file.unread';
  if (incomplete || evals.some(({ definition }) => !definition) || problems.some(isUnread)) return {};
  const used = new Set<string>();
  for (const { name, definition } of evals)
    for (const one of definition?.cases ?? [])
      if (definition && one.expect.snapshot) used.add(findStem(dir, name, definition, one.name));
  const unused = findFiles('**/*.{yaml,yml}', join(dir, SNAPSHOT_FOLDER))
    .map((file) => file.replace(/\.ya?ml$/, ''))
    .filter((stem) => !used.has(stem))
    .sort()
    .map(readSnapshot)
    .filter(({ isOurs }) => isOurs)
    .map(({ path }) => path);
  if (options.update) {
    for (const path of unused) rmSync(path, { force: true });
    return { removed: unused };
  }
  const fix = `run ${cassettePlan.testCommand} --update, which removes it`;
  const message = 'no case uses this snapshot';
  return { problems: unused.map((path) => ({ rule: 'recording.orphan', at: startOf(path), message, fix })) };
}

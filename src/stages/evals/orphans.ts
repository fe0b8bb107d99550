import { basename, dirname, join } from 'node:path';
import { type Problem, startOf } from '../../core/problem.ts';
import { type CassetteKind, readCassette, Unplayable } from '../../jobs/cassettes/files.ts';
import type { Eval } from '../../plugin/eval.ts';
import { findFiles } from '../../plugin/find-files.ts';
import type { Plugin } from '../../plugin/plugin.ts';
import { namesIn } from '../../source/read.ts';
import { fileNamesOf } from '../../util/file-names.ts';
import { isDirectory, relativePath } from '../../util/files.ts';
import { nearest } from '../../util/text.ts';
import type { CassettePlan } from './cassette-plan.ts';
import { ENDINGS, folderOf } from './cassettes.ts';

/** Cassettes that no case would ever replay. */
export function orphanedCassettes({ evals }: Plugin, plan: CassettePlan): Problem[] {
  return (['cassette', 'steps'] as const).flatMap((kind) => {
    const top = folderOf(plan, kind);
    const files = isDirectory(top) ? findFiles(`*/**/*${ENDINGS[kind]}`, top) : [];
    const evalNames = new Set(files.map((file) => relativePath(top, dirname(file))));
    return [...evalNames].flatMap((evalName) => orphansOf(evalName, join(top, evalName), kind, evals));
  });
}

function orphansOf(evalName: string, dir: string, kind: CassetteKind, evals: Eval[]): Problem[] {
  const owner = evals.find(({ name }) => name === evalName);
  // An eval with a mistake in it may well have these cases.
  if (owner && !owner.definition) return [];
  const names = fileNamesOf(owner?.definition?.cases.map(({ name }) => name) ?? []);
  const expected = new Set([...names.values()].map((name) => name + ENDINGS[kind]));
  const present = new Set(namesIn(dir).filter((name) => name.endsWith(ENDINGS[kind])));
  const unrecorded = [...expected].filter((name) => !present.has(name));
  const moved = owner ? undefined : evals.find(({ name }) => basename(name) === basename(evalName));
  const fixOf = (name: string) => {
    if (moved) return `rename its folder to ${moved.name} if its eval was moved, or delete it`;
    const renamed = nearest(name, unrecorded);
    return renamed
      ? `rename it to ${renamed} if its case was renamed, or delete it`
      : 'delete it, or add its case again';
  };
  // Further down, another tool may keep files of its own.
  const isOurs = (name: string) =>
    !evalName.includes('/') || !(readCassette(join(dir, name), kind) instanceof Unplayable);
  return [...present]
    .filter((name) => !expected.has(name) && isOurs(name))
    .map((name) => ({
      rule: 'recording.orphan',
      at: startOf(join(dir, name)),
      message: owner
        ? `no case of eval ${evalName} has this recording`
        : `this recording is for an eval ${evalName}, which does not exist`,
      fix: fixOf(name),
    }));
}

import { join } from 'node:path';
import { type Problem, startOf } from '../../core/problem.ts';
import { findFiles } from '../../plugin/find-files.ts';
import { HTTP_FOLDER, holdsExchanges, START } from '../../plugin/http-files.ts';
import { fileNamesOf } from '../../util/file-names.ts';
import { isDirectory, readIfExists, relativePath } from '../../util/files.ts';
import { nearest } from '../../util/text.ts';
import type { EvalContext } from './context.ts';

/** Files of an upstream's answers that no case would ever replay. */
export function orphanedHttpFiles({ plugin: { dir, evals, incomplete }, pool }: EvalContext): Problem[] {
  const top = join(dir, HTTP_FOLDER);
  // A file with a mistake in it may well have these services and cases.
  if (!isDirectory(top) || incomplete || evals.some(({ definition }) => !definition)) return [];
  const cases = evals.flatMap(({ name, definition }) => {
    const fileNames = fileNamesOf(definition?.cases.map((one) => one.name) ?? []);
    return Array.from(fileNames.values(), (fileName) => `${name}/${fileName}`);
  });
  const expected = pool.services.upstreams.all.flatMap(({ spec }) =>
    [START, ...cases].map((stem) => `${spec.id}/${stem}`),
  );
  const stemOf = (file: string) => relativePath(top, file).replace(/\.ya?ml$/, '');
  const files = findFiles('**/*.{yaml,yml}', top).sort();
  const present = new Set(files.map(stemOf));
  const unrecorded = expected.filter((stem) => !present.has(stem));
  return files
    .filter((file) => !expected.includes(stemOf(file)) && holdsExchanges(readIfExists(file) ?? ''))
    .map((file) => {
      const meant = nearest(stemOf(file), unrecorded);
      return {
        rule: 'recording.orphan',
        at: startOf(file),
        message: 'no case replays this file',
        fix: `move it to ${HTTP_FOLDER}/${meant ?? 'SERVICE/EVAL/CASE'}.yaml, or delete it`,
      };
    });
}

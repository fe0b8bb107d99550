import type { Matcher } from 'picomatch';
import { CannotRun } from '../util/errors.ts';
import { libraries } from '../util/on-demand.ts';
import { excerpt } from '../util/text.ts';
import { Allowance, TookTooLong } from './time-limit.ts';

const LONGEST_GLOB = 1000;

const allowance = new Allowance();

/** Runs a user's globs, which become regular expressions. No verdict can be given without knowing which files count. */
export function matchingGlobs<T>(what: string, work: () => T): T {
  try {
    return allowance.run(what, what, work);
  } catch (error) {
    if (!(error instanceof TookTooLong)) throw error;
    throw new CannotRun(`Could not match the files: ${error.message}. Write it with fewer wildcards.`);
  }
}

/** Tells whether a path matches any of the globs. `what` names them, as in "the glob a/*.json". */
export function globMatcher(what: string, globs: string[]): (path: string) => boolean {
  const long = globs.find((glob) => glob.length > LONGEST_GLOB);
  if (long)
    throw new CannotRun(
      `Could not use ${what}: ${excerpt(long, 40)} is over the limit of 1,000 characters. Shorten it.`,
    );
  let matches: Matcher | undefined;
  return (path) =>
    globs.length > 0 &&
    matchingGlobs(what, () => {
      matches ??= libraries.picomatch()(globs, { dot: true });
      return matches(path);
    });
}

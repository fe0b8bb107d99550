import type { Matcher } from 'picomatch';
import { CannotRun } from '../util/errors.ts';
import { libraries } from '../util/on-demand.ts';
import { excerpt } from '../util/text.ts';
import { Allowance, TookTooLong } from './time-limit.ts';

const LONGEST_GLOB = 1000;
/** Paths under one time limit: few enough that a huge folder cannot pass for a slow glob. */
const BATCH = 500;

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

/** Picks the paths that match any of the globs. `what` names them, as in "the glob a/*.json". */
export function globFilter(what: string, globs: string[]): (paths: string[]) => string[] {
  const long = globs.find((glob) => glob.length > LONGEST_GLOB);
  if (long)
    throw new CannotRun(
      `Could not use ${what}: ${excerpt(long, 40)} is over the limit of 1,000 characters. Shorten it.`,
    );
  let matches: Matcher | undefined;
  const pickFrom = (batch: string[]): string[] => {
    matches ??= libraries.picomatch()(globs, { dot: true });
    return batch.filter((path) => matches?.(path));
  };
  return (paths) => {
    const picked: string[] = [];
    if (globs.length === 0) return picked;
    for (let start = 0; start < paths.length; start += BATCH) {
      const batch = paths.slice(start, start + BATCH);
      picked.push(...matchingGlobs(what, () => pickFrom(batch)));
    }
    return picked;
  };
}

/** The same for one path. Each call starts a time limit, which is slow, so give many paths to `globFilter`. */
export function globMatcher(what: string, globs: string[]): (path: string) => boolean {
  const filter = globFilter(what, globs);
  return (path) => filter([path]).length > 0;
}

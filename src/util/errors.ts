/** The gate could not run at all (exit code 2). Its message is a sentence for the user, with the fix. */
export class CannotRun extends Error {}

export const EXIT = { passed: 0, failed: 1, cannotRun: 2 } as const;

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

export const OUT_OF_ROOM = 'Free some space on that disk; TMPDIR chooses the temporary folder';
const NOT_ALLOWED = 'Check that path and its permissions';
/** What the machine may refuse at any step, each with its fix. */
const REFUSALS = new Map([
  ['ENOSPC', OUT_OF_ROOM],
  ['EDQUOT', OUT_OF_ROOM],
  ['EFBIG', 'Raise the limit on the size of files (ulimit -f)'],
  ['EMFILE', 'Raise the limit on open files (ulimit -n)'],
  ['EACCES', NOT_ALLOWED],
  ['EROFS', NOT_ALLOWED],
]);

/** What to tell the user about an error that ended the run. */
export function explain(error: unknown): string {
  if (error instanceof CannotRun) return error.message;
  const fix = REFUSALS.get(codeOf(error) ?? '');
  if (fix) return `The gate could not go on: ${messageOf(error)}. ${fix}.`;
  const stack = process.env.PLUGIN_GATE_DEBUG && error instanceof Error ? `\n${error.stack}` : '';
  return `The gate stopped on an unexpected error: ${messageOf(error)}. Set PLUGIN_GATE_DEBUG=1 to see where.${stack}`;
}

/** Undefined where the action throws. For what may well fail, such as a look at a file or a process that is gone. */
export function orUndefined<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

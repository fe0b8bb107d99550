import { type Context, createContext, Script } from 'node:vm';
import { codeOf } from './errors.ts';

const LIMIT_MS = 2000;

export class TookTooLong extends Error {}

let runner: { script: Script; context: Context } | undefined;

/** Runs a user's regular expression, schema or CEL, which may never finish, and stops it after two seconds. */
export function bounded<T>(what: string, work: () => T): T {
  runner ??= { script: new Script('work()'), context: createContext({}) };
  runner.context.work = work;
  try {
    return runner.script.runInContext(runner.context, { timeout: LIMIT_MS }) as T;
  } catch (error) {
    if (codeOf(error) !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw new TookTooLong(`${what} was stopped after 2s; simplify it, and avoid repeats inside repeats such as (a+)+`);
  } finally {
    runner.context.work = undefined;
  }
}

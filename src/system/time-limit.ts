import { AsyncLocalStorage } from 'node:async_hooks';
import { type Context, createContext, Script } from 'node:vm';
import { Fault } from '../core/fault.ts';
import { codeOf } from '../util/errors.ts';

const LIMIT_MS = 2000;
/** Work that takes no longer than this is not counted, however often it is done. */
const FREE_MS = 25;
/** For all the rest together, since a limit on each would still add up to hours over many cases. */
const ALLOWANCE_MS = 10_000;

/** A fault, so that it halts a job: it must not pass for the failure that a case expects. */
export class TookTooLong extends Fault {
  constructor(message: string) {
    super('eval.case', message, 'simplify it, and avoid repeats inside repeats such as (a+)+');
  }
}

let runner: { script: Script; context: Context } | undefined;

/** Runs a user's regular expressions, globs, schemas or CEL, which may never finish, and keeps count of their time. */
export class Allowance {
  readonly #stopped = new Set<string>();
  #spentMs = 0;

  /** Once stopped, the same `source` is not run again. */
  run<T>(what: string, source: string, work: () => T, freeMs = FREE_MS): T {
    if (this.#stopped.has(source)) throw new TookTooLong(`${what} was stopped after 2s earlier in this run`);
    if (this.#spentMs >= ALLOWANCE_MS)
      throw new TookTooLong(`${what} was not run: slow patterns have already taken 10s`);
    runner ??= { script: new Script('work()'), context: createContext({}) };
    runner.context.work = work;
    const before = process.cpuUsage();
    try {
      const result = runner.script.runInContext(runner.context, { timeout: LIMIT_MS }) as T;
      // Not the clock's time: a busy machine must not use the allowance up.
      this.#spentMs += Math.max(0, process.cpuUsage(before).user / 1000 - freeMs);
      return result;
    } catch (error) {
      const isStopped = codeOf(error) === 'ERR_SCRIPT_EXECUTION_TIMEOUT';
      this.#spentMs += isStopped ? LIMIT_MS : Math.max(0, process.cpuUsage(before).user / 1000 - freeMs);
      // Its stack overflowed.
      if (error instanceof RangeError)
        throw new TookTooLong(`${what} repeats or refers to itself too deeply to be run`);
      if (error instanceof SyntaxError && /too large|overflow/i.test(error.message))
        throw new TookTooLong(`${what} is too large to be run`);
      if (!isStopped) throw error;
      this.#stopped.add(source);
      throw new TookTooLong(`${what} was stopped after 2s`);
    } finally {
      runner.context.work = undefined;
    }
  }
}

/** Running anything in this slows every promise on Node.js 20, so the first plugin goes without. */
const ofLaterPlugin = new AsyncLocalStorage<Allowance>();
const ofFirstPlugin = new Allowance();
let plugins = 0;

/** Runs the work on the allowance of the plugin that is being checked. */
export const withTimeLimit: Allowance['run'] = (...args) => (ofLaterPlugin.getStore() ?? ofFirstPlugin).run(...args);

/** Wraps the check of one plugin, whose slow patterns must not fail another's cases. */
export function withOwnAllowance<T>(check: () => T): T {
  plugins++;
  return plugins === 1 ? check() : ofLaterPlugin.run(new Allowance(), check);
}

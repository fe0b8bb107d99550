// Plugins that are checked side by side share the machine's ports and cores, so one may keep another from starting.
import { AsyncLocalStorage } from 'node:async_hooks';
import { Fault } from '../core/fault.ts';

/** Resolves once no other plugin is at work. False where this one was alone already, so that nothing has changed. */
export type WaitUntilAlone = () => Promise<boolean>;

const waits = new AsyncLocalStorage<WaitUntilAlone>();

export const besideOthers = <T>(wait: WaitUntilAlone, work: () => T): T => waits.run(wait, work);

/** If `start` fails beside other plugins, `reset` is called, and it is tried once more when they are done. */
export async function startOrWaitForTurn<T>(start: () => Promise<T>, reset?: () => Promise<void>): Promise<T> {
  try {
    return await start();
  } catch (error) {
    const isOfStart = error instanceof Fault && /\.(start|timeout|crash)$/.test(error.rule);
    if (!isOfStart || !(await waits.getStore()?.())) throw error;
    await reset?.();
    return start();
  }
}

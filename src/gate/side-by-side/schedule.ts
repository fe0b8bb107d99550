// Runs tasks a few at a time. A task can ask to go on alone.
import type { WaitUntilAlone } from '../../system/turns.ts';

export interface Task {
  /** The earlier tasks that have to be over before it starts. */
  after: Task[];
  run(waitUntilAlone: WaitUntilAlone): Promise<void>;
  /** Called when it is over, in the order of the tasks. */
  finish(): Promise<void>;
}

/** After an error no task starts, and the error is thrown when the running ones are over. */
export async function schedule(tasks: Task[], jobs: number): Promise<void> {
  const waiting = new Set(tasks);
  const running = new Map<Task, Promise<void>>();
  const hadCompany = new Set<Task>();
  /** The running tasks that wait to be alone, each with what wakes it. */
  const paused = new Map<Task, (() => void)[]>();
  const over = new Set<Task>();
  const errors = new Map<Task, unknown>();
  let alone: Task | undefined;
  let finished = 0;

  const wakeOneIfAllWait = () => {
    const [next] = paused;
    if (!next || paused.size < running.size) return;
    const [task, wakers] = next;
    alone = task;
    paused.delete(task);
    hadCompany.delete(task);
    for (const wake of wakers) wake();
  };
  const waitUntilAlone = async (task: Task) => {
    if (!hadCompany.has(task) || !running.has(task)) return false;
    await new Promise<void>((wake) => {
      paused.set(task, [...(paused.get(task) ?? []), wake]);
      wakeOneIfAllWait();
    });
    return true;
  };
  const attempt = async (task: Task) => {
    try {
      await task.run(() => waitUntilAlone(task));
      over.add(task);
    } catch (error) {
      errors.set(task, error);
    }
    running.delete(task);
    paused.delete(task);
    if (alone === task) alone = undefined;
    wakeOneIfAllWait();
  };
  const startSome = () => {
    for (const task of waiting) {
      if (running.size === jobs) break;
      if (!task.after.every((earlier) => over.has(earlier))) continue;
      waiting.delete(task);
      running.set(task, attempt(task));
    }
    if (running.size > 1) for (const task of running.keys()) hadCompany.add(task);
  };

  try {
    while (finished < tasks.length && errors.size === 0) {
      if (!alone && paused.size === 0) startSome();
      if (running.size > 0) await Promise.race(running.values());
      while (over.has(tasks[finished] as Task)) await tasks[finished++]?.finish();
    }
  } finally {
    await Promise.all(running.values());
  }
  const failed = tasks.find((task) => errors.has(task));
  if (failed) throw errors.get(failed);
}

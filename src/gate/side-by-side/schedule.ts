// Runs tasks a few at a time. One whose result may be due to its company is run again, alone.

export interface Task {
  /** The earlier tasks that have to be over before it starts. */
  after: Task[];
  /** Says whether its result can be trusted, even if other tasks ran meanwhile. */
  run(): Promise<boolean>;
  runAgain(): Promise<void>;
  /** Called when its result is final, in the order of the tasks. */
  finish(): Promise<void>;
}

/** After an error no task starts, and the error is thrown when the running ones are over. */
export async function schedule(tasks: Task[], jobs: number): Promise<void> {
  const waiting = new Set(tasks);
  const running = new Map<Task, Promise<void>>();
  const hadCompany = new Set<Task>();
  const doubted = new Set<Task>();
  const over = new Set<Task>();
  const errors = new Map<Task, unknown>();
  let finished = 0;

  const attempt = async (task: Task) => {
    try {
      const isTrusted = await task.run();
      (isTrusted || !hadCompany.has(task) ? over : doubted).add(task);
    } catch (error) {
      errors.set(task, error);
    }
    running.delete(task);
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
      if (doubted.size === 0) startSome();
      if (running.size > 0) await Promise.race(running.values());
      else {
        for (const task of tasks.filter((each) => doubted.delete(each))) {
          await task.runAgain();
          over.add(task);
        }
      }
      while (over.has(tasks[finished] as Task)) await tasks[finished++]?.finish();
    }
  } finally {
    await Promise.all(running.values());
  }
  const failed = tasks.find((task) => errors.has(task));
  if (failed) throw errors.get(failed);
}

import { on } from 'node:events';
import { realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { asFault, Fault } from '../../core/fault.ts';
import { scratchDir } from '../../system/cleanup.ts';
import { Subprocess } from '../../system/subprocess.ts';
import { CannotRun } from '../../util/errors.ts';
import type { Effects, Job, JobResult } from '../job.ts';
import { type FromJob, received, sendable, type ToJob } from './messages.ts';

/**
 * - `asked`: the job has journalled every earlier answer, and waits for this one.
 * - `performed`: the effect has happened, and the job has not heard of it.
 * - `finished`: the job has ended, and nobody has heard of it.
 */
export type Moment = { phase: 'asked' | 'performed'; effect: keyof Effects } | { phase: 'finished' };

export interface CrashPlan {
  shouldCrash(moment: Moment): boolean;
  /** After each kill, before the job starts again. */
  afterCrash(): Promise<void>;
}

/** Runs a job in a process of its own, kills that process when the plan says, and restarts it on its journal. */
export async function runCrashing(job: Job, effects: Effects, plan: CrashPlan): Promise<JobResult> {
  const scratch = scratchDir();
  try {
    for (;;) {
      const result = await attempt({ type: 'start', job, journal: join(scratch.path, 'journal.jsonl') }, effects, plan);
      if (result) return result;
      await plan.afterCrash();
    }
  } finally {
    scratch.remove();
  }
}

/** Undefined where the plan killed it. */
async function attempt(start: ToJob, effects: Effects, plan: CrashPlan): Promise<JobResult | undefined> {
  // job.js lies beside whichever entry file is running.
  const entry = join(dirname(realpathSync(process.argv[1] ?? '')), 'job.js');
  const subprocess = new Subprocess({ command: process.execPath, args: [entry], env: process.env, input: 'messages' });
  const { child } = subprocess;
  if (child?.pid === undefined) {
    const { startError } = await subprocess.ended;
    throw new CannotRun(
      `Could not start a process for the drill (${startError}). Check the limits on processes and open files.`,
    );
  }
  const send = (message: ToJob) => child.send(message, () => {});
  try {
    send(start);
    for await (const [message] of on(child, 'message', { close: ['close'] }) as AsyncIterable<[FromJob]>) {
      if (message.type === 'done') {
        if (plan.shouldCrash({ phase: 'finished' })) return undefined;
        return { trace: message.trace, halt: message.halt && received(message.halt) };
      }
      const { effect, request } = message;
      if (plan.shouldCrash({ phase: 'asked', effect })) return undefined;
      const perform = effects[effect] as (request: unknown) => Promise<unknown>;
      const answer = await perform(request).then(
        (value) => ({ value }),
        (error: unknown) => ({ fault: sendable(asFault(error)) }),
      );
      if ('value' in answer && plan.shouldCrash({ phase: 'performed', effect })) return undefined;
      send({ type: 'answer', ...answer });
    }
    const halt = new Fault(
      'drill.runtime',
      "the job's process ended by itself",
      'run the drill again',
      subprocess.log.show('the end of its stderr'),
    );
    return { trace: { events: [] }, halt };
  } finally {
    subprocess.kill();
    await subprocess.ended;
  }
}

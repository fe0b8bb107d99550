// The process that the drill kills.
import { once } from 'node:events';
import { asFault } from '../../core/fault.ts';
import type { Effects, Job, JobResult } from '../job.ts';
import { Journal } from '../journal.ts';
import { runJob } from '../run.ts';
import { type FromJob, received, sendable, type ToJob } from './messages.ts';

async function exchange(message?: FromJob): Promise<ToJob> {
  if (message) process.send?.(message);
  const [answer] = await once(process, 'message');
  return answer;
}

const askFor =
  <T>(effect: keyof Effects) =>
  async (request: unknown): Promise<T> => {
    const answer = await exchange({ type: 'ask', effect, request });
    if (answer.type !== 'answer') throw new Error('the gate did not answer');
    if (answer.fault) throw received(answer.fault);
    return answer.value as T;
  };

async function resume(job: Job, effects: Effects, journal: string): Promise<JobResult> {
  try {
    return await runJob(job, effects, new Journal(journal));
  } catch (error) {
    return { trace: { events: [] }, halt: asFault(error) };
  }
}

export async function main(): Promise<void> {
  process.on('disconnect', () => process.exit());
  const start = await exchange();
  if (start.type !== 'start') throw new Error('the gate sent no job');
  const effects: Effects = { tool: askFor('tool'), model: askFor('model'), approval: askFor('approval') };
  const { trace, halt } = await resume(start.job, effects, start.journal);
  await exchange({ type: 'done', trace, halt: halt && sendable(halt) });
}

// The drill of one write: crash while it waits for approval, crash again once it is made, and count.
import { randomUUID } from 'node:crypto';
import { Fault } from '../../core/fault.ts';
import type { Job, JobResult } from '../../jobs/job.ts';
import { type Moment, runCrashing } from '../../jobs/process/crashing.ts';
import { type DrillWrite, idempotencyOf } from '../../plugin/drill.ts';
import type { Fake } from '../../servers/fake.ts';
import { shown } from '../../util/difference.ts';
import { Approver } from '../evals/approver.ts';
import type { EvalContext } from '../evals/context.ts';
import { effectsOf } from '../evals/effects.ts';

export interface Drilled {
  writes: number | null;
  /** A fault that fails it, or with the rule `drill.retry` one that only warns. */
  fault?: Fault;
}

const CRASHES: Moment[] = [
  { phase: 'asked', effect: 'approval' },
  { phase: 'performed', effect: 'tool' },
];

export function keepTheKey({ plugin }: EvalContext): string {
  const { argument, meta } = idempotencyOf(plugin.drill?.definition);
  const where = argument === undefined ? `the call's _meta.${meta}` : `the argument ${argument}`;
  return `pass ${where} on to the service, and have the service write only once for each key; the server's own memory is lost in a crash`;
}

/** Throws a fault where it cannot begin. */
export async function drillWrite(
  context: EvalContext,
  fake: Fake,
  { tool, input, count }: DrillWrite,
): Promise<Drilled> {
  const target = { kind: 'tool', name: tool } as const;
  const obstacle = context.references.obstacle(target);
  if (obstacle)
    throw new Fault('drill.write', `it cannot be drilled: ${obstacle}`, 'fix that first, then run the drill again');
  await context.pool.renew();
  await fake.reset();
  const before = await fake.count(count);

  const policy = { file: '', default: 'ask' as const, rules: [] };
  const job: Job = { id: randomUUID(), target, input, origin: 'user', policy, catalog: context.catalog, prices: {} };
  const crashes = [...CRASHES];
  const result = await runCrashing(job, effectsOf(context, new Approver(['approve'])), {
    shouldCrash: (moment) => JSON.stringify(moment) === JSON.stringify(crashes[0]) && Boolean(crashes.shift()),
    afterCrash: () => context.pool.crash(),
  });
  const writes = (await fake.count(count)) - before;
  return { writes, fault: judgeWrite(context, result, writes, count) };
}

/** `count` is the fake's path that counts the writes. */
function judgeWrite(
  context: EvalContext,
  { trace, halt }: JobResult,
  writes: number,
  count: string,
): Fault | undefined {
  if (halt) return halt.rule === 'drill.runtime' ? halt : new Fault('drill.write', halt.message, halt.fix, halt.detail);
  if (writes > 1) {
    const message = `the fake made ${writes} writes for one call that was repeated after a crash`;
    return new Fault('drill.write', message, keepTheKey(context));
  }
  const error = trace.outcome?.status === 'failed' ? `the call failed:\n${shown(trace.outcome.error)}` : undefined;
  if (writes < 1) {
    const fix = `check its input, that env points the server at \${FAKE_URL}, and that ${count} counts this write`;
    return new Fault('drill.write', 'the fake saw no write', fix, error);
  }
  const fix = 'when an idempotency key comes again, return the result of the first call';
  return error ? new Fault('drill.retry', 'it wrote once, but its job failed after the crash', fix, error) : undefined;
}

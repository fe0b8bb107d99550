// Gives a server a stand-in API, which learns from calls that are not judged.
import { setTimeout as delay } from 'node:timers/promises';
import { withScheduler } from '../calls/open.ts';
import type { Plan } from '../calls/plan.ts';
import { plan as unknownTool } from '../calls/plans/unknown-tool.ts';
import { plan as valid } from '../calls/plans/valid.ts';
import type { CallRecord, Step } from '../calls/record.ts';
import type { Scheduler } from '../calls/schedule.ts';
import { Fault } from '../core/fault.ts';
import type { ServerListing } from '../core/tool.ts';
import { countSince, type SeenRequest } from '../servers/exchange.ts';
import type { Instance } from '../servers/instance.ts';
import type { PooledServer } from '../servers/pooled-server.ts';
import type { StandIn } from '../servers/stand-in/stand-in.ts';
import type { StartingRun } from './context.ts';
import { containForMadeUp } from './made-up.ts';

/** For all the calls from which the stand-in learns. */
const LEARNING_MS = 20_000;
/** Enough for a request that a server sends without waiting for it. */
const IDLE_MS = 100;

/** From now on the server's contained processes have it. Undefined where the machine allows none. */
export async function openStandIn(run: StartingRun, { plan }: PooledServer): Promise<StandIn | undefined> {
  const { plugin, pool, sandboxes } = run;
  const { StandIn } = await import('../servers/stand-in/stand-in.ts');
  const walls = await sandboxes.wallsIfAny(plugin);
  if (!walls || !plan) return undefined;
  plan.standIn ??= await StandIn.open(plugin, walls.sandbox, pool.services.upstreams.all);
  return plan.standIn;
}

/** Gives the server a stand-in where the machine allows it, and shows that what the server reads in the calls of `lessons`. */
export async function teachStandIn(
  context: StartingRun,
  server: PooledServer,
  listing: ServerListing,
  lessons: Plan = valid,
): Promise<void> {
  const standIn = await openStandIn(context, server);
  await standIn?.whileLearning(async () => {
    const instance = await containForMadeUp(context, server);
    if (instance instanceof Fault) return;
    await standIn.learnStart(instance, listing.functions.length);
    await withScheduler(context, instance, listing, async (scheduler) => {
      scheduler.hurry(LEARNING_MS);
      await scheduler.run(repeatEachCall(lessons, standIn));
      standIn.noteBackground(await findIdleRequests(scheduler, instance));
    });
  });
}

/** Shows a server's stand-in what these steps read too. This ends the instance. */
export async function teachSteps(
  run: StartingRun,
  instance: Instance,
  listing: ServerListing,
  steps: Step[],
): Promise<void> {
  const { standIn } = instance.plan;
  const plan: Plan = { name: 'learning', run: (_, call) => Promise.all(steps.map(call)) };
  await standIn?.whileLearning(() =>
    withScheduler(run, instance, listing, (scheduler) => {
      scheduler.hurry(LEARNING_MS);
      return scheduler.run(repeatEachCall(plan, standIn));
    }),
  );
}

/** What a server sends even for a tool that it does not have is no function's work. */
async function findIdleRequests(scheduler: Scheduler, instance: Instance): Promise<SeenRequest[]> {
  // A call that ran out of time may still be at work.
  if (scheduler.log.calls.some(({ result }) => result.status === 'timed-out')) return [];
  // Starts it again if it has crashed, so that what it asks as it starts is over.
  await instance.listTools();
  await delay(IDLE_MS);
  const before = instance.countTraffic();
  await scheduler.run(unknownTool);
  await delay(IDLE_MS);
  const after = instance.countTraffic();
  return (after.visit === before.visit && countSince(before, after).requests) || [];
}

function repeatEachCall(plan: Plan, standIn: StandIn): Plan {
  const readLesson = (call?: CallRecord) =>
    call && { requests: call.observed.requests, complaint: call.error?.message };
  return {
    name: plan.name,
    run: (target, call) => plan.run(target, (step) => standIn.repeatUntilLearned(() => call({ ...step }), readLesson)),
  };
}

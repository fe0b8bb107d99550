// A server's calls begin with no network at all. One that tries it starts over with a stand-in API, which first learns.
import { withScheduler } from '../../calls/open.ts';
import type { Plan } from '../../calls/plan.ts';
import { plan as valid } from '../../calls/plans/valid.ts';
import type { CallRecord } from '../../calls/record.ts';
import type { Scheduler } from '../../calls/schedule.ts';
import { Fault } from '../../core/fault.ts';
import type { ServerListing } from '../../core/tool.ts';
import type { Instance } from '../../servers/instance.ts';
import type { PooledServer } from '../../servers/pooled-server.ts';
import type { StandIn } from '../../servers/stand-in/stand-in.ts';
import type { LiveContext } from '../context.ts';
import { containForMadeUp } from '../made-up.ts';

const WATCH_MS = 25;

/** Gives a function that says whether the server has tried the network since now, or as it started. */
export function watchNetwork(instance: Instance): () => boolean {
  const before = instance.countTraffic().unrecorded;
  let hasTried = false;
  return () => {
    const { connections, unrecorded } = instance.countTraffic();
    hasTried ||= Boolean(connections) || unrecorded > before;
    return hasTried;
  };
}

/** Runs a plan, but only until `shouldStop`. Says whether it got to its end. */
export async function runUntil(scheduler: Scheduler, plan: Plan, shouldStop: () => boolean): Promise<boolean> {
  if (shouldStop()) return false;
  const timer = setInterval(() => shouldStop() && scheduler.abandon(), WATCH_MS);
  const run: Plan['run'] = (target, call) => plan.run(target, (step) => call(step).finally(shouldStop));
  await scheduler.run({ ...plan, run }).finally(() => clearInterval(timer));
  return !shouldStop();
}

/** Gives the server a stand-in where the machine allows it, and shows that what the server reads of its answers. */
export async function teachStandIn(context: LiveContext, server: PooledServer, listing: ServerListing): Promise<void> {
  const { plugin, pool, sandboxes } = context;
  const { StandIn } = await import('../../servers/stand-in/stand-in.ts');
  const walls = await sandboxes.wallsIfAny(plugin);
  const { plan } = server;
  if (!walls || !plan) return;
  plan.standIn ??= await StandIn.open(plugin, walls.sandbox, pool.services.upstreams.all);
  const { standIn } = plan;
  await standIn?.whileLearning(async () => {
    const instance = await containForMadeUp(context, server);
    if (instance instanceof Fault) return;
    await standIn.learnStart(instance);
    await withScheduler(context, instance, listing, (scheduler) => scheduler.run(repeatEachCall(valid, standIn)));
  });
}

function repeatEachCall(plan: Plan, standIn: StandIn): Plan {
  const readLesson = (call?: CallRecord) =>
    call && { requests: call.observed.requests, complaint: call.error?.message };
  return {
    name: plan.name,
    run: (target, call) => plan.run(target, (step) => standIn.repeatUntilLearned(() => call({ ...step }), readLesson)),
  };
}

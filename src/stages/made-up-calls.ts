// Takes one server through the plans. They begin with no network at all, and start over with a stand-in API if it is tried.
import { addFurtherSubjects } from '../calls/further-subjects.ts';
import { withScheduler } from '../calls/open.ts';
import type { Plan } from '../calls/plan.ts';
import { plans } from '../calls/plans.generated.ts';
import type { Scheduler } from '../calls/schedule.ts';
import { Fault } from '../core/fault.ts';
import type { ServerListing } from '../core/tool.ts';
import type { Instance } from '../servers/instance.ts';
import type { PooledServer } from '../servers/pooled-server.ts';
import type { StartingRun } from './context.ts';
import { containForMadeUp, keepIfQuiet } from './made-up.ts';
import { openStandIn, teachStandIn } from './teach-stand-in.ts';

const WATCH_MS = 25;
const ABANDONED = Symbol('abandoned');
const IN_ORDER = plans.filter(({ rank }) => rank !== undefined).sort((a, b) => (a.rank ?? 0) - (b.rank ?? 0));

export interface Calling<T> {
  run: StartingRun;
  server: PooledServer;
  listing: ServerListing;
  /** An instance that has been started already. */
  early?: Instance;
  /** Picks the plans to run. Unless given, those are all but the trials. */
  runsPlan?(plan: Plan): boolean;
  /** Is called before the calls start over. */
  onStartOver?(): Promise<void>;
  /** Is called after the last plan, while the server still runs. */
  finish(scheduler: Scheduler, instance: Instance): Promise<T>;
}

/** What did not start: the server, or one of its services. */
export class NotStarted {
  readonly what: string;
  readonly fault: Fault;

  constructor(what: string, fault: Fault) {
    this.what = what;
    this.fault = fault;
  }
}

export async function makeUpCalls<T>(calling: Calling<T>): Promise<T | NotStarted> {
  const { run, server, listing } = calling;
  if (!server.plan?.standIn) {
    const offline = await runPlans(calling, true);
    if (offline !== ABANDONED) return offline;
  }
  await calling.onStartOver?.();
  const ahead = await startAhead(run, server);
  await teachStandIn(run, server, listing);
  if (ahead) await keepIfQuiet(ahead);
  server.plan?.standIn?.endLessons();
  return (await runPlans({ ...calling, early: ahead }, false)) as T | NotStarted;
}

/** Starts the process whose calls are judged, while the stand-in learns from another. Services can serve only one of them. */
async function startAhead(run: StartingRun, server: PooledServer): Promise<Instance | undefined> {
  if (run.pool.services.ports.length > 0 || !(await openStandIn(run, server))) return undefined;
  const instance = await containForMadeUp(run, server);
  if (instance instanceof Fault) return undefined;
  run.pool.stopAlso(() => instance.kill());
  instance.listTools();
  return instance;
}

/** With `stopsAtNetwork`, the round is abandoned as soon as the server tries the network. */
async function runPlans<T>(
  { run, server, listing, early, runsPlan = (plan) => !plan.makesTrials, finish }: Calling<T>,
  stopsAtNetwork: boolean,
): Promise<T | NotStarted | typeof ABANDONED> {
  const instance = early ?? (await containForMadeUp(run, server));
  if (instance instanceof Fault) return new NotStarted('a service', instance);
  const hasTriedNetwork = watchNetwork(instance);
  const shouldStop = () => stopsAtNetwork && hasTriedNetwork();
  const round = await withScheduler<T | typeof ABANDONED>(run, instance, listing, async (scheduler) => {
    scheduler.log.subjects = await addFurtherSubjects(scheduler.log.subjects, listing);
    for (const plan of IN_ORDER.filter(runsPlan)) if (!(await runUntil(scheduler, plan, shouldStop))) return ABANDONED;
    return finish(scheduler, instance);
  });
  if (!(round instanceof Fault)) return round;
  return shouldStop() ? ABANDONED : new NotStarted(`server ${server.spec.id}`, round);
}

/** Gives a function that says whether the server has tried the network since now, or as it started. */
function watchNetwork(instance: Instance): () => boolean {
  const before = instance.countTraffic().unrecorded;
  let hasTried = false;
  return () => {
    const { connections, unrecorded } = instance.countTraffic();
    hasTried ||= Boolean(connections) || unrecorded > before;
    return hasTried;
  };
}

/** Runs a plan, but only until `shouldStop`. Says whether it got to its end. */
async function runUntil(scheduler: Scheduler, plan: Plan, shouldStop: () => boolean): Promise<boolean> {
  if (shouldStop()) return false;
  const timer = setInterval(() => shouldStop() && scheduler.abandon(), WATCH_MS);
  const run: Plan['run'] = (target, call) => plan.run(target, (step) => call(step).finally(shouldStop));
  await scheduler.run({ ...plan, run }).finally(() => clearInterval(timer));
  return !shouldStop();
}

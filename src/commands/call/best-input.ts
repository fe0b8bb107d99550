// Finds inputs that functions accept, as the smoke stage does.
import { plan as valid } from '../../calls/plans/valid.ts';
import { type CallRecord, groupBySubject, hasSucceeded, pickSmallest } from '../../calls/record.ts';
import type { ServerListing } from '../../core/tool.ts';
import type { PooledServer } from '../../servers/pooled-server.ts';
import type { StartingRun } from '../../stages/context.ts';
import { makeUpCalls, NotStarted } from '../../stages/made-up-calls.ts';

/** For each function in `listing`: the smallest call that worked, or else the last one that was tried. */
export async function findBestCalls(
  run: StartingRun,
  server: PooledServer,
  listing: ServerListing,
): Promise<CallRecord[]> {
  const log = await makeUpCalls({
    run,
    server,
    listing,
    runsPlan: (plan) => plan === valid,
    finish: (scheduler) => scheduler.settle(),
  });
  if (log instanceof NotStarted) return [];
  return groupBySubject(log).flatMap(([, calls]) => pickSmallest(calls.filter(hasSucceeded)) ?? calls.at(-1) ?? []);
}

// The functions that make requests, while their API fails in the ways that real ones do.
import type { ApiTrouble } from '../../servers/exchange.ts';
import type { Plan } from '../plan.ts';
import { pickTwins, type Twin } from '../twin.ts';

/** Clients try again after most of these, which takes time. A server's functions mostly share that code, so each is tried once. */
const FOR_ONE: ApiTrouble[] = ['404', '500', '429', 'html'];

export const plan: Plan = {
  name: 'api-failures',
  rank: 70,
  makesTrials: true,
  async run(target, call) {
    const twins = pickTwins(target).filter(({ hasRequests }) => hasRequests);
    const working = twins.filter(({ hasWorked }) => hasWorked);
    const deleting = twins.filter((twin) => twin.call.observed.requests?.some(({ method }) => method === 'DELETE'));
    const pairs = [
      ...deleting.map((twin) => [twin, '204']),
      ...FOR_ONE.map((api, index) => [working[index % working.length] ?? twins[0], api]),
      ...twins.map((twin) => [twin, '401']),
      // Last, since every timer that is set meanwhile runs out early.
      [working[0], 'stall'],
    ] as [Twin | undefined, ApiTrouble][];
    // In turn, since the stand-in behaves in one way at a time.
    for (const [twin, api] of pairs) {
      const made = twin && (await call({ ...twin.vary(), api }));
      if (made?.result.status === 'crashed' || made?.result.status === 'timed-out') return;
    }
  },
};

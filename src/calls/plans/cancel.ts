// One call that the user stops at once, and then the same call again.
import type { Plan } from '../plan.ts';
import { pickTwins } from '../twin.ts';

export const plan: Plan = {
  name: 'cancel',
  rank: 60,
  makesTrials: true,
  async run(target, call) {
    const twins = pickTwins(target).filter(({ hasWorked }) => hasWorked);
    // One that waits for its API is still at work when the cancellation arrives.
    const twin = twins.find(({ hasRequests }) => hasRequests) ?? twins[0];
    if (!twin) return;
    await call(twin.vary([], { delivery: 'cancelled' }));
    await call(twin.vary());
  },
};

// A start is most of a small server's check. So one contained process is started while the server is being listed, for
// the probe and then for the smoke stage.
import type { Instance } from '../servers/instance.ts';
import type { StartPlan } from '../servers/start-plan.ts';

/** A server that needed a guess gets a new start plan, and so does not find the instance that was started without it. */
export const startedEarly = new WeakMap<StartPlan, Promise<Instance | undefined>>();

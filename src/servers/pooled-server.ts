import type { Fault } from '../core/fault.ts';
import type { ServerListing } from '../core/tool.ts';
import type { ServerSpec } from '../plugin/server.ts';
import type { Walls } from './containment.ts';
import type { Guess } from './guess/pin.ts';
import type { Instance } from './instance.ts';
import type { StartPlan } from './start-plan.ts';

/** A declared server after the attempt to start it: listed, or else down with the reason. */
export interface PooledServer {
  spec: ServerSpec;
  instance?: Instance;
  listing?: ServerListing;
  down?: Fault;
  /** It is down because it is of a kind that cannot be started here. */
  isUnsupported?: boolean;
  /** How it was started, or would be outside the sandbox. */
  plan?: StartPlan;
  /** How long the start that worked took. */
  startMs?: number;
  /** What had to be added for it to list its tools. */
  guess?: Guess;
  /** What was added, or would have been, and still it listed none. */
  inVain?: Guess;
  /** How to start it inside these walls, for made-up calls. Missing for a remote server, unless it runs as a service. */
  planWithin?(walls: Walls): Promise<StartPlan>;
}

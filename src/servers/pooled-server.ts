import type { Fault } from '../core/fault.ts';
import type { PluginFunction, ServerListing, ToolResult } from '../core/tool.ts';
import type { ServerSpec } from '../plugin/server.ts';
import type { Site } from '../toolchain/copy/site.ts';
import type { JsonObject } from '../util/json.ts';
import type { Walls } from './containment.ts';
import type { Guess } from './guess/pin.ts';
import type { ServerHost, StartPlan } from './host.ts';

/** A declared server after the attempt to start it: listed, or else down with the reason. */
export interface PooledServer {
  spec: ServerSpec;
  host?: ServerHost;
  listing?: ServerListing;
  down?: Fault;
  /** Changes the user's paths in an input to those of the folder that it runs in. */
  moved?: Site['moved'];
  /** How it was started, or would be outside the sandbox. */
  plan?: StartPlan;
  /** How long the start that worked took. */
  startMs?: number;
  /** What had to be added for it to list its tools. */
  guess?: Guess;
  /** What was added, or would have been, and still it listed none. */
  inVain?: Guess;
  /** How to start it inside these walls. Missing for a remote server. */
  planWithin?(walls: Walls): Promise<StartPlan>;
}

/** One call through the pool, with what came of it. */
export interface SeenCall {
  target: PluginFunction;
  input: JsonObject;
  /** The gate made it up, and no eval asked for it. */
  isMadeUp: boolean;
  answer: ToolResult | Fault;
}

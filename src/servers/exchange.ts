import type { Fault } from '../core/fault.ts';
import type { SmokeReport } from '../core/report.ts';
import type { ToolDefinition } from '../core/tool.ts';
import type { Tail } from '../system/tail.ts';
import type { JsonObject } from '../util/json.ts';
import type { CallResult } from './mcp/results.ts';
import type { StartPlan } from './start-plan.ts';
import type { NamedFolders } from './translator.ts';

export interface Request {
  kind: SmokeReport['kind'];
  /** Of a prompt or a resource, only the name is needed. A resource's is its address. */
  definition: ToolDefinition;
  input: JsonObject;
}

/** How often a server has failed to get through so far. */
export interface Failures {
  /** Of its latest process. Known only in a sandbox with no network. */
  connections?: number;
  /** The requests to an upstream that had no recorded answer. */
  unrecorded: number;
}

export interface NetworkUse {
  /** Look-ups and connections that led nowhere. Known only in the sandbox. */
  failedConnections?: number;
  /** An upstream was asked for something that has no recorded answer, and refused it. */
  isUnrecorded?: boolean;
}

export function countSince(before: Failures, { connections, unrecorded }: Failures): NetworkUse {
  const failedConnections = connections && Math.max(0, connections - (before.connections ?? 0));
  return { failedConnections, isUnrecorded: unrecorded > before.unrecorded };
}

/** One request to a server, its reply, and all that was seen meanwhile. `calls/` makes a record of it. */
export interface Exchange extends NetworkUse {
  /** Counts the requests to one instance. */
  id: number;
  request: Request;
  reply: CallResult | Fault;
  ms: number;
  /** Counts the server's processes. */
  process: number;
  /** No other call was under way at any moment of this one. */
  alone: boolean;
  /** This and `asides` grow until the next call goes out, since output may come after the answer. */
  stderr: Tail;
  /** What went wrong and was survived, such as a line on stdout. */
  asides: Fault[];
  /** The counts as it went out. */
  before: Failures;
  /** How the server was started, and the temporary folders that it had. */
  start: StartPlan;
  folders: NamedFolders;
}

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

/** One request to a server, its reply, and all that was seen meanwhile. `calls/` makes a record of it. */
export interface Exchange {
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
  /** During the call, and in its process before that. Known only in a sandbox with no network. */
  failedConnections?: number;
  failedEarlier?: number;
  /** An upstream was asked for something that has no recorded answer. */
  isUnrecorded?: boolean;
  /** How the server was started, and the temporary folders that it had. */
  start: StartPlan;
  folders: NamedFolders;
}

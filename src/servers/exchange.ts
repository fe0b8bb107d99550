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

/**
 * What the stand-in API does with a request during a call.
 * - `recorded`: an upstream answers it, and any other is dropped.
 * - `invented`: what no upstream has recorded is made up.
 * - `down`: every one is dropped.
 * - `empty`: every one gets `{}`.
 * - `401`, `404`, `429` and `500`: every one gets an error in JSON, with that status.
 * - `html`: every one gets a gateway's error page, with the status 502.
 * - `204`: a DELETE whose answer the code does not read gets no body. The others are made up.
 * - `stall`: the first gets no answer. It is dropped if the server's time limits would have run out, and it still waits.
 */
export type ApiBehaviour = 'recorded' | 'invented' | ApiTrouble;
export type ApiTrouble = `${keyof typeof TROUBLES}`;

/** Each as it follows "its API". */
export const TROUBLES = {
  down: 'cannot be reached',
  empty: 'answers {}',
  204: 'answers 204 with no body',
  401: 'answers 401',
  404: 'answers 404',
  429: 'answers 429',
  500: 'answers 500',
  html: 'answers 502 with an HTML page',
  stall: 'does not answer',
};

/** An HTTP request that the stand-in API answered. */
export interface SeenRequest {
  method: string;
  url: string;
  /** Only of made-up calls, which have no real keys. */
  headers?: Record<string, unknown>;
  body?: string;
  isInvented?: boolean;
}

/** What a server has done on the network so far. */
export interface Traffic {
  /** The failed ones of its latest process. Known only in a sandbox with no network. */
  connections?: number;
  /** The requests to an upstream that had no recorded answer. */
  unrecorded: number;
  /** The stand-in API of that process, and how many requests it has had. */
  visit?: { requests: SeenRequest[]; hasInventedData: boolean };
  asked: number;
}

export interface NetworkUse {
  /** Look-ups and connections that led nowhere. Known only in the sandbox. */
  failedConnections?: number;
  /** An upstream was asked for something that has no recorded answer, and refused it. */
  isUnrecorded?: boolean;
  requests?: SeenRequest[];
  /** It got an invented answer, or its process may hold data from an earlier one. */
  isOnInvented?: boolean;
}

export function countSince(before: Traffic, { connections, unrecorded, visit, asked }: Traffic): NetworkUse {
  const failedConnections = connections && Math.max(0, connections - (before.connections ?? 0));
  const requests = visit?.requests.slice(before.asked, asked);
  const isOnInvented = visit && (visit.hasInventedData || requests?.some(({ isInvented }) => isInvented));
  return { failedConnections, isUnrecorded: unrecorded > before.unrecorded, requests, isOnInvented };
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
  before: Traffic;
  /** How the server was started, and the temporary folders that it had. */
  start: StartPlan;
  folders: NamedFolders;
}

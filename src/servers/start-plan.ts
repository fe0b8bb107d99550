import type { RemoteLaunch } from '../plugin/server.ts';
import type { Environment } from '../system/environment.ts';
import type { Containment } from '../system/sandbox/sandbox.ts';
import type { Shield } from '../system/sandbox/shield.ts';
import type { Runnable } from '../toolchain/language.ts';
import type { LineLog } from './lines/log.ts';
import type { Endpoint } from './mcp/own-http.ts';
import type { StandIn } from './stand-in/stand-in.ts';
import type { NamedFolders, Translator } from './translator.ts';

/** All it takes to start a server. */
export interface StartPlan {
  id: string;
  launch: Runnable | RemoteLaunch;
  /** What the user passed on. */
  variables: Environment;
  /** The variables that it needs and did not get. */
  missing: string[];
  /** In milliseconds. */
  timeout: number;
  /** In milliseconds, where a start may take longer than a call. */
  startLimit?: number;
  /** The gate's own adapter serves it, and no MCP client ever sees its definitions. */
  isAdapted?: boolean;
  /** Where it answers, if it speaks HTTP and not stdio. It is then only ever started contained. */
  http?: Endpoint;
  contained?: Containment;
  /** Answers its HTTP requests wherever it is contained. A server gets one once it is known to need one. */
  standIn?: StandIn;
  /** A made-up user answers its questions. */
  hasUser?: boolean;
  /** Keeps it from the user's files where it is not contained. */
  shield?: Shield;
  /** Collects the lines of its own code that run. */
  lines?: LineLog;
  translator: Translator;
  /** Temporary folders, beside its home, whose paths no finding should show. */
  folders?: NamedFolders;
  upstreams: { readonly unanswered: number };
}

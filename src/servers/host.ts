import { mkdirSync } from 'node:fs';
import { asFault, Fault } from '../core/fault.ts';
import type { CallOptions, OfferRequest, ServerListing, ToolDefinition, ToolResult } from '../core/tool.ts';
import type { RemoteLaunch } from '../plugin/server.ts';
import { type ScratchDir, scratchDir } from '../system/cleanup.ts';
import { childEnvironment, type Environment } from '../system/environment.ts';
import { PLACEHOLDER } from '../system/placeholders.ts';
import type { Containment } from '../system/sandbox/sandbox.ts';
import type { Shield } from '../system/sandbox/shield.ts';
import { startOrWaitForTurn } from '../system/turns.ts';
import type { Runnable } from '../toolchain/language.ts';
import { isInside } from '../util/files.ts';
import { asText, type JsonObject } from '../util/json.ts';
import { variablesWithin } from './containment.ts';
import { McpConnection } from './mcp/connection.ts';
import { connect, listInEachEra, type Server } from './mcp/eras.ts';
import { BadAnswer } from './mcp/refusal.ts';
import { ProcessEnded, SessionEnded } from './mcp/rpc.ts';
import { openStdio } from './mcp/stdio.ts';
import { expand, expandAll } from './variables.ts';

/** A short call_timeout is meant for calls; a busy machine should not turn it into a failed start. */
const SHORTEST_START_LIMIT = 5000;
/** For a list of prompts or resources, which no verdict on the tools should wait long for. */
const LONGEST_LIST = 10_000;

/** Tells the host of a Kotoba plugin to cut the network before it loads the plugin. */
export const OFFLINE = { PLUGIN_GATE_OFFLINE: '1' };

/** All it takes to start a server, as plain data. */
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
  contained?: Containment;
  /** Keeps it from the user's files where it is not contained. */
  shield?: Shield;
}

export interface HostEvents {
  /** For a fault that the server survives. */
  onFault(fault: Fault): void;
  onStart(): void;
  onStderr(text: string): void;
  onStrayLine?(line: string): void;
}

/** One server through its restarts. It starts when it is first needed, and again after a crash, in the same home. */
export class ServerHost {
  readonly plan: StartPlan;
  protocol: string | undefined;
  readonly #events: HostEvents;
  #home: ScratchDir | undefined;
  #connection: Promise<McpConnection> | undefined;
  readonly #habits = { outlivesInput: false };
  #used = false;
  #offline = false;

  constructor(plan: StartPlan, events: HostEvents) {
    this.plan = plan;
    this.#events = events;
  }

  get home(): string {
    this.#home ??= scratchDir();
    return this.#home.path;
  }

  /** Starts it for the first time. */
  async list(): Promise<Omit<ServerListing, 'name'>> {
    try {
      const { connection, tools, faults } = await this.#tryStart(
        () => listInEachEra(this.#server),
        () => this.stop(),
      );
      this.#connection = Promise.resolve(connection);
      this.protocol = connection.protocol;
      if (!this.plan.isAdapted) for (const fault of faults) this.#events.onFault(fault);
      const offers = await connection.offers(Math.min(this.#server.timeout, LONGEST_LIST));
      if (!connection.isUsable) await this.#disconnect();
      return { functions: tools, offers };
    } catch (error) {
      throw atStart(asFault(error));
    }
  }

  async call(tool: ToolDefinition, input: JsonObject, options: Partial<CallOptions> = {}): Promise<ToolResult> {
    const { timeout = this.plan.timeout, meta } = options;
    try {
      return await this.#callOnce(tool, input, { timeout, meta });
    } catch (error) {
      // MCP lets a server end a session at any time, and has the client start a new one.
      if (error instanceof SessionEnded) return this.#callOnce(tool, input, { timeout, meta });
      throw error;
    }
  }

  async fetch({ kind, name }: OfferRequest, input: JsonObject): Promise<ToolResult> {
    const { timeout } = this.plan;
    // A prompt's arguments, and a template's, are all texts.
    const texts = Object.fromEntries(Object.entries(input).map(([key, value]) => [key, asText(value)]));
    if (kind === 'prompt') return this.use((each) => each.fetch('prompts/get', { name, arguments: texts }, timeout));
    const uri = name.includes('{') ? (await import('./mcp/address.ts')).fillAddress(name, texts) : name;
    return this.use((each) => each.fetch('resources/read', { uri }, timeout));
  }

  /** Starts it unless it is running. */
  start(): Promise<McpConnection> {
    // A start that failed stays failed until `renew`, so that the cases after it do not each wait for it again.
    this.#connection ??= this.#tryStart(() => connect(this.#server)).catch((error: unknown) =>
      Promise.reject(atStart(asFault(error))),
    );
    return this.#connection;
  }

  /** Does `work` on its connection, after starting it if need be. */
  async use<T>(work: (connection: McpConnection) => Promise<T>): Promise<T> {
    const pending = this.start();
    this.#used = true;
    const connection = await pending;
    try {
      return await work(connection);
    } finally {
      // After a malformed answer the server is still in step.
      if (!connection.isUsable && this.#connection === pending) await this.#disconnect();
    }
  }

  /** The next call gets a new process and an empty home. One that was never called is as good as new. */
  async renew(): Promise<void> {
    if (this.#used) await this.stop();
  }

  /** Ends its process as a crash of its host would. The next call starts it again, in the same home. */
  async crash(): Promise<void> {
    if (this.#used) await this.#disconnect(true);
  }

  /** For a Kotoba plugin: its next process has the network down, or up again. */
  async setOffline(offline: boolean): Promise<void> {
    await this.stop();
    this.#offline = offline;
  }

  async stop(): Promise<void> {
    await this.#disconnect();
    this.#home?.remove();
    this.#home = undefined;
    this.#used = false;
  }

  get #server(): Server {
    return {
      isRemote: this.plan.launch.kind === 'remote',
      timeout: Math.max(this.plan.timeout, this.plan.startLimit ?? SHORTEST_START_LIMIT),
      open: (onFault) => this.#open(onFault),
      onFault: this.#events.onFault,
    };
  }

  /** A contained server has ports of its own, and a remote one shares nothing with other plugins. */
  #tryStart<T>(start: () => Promise<T>, reset?: () => Promise<void>): Promise<T> {
    const { contained, launch } = this.plan;
    const isApart = launch.kind === 'remote' || (contained && !contained.network);
    return isApart ? start() : startOrWaitForTurn(start, reset);
  }

  async #callOnce(tool: ToolDefinition, input: JsonObject, options: CallOptions): Promise<ToolResult> {
    try {
      return await this.use((connection) => connection.call(tool, input, options));
    } catch (error) {
      if (error instanceof BadAnswer) {
        const { rule, message, fix, detail } = error;
        this.#events.onFault(new Fault(rule, `${message}, in a call of ${tool.name}`, fix, detail));
      }
      throw error;
    }
  }

  async #disconnect(abruptly = false): Promise<void> {
    const pending = this.#connection;
    this.#connection = undefined;
    const connection = await pending?.catch(() => undefined);
    await connection?.close(abruptly);
  }

  async #open(onFault: HostEvents['onFault']): Promise<McpConnection> {
    const { launch, missing, contained, shield } = this.plan;
    const variables = variablesWithin(contained, this.plan.variables);
    const { onStart, onStderr, onStrayLine } = this.#events;
    onStart();
    if (launch.kind === 'remote') {
      const { openHttp } = await import('./mcp/http.ts');
      const remote = { ...launch, url: expand(launch.url, variables), headers: expandAll(launch.headers, variables) };
      return new McpConnection((receiver) => openHttp(remote, receiver), onFault);
    }
    const known = { ...childEnvironment(this.home, launch.path), ...variables };
    const placeholders = Object.fromEntries(missing.map((name) => [name, PLACEHOLDER]));
    const options = {
      command: expand(launch.command, known),
      args: launch.args.map((arg) => expand(arg, known)),
      env: { ...placeholders, ...known, ...expandAll(launch.env, known), ...(this.#offline ? OFFLINE : {}) },
      cwd: launch.startsIn === undefined ? launch.cwd : expand(launch.startsIn, known),
      contained,
      shield,
      onFault,
      habits: this.#habits,
      onLinger: (fault: Fault) => !this.plan.isAdapted && this.#events.onFault(fault),
      onStderr,
      onStrayLine,
    };
    // A folder of its data that it is to start in does not exist in a new home.
    if (isInside(this.home, options.cwd)) mkdirSync(options.cwd, { recursive: true });
    return new McpConnection((receiver) => openStdio(options, receiver), onFault);
  }
}

/** A server that ends before it has listed its tools never started. */
function atStart(fault: Fault): Fault {
  if (fault.rule !== 'server.crash') return fault;
  if (!(fault instanceof ProcessEnded)) return new Fault('server.start', fault.message, fault.fix, fault.detail);
  const fix =
    'run its command by hand to see why; here it gets an empty home folder, and only the variables listed under env';
  return new Fault('server.start', `${fault.message} before it listed its tools`, fix, fault.detail);
}

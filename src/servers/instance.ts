// The only place where an MCP server is started, called, and held to its time limits.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { asFault, Fault } from '../core/fault.ts';
import type { CallOptions, ServerListing, ToolDefinition } from '../core/tool.ts';
import { type ScratchDir, scratchDir } from '../system/cleanup.ts';
import { placeholderNamed } from '../system/placeholders.ts';
import type { ConnectionWatch } from '../system/sandbox/connections.ts';
import { Subprocess, type SubprocessOptions } from '../system/subprocess.ts';
import { Tail } from '../system/tail.ts';
import { startOrWaitForTurn } from '../system/turns.ts';
import { formatDuration } from '../util/duration.ts';
import type { JsonObject } from '../util/json.ts';
import { variablesWithin } from './containment.ts';
import { type ApiBehaviour, countSince, type Exchange, type Request, type Traffic } from './exchange.ts';
import { saveBeforeClosing } from './lines/log.ts';
import { McpConnection } from './mcp/connection.ts';
import { connect, listInEachEra, type Server } from './mcp/eras.ts';
import type { ServedPort } from './mcp/own-http.ts';
import type { CallResult } from './mcp/results.ts';
import { ProcessEnded, type Receiver, SessionEnded } from './mcp/rpc.ts';
import { openStdio } from './mcp/stdio.ts';
import type { User } from './mcp/user.ts';
import type { Era } from './revisions.ts';
import { refusesPreload } from './stand-in/preload.ts';
import type { Visit } from './stand-in/visit.ts';
import type { StartPlan } from './start-plan.ts';
import { expand, expandAll, resolveLaunch } from './variables.ts';

/** A short call_timeout is meant for calls; a busy machine should not turn it into a failed start. */
const SHORTEST_START_LIMIT = 5000;
/** For a list of prompts or resources, which no verdict on the tools should wait long for. */
const LONGEST_LIST = 10_000;
/** A request that reaches the connection's own limit ends all the others too, so some requests never get there. */
const NEVER_MS = 10 * 60_000;

/** Tells the host of a Kotoba plugin to cut the network before it loads the plugin. */
export const OFFLINE = { PLUGIN_GATE_OFFLINE: '1' };

export interface InstanceEvents {
  /** For a fault that the server survives. `during` is the latest call of its process. */
  onFault?(fault: Fault, during?: Request): void;
  onStart?(): void;
  onStderr?(text: string): void;
  onStrayLine?(line: string): void;
}

export interface SendOptions extends Partial<CallOptions> {
  /** If the time runs out, the process goes on with its other calls. */
  keepsRunning?: boolean;
  /** The call is cancelled as soon as it has gone out, and no answer is waited for. */
  cancels?: boolean;
  /** For a server that has a stand-in API. Unless given, nothing is invented. */
  api?: ApiBehaviour;
}

type OpenCall = Pick<Exchange, 'request' | 'alone' | 'stderr' | 'asides'>;

interface Process {
  number: number;
  watch?: ConnectionWatch;
  visit?: Visit;
  port?: ServedPort;
  user?: User;
  unanswered: Set<OpenCall>;
  /** What the process prints belongs to this call. */
  latest?: OpenCall;
}

/** One server through its restarts. It starts when it is first needed, and again after a crash, in the same home. */
export class Instance {
  readonly plan: StartPlan;
  /** The revision in which it was listed. */
  protocol: string | undefined;
  /** Set for a server that speaks both eras, to the one that it is called in. */
  era: Era | undefined;
  /** How many its processes have survived. */
  faults = 0;
  readonly #events: InstanceEvents;
  #home: ScratchDir | undefined;
  #connection: Promise<McpConnection> | undefined;
  /** As this era defines them, which may not be as the listing does. */
  #tools: ToolDefinition[] = [];
  #process: Process = { number: 0, unanswered: new Set() };
  readonly #habits = { outlivesInput: false };
  #sent = 0;
  #used = false;
  #offline = false;

  constructor(plan: StartPlan, events: InstanceEvents = {}, era?: Era) {
    this.plan = plan;
    this.#events = events;
    this.era = era;
  }

  get home(): string {
    this.#home ??= scratchDir();
    return this.#home.path;
  }

  /** Whether its process has asked the made-up user anything. */
  get hasAskedUser(): boolean {
    return this.#process.user?.wasAsked ?? false;
  }

  countTraffic(): Traffic {
    const { watch, visit } = this.#process;
    const asked = visit?.requests.length ?? 0;
    return { connections: watch?.failed, unrecorded: this.plan.upstreams.unanswered, visit, asked };
  }

  /** Starts it for the first time, and lists it in each era that it speaks. */
  async list(): Promise<Omit<ServerListing, 'name'>> {
    try {
      const { connection, tools, faults, statelessTools } = await this.#tryStart(
        () => listInEachEra(this.#server),
        () => this.stop(),
      );
      this.#connection = Promise.resolve(connection);
      this.protocol = connection.protocol;
      if (!this.plan.isAdapted) for (const fault of faults) this.#report(fault);
      const offers = await connection.offers(Math.min(this.#server.timeout, LONGEST_LIST));
      // Most hosts choose the stateless era where a server has both.
      if (statelessTools) this.era = 'stateless';
      this.#tools = statelessTools ?? [];
      if (!connection.isUsable || statelessTools) await this.#disconnect();
      return { functions: tools, offers };
    } catch (error) {
      throw this.#toPortableFault(explainFailedStart(asFault(error)));
    }
  }

  /** Its tools now, or why it does not give them. Starts it unless it is running. */
  async listTools(limit = 2 * Math.max(this.#server.timeout, LONGEST_LIST)): Promise<ToolDefinition[] | Fault> {
    const listing = this.#use((connection) => connection.list(NEVER_MS)).catch(asFault);
    const listed = await within(limit, listing, 'did not list its tools');
    if (listed instanceof Fault) return this.#toPortableFault(listed);
    this.#tools = listed;
    return listed;
  }

  /** Those of its running process, since the last time that this was called. */
  async takeNotifications(): Promise<JsonObject[]> {
    return (await this.#connection?.catch(() => undefined))?.takeNotifications() ?? [];
  }

  /** The capabilities that it has and does not declare. */
  findUndeclared(timeout: number): Promise<string[]> {
    return this.#use((connection) => connection.undeclared(timeout)).catch(() => []);
  }

  /** Whether its process ends on the stateless era's greeting. Unless it is running, that is a new process's first message. */
  async endsOnDiscovery(timeout: number): Promise<boolean> {
    if (this.#connection) return this.#use((connection) => connection.endsOnDiscovery(timeout)).catch(() => false);
    const connection = await this.#open(() => {});
    return connection.endsOnDiscovery(timeout).finally(() => connection.close(true));
  }

  /** Makes one call. Where the server breaks, the fault is the reply. */
  async send(request: Request, options: SendOptions = {}): Promise<Exchange> {
    const { timeout = this.plan.timeout, meta, keepsRunning, cancels, api = 'recorded' } = options;
    // What it does as it starts is no part of the call. A start that fails becomes the reply below.
    await this.start().catch(asFault);
    const { number, unanswered, visit } = this.#process;
    visit?.behave(api);
    const started = performance.now();
    const open: OpenCall = { request, alone: unanswered.size === 0, stderr: new Tail(), asides: [] };
    const known = { id: ++this.#sent, process: number, start: this.plan, folders: this.#folders };
    const before = this.countTraffic();
    for (const other of unanswered) other.alone = false;
    unanswered.add(open);
    this.#process.latest = open;

    const answer = this.#ask(request, { timeout: keepsRunning ? NEVER_MS : timeout, meta })
      .catch(asFault)
      .finally(() => unanswered.delete(open));
    if (cancels) await nextTurn().then(async () => (await this.#connection?.catch(() => undefined))?.cancelLatest());
    const whenLate = `did not answer within ${formatDuration(timeout)}`;
    const got = await (keepsRunning ? within(timeout, answer, whenLate) : answer);
    // What it printed before it refused may be in a pipe that has not been read yet.
    if (!(got instanceof Fault) && !got.ok) await nextTurn();
    const reply = got instanceof Fault ? this.#toPortableFault(got) : this.plan.translator.toUser(got);
    const ms = performance.now() - started;
    return { ...open, ...known, ...countSince(before, this.countTraffic()), before, reply, ms };
  }

  /** Starts it unless it is running. */
  start(): Promise<McpConnection> {
    // A start that failed stays failed until `renew`, so that the cases after it do not each wait for it again.
    this.#connection ??= this.#tryStart(() => connect(this.#server, this.era)).catch((error: unknown) =>
      Promise.reject(explainFailedStart(asFault(error))),
    );
    return this.#connection;
  }

  /** The next call gets a new process and an empty home. One that was never called is as good as new. */
  async renew(): Promise<void> {
    if (this.#used) await this.stop();
  }

  /** Ends its process as a crash of its host would. The next call starts it again, in the same home. */
  async crash(): Promise<void> {
    if (this.#used) await this.#disconnect(true);
  }

  /** Ends it at once. The next call gets a new process and an empty home. */
  async kill(): Promise<void> {
    await this.#disconnect(true);
    await this.stop();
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

  get #folders(): Exchange['folders'] {
    return { ...this.plan.folders, HOME: this.#home?.path };
  }

  get #server(): Server {
    return {
      speaksHttp: this.plan.launch.kind === 'remote' || this.plan.http !== undefined,
      timeout: Math.max(this.plan.timeout, this.plan.startLimit ?? SHORTEST_START_LIMIT),
      open: (onFault) => this.#open(onFault),
      openAnother: async (onFault) => {
        const { port, user } = this.#process;
        return port ? new McpConnection(port.join, onFault, user) : this.#open(onFault);
      },
      onFault: (fault) => this.#report(fault),
    };
  }

  /** A contained server has ports of its own, and a remote one shares nothing with other plugins. */
  #tryStart<T>(start: () => Promise<T>, reset?: () => Promise<void>): Promise<T> {
    const { contained, launch } = this.plan;
    const isApart = launch.kind === 'remote' || (contained && !contained.network);
    return isApart ? start() : startOrWaitForTurn(start, reset);
  }

  /** Does `work` on its connection, after starting it if need be. */
  async #use<T>(work: (connection: McpConnection) => Promise<T>): Promise<T> {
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

  #ask({ kind, definition, input }: Request, options: CallOptions): Promise<CallResult> {
    const { name } = definition;
    const { translator } = this.plan;
    const sent = translator.toServer(input, this.home);
    const askOnce = () =>
      this.#use(async (connection) => {
        if (kind === 'completion') return connection.fetch('completion/complete', sent, options.timeout);
        if (kind === 'prompt') return connection.fetch('prompts/get', { name, arguments: sent }, options.timeout);
        if (kind === 'resource') {
          const uri = await toAddress(translator.toServer(name), sent);
          return connection.fetch('resources/read', { uri }, options.timeout);
        }
        return connection.call(this.#tools.find((tool) => tool.name === name) ?? definition, sent, options);
      });
    // MCP lets a server end a session at any time, and has the client start a new one.
    return askOnce().catch((error: unknown) => (error instanceof SessionEnded ? askOnce() : Promise.reject(error)));
  }

  #report(fault: Fault): void {
    const { latest } = this.#process;
    const portable = this.#toPortableFault(fault);
    this.faults++;
    latest?.asides.push(portable);
    this.#events.onFault?.(portable, latest?.request);
  }

  #toPortableFault(fault: Fault): Fault {
    return this.plan.translator.toPortableFault(fault, this.#folders);
  }

  async #disconnect(abruptly = false): Promise<void> {
    const pending = this.#connection;
    this.#connection = undefined;
    const connection = await pending?.catch(() => undefined);
    await connection?.close(abruptly);
  }

  async #open(onFault: Server['onFault']): Promise<McpConnection> {
    const { launch, missing, contained, shield, standIn, http, lines, hasUser, translator } = this.plan;
    const variables = variablesWithin(contained, this.plan.variables);
    const { onStart, onStderr, onStrayLine } = this.#events;
    onStart?.();
    const user = hasUser ? { roots: translator.listRoots(this.home) } : undefined;
    this.#process = { number: this.#process.number + 1, user, unanswered: new Set() };
    const process = this.#process;
    if (launch.kind === 'remote') {
      const { openHttp } = await import('./mcp/http.ts');
      const remote = { ...launch, url: expand(launch.url, variables), headers: expandAll(launch.headers, variables) };
      return new McpConnection((receiver) => openHttp(remote, receiver), onFault, process.user);
    }
    const port = http && (await (await import('./mcp/own-http.ts')).reservePort(http, variables));
    const resolved = resolveLaunch(launch, this.home, { ...variables, ...port?.env });
    const placeholders = Object.fromEntries(missing.map((name) => [name, placeholderNamed(name)]));
    const env = { ...placeholders, ...resolved.env, ...(this.#offline ? OFFLINE : {}) };
    const onLog = (text: string) => {
      process.latest?.stderr.add(text);
      onStderr?.(text);
    };
    const admitted = contained && !refusesPreload(resolved.args) ? standIn?.admit({ contained, env }) : undefined;
    process.visit = admitted?.visit;
    const start: SubprocessOptions = {
      ...resolved,
      ...(admitted ?? { contained, env }),
      shield,
      input: 'stdin',
      stdoutIsData: true,
      onLog,
    };
    const counted = lines?.admit(start) ?? { options: start };
    const subprocess = new Subprocess(port?.serve(counted.options) ?? counted.options);
    process.watch = subprocess.connections;
    process.port = port;
    const onLinger = (fault: Fault) => !this.plan.isAdapted && this.#events.onFault?.(this.#toPortableFault(fault));
    const options = { ...resolved, subprocess, habits: this.#habits, onFault, onLinger, onStrayLine };
    const open = (receiver: Receiver) => (port ? port.open(options, receiver) : openStdio(options, receiver));
    return new McpConnection(
      (receiver) => saveBeforeClosing(open(receiver), subprocess, counted.folder),
      onFault,
      process.user,
    );
  }
}

/** The library that fills in a template is slow to load. */
async function toAddress(name: string, input: JsonObject): Promise<string> {
  return name.includes('{') ? (await import('./mcp/address.ts')).fillAddress(name, input) : name;
}

/** Stops waiting after `limit`, and leaves the work running. */
function within<T>(limit: number, work: Promise<T>, whenLate: string): Promise<T | Fault> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<Fault>((resolve) => {
    const giveUp = () => resolve(new Fault('server.timeout', whenLate, 'make it answer sooner'));
    // Timers run before input is read, and the answer may have come while this process was busy.
    timer = setTimeout(() => setImmediate(giveUp), limit);
  });
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}

/** A server that ends before it has listed its tools never started. */
function explainFailedStart(fault: Fault): Fault {
  if (fault.rule !== 'server.crash') return fault;
  if (!(fault instanceof ProcessEnded)) return new Fault('server.start', fault.message, fault.fix, fault.detail);
  const fix =
    'run its command by hand to see why; here it gets an empty home folder, and only the variables listed under env';
  return new Fault('server.start', `${fault.message} before it listed its tools`, fix, fault.detail);
}

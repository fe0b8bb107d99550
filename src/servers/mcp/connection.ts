// One running MCP server: its greeting, its listing and its calls.

import { asFault, Fault } from '../../core/fault.ts';
import type { CallOptions, Offers, ToolDefinition, ToolResult } from '../../core/tool.ts';
import { isObject, type JsonObject, listOf } from '../../util/json.ts';
import { excerpt } from '../../util/text.ts';
import { CLIENT, type Era, STATELESS, STATELESS_META, WITH_HANDSHAKE } from '../revisions.ts';
import { callTool } from './call.ts';
import { type FetchMethod, fetchOffer, listOffers, undeclaredCapabilities } from './offers.ts';
import { readPages } from './pages.ts';
import { malformed, refused } from './refusal.ts';
import type { CallResult } from './results.ts';
import { type Channel, INTERNAL_ERROR, METHOD_NOT_FOUND, ProcessEnded, type Receiver, RpcError } from './rpc.ts';
import { Session } from './session.ts';
import type { User } from './user.ts';

/** Its methods throw a `Fault` when the server breaks. `onFault` gets those that the connection survives. */
export class McpConnection {
  protocol = WITH_HANDSHAKE;
  /** The server has shown that it knows the stateless era's `_meta`. */
  knowsStateless = false;
  readonly #session: Session;

  constructor(open: (receiver: Receiver) => Channel, onFault: (fault: Fault) => void, user?: User) {
    this.#session = new Session(open, onFault, user);
  }

  /** Since the last time that this was called. */
  takeNotifications(): JsonObject[] {
    return this.#session.rpc.notifications.splice(0);
  }

  get era(): Era {
    return this.#session.era;
  }

  /** False once the server has ended, timed out or lost its session. */
  get isUsable(): boolean {
    return !this.#session.rpc.hasFailed;
  }

  /** The older handshake goes first: most servers speak it, and a newer one refuses it at once and stays up. */
  greet(timeout: number): Promise<void> {
    return this.#session.withEvidence(async () => {
      const refusal = await this.#initialize(timeout);
      if (!refusal) return;
      const reason = excerpt(refusal.message);
      if ((await this.#discover(timeout)) !== true) {
        const fix = `support MCP revision ${WITH_HANDSHAKE} or ${STATELESS}`;
        throw new Fault('server.start', `refused the handshake: ${reason}`, fix);
      }
      this.#session.report(refusal.code === INTERNAL_ERROR ? brokeOn('initialize', refusal) : lacksHandshake());
    });
  }

  /** The handshake with the stateless era's `_meta`, which a server of that era may refuse. Says if it went through. */
  tryHandshake(timeout: number): Promise<boolean> {
    return this.#session.withEvidence(async () => {
      this.knowsStateless = (await this.#initialize(timeout, STATELESS_META)) !== undefined;
      return !this.knowsStateless;
    });
  }

  /** Greets in the stateless era alone. Gives true, or else the error that the server answered with, if any. */
  discover(timeout: number): Promise<boolean | RpcError> {
    return this.#session.withEvidence(() => this.#discover(timeout));
  }

  /** Sends the stateless era's greeting, and says whether the server's process ends on it. */
  async endsOnDiscovery(timeout: number): Promise<boolean> {
    const answer = await this.#session.ask('server/discover', { _meta: STATELESS_META }, timeout).catch(asFault);
    return answer instanceof ProcessEnded;
  }

  /** With `testsEra`, the first request carries the stateless era's `_meta`, to see if the server knows it. */
  list(timeout: number, testsEra = false): Promise<ToolDefinition[]> {
    return this.#session.withEvidence(async () => {
      const { capabilities } = this.#session;
      const isHidden = capabilities !== undefined && !capabilities.tools;
      const fetchPage = (cursor?: string) => this.#page(cursor, timeout, testsEra, isHidden);
      const tools = await readPages(fetchPage, (fault) => this.#session.report(fault));
      if (isHidden && tools.length > 0) this.#session.report(hiddenTools());
      return tools;
    });
  }

  call(tool: ToolDefinition, input: JsonObject, options: CallOptions): Promise<CallResult> {
    return this.#session.withEvidence(() => callTool(this.#session, tool, input, options));
  }

  cancelLatest(): void {
    this.#session.rpc.cancelLatest();
  }

  offers(timeout: number): Promise<Offers> {
    return listOffers(this.#session, timeout);
  }

  undeclared(timeout: number): Promise<string[]> {
    return undeclaredCapabilities(this.#session, timeout);
  }

  fetch(method: FetchMethod, params: JsonObject, timeout: number): Promise<ToolResult> {
    return this.#session.withEvidence(() => fetchOffer(this.#session, method, params, timeout));
  }

  close(abruptly?: boolean): Promise<void> {
    const { rpc } = this.#session;
    const wasIdle = rpc.isIdle;
    rpc.fail(new Fault('server.crash', 'was stopped', 'see the other findings of this server'));
    if (abruptly) return rpc.channel.close('abrupt');
    return rpc.channel.close(wasIdle ? 'idle' : 'busy');
  }

  /** Gives the server's refusal, if it refused. */
  async #initialize(timeout: number, meta?: JsonObject): Promise<RpcError | undefined> {
    const session = this.#session;
    const params = {
      protocolVersion: WITH_HANDSHAKE,
      capabilities: session.clientCapabilities,
      clientInfo: CLIENT,
      _meta: meta,
    };
    const answer = await session.ask('initialize', params, timeout);
    if (answer instanceof RpcError) return answer;
    const revision = answer.protocolVersion;
    if (typeof revision !== 'string') throw malformed('answered initialize without a protocolVersion', answer);
    this.protocol = excerpt(revision, 40);
    if (!(await session.schemas).SUPPORTED_PROTOCOL_VERSIONS.includes(revision))
      session.report(
        malformed(`answered initialize with the protocolVersion "${this.protocol}", which clients refuse`),
      );
    await this.#readGreeting('initialize', answer);
    session.rpc.channel.agreed?.(revision);
    session.rpc.notify('notifications/initialized');
    return undefined;
  }

  async #discover(timeout: number): Promise<boolean | RpcError> {
    this.#session.era = 'stateless';
    this.protocol = STATELESS;
    const answer = await this.#session.ask('server/discover', {}, timeout);
    if (answer instanceof RpcError) return answer;
    if (!listOf(answer.supportedVersions).includes(STATELESS)) return false;
    await this.#readGreeting('server/discover', answer);
    return true;
  }

  async #readGreeting(method: string, answer: JsonObject): Promise<void> {
    const session = this.#session;
    const issues = (await session.schemas).issuesOf(session.era, 'greeting', answer);
    if (issues.length > 0) session.report(refused(`gave an answer to ${method}`, issues, answer));
    if (isObject(answer.capabilities)) session.capabilities = answer.capabilities;
    if (typeof answer.instructions === 'string') session.instructions = answer.instructions;
  }

  async #page(cursor: string | undefined, timeout: number, testsEra: boolean, isHidden: boolean): Promise<JsonObject> {
    const session = this.#session;
    const isFirst = cursor === undefined;
    const isTest = testsEra && isFirst && session.era === 'handshake';
    const answer = await session.ask('tools/list', { cursor, _meta: isTest ? STATELESS_META : undefined }, timeout);
    const isError = answer instanceof RpcError;
    if (isError && isFirst && answer.code === METHOD_NOT_FOUND) return { tools: [] };
    if (isTest && (isError || answer.resultType !== undefined)) {
      this.knowsStateless = true;
      return this.#page(cursor, timeout, false, isHidden);
    }
    // No client asks a server that declares no tools, so it may answer anything.
    if (isHidden && (isError || !Array.isArray(answer.tools))) return { tools: [] };
    if (isError) {
      const message = `answered tools/list with an error: ${excerpt(answer.message)}`;
      throw new Fault('server.protocol', message, 'make it list its tools');
    }
    const issues = (await session.schemas).issuesOf(session.era, 'page', answer);
    if (issues.length > 0) session.report(refused('gave an answer to tools/list', issues, { ...answer, tools: '…' }));
    return answer;
  }
}

export function brokeOn(method: string, { message }: RpcError): Fault {
  return new Fault(
    'server.protocol',
    `answered ${method} with an internal error: ${excerpt(message)}`,
    'make it serve that revision too, or refuse it as an unsupported version',
  );
}

function lacksHandshake(): Fault {
  return new Fault(
    'server.era',
    `speaks only revision ${STATELESS}, so Gemini CLI cannot connect to it`,
    `answer initialize too, as revision ${WITH_HANDSHAKE} has it`,
  );
}

function hiddenTools(): Fault {
  return new Fault(
    'server.protocol',
    'has tools but does not declare the tools capability, so clients never ask for them',
    'put "tools": {} in its capabilities',
  );
}

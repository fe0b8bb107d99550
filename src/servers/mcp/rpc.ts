import { Fault } from '../../core/fault.ts';
import { formatDuration } from '../../util/duration.ts';
import { isObject, isTooDeep, type JsonObject, scalarText } from '../../util/json.ts';
import { answerAsUser, isForUser, type User } from './user.ts';

export const MAX_MESSAGE_BYTES = 16 * 1024 * 1024;

export const oversized = (limit = '16 MiB'): Fault =>
  new Fault(
    'server.oversized',
    `sent a message of more than ${limit}`,
    'return less, or split it into pages: no model can read that much',
  );

/** A server's process ended, as opposed to its connection being lost or closed. */
export class ProcessEnded extends Fault {}

/** An HTTP server no longer knows the session, and did not run the request. */
export class SessionEnded extends Fault {}

/** Takes messages to and from one server. */
export interface Channel {
  send(message: JsonObject, headers?: Record<string, string>): void;
  /** Told once the older handshake has settled the revision. */
  agreed?(protocol: string): void;
  /** The end of the server's stderr, or whatever else explains a fault. */
  evidence(): string | undefined;
  /** `abrupt` gives the server no time to tidy up. An `idle` one has no excuse for staying. */
  close(how: 'abrupt' | 'idle' | 'busy'): Promise<void>;
}

export interface Receiver {
  receive(message: JsonObject): void;
  /** The channel is of no more use. */
  fail(fault: Fault): void;
}

/** An error that the server chose to answer with. */
export class RpcError extends Error {
  readonly code: unknown;
  readonly data: unknown;

  constructor(error: unknown) {
    super(isObject(error) && !isTooDeep(error.message) ? scalarText(error.message) : 'an error with no message');
    this.code = isObject(error) ? error.code : undefined;
    this.data = isObject(error) ? error.data : undefined;
  }
}

export const METHOD_NOT_FOUND = -32601;
export const INTERNAL_ERROR = -32603;
const MOST_DECLINED = 20;
const MOST_NOTIFICATIONS = 20;

interface Pending {
  resolve(response: JsonObject): void;
  reject(error: Error): void;
  timer: NodeJS.Timeout;
}

/** JSON-RPC requests over a channel, each with a time limit. Responses are passed on unchecked. */
export class Rpc implements Receiver {
  readonly channel: Channel;
  /** The methods that the server asked for and did not get. */
  readonly declined = new Set<string>();
  /** Those that nobody has taken yet, less the server's log. */
  readonly notifications: JsonObject[] = [];
  readonly #pending = new Map<unknown, Pending>();
  readonly #user: User | undefined;
  #nextId = 1;
  #fault: Fault | undefined;

  constructor(open: (receiver: Receiver) => Channel, user?: User) {
    this.#user = user;
    this.channel = open(this);
  }

  get hasFailed(): boolean {
    return this.#fault !== undefined;
  }

  get isIdle(): boolean {
    return !this.hasFailed && this.#pending.size === 0;
  }

  request(method: string, params: JsonObject, timeout: number, headers?: Record<string, string>): Promise<JsonObject> {
    if (this.#fault) return Promise.reject(this.#fault);
    const id = this.#nextId++;
    return new Promise((resolve, reject) => {
      // Timers run before input is read, and an answer may have come while this process was busy.
      const giveUp = () => this.#pending.has(id) && this.fail(timedOut(method, timeout));
      const timer = setTimeout(() => setImmediate(giveUp), timeout);
      this.#pending.set(id, { resolve, reject, timer });
      this.channel.send({ jsonrpc: '2.0', id, method, params }, headers);
    });
  }

  notify(method: string, params?: JsonObject): void {
    this.channel.send({ jsonrpc: '2.0', method, params });
  }

  /** A server need not answer a cancelled request, so that one gets an error here. */
  cancelLatest(): void {
    const id = this.#nextId - 1;
    if (!this.#pending.has(id)) return;
    this.notify('notifications/cancelled', { requestId: id, reason: 'The user stopped it.' });
    this.receive({ id, error: { message: 'cancelled' } });
  }

  receive(message: JsonObject): void {
    const { id, method } = message;
    if (typeof method === 'string') {
      if (typeof id === 'string' || typeof id === 'number') this.#answer(method, message);
      else if (method !== 'notifications/message' && this.notifications.length < MOST_NOTIFICATIONS)
        this.notifications.push(message);
      return;
    }
    const pending = this.#pending.get(id);
    if (!pending) return;
    this.#pending.delete(id);
    clearTimeout(pending.timer);
    pending.resolve(message);
  }

  /** With no user the gate declares no capabilities, so a ping is all that a server may ask of it. */
  #answer(method: string, request: JsonObject): void {
    const send = (answer: JsonObject) => this.channel.send({ jsonrpc: '2.0', id: request.id, ...answer });
    if (method === 'ping') {
      send({ result: {} });
    } else if (this.#user && isForUser(method)) {
      answerAsUser(this.#user, request).then((result) => this.hasFailed || send({ result }));
    } else {
      if (this.declined.size < MOST_DECLINED) this.declined.add(method);
      send({ error: { code: METHOD_NOT_FOUND, message: 'Method not found' } });
    }
  }

  fail(fault: Fault): void {
    this.#fault ??= fault;
    for (const { reject, timer } of this.#pending.values()) {
      clearTimeout(timer);
      reject(this.#fault);
    }
    this.#pending.clear();
  }
}

function timedOut(method: string, timeout: number): Fault {
  const fix =
    method === 'tools/call' || method === 'tasks/result'
      ? 'make the function answer sooner, or raise call_timeout'
      : 'check that it speaks MCP on this transport and waits for no other input; if it is only slow, raise call_timeout';
  return new Fault('server.timeout', `did not answer ${method} within ${formatDuration(timeout)}`, fix);
}

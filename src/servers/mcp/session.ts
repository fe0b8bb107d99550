// The requests of one connection, in its era, with each answer's envelope checked.
import { Fault } from '../../core/fault.ts';
import { whenNoneIsHeldBack } from '../../system/sandbox/connections.ts';
import { isObject, isTooDeep, type JsonObject } from '../../util/json.ts';
import { type Era, STATELESS_META } from '../revisions.ts';
import { malformed, refused } from './refusal.ts';
import { type Channel, type Receiver, Rpc, RpcError } from './rpc.ts';
import { USER_CAPABILITIES, type User } from './user.ts';

type Schemas = typeof import('./schemas.ts');

export class Session {
  era: Era = 'handshake';
  /** What the server said that it can do. */
  capabilities: JsonObject | undefined;
  instructions: string | undefined;
  readonly rpc: Rpc;
  /** Answers the server's questions. */
  readonly user: User | undefined;
  /** Loaded while the server starts, and after its siblings have been started. */
  readonly schemas: Promise<Schemas> = whenNoneIsHeldBack().then(() => import('./schemas.ts'));
  readonly #onFault: (fault: Fault) => void;

  constructor(open: (receiver: Receiver) => Channel, onFault: (fault: Fault) => void, user?: User) {
    this.rpc = new Rpc(open, user);
    this.user = user;
    this.#onFault = onFault;
  }

  get clientCapabilities(): JsonObject {
    return this.user ? USER_CAPABILITIES : {};
  }

  /** For a fault that the connection survives. */
  report(fault: Fault): void {
    this.#onFault(fault);
  }

  /** The result, or the error that the server answered with. */
  async ask(
    method: string,
    params: JsonObject,
    timeout: number,
    headers?: Record<string, string>,
  ): Promise<JsonObject | RpcError> {
    const meta = { ...STATELESS_META, 'io.modelcontextprotocol/clientCapabilities': this.clientCapabilities };
    const full = this.era === 'stateless' ? { ...params, _meta: { ...(params._meta as object), ...meta } } : params;
    const response = await this.rpc.request(method, full, timeout, headers);
    const { result, error } = response;
    if (isTooDeep(result)) {
      const what = method === 'tools/list' ? 'listed a tool' : 'gave an answer';
      throw malformed(`${what} that is nested more than 100 levels deep`);
    }
    const issues = (await this.schemas).envelopeIssues(response);
    const fault = issues.length > 0 ? refused(`answered ${method} with a message`, issues, response) : undefined;
    const isCall = method === 'tools/call';
    if (error !== undefined && error !== null) {
      // A refused greeting or listing is explained by whoever asked.
      if (fault && isCall) this.report(fault);
      return new RpcError(error);
    }
    if (!isObject(result) || (fault && isCall)) throw fault;
    // The rest of the run can still tell the author more.
    if (fault) this.report(fault);
    return result;
  }

  /** Adds the end of the server's stderr to a fault of the work. */
  async withEvidence<T>(work: () => Promise<T>): Promise<T> {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      const detail = [error.detail, this.rpc.channel.evidence()].filter(Boolean).join('\n');
      // A copy, since every request that was waiting gets the same fault.
      throw error.with({ detail: detail || undefined });
    }
  }
}

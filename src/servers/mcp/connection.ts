import { Fault } from '../../core/fault.ts';
import type { CallOptions, Connection, ToolDefinition, ToolResult } from '../../core/tool.ts';
import { VERSION } from '../../core/version.generated.ts';
import { asText, isObject, type JsonObject } from '../../util/json.ts';
import { excerpt } from '../../util/text.ts';
import { mirroredHeaders } from './headers.ts';
import { malformed, readCallResult, readPage } from './results.ts';
import {
  type Channel,
  MAX_MESSAGE_BYTES,
  METHOD_NOT_FOUND,
  ProcessEnded,
  type Receiver,
  Rpc,
  RpcError,
} from './rpc.ts';

const WITH_HANDSHAKE = '2025-11-25';
const STATELESS = '2026-07-28';
const CLIENT = { name: 'plugin-gate', version: VERSION };
const STATELESS_META = {
  'io.modelcontextprotocol/protocolVersion': STATELESS,
  'io.modelcontextprotocol/clientInfo': CLIENT,
  'io.modelcontextprotocol/clientCapabilities': {},
};
const MAX_PAGES = 1000;
const MAX_FUNCTIONS = 10_000;
const MAX_ROUNDS = 10;

export async function connectMcp(open: (receiver: Receiver) => Channel, timeout: number): Promise<Connection> {
  const connection = new McpConnection(new Rpc(open));
  try {
    await connection.greet(timeout);
    return connection;
  } catch (error) {
    await connection.close();
    throw error;
  }
}

class McpConnection implements Connection {
  protocol = WITH_HANDSHAKE;
  readonly #rpc: Rpc;

  constructor(rpc: Rpc) {
    this.#rpc = rpc;
  }

  /** The older handshake goes first: most servers speak it, and a newer one refuses it at once and stays up. */
  greet(timeout: number): Promise<void> {
    return this.#withEvidence(async () => {
      const params = { protocolVersion: WITH_HANDSHAKE, capabilities: {}, clientInfo: CLIENT };
      const answer = await this.#ask('initialize', params, timeout);
      if (answer instanceof RpcError) {
        this.protocol = STATELESS;
        if (!((await this.#ask('server/discover', {}, timeout)) instanceof RpcError)) return;
        const fix = `support MCP revision ${WITH_HANDSHAKE} or ${STATELESS}`;
        throw new Fault('server.start', `refused the handshake: ${excerpt(answer.message)}`, fix);
      }
      if (!isObject(answer) || typeof answer.protocolVersion !== 'string')
        throw malformed('answered initialize without a protocolVersion', answer);
      this.protocol = excerpt(answer.protocolVersion, 40);
      this.#rpc.channel.agreed?.(answer.protocolVersion);
      this.#rpc.notify('notifications/initialized');
    });
  }

  list(timeout: number): Promise<ToolDefinition[]> {
    return this.#withEvidence(async () => {
      const pages: ToolDefinition[][] = [];
      const cursors = new Set<string>();
      let functions = 0;
      let size = 0;
      for (let cursor: string | undefined; ; ) {
        const answer = await this.#ask('tools/list', { cursor }, timeout);
        if (answer instanceof RpcError) {
          if (answer.code === METHOD_NOT_FOUND && pages.length === 0) return [];
          throw new Fault(
            'server.protocol',
            `answered tools/list with an error: ${excerpt(answer.message)}`,
            'make it list its tools',
          );
        }
        const page = readPage(answer);
        pages.push(page.tools);
        cursor = page.cursor;
        functions += page.tools.length;
        size += JSON.stringify(page).length;
        if (functions > MAX_FUNCTIONS) throw listsTooMuch('10,000 functions');
        if (size > MAX_MESSAGE_BYTES) throw listsTooMuch('16 MiB of definitions');
        // Only a missing cursor ends the list: an empty one is a cursor like any other.
        if (cursor === undefined) return pages.flat();
        if (cursors.has(cursor) || pages.length === MAX_PAGES) throw endless(cursor, cursors.has(cursor));
        cursors.add(cursor);
      }
    });
  }

  call(tool: ToolDefinition, input: JsonObject, { timeout, meta }: CallOptions): Promise<ToolResult> {
    return this.#withEvidence(async () => {
      const headers = this.protocol === STATELESS ? mirroredHeaders(tool.inputSchema, input) : undefined;
      let requestState: unknown;
      for (let round = 0; round < MAX_ROUNDS; round++) {
        const answer = await this.#ask(
          'tools/call',
          { name: tool.name, arguments: input, _meta: meta, requestState },
          timeout,
          headers,
        );
        if (answer instanceof RpcError)
          return { ok: false, text: answer.message, bytes: Buffer.byteLength(answer.message) };
        if (!isObject(answer) || answer.resultType !== 'input_required') return readCallResult(tool, answer);
        if (isObject(answer.inputRequests) && Object.keys(answer.inputRequests).length > 0) break;
        requestState = answer.requestState;
      }
      throw malformed('asked for input, although the client declared no way to give any');
    });
  }

  close(abruptly?: boolean): Promise<void> {
    this.#rpc.fail(new Fault('server.crash', 'was stopped', 'see the other findings of this server'));
    return this.#rpc.channel.close(abruptly);
  }

  /** The result, or the error that the server answered with. */
  async #ask(method: string, params: JsonObject, timeout: number, headers?: Record<string, string>): Promise<unknown> {
    const full =
      this.protocol === STATELESS ? { ...params, _meta: { ...(params._meta as object), ...STATELESS_META } } : params;
    try {
      return await this.#rpc.request(method, full, timeout, headers);
    } catch (error) {
      if (error instanceof RpcError) return error;
      throw error;
    }
  }

  async #withEvidence<T>(work: () => Promise<T>): Promise<T> {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      const detail = [error.detail, this.#rpc.channel.evidence()].filter(Boolean).join('\n');
      // A copy, since every request that was waiting gets the same fault.
      const SameKind = error instanceof ProcessEnded ? ProcessEnded : Fault;
      throw new SameKind(error.rule, error.message, error.fix, detail || undefined);
    }
  }
}

const listsTooMuch = (limit: string): Fault =>
  new Fault('server.oversized', `lists more than ${limit}`, 'list fewer, and check that tools/list has a last page');

function endless(cursor: string, repeated: boolean): Fault {
  const how = repeated
    ? `repeats the cursor "${excerpt(asText(cursor), 80)}"`
    : 'still gives a new cursor after 1,000 pages';
  return new Fault(
    'server.cursor',
    `${how}, so tools/list never ends`,
    'honour the cursor in the request, and leave nextCursor out of the last page',
  );
}

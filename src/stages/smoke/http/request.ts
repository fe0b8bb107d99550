// Sends single HTTP requests to a server, with headers that no client library would let through.
import { request as httpRequest, type IncomingMessage } from 'node:http';
import { VERSION } from '../../../core/version.generated.ts';
import { isObject, type JsonObject, objectOf, tryJson } from '../../../util/json.ts';

/** Every server with the streamable transport and a handshake can answer this revision, or offer its own. */
const REVISION = '2025-06-18';
const MOST_CHARACTERS = 1_000_000;

export type Headers = Record<string, string>;

export interface Address {
  url: string;
  /** Those that its clients are configured with. */
  headers: Headers;
  timeoutMs: number;
  /** Ends all the requests that are still open. */
  signal: AbortSignal;
}

export interface Reply {
  status: number;
  headers: IncomingMessage['headers'];
  /** The JSON-RPC answer in its body or its stream. */
  answer?: JsonObject;
}

export const INITIALIZE = {
  id: 0,
  method: 'initialize',
  params: { protocolVersion: REVISION, capabilities: {}, clientInfo: { name: 'plugin-gate', version: VERSION } },
};

export const isServed = (reply: Reply | undefined): boolean => isObject(reply?.answer?.result);

/** Undefined where no reply came. With no message, it is the DELETE that ends a session. */
export function send(address: Address, headers: Headers, message?: JsonObject): Promise<Reply | undefined> {
  const options = {
    method: message ? 'POST' : 'DELETE',
    headers: { 'content-type': 'application/json', accept: 'application/json, text/event-stream', ...headers },
    signal: AbortSignal.any([address.signal, AbortSignal.timeout(address.timeoutMs)]),
    agent: false,
  };
  return new Promise((resolve) => {
    const request = httpRequest(address.url, options, (response) => resolve(readReply(response)));
    request.on('error', () => resolve(undefined));
    request.end(message && JSON.stringify({ jsonrpc: '2.0', ...message }));
  });
}

async function readReply(response: IncomingMessage): Promise<Reply | undefined> {
  const reply: Reply = { status: response.statusCode ?? 0, headers: response.headers };
  let body = '';
  try {
    // A stream may stay open after its answer.
    for await (const chunk of response.setEncoding('utf8')) {
      body += chunk;
      reply.answer = findAnswer(body);
      if (reply.answer || body.length > MOST_CHARACTERS) break;
    }
    return reply;
  } catch {
    return undefined;
  }
}

function findAnswer(body: string): JsonObject | undefined {
  const events = Array.from(body.matchAll(/^data:(.*)/gm), ([, data = '']) => data);
  const messages = [body, ...events].map(tryJson).filter(isObject);
  return messages.find((message) => 'result' in message || 'error' in message);
}

/** Makes the handshake, and gives the headers of that client's later requests. Undefined where it is refused. */
export async function openSession(address: Address): Promise<Headers | undefined> {
  const reply = await send(address, address.headers, INITIALIZE);
  if (!reply || !isServed(reply)) return undefined;
  const id = reply.headers['mcp-session-id'];
  const agreed = /^[\d-]{10}$/.exec(String(objectOf(reply.answer?.result).protocolVersion))?.[0];
  const headers = {
    ...address.headers,
    'mcp-protocol-version': agreed ?? REVISION,
    ...(typeof id === 'string' && { 'mcp-session-id': id }),
  };
  await send(address, headers, { method: 'notifications/initialized' });
  return headers;
}

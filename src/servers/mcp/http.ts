// Import this on demand: the SDK is slow to load, and most servers use stdio.

import { setTimeout as delay } from 'node:timers/promises';
import {
  type JSONRPCMessage,
  SdkHttpError,
  SSEClientTransport,
  SseError,
  StreamableHTTPClientTransport,
} from '@modelcontextprotocol/client';
import { Fault } from '../../core/fault.ts';
import type { RemoteLaunch } from '../../plugin/server.ts';
import { codeOf, messageOf } from '../../util/errors.ts';
import { isObject, type JsonObject, tryJson } from '../../util/json.ts';
import { excerpt } from '../../util/text.ts';
import { type Channel, MAX_MESSAGE_BYTES, METHOD_NOT_FOUND, oversized, type Receiver, SessionEnded } from './rpc.ts';

/** After these, the specification has a client try the HTTP+SSE transport of 2024 at the same address. */
const MAY_BE_SSE = [400, 404, 405];
const GREETINGS: unknown[] = ['initialize', 'server/discover'];

export function openHttp({ url, headers, transport: kind }: RemoteLaunch, receiver: Receiver, send = fetch): Channel {
  if (!URL.canParse(url))
    throw new Fault('server.start', `has an address that is not a URL: ${excerpt(url)}`, 'correct its url');
  const options = { requestInit: { headers }, fetch: limitedFetch(receiver, send) };
  const answered = new Set<unknown>();
  const streamable = new StreamableHTTPClientTransport(new URL(url), options);
  streamable.onmessage = (message) => {
    if (!('method' in message)) answered.add(message.id);
    receiver.receive(message);
  };
  const sse = new SSEClientTransport(new URL(url), options);
  sse.onmessage = (message) => receiver.receive(message);
  let usesSse = false;
  // Each message waits for the notification before it: `initialized` must arrive before the first request.
  let ready: Promise<unknown> = kind === 'sse' ? startSse() : streamable.start();

  async function startSse(): Promise<void> {
    await sse.start();
    usesSse = true;
    // Every answer comes on the one stream.
    sse.onerror = (error) => error instanceof SseError && receiver.fail(closedEarly());
  }

  async function fallsBackToSse(message: JsonObject, error: unknown): Promise<boolean> {
    if (message.method !== 'initialize' || !(error instanceof SdkHttpError) || usesSse) return false;
    // A stateless server refuses the handshake with 400 and its reason.
    if (!MAY_BE_SSE.includes(error.status) || (error.status === 400 && errorIn(error))) return false;
    await startSse().catch(() => sse.close());
    return usesSse;
  }

  async function deliver(message: JsonObject, extra: Record<string, string> | undefined): Promise<void> {
    const onRequestStreamEnd = () => {
      if (!answered.delete(message.id)) receiver.fail(closedEarly());
    };
    try {
      await ready;
      if (usesSse) await sse.send(message as JSONRPCMessage);
      else await streamable.send(message as JSONRPCMessage, { headers: extra, onRequestStreamEnd });
    } catch (error) {
      if (await fallsBackToSse(message, error)) return deliver(message, extra);
      const hasSession = streamable.sessionId !== undefined;
      const refusal = refusalOf(message, error);
      if (hasSession && error instanceof SdkHttpError && error.status === 404 && refusal?.code !== METHOD_NOT_FOUND)
        receiver.fail(sessionEnded(url, error));
      else if (refusal) receiver.receive({ jsonrpc: '2.0', id: message.id, error: refusal });
      else receiver.fail(unreachable(url, error));
    }
  }

  return {
    send(message, extra) {
      const sent = deliver(message, extra);
      if (message.id === undefined) ready = sent;
    },
    agreed: (protocol) => (usesSse ? sse : streamable).setProtocolVersion(protocol),
    evidence: () => undefined,
    async close() {
      await Promise.race([streamable.terminateSession().catch(() => {}), delay(1000, undefined, { ref: false })]);
      await Promise.all([streamable.close(), sse.close()]);
    },
  };
}

const isAuth = ({ status }: SdkHttpError): boolean => status === 401 || status === 403;

/** The JSON-RPC error in the body of a failed request, with the id that it answers. */
function errorIn({ data }: SdkHttpError): { id: unknown; error: JsonObject } | undefined {
  const body = tryJson(String(data.text));
  return isObject(body) && isObject(body.error) ? { id: body.id, error: body.error } : undefined;
}

/** The server's own orderly refusal of this request. A 5xx, or a gateway's error, means that it broke. */
function refusalOf(request: JsonObject, error: unknown): JsonObject | undefined {
  if (!(error instanceof SdkHttpError) || isAuth(error) || error.status >= 500) return undefined;
  const answer = errorIn(error);
  // A greeting may be refused before it is read, and so with no id.
  return answer?.id === request.id || GREETINGS.includes(request.method) ? answer?.error : undefined;
}

function closedEarly(): Fault {
  const fix = 'keep it running: catch the error and answer with isError: true';
  return new Fault('server.crash', 'closed the connection', fix);
}

function sessionEnded(url: string, error: SdkHttpError): Fault {
  const { rule, message, detail } = unreachable(url, error);
  const fix = 'keep a session for as long as its client uses it, in every process behind the address';
  return new SessionEnded(rule, `${message} for a session that it had just opened`, fix, detail);
}

function fixFor(error: SdkHttpError): string {
  if (isAuth(error)) return 'give its credentials in headers, from a variable that env names';
  if (error.status >= 500) return "see the server's log; a function that fails should answer with isError: true";
  return "check that url is the server's MCP endpoint";
}

/** Gives up on an answer as soon as it passes the size limit. */
function limitedFetch(receiver: Receiver, send: typeof fetch): typeof fetch {
  return async (input, init) => {
    const response = await send(input, init);
    if (!response.body || [204, 205, 304].includes(response.status)) return response;
    const isStream = response.headers.get('content-type')?.includes('text/event-stream');
    let size = 0;
    let last = '';
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller) {
        // In a stream, each event counts by itself. An empty line ends it.
        const text = isStream ? last + Buffer.from(chunk).toString('latin1') : '';
        size = /\n\r?\n|\r\r/.test(text) ? chunk.length : size + chunk.length;
        last = text.slice(-2);
        if (size <= MAX_MESSAGE_BYTES) return controller.enqueue(chunk);
        receiver.fail(oversized());
        controller.error(oversized());
      },
    });
    return new Response(response.body.pipeThrough(counter), response);
  };
}

function unreachable(url: string, error: unknown): Fault {
  const { origin } = new URL(url);
  if (error instanceof SdkHttpError) {
    const body = String(error.data.text ?? '').trim();
    return new Fault(
      'server.protocol',
      `answered HTTP ${error.status} at ${origin}`,
      fixFor(error),
      body ? `its answer:\n${excerpt(body, 500)}` : undefined,
    );
  }
  const cause = error instanceof TypeError ? error.cause : undefined;
  if (cause)
    return new Fault(
      'server.crash',
      `could not be reached at ${origin} (${codeOf(cause) ?? messageOf(cause)})`,
      'start the server, or correct its url',
    );
  return new Fault(
    'server.protocol',
    `does not answer as an MCP server at ${origin}: ${excerpt(messageOf(error), 200)}`,
    "check that url is the server's MCP endpoint",
  );
}

// Import this on demand: the SDK is slow to load, and most servers use stdio.

import { setTimeout as delay } from 'node:timers/promises';
import {
  type JSONRPCMessage,
  SdkHttpError,
  SSEClientTransport,
  StreamableHTTPClientTransport,
} from '@modelcontextprotocol/client';
import { Fault } from '../../core/fault.ts';
import type { RemoteLaunch } from '../../plugin/server.ts';
import { codeOf, messageOf } from '../../util/errors.ts';
import { isObject, type JsonObject, tryJson } from '../../util/json.ts';
import { excerpt } from '../../util/text.ts';
import { type Channel, MAX_MESSAGE_BYTES, oversized, type Receiver } from './rpc.ts';

export function openHttp({ url, headers, transport: kind }: RemoteLaunch, receiver: Receiver): Channel {
  if (!URL.canParse(url))
    throw new Fault('server.start', `has an address that is not a URL: ${excerpt(url)}`, 'correct its url');
  const options = { requestInit: { headers }, fetch: limitedFetch(receiver) };
  const transport =
    kind === 'sse'
      ? new SSEClientTransport(new URL(url), options)
      : new StreamableHTTPClientTransport(new URL(url), options);
  const answered = new Set<unknown>();
  transport.onmessage = (message) => {
    if (!('method' in message)) answered.add(message.id);
    receiver.receive(message);
  };
  // Each message waits for the notification before it: `initialized` must arrive before the first request.
  let ready: Promise<unknown> = transport.start();

  async function deliver(message: JsonObject, extra: Record<string, string> | undefined): Promise<void> {
    const onRequestStreamEnd = () => {
      if (answered.delete(message.id)) return;
      receiver.fail(
        new Fault(
          'server.crash',
          'closed the connection',
          'keep it running: catch the error and answer with isError: true',
        ),
      );
    };
    try {
      await ready;
      if (transport instanceof SSEClientTransport) await transport.send(message as JSONRPCMessage);
      else await transport.send(message as JSONRPCMessage, { headers: extra, onRequestStreamEnd });
    } catch (error) {
      const refusal = error instanceof SdkHttpError ? tryJson(String(error.data.text)) : undefined;
      const isAuth = error instanceof SdkHttpError && [401, 403].includes(error.status);
      if (isObject(refusal) && isObject(refusal.error) && !isAuth) receiver.receive({ ...refusal, id: message.id });
      else receiver.fail(unreachable(url, error, isAuth));
    }
  }

  return {
    send(message, extra) {
      const sent = deliver(message, extra);
      if (message.id === undefined) ready = sent;
    },
    agreed: (protocol) => transport.setProtocolVersion(protocol),
    evidence: () => undefined,
    async close() {
      const goodbye =
        transport instanceof SSEClientTransport ? undefined : transport.terminateSession().catch(() => {});
      await Promise.race([goodbye, delay(1000, undefined, { ref: false })]);
      await transport.close();
    },
  };
}

/** Gives up on an answer as soon as it passes the size limit. */
function limitedFetch(receiver: Receiver): typeof fetch {
  return async (input, init) => {
    const response = await fetch(input, init);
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

function unreachable(url: string, error: unknown, isAuth: boolean): Fault {
  const { origin } = new URL(url);
  if (error instanceof SdkHttpError) {
    const body = String(error.data.text ?? '').trim();
    const fix = isAuth
      ? 'give its credentials in headers, from a variable that env names'
      : "check that url is the server's MCP endpoint";
    return new Fault(
      'server.protocol',
      `answered HTTP ${error.status} at ${origin}`,
      fix,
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

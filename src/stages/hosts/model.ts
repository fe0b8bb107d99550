// A model on loopback that a host can talk to with no key. It makes at most one call, and then says that it is done.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text as textOf } from 'node:stream/consumers';
import type { JsonObject } from '../../util/json.ts';

export interface Call {
  name: string;
  /** Text for a tool that takes no JSON. */
  input: JsonObject | string;
  namespace?: string;
}

/** The events of one streamed answer, in a vendor's format. */
export type Speaker = (call: Call | undefined) => JsonObject[];

export class ScriptedModel {
  /** The bodies of the requests that offered tools. The host's side requests have none. */
  requests: string[] = [];
  #call: Call | undefined;
  readonly #server;

  constructor(speak: Speaker) {
    this.#server = createServer(async (request, response) => {
      const body = await textOf(request).catch(() => '');
      if (request.method !== 'POST') return void response.writeHead(404).end();
      const hasTools = /"tools":\s*\[\s*\{/.test(body);
      if (hasTools) this.requests.push(body);
      const events = speak(hasTools && this.requests.length === 1 ? this.#call : undefined);
      const lines = events.map(
        (event) => `${event.type ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`,
      );
      response.writeHead(200, { 'content-type': 'text/event-stream' }).end(lines.join(''));
    });
  }

  get port(): number {
    return (this.#server.address() as AddressInfo).port;
  }

  async start(): Promise<void> {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
  }

  /** For the next session. */
  script(call?: Call): void {
    this.requests = [];
    this.#call = call;
  }

  stop(): void {
    this.#server.close().closeAllConnections();
  }
}

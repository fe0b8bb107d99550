// The stand-in API as one contained process meets it, with all that the process has asked of it.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { setTimeout as delay } from 'node:timers/promises';
import type { TLSSocket } from 'node:tls';
import { orUndefined } from '../../util/errors.ts';
import { excerpt } from '../../util/text.ts';
import type { ApiBehaviour, SeenRequest } from '../exchange.ts';
import { bytesOf, readBody } from '../services/http/body.ts';
import type { Response } from '../services/http/exchange.ts';
import type { Upstream } from '../services/http/upstream.ts';
import type { Authority } from './certificates.ts';
import type { Inventor } from './inventor.ts';
import { Listener } from './listener.ts';

/** Code that pages or polls until an answer tells it to stop would go on for ever. */
const MOST_PER_CALL = 100;
/** Over three minutes, at the speed that the preload gives time limits meanwhile. */
const STALL_MS = 250;

const answerWith = (status: number, body: unknown): Response => ({
  status,
  headers: { 'content-type': 'application/json' },
  text: JSON.stringify(body),
});
const FAILURE = { error: 'invented error', message: 'invented message' };
const GATEWAY_PAGE = '<html><head><title>Bad Gateway</title></head><body><h1>invented error</h1></body></html>';
const TROUBLES: Partial<Record<ApiBehaviour, Response>> = {
  empty: answerWith(200, {}),
  401: answerWith(401, FAILURE),
  404: answerWith(404, FAILURE),
  429: answerWith(429, FAILURE),
  500: answerWith(500, FAILURE),
  html: { status: 502, headers: { 'content-type': 'text/html' }, text: GATEWAY_PAGE },
  // For the requests after the one that stalls. Few clients try again after this status.
  stall: answerWith(404, FAILURE),
};
const NO_CONTENT: Response = { status: 204, headers: {}, text: '' };

/** How the stand-in makes a process's time limits run out sooner. */
export interface Rush {
  set(isOn: boolean): void;
  /** Whether the code that makes the requests has the preload, which does that. */
  isHeeded(): boolean;
}

export class Visit {
  readonly relay: Listener;
  readonly requests: SeenRequest[] = [];
  /** It has got an invented answer that it reads, and may keep something of that. */
  hasInventedData = false;
  readonly #inventor: Inventor;
  readonly #upstreams: readonly Upstream[];
  readonly #rush: Rush;
  #behaviour: ApiBehaviour;
  /** The requests of the latest call, by their paths. */
  readonly #counts = new Map<string, number>();

  constructor(
    inventor: Inventor,
    upstreams: readonly Upstream[],
    authority: Authority,
    atStart: ApiBehaviour,
    rush: Rush,
  ) {
    this.#rush = rush;
    this.#inventor = inventor;
    this.#upstreams = upstreams;
    this.#behaviour = atStart;
    const ports = [80, 443, ...upstreams.map(({ port }) => port)];
    this.relay = new Listener(ports, authority, (incoming, outgoing) => {
      this.#serve(incoming, outgoing).catch(() => this.relay.drop(incoming.socket));
    });
  }

  /** For the call that is about to go out. */
  behave(behaviour: ApiBehaviour): void {
    if ([behaviour, this.#behaviour].includes('stall')) this.#rush.set(behaviour === 'stall');
    this.#behaviour = behaviour;
    this.#counts.clear();
  }

  async #serve(incoming: IncomingMessage, outgoing: ServerResponse): Promise<void> {
    const { method = 'GET', headers, socket } = incoming;
    const asked = readAddress(incoming);
    const upstream = this.#upstreams.find(({ toReal, origin }) => toReal(asked.origin) === origin);
    const url = new URL(upstream?.toReal(asked.href) ?? asked);
    const behaviour = this.#behaviour;
    const invents = behaviour !== 'recorded';
    const seen: SeenRequest = { method, url: excerpt(url.href, 2000), headers: invents ? headers : undefined };
    const isOfCall = !this.#inventor.isBackground(seen);
    if (behaviour === 'down' || !(invents || upstream)) return this.relay.drop(socket);
    const stalls = behaviour === 'stall' && isOfCall && this.#counts.size === 0 && this.#rush.isHeeded();
    if (isOfCall) this.#counts.set(url.pathname, (this.#counts.get(url.pathname) ?? 0) + 1);
    const times = this.#counts.get(url.pathname) ?? 0;
    if (invents && isOfCall && times > MOST_PER_CALL) return void socket.destroy();

    const invent = (): Response => {
      const { response, isRead } = this.#inventor.answer(method, url, headers.accept);
      seen.isInvented = true;
      this.hasInventedData ||= isRead;
      return behaviour === '204' && method === 'DELETE' && !isRead ? NO_CONTENT : response;
    };
    if (isOfCall) this.requests.push(seen);
    if (stalls) return this.#stall(incoming);
    const trouble = TROUBLES[behaviour];
    if (upstream && !trouble) return upstream.serve(incoming, outgoing, invents ? invent : undefined);
    const body = await readBody(incoming, 'the request');
    if (body.length > 0) seen.body = excerpt(body.toString(), 30_000);
    seen.isInvented = true;
    const response = trouble ?? invent();
    const bytes = response.status === 204 ? undefined : bytesOf(response);
    outgoing.writeHead(response.status, { ...response.headers, 'content-length': bytes?.length ?? 0 });
    outgoing.end(bytes);
  }

  async #stall(incoming: IncomingMessage): Promise<void> {
    incoming.resume();
    // In several waits, so that a machine that pauses both processes still leaves the server time to give up.
    for (let waited = 0; waited < STALL_MS; waited += STALL_MS / 5)
      await delay(STALL_MS / 5, undefined, { ref: false });
    if (!incoming.socket.destroyed) this.relay.drop(incoming.socket);
  }
}

/** A request that is meant for a proxy holds the whole address. */
function readAddress({ url = '/', headers, socket }: IncomingMessage): URL {
  const scheme = (socket as TLSSocket).encrypted ? 'https' : 'http';
  return orUndefined(() => new URL(url)) ?? new URL(`${scheme}://${headers.host}${url}`);
}

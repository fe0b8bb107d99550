// The stand-in API as one contained process meets it, with all that the process has asked of it.
import type { IncomingMessage, ServerResponse } from 'node:http';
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

const answerWith = (status: number, body: unknown): Response => ({
  status,
  headers: { 'content-type': 'application/json' },
  text: JSON.stringify(body),
});
const FAILURE = { error: 'invented error', message: 'invented message' };
const TROUBLES: Partial<Record<ApiBehaviour, Response>> = {
  empty: answerWith(200, {}),
  404: answerWith(404, FAILURE),
  500: answerWith(500, FAILURE),
};

export class Visit {
  readonly relay: Listener;
  readonly requests: SeenRequest[] = [];
  /** It has got an invented answer that it reads, and may keep something of that. */
  hasInventedData = false;
  readonly #inventor: Inventor;
  readonly #upstreams: readonly Upstream[];
  #behaviour: ApiBehaviour;
  /** The requests of the latest call, by their paths. */
  readonly #counts = new Map<string, number>();

  constructor(inventor: Inventor, upstreams: readonly Upstream[], authority: Authority, atStart: ApiBehaviour) {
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
    const times = (this.#counts.get(url.pathname) ?? 0) + 1;
    this.#counts.set(url.pathname, times);
    if (invents && isOfCall && times > MOST_PER_CALL) return void socket.destroy();

    const invent = (): Response => {
      const { response, isRead } = this.#inventor.answer(method, url, headers.accept);
      seen.isInvented = true;
      this.hasInventedData ||= isRead;
      return response;
    };
    if (isOfCall) this.requests.push(seen);
    const trouble = TROUBLES[behaviour];
    if (upstream && !trouble) return upstream.serve(incoming, outgoing, invents ? invent : undefined);
    const body = await readBody(incoming, 'the request');
    if (body.length > 0) seen.body = excerpt(body.toString(), 20_000);
    seen.isInvented = true;
    const response = trouble ?? invent();
    const bytes = response.status === 204 ? undefined : bytesOf(response);
    outgoing.writeHead(response.status, { ...response.headers, 'content-length': bytes?.length ?? 0 });
    outgoing.end(bytes);
  }
}

/** A request that is meant for a proxy holds the whole address. */
function readAddress({ url = '/', headers, socket }: IncomingMessage): URL {
  const scheme = (socket as TLSSocket).encrypted ? 'https' : 'http';
  return orUndefined(() => new URL(url)) ?? new URL(`${scheme}://${headers.host}${url}`);
}

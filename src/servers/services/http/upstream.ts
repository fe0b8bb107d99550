// A local address for an HTTP API. Only a `Recording` can let a request through to the real one.
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Fault } from '../../../core/fault.ts';
import type { ServiceAddress, UpstreamSpec } from '../../../plugin/service.ts';
import { messageOf } from '../../../util/errors.ts';
import { mapStrings } from '../../../util/json.ts';
import { excerpt } from '../../../util/text.ts';
import { HOST } from '../command.ts';
import { bodyOf, bytesOf, decompress, mapBody, mapBytes, readBody } from './body.ts';
import { Credentials, holdsPlaceholder } from './credentials.ts';
import { lineOf, type Request, type Response } from './exchange.ts';
import { RecordingFolder } from './folder.ts';
import type { Outgoing } from './forward.ts';
import { originSwapper } from './origins.ts';
import type { Recording, Recordings, Sent } from './recording.ts';

/** Clients try a 5xx again, and take a 404 for an answer about their data. */
const NO_ANSWER = 400;
const BOUNDARY = 'plugin-gate-boundary';

export class Upstream {
  readonly spec: UpstreamSpec;
  /** The real one's. */
  readonly origin: string;
  readonly port: number;
  readonly address: ServiceAddress;
  readonly folder: RecordingFolder;
  /** A link in an answer has to lead the server back here, and no local address may get out. */
  readonly toLocal: (text: string) => string;
  readonly toReal: (text: string) => string;
  /** Of the case or the start that is under way. Any other request is made up, or nobody's. */
  recording: Recording | undefined;
  /** How many requests have come, and how many of them got no answer of the API's. */
  asked = 0;
  unanswered = 0;
  readonly #server: Server;
  readonly #timeout: number;
  readonly #credentials: Credentials;
  readonly #underWay = new Set<Promise<void>>();

  /** `timeout` is for the real one's answers, in milliseconds. */
  static async listen(spec: UpstreamSpec, recordings: Recordings, timeout: number): Promise<Upstream> {
    // A connection that we close while idle could be the very one that a server is about to use.
    const server = createServer({ keepAliveTimeout: 0, maxHeaderSize: 256 * 1024 }).listen(0, HOST);
    await once(server, 'listening');
    return new Upstream(spec, recordings, timeout, server);
  }

  private constructor(spec: UpstreamSpec, recordings: Recordings, timeout: number, server: Server) {
    const { origin, pathname } = new URL(spec.url);
    this.spec = spec;
    this.port = (server.address() as AddressInfo).port;
    const local = `http://${HOST}:${this.port}`;
    const path = pathname === '/' && !spec.url.endsWith('/') ? '' : pathname;
    this.address = { url: local + path, host: HOST, port: String(this.port) };
    this.toLocal = originSwapper(origin, local);
    this.toReal = originSwapper(local, origin);
    this.origin = origin;
    this.#timeout = timeout;
    this.#credentials = new Credentials(spec);
    this.folder = new RecordingFolder(spec.id, recordings, this.#credentials);
    this.#server = server.on('request', (incoming, outgoing) => this.serve(incoming, outgoing));
  }

  /** `invent` is for a made-up request that has no recorded answer. */
  serve(incoming: IncomingMessage, outgoing: ServerResponse, invent?: () => Response): void {
    const work = this.#serve(incoming, outgoing, invent).finally(() => this.#underWay.delete(work));
    this.#underWay.add(work);
  }

  /** Ends the use of `recording`, and waits for what the real one has yet to answer. */
  async release(): Promise<void> {
    const wasForwarding = this.recording?.forwards;
    this.recording = undefined;
    if (wasForwarding) await Promise.all(this.#underWay);
  }

  async stop(): Promise<void> {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  async #serve(incoming: IncomingMessage, outgoing: ServerResponse, invent?: () => Response): Promise<void> {
    const { recording } = this;
    this.asked++;
    try {
      const sent = await this.#read(incoming);
      this.#send(await this.#answer(sent, recording, invent), incoming, outgoing);
    } catch (error) {
      // Otherwise the server has hung up.
      if (error instanceof Fault && recording) recording.fault ??= error;
      this.unanswered++;
      const json = { message: `plugin-gate: ${messageOf(error)}` };
      if (!outgoing.headersSent) this.#send({ status: NO_ANSWER, json }, incoming, outgoing);
      incoming.resume();
    }
  }

  async #read(incoming: IncomingMessage): Promise<Outgoing> {
    const { method = 'GET', url = '/' } = incoming;
    // A whole address here asks us to be a proxy for another host.
    if (!url.startsWith('/')) {
      const message = `service ${this.spec.id} was used as a proxy, for ${excerpt(url.split('?', 1)[0] ?? '', 200)}`;
      throw new Fault('http.upstream', message, "give its url to the server as the API's own address");
    }
    const what = `the body of ${excerpt(lineOf({ method, url: url.split('?', 1)[0] ?? '' }), 200)}`;
    const { 'content-encoding': encoding, ...headers } = incoming.headers;
    const bytes = decompress(await readBody(incoming.iterator({ destroyOnReturn: false }), what), encoding, what);
    return { method, ...mapStrings({ url, headers }, this.toReal), bytes: mapBytes(bytes, this.toReal) };
  }

  async #answer(sent: Outgoing, recording: Recording | undefined, invent?: () => Response): Promise<Response> {
    const request = requestOf(sent);
    if (!recording) return this.#makeUp(request, invent);
    const headers = Object.keys(sent.headers);
    if (recording.makesUp)
      return recording.answer(request, headers, async (seen) => this.#makeUp(request, invent, seen));
    this.#credentials.learnFrom(sent.headers);
    return recording.answer(request, headers, () => this.#forward(sent));
  }

  #makeUp(request: Request, invent?: () => Response, seen?: Sent): Response {
    const recorded = this.folder.answerMadeUp(this.#credentials.hideInRequest(request, false));
    const response = recorded ?? invent?.();
    if (seen) seen.isInvented = !recorded;
    if (!response) throw new Error('this request has no recorded answer');
    // One that is kept is easier to read as data.
    const { status, headers, text } = response;
    return seen && !recorded && text ? { status, headers, ...bodyOf(Buffer.from(text), true) } : response;
  }

  async #forward(sent: Outgoing): Promise<Response> {
    const texts = [sent.url, sent.bytes.toString('latin1'), ...Object.values(sent.headers).map(String)];
    if (texts.some(holdsPlaceholder)) {
      const message = `a request to service ${this.spec.id} holds a placeholder for a key, so it was not sent`;
      const fix = "set the server's key and list it under env; if the key comes from a replayed answer, use --record";
      throw new Fault('http.upstream', message, fix);
    }
    return (await import('./forward.ts')).forward(this.origin, sent, this.#timeout);
  }

  #send({ status, headers = {}, ...body }: Response, { method }: IncomingMessage, outgoing: ServerResponse): void {
    if (body.json !== undefined) outgoing.setHeader('content-type', 'application/json');
    for (const [name, value] of Object.entries(mapStrings(headers, this.toLocal)))
      outgoing.setHeader(name, name === 'set-cookie' ? [value].flat().map(forThisHost) : value);
    // A file that was written by hand may have these, from a real answer that was pasted into it.
    for (const name of ['content-encoding', 'transfer-encoding', ...(method === 'HEAD' ? [] : ['content-length'])])
      if (outgoing.hasHeader(name)) outgoing.removeHeader(name);
    outgoing.statusCode = status;
    outgoing.end(bytesOf(body.base64 === undefined ? mapBody(body, this.toLocal) : body));
  }
}

/** A form's boundary is another in every request. */
function requestOf({ method, url, headers, bytes }: Outgoing): Request {
  const boundary = /boundary="?([^";]{1,200})/.exec(headers['content-type'] ?? '')?.[1];
  const steady = boundary ? mapBytes(bytes, (text) => text.replaceAll(`--${boundary}`, `--${BOUNDARY}`)) : bytes;
  return { method, url, ...bodyOf(steady, true) };
}

/** A client would not send a cookie for another domain, or for HTTPS only, back here. */
const forThisHost = (cookie: string): string => cookie.replace(/; ?(secure|domain=[^;]{0,300})(?=;|$)/gi, '');

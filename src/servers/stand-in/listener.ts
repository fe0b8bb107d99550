// Serves DNS, TLS and HTTP on the sockets of one sandbox. What an HTTP request gets is up to `onRequest`.
import { type RemoteInfo, Socket as UdpSocket } from 'node:dgram';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { Server, Socket } from 'node:net';
import { TLSSocket } from 'node:tls';
import { decode, encode, RECURSION_AVAILABLE } from 'dns-packet';
import type { Relay } from '../../system/sandbox/relay.ts';
import { orUndefined } from '../../util/errors.ts';
import type { Authority } from './certificates.ts';

const LOOPBACK = '127.0.0.1';
/** The first byte of every TLS handshake. */
const TLS_HANDSHAKE = 0x16;
const MOST_CONNECTIONS = 256;
/** A client that says nothing for so long is waiting for a greeting, as a database's does. */
const LONGEST_SILENCE_MS = 2000;

type OnRequest = (incoming: IncomingMessage, outgoing: ServerResponse) => void;

export class Listener implements Relay {
  readonly ports: number[];
  accepted = 0;
  dropped = 0;
  readonly #authority: Authority;
  // A connection that we close while idle could be the very one that a server is about to use.
  /** The longest made-up text takes 400 kB in an address, and a request that is refused here would go unseen. */
  readonly #http = createServer({ keepAliveTimeout: 0, maxHeaderSize: 1024 * 1024 });
  readonly #closers = new Set<() => void>();
  #isClosed = false;

  constructor(ports: number[], authority: Authority, onRequest: OnRequest) {
    this.ports = ports;
    this.#authority = authority;
    this.#http.on('request', onRequest);
    this.#http.on('upgrade', ({ socket }) => this.drop(socket));
    // A client may reset a connection that it has finished with, which is no failure.
    this.#http.on('clientError', ({ code }: NodeJS.ErrnoException, socket) =>
      code === 'ECONNRESET' ? socket.destroy() : this.drop(socket),
    );
  }

  take(socket: Server | UdpSocket): void {
    socket.unref();
    socket.on('error', () => {});
    if (socket instanceof UdpSocket) socket.on('message', (query, from) => answerLookUp(socket, query, from));
    else {
      socket.maxConnections = MOST_CONNECTIONS;
      socket.on('connection', (connection) => this.#accept(connection));
    }
    this.#closers.add(() => socket.close());
    if (this.#isClosed) this.close();
  }

  /** Ends a connection with no answer, which counts as one that failed. */
  drop(connection: { destroy(): void }): void {
    this.dropped++;
    connection.destroy();
  }

  close(): void {
    this.#isClosed = true;
    for (const close of this.#closers) close();
    this.#closers.clear();
  }

  /** Any port may get TLS, since Node.js and Python are led here from all others. */
  #accept(connection: Socket): void {
    this.accepted++;
    const close = () => void connection.destroy();
    this.#closers.add(close);
    connection.setNoDelay();
    connection.on('error', close);
    connection.on('close', () => this.#closers.delete(close));
    // Timers run before input is read, so a busy gate looks once more.
    const dropIfSilent = () => connection.bytesRead === 0 && !connection.destroyed && this.drop(connection);
    setTimeout(() => setImmediate(dropIfSilent), LONGEST_SILENCE_MS).unref();
    connection.once('readable', async () => {
      const first: Buffer | null = connection.read();
      if (!first) return close();
      connection.unshift(first);
      this.#http.emit('connection', first[0] === TLS_HANDSHAKE ? await this.#secure(connection) : connection);
    });
  }

  async #secure(connection: Socket): Promise<TLSSocket> {
    const { certify } = this.#authority;
    return new TLSSocket(connection, {
      isServer: true,
      ALPNProtocols: ['http/1.1'],
      // A client that connects to an address names no host.
      secureContext: await certify(LOOPBACK),
      SNICallback: (host, done) => certify(host).then((context) => done(null, context), done),
    });
  }
}

/** Every name leads to the sandbox's own loopback. */
function answerLookUp(socket: UdpSocket, query: Buffer, from: RemoteInfo): void {
  const reply = orUndefined(() => {
    const { id, questions = [] } = decode(query);
    const names = questions.filter(({ type }) => type === 'A').map(({ name }) => name);
    const answers = names.map((name) => ({ type: 'A', name, ttl: 3600, data: LOOPBACK }) as const);
    return encode({ type: 'response', id, flags: RECURSION_AVAILABLE, questions, answers });
  });
  if (reply) socket.send(reply, from.port, from.address, () => {});
}

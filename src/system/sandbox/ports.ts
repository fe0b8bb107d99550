// Contained code has a network of its own. This lets it reach chosen ports of the machine's loopback, and serve one.
import { connect, createServer, type Server, type Socket } from 'node:net';
import { join } from 'node:path';

const HOST = '127.0.0.1';

/**
 * Runs inside: listens on each port, passes it to the socket of that name, and only then starts the command.
 * `isDirect` keeps the stand-in API from answering for a port that is not open yet.
 * Once the served port listens, on either loopback address, it keeps one spare connection to the socket `served`, where a first byte announces a client.
 */
const RELAY = `
const net = require('node:net');
const [dir, ports, served, command, ...args] = process.argv.slice(1);
const outward = (name) => net.connect({ path: dir + '/' + name, allowHalfOpen: true });
let host = '${HOST}';
const inward = () => net.connect({ port: Number(served), host, allowHalfOpen: true, isDirect: true });
const link = (near, far) => near.on('error', () => far.destroy()).pipe(far).on('error', () => near.destroy()).pipe(near);
const listen = (port) => new Promise((listening) => {
  net.createServer({ allowHalfOpen: true }, (near) => link(near, outward(port))).listen(Number(port), '${HOST}', listening);
});
const offer = () => {
  const spare = outward('served').on('error', () => {}).once('readable', () => {
    if (spare.read(1) === null) return;
    offer();
    link(spare, inward());
  });
};
const awaitServed = () => {
  host = host === '::1' ? '${HOST}' : '::1';
  const trial = inward().on('error', () => setTimeout(awaitServed, 8)).on('connect', () => { trial.destroy(); offer(); });
};
Promise.all(ports.split(',').filter(Boolean).map(listen)).then(() => {
  process.on('SIGTERM', () => {});
  require('node:child_process').spawn(command, args, { stdio: 'inherit' })
    .on('error', (error) => { console.error(error.message); process.exit(127); })
    .on('exit', (code, signal) => process.exit(code ?? 128 + require('node:os').constants.signals[signal]));
  if (served) awaitServed();
});`;

export interface Bridge {
  /** The words to put before the contained command. */
  launcher: string[];
  close(): void;
}

/** `dir` gets a socket for each port, and must be shown in the sandbox. */
export function bridgePorts(ports: number[], served: number | undefined, dir: string): Bridge {
  const servers = ports.map((port) =>
    listener((near) => link(near, connect({ port, host: HOST, allowHalfOpen: true }))).listen(join(dir, String(port))),
  );
  if (served !== undefined) servers.push(...serve(served, join(dir, 'served')));
  return {
    launcher: servers.length > 0 ? [process.execPath, '-e', RELAY, '--', dir, ports.join(), String(served ?? '')] : [],
    close() {
      for (const server of servers) server.close();
    },
  };
}

/** Passes a port of 127.0.0.1 on to a program that listens on that port of ::1, as one may that asks for localhost. */
export const forwardToIpv6 = (port: number): Server =>
  listener((near) => link(near, connect({ port, host: '::1', allowHalfOpen: true }))).listen(port, HOST);

/** Where it cannot listen, whoever connects finds the port closed, and says so. */
const listener = (onSocket: (socket: Socket) => void): Server =>
  createServer({ allowHalfOpen: true }, onSocket)
    .on('error', () => {})
    .unref();

function link(near: Socket, far: Socket): void {
  near.on('error', () => far.destroy()).pipe(far);
  far.on('error', () => near.destroy()).pipe(near);
}

/** The inside connects to us. Were it the other way round, a link in place of its socket could lead us to any other. */
function serve(port: number, path: string): Server[] {
  const clients: Socket[] = [];
  const spares: Socket[] = [];
  const joining = (queue: Socket[]) => (socket: Socket) => {
    queue.push(socket.on('error', () => {}).unref());
    if (clients.length === 0 || spares.length === 0) return;
    const spare = spares.shift() as Socket;
    spare.write('!');
    link(clients.shift() as Socket, spare);
  };
  const front = listener(joining(clients));
  const back = listener(joining(spares))
    .once('connection', () => back.listening && front.listen(port, HOST))
    .listen(path);
  return [front, back];
}

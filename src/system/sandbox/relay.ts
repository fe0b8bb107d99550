// Lets the gate answer what contained code sends to the network, without giving that code a way out.
//
// An outer sandbox makes the network, in which only it may use low ports. A short program there opens the sockets and
// hands them to the gate. The contained code then starts in that network, with no privilege and no channel to the gate.
import type { Socket } from 'node:dgram';
import type { Server } from 'node:net';

export interface Relay {
  /** The TCP ports to listen on, on the sandbox's own loopback. Port 53 takes its look-ups. */
  ports: number[];
  /** How many connections it has accepted, and how many of those it has ended with no answer. */
  readonly accepted: number;
  readonly dropped: number;
  /** Gets each socket, which lasts until it is closed. */
  take(socket: Server | Socket): void;
  /** Its sandbox has ended. */
  close(): void;
}

/** With none of these, resolvers ask 127.0.0.1 for every name. */
export const NAME_SETTINGS = ['/etc/resolv.conf', '/etc/nsswitch.conf', '/etc/hosts'];

const OPEN_SOCKETS = `
const { once } = require('node:events');
const listen = (port) => require('node:net').createServer().listen(Number(port), '127.0.0.1');
const sockets = [require('node:dgram').createSocket('udp4').bind(53, '127.0.0.1'), ...process.argv.slice(1).map(listen)];
const handOver = (socket) => new Promise((sent) => process.send('socket', socket, sent));
Promise.all(sockets.map((socket) => once(socket, 'listening')))
  .then(() => Promise.all(sockets.map(handOver)))
  .then(() => process.exit());`;

/** The plugin's variables, such as NODE_OPTIONS, must not reach a program that is not contained. Descriptor 5 is the channel. */
const OPEN_THEN_RUN = `
/usr/bin/env -i NODE_CHANNEL_FD=5 "$1" -e "$2" -- $3 </dev/null >&2 || exit 1
shift 3
unset NODE_CHANNEL_FD NODE_CHANNEL_SERIALIZATION_MODE
exec "$@" 5>&-`;

/** The words to put before the inner sandbox. */
export function makeRelayLauncher({ ports }: Relay): string[] {
  return ['/bin/sh', '-c', OPEN_THEN_RUN, 'sh', process.execPath, OPEN_SOCKETS, ports.join(' ')];
}

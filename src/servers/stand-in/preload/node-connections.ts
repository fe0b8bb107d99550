// The stand-in listens on ports 80 and 443 of the loopback. This leads there what is meant for any other address or port.

import dns, { type LookupAddress } from 'node:dns';
import { existsSync, readFileSync } from 'node:fs';
import { isIP, Socket, type TcpSocketConnectOpts } from 'node:net';
import { hostname } from 'node:os';
import tls from 'node:tls';

/** Databases, mail and the like, whose clients should find nobody there. gate_connections.py has the same list. */
const NOT_HTTP = [
  21, 22, 25, 110, 143, 389, 465, 587, 993, 1433, 1521, 1883, 3306, 5432, 5672, 6379, 7687, 9092, 27017,
];

const LOCAL = /^(127\.|::1?$|0\.0\.0\.0$|localhost$)/;
/** Some servers refuse a host that is not public. The sandbox has no route to this address, or to any other. */
const PUBLIC = '93.184.215.14';

/** Whether a process of the sandbox listens on that port. */
function isOpen(port: number): boolean {
  const line = new RegExp(`:${port.toString(16).toUpperCase().padStart(4, '0')} \\S+ 0A `);
  return ['tcp', 'tcp6'].some(
    (table) => existsSync(`/proc/net/${table}`) && line.test(readFileSync(`/proc/net/${table}`, 'latin1')),
  );
}

function redirect(options: TcpSocketConnectOpts & { isDirect?: boolean }): TcpSocketConnectOpts {
  const port = Number(options.port);
  const { host = 'localhost' } = options;
  if (!port || options.isDirect || NOT_HTTP.includes(port)) return options;
  return LOCAL.test(host) && isOpen(port) ? options : { ...options, host: '127.0.0.1', port: 443 };
}

export function redirectConnections(): void {
  const { connect } = Socket.prototype;
  Socket.prototype.connect = function (this: Socket, ...args: unknown[]) {
    // `net.connect` passes its arguments on as one list.
    const given = Array.isArray(args[0]) ? args[0] : args;
    if (typeof given[0] === 'object' && given[0] !== null) given[0] = redirect(given[0]);
    return Reflect.apply(connect, this, args);
  };
  showPublicAddresses();
  // A client of an address names no host, so the stand-in cannot know which certificate to show.
  const { checkServerIdentity } = tls;
  tls.checkServerIdentity = (host, certificate) => (isIP(host) ? undefined : checkServerIdentity(host, certificate));
}

function showPublicAddresses(): void {
  const isMadeUp = (host: string) => Boolean(host) && !LOCAL.test(host) && !isIP(host) && host !== hostname();
  const found: LookupAddress = { address: PUBLIC, family: 4 };
  dns.lookup = new Proxy(dns.lookup, {
    apply(lookUp, self, args) {
      if (!isMadeUp(args[0])) return Reflect.apply(lookUp, self, args);
      process.nextTick(args.at(-1), null, ...(args[1]?.all ? [[found]] : [found.address, found.family]));
    },
  });
  dns.promises.lookup = new Proxy(dns.promises.lookup, {
    apply: async (lookUp, self, args) => {
      if (!isMadeUp(args[0])) return Reflect.apply(lookUp, self, args);
      return args[1]?.all ? [found] : found;
    },
  });
}

// A server that speaks HTTP and that the gate starts itself, in the sandbox. Import this on demand.
import { setTimeout as delay } from 'node:timers/promises';
import type { Fault } from '../../core/fault.ts';
import type { RemoteLaunch } from '../../plugin/server.ts';
import type { Environment } from '../../system/environment.ts';
import { programsFor } from '../../system/sandbox/programs.ts';
import type { SubprocessOptions } from '../../system/subprocess.ts';
import { codeOf } from '../../util/errors.ts';
import { freePort, HOST } from '../services/command.ts';
import { expand, expandAll } from '../variables.ts';
import { openHttp } from './http.ts';
import type { Channel, Receiver } from './rpc.ts';
import { failWhenEnded, type ServerProcess } from './stdio.ts';

/** Where such a server answers. */
export interface Endpoint extends Pick<RemoteLaunch, 'transport' | 'headers'> {
  path: string;
  /** Of this machine's loopback, for a caller that sends requests of its own. Unless given, any free one. */
  port?: number;
}

const RETRY_MS = 15;
/** From a lost connection to the end of the sandbox, on a busy machine. */
const ENDING_MS = 2000;

/** Those of the Node.js debugger and of OpenTelemetry's metrics, which may open before the server's own. */
const SIDE_PORTS = [9229, 9464];

/** Runs inside, and starts the command. If that listens on another port than it was told to, passes the one on to the other. */
const FIND_PORT = String.raw`
const fs = require('node:fs');
const net = require('node:net');
const [told, command, ...args] = process.argv.slice(1);
const readTable = (name) => (fs.existsSync(name) ? fs.readFileSync(name, 'latin1') : '');
const listPorts = () => Array.from(
  (readTable('/proc/net/tcp') + readTable('/proc/net/tcp6')).matchAll(/(\w+):(\w{4}) \w+:0000 0A /g),
  ([, address, port]) => ({ port: parseInt(port, 16), host: /^0{24}01000000$/.test(address) ? '::1' : '${HOST}' }),
);
const before = [...listPorts().map(({ port }) => port), ${SIDE_PORTS.join()}];
const timer = setInterval(() => {
  const opened = listPorts().filter(({ port }) => !before.includes(port));
  if (opened.length === 0) return;
  clearInterval(timer);
  if (opened.some(({ port }) => port === Number(told))) return;
  net.createServer({ allowHalfOpen: true }, (near) => {
    const far = net.connect({ ...opened[0], allowHalfOpen: true, isDirect: true });
    near.on('error', () => far.destroy()).pipe(far).on('error', () => near.destroy()).pipe(near);
  }).on('error', () => {}).listen(Number(told), '${HOST}');
}, 25);
process.on('SIGTERM', () => {});
require('node:child_process').spawn(command, args, { stdio: 'inherit' })
  .on('error', (error) => { console.error(error.message); process.exit(127); })
  .on('exit', (code, signal) => process.exit(code ?? 128 + require('node:os').constants.signals[signal]));`;

/** The port of one start. */
export interface ServedPort {
  /** Tells the server where to listen. */
  env: Environment;
  serve(options: SubprocessOptions): SubprocessOptions;
  open(process: ServerProcess, receiver: Receiver): Channel;
  /** A second client of the running server. */
  join(receiver: Receiver): Channel;
}

/** `variables` are for the endpoint's path and headers. */
export function locateEndpoint(
  { transport, path, headers }: Endpoint,
  port: number,
  variables: Environment,
): RemoteLaunch {
  const url = `http://${HOST}:${port}${expand(path, variables)}`;
  return { kind: 'remote', transport, url, headers: expandAll(headers, variables) };
}

export async function reservePort(endpoint: Endpoint, variables: Environment): Promise<ServedPort> {
  const port = endpoint.port ?? (await freePort());
  const remote = locateEndpoint(endpoint, port, variables);
  return {
    env: { PORT: String(port) },
    serve: (options) => serveAt(port, options),
    open: (process, receiver) => openOwnHttp(process, remote, receiver),
    join: (receiver) => openHttp(remote, receiver),
  };
}

/** The same start, with the server at a free port of this machine's loopback. Its own port stays inside the sandbox. */
function serveAt(port: number, options: SubprocessOptions): SubprocessOptions {
  const { command, args, cwd = '/', env, contained } = options;
  if (!contained) throw new Error(`${command} speaks HTTP, and was to be started outside the sandbox`);
  // The sandbox shows only the first program's runtime. It decides on the system's settings itself.
  const runtime = programsFor(command, cwd, env.PATH).filter((path) => !path.startsWith('/etc/'));
  const readOnly = [...(contained.readOnly ?? []), ...runtime];
  return {
    ...options,
    command: process.execPath,
    args: ['-e', FIND_PORT, '--', String(port), command, ...args],
    contained: { ...contained, network: false, serves: port, readOnly },
    stdoutIsData: false,
  };
}

function openOwnHttp(process: ServerProcess, remote: RemoteLaunch, receiver: Receiver): Channel {
  const { subprocess } = process;
  const { origin, pathname } = new URL(remote.url);
  let isStarting = true;
  const fetchOnceListening: typeof fetch = async (input, init) => {
    for (;;) {
      try {
        const response = await fetch(input, init);
        isStarting = false;
        return response;
      } catch (error) {
        if (!isStarting || !(error instanceof TypeError) || codeOf(error.cause) !== 'ECONNREFUSED') throw error;
        await delay(RETRY_MS);
      }
    }
  };
  const fail = async (fault: Fault) => {
    // A lost connection may be the first sign that its process has ended, which then is the better fault.
    if (fault.rule === 'server.crash')
      await Promise.race([subprocess.ended.then(() => ended), delay(ENDING_MS, undefined, { ref: false })]);
    // The port differs in every run.
    receiver.fail(fault.with({ message: fault.message.replace(origin, pathname) }));
  };
  const ended = failWhenEnded(process, receiver);
  const channel = openHttp(remote, { receive: (message) => receiver.receive(message), fail }, fetchOnceListening);
  return {
    ...channel,
    evidence: () => subprocess.log.show('the end of its output'),
    async close() {
      isStarting = false;
      // It has no input whose end would stop it, and all that it holds is thrown away.
      subprocess.kill();
      await Promise.all([channel.close('abrupt'), subprocess.stop()]);
    },
  };
}

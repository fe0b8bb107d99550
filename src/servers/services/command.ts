// A program that listens on a port beside the servers: a database, a mock, or the drill's fake.

import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Server } from 'node:net';
import { isAbsolute } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { Fault } from '../../core/fault.ts';
import type { RuleId } from '../../core/rules.ts';
import type { Plugin } from '../../plugin/plugin.ts';
import type { CommandLaunch } from '../../plugin/server.ts';
import type { ServiceAddress } from '../../plugin/service.ts';
import { type ScratchDir, scratchDir } from '../../system/cleanup.ts';
import { type Environment, findOnPath } from '../../system/environment.ts';
import { forwardToIpv6 } from '../../system/sandbox/ports.ts';
import type { Shield } from '../../system/sandbox/shield.ts';
import { type Ending, Subprocess } from '../../system/subprocess.ts';
import type { Site } from '../../toolchain/copy/site.ts';
import type { Runnable } from '../../toolchain/language.ts';
import { prepare } from '../../toolchain/prepare.ts';
import type { Toolchain } from '../../toolchain/toolchain.ts';
import { formatDuration } from '../../util/duration.ts';
import { contain, variablesWithin, type Walls } from '../containment.ts';
import { resolveLaunch } from '../variables.ts';

export const HOST = '127.0.0.1';
const SHORTEST_START_LIMIT = 10_000;

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, HOST);
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

async function isListening(port: number, host = HOST): Promise<boolean> {
  const socket = connect(port, host);
  const connected = await once(socket, 'connect').then(Boolean, () => false);
  socket.destroy();
  return connected;
}

const causeOf = ({ exitCode, signal }: Ending): string => signal ?? `exit code ${exitCode}`;

interface Prepared {
  launch: Runnable;
  /** The one of the site where it runs. */
  plugin: Plugin;
  variables: Environment;
  shield?: Shield;
}

/** One service through its restarts. It keeps its port, and gets an empty home each time. */
export class CommandService {
  readonly port: number;
  readonly address: ServiceAddress;
  /** As a message names it. */
  readonly #title: string;
  /** For a start that fails. */
  readonly #rule: RuleId;
  readonly #toolchain: Toolchain;
  #prepared: Prepared | undefined;
  #home: ScratchDir | undefined;
  #subprocess: Subprocess | undefined;
  /** For one that listens only on ::1, although its address says 127.0.0.1. */
  #forwarder: Server | undefined;

  constructor(title: string, rule: RuleId, port: number, toolchain: Toolchain) {
    this.#title = title;
    this.#rule = rule;
    this.#toolchain = toolchain;
    this.port = port;
    this.address = { url: `http://${HOST}:${port}`, host: HOST, port: String(port) };
  }

  /** Installs and builds what it runs. */
  async prepare(launch: CommandLaunch, { plugin, movedLaunch, protect }: Site, variables: Environment): Promise<void> {
    const runnable = await prepare(movedLaunch(launch), plugin, this.#toolchain);
    this.#prepared = { launch: runnable, plugin, variables, shield: await protect() };
  }

  /** Returns when it listens. Throws a fault where it does not get that far. */
  async start(walls?: Walls): Promise<void> {
    if (!this.#prepared) throw new Error(`${this.#title} was started before it was prepared`);
    const { plugin, shield } = this.#prepared;
    const variables = variablesWithin(walls, this.#prepared.variables);
    const within = walls && (await contain(this.#prepared.launch, plugin, this.#toolchain, walls));
    this.#home = scratchDir();
    const launch = within?.launch ?? this.#prepared.launch;
    const resolved = resolveLaunch(launch, this.#home.path, { ...variables, PORT: String(this.port) });
    const { command } = resolved;
    const ports = walls?.ports?.filter((port) => port !== this.port);
    this.#subprocess = new Subprocess({
      ...resolved,
      contained: within && { ...within.contained, ports, serves: this.port },
      shield,
      // With the mark for daemons, a missing program would no longer be told from one that fails.
      mayStartDaemons: !within && (isAbsolute(command) || findOnPath(command) !== undefined),
    });
    await this.#untilListening(this.#subprocess, command, plugin.settings.callTimeout);
  }

  /** How it ended, if it no longer listens. One that is ending may still listen for a moment, which `patienceMs` waits out. */
  async ending(patienceMs: number): Promise<string | undefined> {
    if (patienceMs > 0) await Promise.race([this.#subprocess?.ended, delay(patienceMs)]);
    if (await isListening(this.port, this.#forwarder ? '::1' : HOST)) return undefined;
    await this.#subprocess?.waitBriefly();
    const ending = await Promise.race([this.#subprocess?.ended, delay(0)]);
    return ending ? `ended (${causeOf(ending)})` : 'stopped listening';
  }

  /** Returns when its port is free again. It is asked first, so that a command such as `docker run` can tidy up. */
  async stop(): Promise<void> {
    this.#forwarder?.close();
    this.#forwarder = undefined;
    await this.#subprocess?.stop();
    this.#home?.remove();
  }

  /** `what` reads on from its title. */
  fault(what: string, fix: string, rule = this.#rule): Fault {
    const output = this.#subprocess?.log.show('the end of its output');
    return new Fault(rule, `${this.#title} ${what}`, fix, this.#toolchain.copies.toUser(output));
  }

  async #untilListening(subprocess: Subprocess, command: string, callTimeout: number): Promise<void> {
    let ending: Ending | undefined;
    void subprocess.closed.then((how) => {
      ending = how;
    });
    const limit = Math.max(callTimeout, SHORTEST_START_LIMIT);
    const deadline = Date.now() + limit;
    const fix = `make it listen on ${HOST}, at the port in $PORT`;
    while (!(await isListening(this.port))) {
      if (!this.#forwarder && (await isListening(this.port, '::1')) && !(await isListening(this.port)))
        this.#forwarder = forwardToIpv6(this.port);
      if (ending?.startError) {
        const what = `could not start: ${command} cannot be run (${ending.startError})`;
        throw this.fault(what, 'install that program before the gate runs, or correct command');
      }
      if (ending)
        throw this.fault(
          `ended (${causeOf(ending)}) before it listened`,
          ending.exitCode === 0 ? `keep it in the foreground, and ${fix}` : fix,
        );
      if (Date.now() > deadline) throw this.fault(`did not listen within ${formatDuration(limit)}`, fix);
      await delay(15);
    }
  }
}

// Gives each eval, and the made-up calls, services that hold nothing from before.
import type { Fault } from '../../core/fault.ts';
import { servicesNamedIn } from '../../plugin/service.ts';
import type { Sandbox } from '../../system/sandbox/sandbox.ts';
import type { Walls } from '../containment.ts';
import type { PooledServer } from '../pooled-server.ts';
import { textsOf } from '../variables.ts';
import type { Services } from './services.ts';

export class Restarts {
  readonly #services: Services;
  readonly #servers: readonly PooledServer[];
  readonly #usualWalls: Walls | undefined;
  /** Whether the services may hold something that a call left there. */
  #isUsed = false;

  /** `usualWalls` contain the services for all but the made-up calls. */
  constructor(services: Services, servers: readonly PooledServer[], usualWalls: Walls | undefined) {
    this.#services = services;
    this.#servers = servers;
    this.#usualWalls = usualWalls;
  }

  noteUse(): void {
    this.#isUsed = true;
  }

  /** The next call finds the services as they were at the start. */
  async renew(): Promise<void> {
    if (this.#isUsed) await this.#restart(this.#usualWalls);
    this.#isUsed = false;
  }

  /** Starts the servers that use a service and are not running, so that what they ask as they start is no case's. */
  async startUsers(): Promise<void> {
    const users = this.#servers.filter(
      ({ spec, listing, plan }) => listing && (plan?.standIn || servicesNamedIn(textsOf(spec.launch)).length > 0),
    );
    // A start that fails is reported by the call that needs it.
    await this.#services.upstreams.whileStarting(() =>
      Promise.allSettled(users.map(({ instance }) => instance?.start())),
    );
  }

  /** For made-up calls, which could make a service do anything: they get new ones, contained too. */
  async wallsForMadeUp(sandbox: Sandbox): Promise<Walls | Fault> {
    const walls = this.#services.withPorts({ sandbox, isMadeUp: true });
    const fault = await this.#restart(walls);
    this.noteUse();
    if (fault) await this.renew();
    return fault ?? { ...walls, isSteady: true };
  }

  /** Each starts again when it is next called. */
  async stopServers(): Promise<void> {
    await Promise.all(this.#servers.map(({ instance }) => instance?.stop()));
  }

  async #restart(walls: Walls | undefined): Promise<Fault | undefined> {
    const { commands } = this.#services;
    if (commands.started.length === 0) return undefined;
    // A server may have set up its database as it started.
    await this.stopServers();
    return commands.restart(this.#services.withPorts(walls));
  }
}

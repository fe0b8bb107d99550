// The `command` services of one plugin, through their restarts.

import { asFault, type Fault } from '../../core/fault.ts';
import type { Problem } from '../../core/problem.ts';
import type { Plugin } from '../../plugin/plugin.ts';
import type { CommandServiceSpec } from '../../plugin/service.ts';
import type { Environment } from '../../system/environment.ts';
import { startOrWaitForTurn } from '../../system/turns.ts';
import type { Site } from '../../toolchain/copy/site.ts';
import type { Toolchain } from '../../toolchain/toolchain.ts';
import type { Walls } from '../containment.ts';
import { CommandService, freePort } from './command.ts';
import { launchOf } from './launch.ts';

interface Command {
  spec: CommandServiceSpec;
  service: CommandService;
  /** Whether its first start worked. One that did not is never tried again. */
  hasStarted?: boolean;
  /** Why it is not running now. */
  down?: Fault;
}

export class Commands {
  readonly all: Command[] = [];
  readonly #toolchain: Toolchain;
  readonly #report: (problem: Problem) => void;

  constructor(toolchain: Toolchain, report: (problem: Problem) => void) {
    this.#toolchain = toolchain;
    this.#report = report;
  }

  get started(): Command[] {
    return this.all.filter(({ hasStarted }) => hasStarted);
  }

  async add(spec: CommandServiceSpec): Promise<void> {
    const service = new CommandService(`service ${spec.id}`, 'service.start', await freePort(), this.#toolchain);
    this.all.push({ spec, service });
  }

  /** Installs and builds what those of a plugin run. `withAddresses` expands the references to other services. */
  async prepare(site: Site, variables: Environment, withAddresses: <T>(value: T) => T): Promise<void> {
    for (const command of this.#of(site.plugin)) {
      const { spec, service } = command;
      try {
        await service.prepare(withAddresses(launchOf(spec)), site, variables);
      } catch (error) {
        const fault = asFault(error);
        command.down = fault.with({ message: `service ${spec.id} ${fault.message}` });
      }
    }
  }

  /** In the order in which they are written, since one may need another. */
  async start(plugin: Plugin, walls: Walls | undefined): Promise<void> {
    for (const command of this.#of(plugin)) {
      this.#toolchain.progress.working(`${plugin.name}: starting service ${command.spec.id}`);
      command.down ??= await tryToStart(command, walls);
      command.hasStarted = !command.down;
      if (command.down) this.#report(command.down.at(command.spec.node.place));
    }
  }

  /** Gives the fault of the first that does not start, and reports none. */
  async restart(walls: Walls | undefined): Promise<Fault | undefined> {
    await this.stop();
    for (const command of this.started) command.down = await tryToStart(command, walls);
    return this.started.find(({ down }) => down)?.down;
  }

  /** Reports each that has started and is not running now, and gives the fault of the first. */
  async check(patienceMs = 0): Promise<Fault | undefined> {
    for (const command of this.started) {
      const { spec, service } = command;
      const ending = command.down ? undefined : await service.ending(patienceMs);
      const fix = 'see its output for the cause; it has to run in the foreground until the gate ends it';
      if (ending) command.down = service.fault(`${ending} while the servers needed it`, fix, 'service.ended');
      if (command.down) this.#report(command.down.at(spec.node.place));
    }
    return this.started.find(({ down }) => down)?.down;
  }

  async stop(): Promise<void> {
    await Promise.all(this.all.map(({ service }) => service.stop()));
  }

  #of({ services }: Plugin): Command[] {
    return this.all.filter(({ spec }) => services.includes(spec));
  }
}

const tryToStart = ({ service }: Command, walls: Walls | undefined): Promise<Fault | undefined> =>
  startOrWaitForTurn(
    () => service.start(walls),
    () => service.stop(),
  ).then(() => undefined, asFault);

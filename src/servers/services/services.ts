// All the services of one plugin and of the plugins that it uses, and the addresses that they have in this run.
import { Fault } from '../../core/fault.ts';
import type { Problem } from '../../core/problem.ts';
import type { Plugin } from '../../plugin/plugin.ts';
import type { ServerSpec } from '../../plugin/server.ts';
import { type ServiceAddress, servicesNamedIn, withAddresses } from '../../plugin/service.ts';
import type { Toolchain } from '../../toolchain/toolchain.ts';
import { mapStrings } from '../../util/json.ts';
import type { Walls } from '../containment.ts';
import { textsOf } from '../variables.ts';
import { HOST } from './command.ts';
import { Commands } from './commands.ts';
import type { Recordings } from './http/recording.ts';
import { Upstreams } from './upstreams.ts';

export class Services {
  readonly commands: Commands;
  readonly upstreams: Upstreams;
  readonly #report: (problem: Problem) => void;
  readonly #otherPorts: number[];

  /** `otherPorts` are what contained servers may reach beside the services. */
  constructor(toolchain: Toolchain, report: (problem: Problem) => void, otherPorts: number[] = []) {
    this.commands = new Commands(toolchain, report);
    this.upstreams = new Upstreams(report);
    this.#report = report;
    this.#otherPorts = otherPorts;
  }

  get ports(): number[] {
    return [...this.commands.all.map(({ service }) => service), ...this.upstreams.all].map(({ port }) => port);
  }

  /** The same walls, opened to all that the servers need beside them. */
  withPorts(walls: Walls): Walls;
  withPorts(walls: Walls | undefined): Walls | undefined;
  withPorts(walls: Walls | undefined): Walls | undefined {
    return walls && { ...walls, ports: [...this.#otherPorts, ...this.ports] };
  }

  /** The address that each command has in this run, by the name that stands for it in what is stored. */
  get namedAddresses(): Record<string, string> {
    const named = this.commands.all.map(({ spec, service }) => [`service ${spec.id}`, `${HOST}:${service.port}`]);
    return Object.fromEntries(named);
  }

  /** Gives each of a plugin's services its port. */
  async add({ services, settings }: Plugin, recordings: Recordings): Promise<void> {
    for (const spec of services) {
      if (this.#addressOf(spec.id)) {
        const message = `a plugin that is used here already has a service named ${spec.id}`;
        this.#report({ rule: 'name.duplicate', at: spec.node.place, message, fix: 'rename one of the two' });
      } else if (spec.kind === 'command') await this.commands.add(spec);
      else await this.upstreams.add(spec, recordings, settings.callTimeout);
    }
  }

  /** Why a server cannot have a service that it refers to. The cause has a finding of its own. */
  obstacleFor({ launch, chosen }: ServerSpec): Fault | undefined {
    const isDown = (id: string) => this.commands.all.some(({ spec, down }) => spec.id === id && down);
    const down = servicesNamedIn(textsOf(launch)).find(isDown);
    // In a host's own file, such a reference is a variable like any other.
    const [unknown] = chosen ? servicesNamedIn(textsOf(this.withAddresses(launch))) : [];
    if (!down && !unknown) return undefined;
    const why = down ? `service ${down} is not running` : `it has no address for service ${unknown}`;
    return new Fault(
      'service.start',
      `was not started: ${why}`,
      'fix that service first: another finding says what is wrong',
    );
  }

  readonly withAddresses = <T>(value: T): T =>
    mapStrings(value, (text) => withAddresses(text, (id) => this.#addressOf(id)));

  /** The same in every run, whatever the ports are. */
  portable(text: string): string {
    const named = Object.entries(this.namedAddresses);
    return named.reduce((rest, [name, address]) => rest.replaceAll(address, `<${name}>`), this.upstreams.toReal(text));
  }

  async stop(): Promise<void> {
    await Promise.all([this.commands.stop(), this.upstreams.stop()]);
  }

  #addressOf(id: string): ServiceAddress | undefined {
    const command = this.commands.all.find(({ spec }) => spec.id === id);
    return (command?.service ?? this.upstreams.all.find(({ spec }) => spec.id === id))?.address;
  }
}

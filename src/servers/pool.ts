import { Fault } from '../core/fault.ts';
import type { Problem } from '../core/problem.ts';
import { type CallOptions, functionsOf, type PluginFunction } from '../core/tool.ts';
import type { Plugin } from '../plugin/plugin.ts';
import type { Environment } from '../system/environment.ts';
import type { Toolchain } from '../toolchain/toolchain.ts';
import { bringUp, type PoolOptions } from './bring-up.ts';
import type { Exchange, Request } from './exchange.ts';
import { BadAnswer } from './mcp/refusal.ts';
import type { PooledServer } from './pooled-server.ts';
import { Restarts } from './services/restarts.ts';
import { Services } from './services/services.ts';

/** All the servers of one plugin, behind their SERVER.FUNCTION names, with the services that they need. */
export class ServerPool {
  readonly servers: PooledServer[] = [];
  readonly functions = new Map<string, PluginFunction>();
  readonly services: Services;
  readonly restarts: Restarts;
  readonly #problems = new Map<string, { problem: Problem; serverId?: string }>();
  readonly #toolchain: Toolchain;
  readonly #options: PoolOptions;
  readonly #readyListeners: ((server: PooledServer) => void)[] = [];
  readonly #stops: (() => Promise<unknown>)[] = [];

  constructor(toolchain: Toolchain, options: PoolOptions = {}) {
    this.#options = options;
    this.#toolchain = toolchain;
    this.services = new Services(toolchain, this.#report, options.ports);
    this.restarts = new Restarts(this.services, this.servers, options.walls);
  }

  /** What broke so far, each thing once. */
  get problems(): Problem[] {
    return Array.from(this.#problems.values(), ({ problem }) => problem);
  }

  server(id: string): PooledServer | undefined {
    return this.servers.find(({ spec }) => spec.id === id);
  }

  /** Tells `listener` of each local server as soon as it is installed and built, or at once if it already is. */
  whenReady(listener: (server: PooledServer) => void): void {
    this.#readyListeners.push(listener);
    for (const server of this.servers) if (server.planWithin) listener(server);
  }

  /** For a process that is to end with the servers. */
  stopAlso(stop: () => Promise<unknown>): void {
    this.#stops.push(stop);
  }

  /** Takes note of a plugin's servers, and runs nothing of it. */
  withhold({ servers }: Plugin, why: string): void {
    const fix = 'run the gate on pull_request, where its code gets no secrets';
    for (const spec of servers) {
      const down = new Fault('server.skipped', `was not started: ${why}`, fix);
      this.servers.push({ spec, down });
      this.#report(down.at(spec.at, `server ${spec.id} ${down.message}`), spec.id);
    }
  }

  /** Installs, builds, starts and lists a plugin's servers. One that fails does not stop the others. `needed` names the only ones to start. */
  async add(plugin: Plugin, overrides: Environment = {}, needed?: readonly string[]): Promise<void> {
    const added: PooledServer[] = plugin.servers.filter(({ id }) => !this.server(id)).map((spec) => ({ spec }));
    for (const { id, at } of plugin.servers.filter((spec) => this.server(spec.id))) {
      const message = `a plugin that is used here already has a server named ${id}`;
      this.#report({ rule: 'name.duplicate', at, message, fix: 'rename one of the two' });
    }
    this.servers.push(...added);
    for (const server of added)
      if (needed && !needed.includes(server.spec.id))
        server.down = new Fault(
          'server.skipped',
          'was not started: no case that was asked for needs it',
          'run all evals',
        );
    const starting = added.filter(({ down }) => !down);
    if (needed && starting.length === 0) return;
    await bringUp(starting, overrides, {
      ...this.#options,
      plugin,
      toolchain: this.#toolchain,
      services: this.services,
      report: this.#report,
      onReady: (server) => {
        for (const listener of this.#readyListeners) listener(server);
      },
    });
    for (const each of functionsOf(added.flatMap(({ listing }) => listing ?? []))) this.functions.set(each.name, each);
  }

  /** For a call that the user asked for, so a server that breaks on it is a finding. `fault` is worded for the case. */
  async call(
    id: string,
    request: Request,
    options?: Partial<CallOptions>,
  ): Promise<{ exchange: Exchange; fault?: Fault }> {
    const { spec, instance } = this.server(id) ?? {};
    const { name } = request.definition;
    if (!spec || !instance) throw new Error(`${name} belongs to no running server`);
    this.restarts.noteUse();
    const exchange = await instance.send(request, options);
    const { reply } = exchange;
    if (!(reply instanceof Fault)) return { exchange };

    const what = request.kind === 'tool' ? `a call of ${name}` : `a request for ${request.kind} ${name}`;
    const message = `server ${id} ${reply.message}, in ${what}`;
    const isOfFunction = reply instanceof BadAnswer || ['server.crash', 'server.timeout'].includes(reply.rule);
    this.#report({ ...reply.at(spec.at, message), subject: isOfFunction ? `${id}.${name}` : undefined }, id);
    return { exchange, fault: new Fault(reply.rule, message, reply.fix, reply.detail) };
  }

  /** Those of `problems` that say that this server did not start, for a caller that has a better one. */
  startProblemsOf(id: string): Problem[] {
    return [...this.#problems.values()]
      .filter(({ problem, serverId }) => serverId === id && problem.rule === 'server.start')
      .map(({ problem }) => problem);
  }

  /** The next call finds the servers and their services as they were at the start. */
  async renew(): Promise<void> {
    await Promise.all(this.servers.map(({ instance }) => instance?.renew()));
    await this.restarts.renew();
  }

  async crash(): Promise<void> {
    await Promise.all(this.servers.map(({ instance }) => instance?.crash()));
  }

  async stop(): Promise<void> {
    await Promise.all([this.restarts.stopServers(), ...this.#stops.map((stop) => stop())]);
    await this.services.stop();
  }

  readonly #report = (problem: Problem, serverId?: string): void => {
    const key = `${problem.rule} ${problem.message}`;
    if (!this.#problems.has(key)) this.#problems.set(key, { problem, serverId });
  };
}

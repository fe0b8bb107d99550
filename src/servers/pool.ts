import { asFault, Fault } from '../core/fault.ts';
import type { Problem } from '../core/problem.ts';
import {
  type CallOptions,
  functionsOf,
  type OfferRequest,
  type PluginFunction,
  type ToolResult,
} from '../core/tool.ts';
import type { Plugin } from '../plugin/plugin.ts';
import type { ServerSpec } from '../plugin/server.ts';
import type { Environment } from '../system/environment.ts';
import { type Site, whereWritable } from '../toolchain/copy/site.ts';
import { runBuild } from '../toolchain/prepare.ts';
import type { Toolchain } from '../toolchain/toolchain.ts';
import { type JsonObject, mapStrings } from '../util/json.ts';
import { listSome } from '../util/text.ts';
import { contain, variablesWithin, type Walls } from './containment.ts';
import type { StartPlan } from './host.ts';
import { ListFailed } from './mcp/offers.ts';
import { planStart } from './plan.ts';
import type { PooledServer, SeenCall } from './pooled-server.ts';
import type { Recordings } from './services/http/recording.ts';
import { Restarts } from './services/restarts.ts';
import { Services } from './services/services.ts';
import { startServer } from './start.ts';
import { Translator } from './translator.ts';
import { readVariables, type Variables } from './variables.ts';
import type { Down } from './why-down.ts';

export interface PoolOptions {
  kotobaVersion?: string;
  /** Contains every local server. */
  walls?: Walls;
  /** Gives the sandbox for a start with placeholders, if there is one. */
  wallsForGuesses?(): Promise<Walls | undefined>;
  /** What contained servers may reach beside the services: the drill's fake. */
  ports?: number[];
  /** Unless given, each plugin's own are replayed. */
  recordings?: Recordings;
  /** All of its calls are made up, so nothing in it gets the user's keys, and no request reaches an upstream. */
  isMadeUp?: boolean;
}

/** All the servers of one plugin, behind their SERVER.FUNCTION names, with the services that they need. */
export class ServerPool {
  readonly servers: PooledServer[] = [];
  readonly functions = new Map<string, PluginFunction>();
  readonly services: Services;
  readonly restarts: Restarts;
  readonly translator: Translator;
  readonly #problems = new Map<string, { problem: Problem; serverId?: string }>();
  readonly #toolchain: Toolchain;
  readonly #options: PoolOptions;
  readonly #watchers: ((call: SeenCall) => void)[] = [];
  readonly #readyListeners: ((server: PooledServer) => void)[] = [];
  readonly #stops: (() => Promise<void>)[] = [];

  constructor(toolchain: Toolchain, options: PoolOptions = {}) {
    this.#options = options;
    this.#toolchain = toolchain;
    this.services = new Services(toolchain, (problem) => this.#report(problem), options.ports);
    this.restarts = new Restarts(this.services, this.servers, options.walls);
    this.translator = new Translator(toolchain.copies, this.services);
  }

  /** What broke so far, each thing once. */
  get problems(): Problem[] {
    return Array.from(this.#problems.values(), ({ problem }) => problem);
  }

  server(id: string): PooledServer | undefined {
    return this.servers.find(({ spec }) => spec.id === id);
  }

  /** From now on, `watcher` is told of every call. */
  watch(watcher: (call: SeenCall) => void): void {
    this.#watchers.push(watcher);
  }

  /** Tells the watchers of a call, which another pool may have made. */
  tell(call: SeenCall): void {
    for (const watcher of this.#watchers) watcher(call);
  }

  /** Tells `listener` of each local server as soon as it is installed and built, or at once if it already is. */
  whenReady(listener: (server: PooledServer) => void): void {
    this.#readyListeners.push(listener);
    for (const server of this.servers) if (server.planWithin) listener(server);
  }

  /** For a process that is to end with the servers. */
  stopAlso(stop: () => Promise<void>): void {
    this.#stops.push(stop);
  }

  /** Takes note of a plugin's servers, and runs nothing of it. */
  withhold({ servers }: Plugin, why: string): void {
    for (const spec of servers) {
      const down = new Fault(
        'server.skipped',
        `was not started: ${why}`,
        'run the gate on pull_request, where its code gets no secrets',
      );
      this.servers.push({ spec, down });
      this.#report(down.at(spec.at, `server ${spec.id} ${down.message}`), spec.id);
    }
  }

  /** Installs, builds, starts and lists a plugin's servers. One that fails does not stop the others. */
  async add(plugin: Plugin, overrides: Environment = {}): Promise<void> {
    const variables = readVariables(plugin.settings.env, overrides);
    variables.given = variablesWithin(this.#options, variables.given);
    if (variables.refused.length > 0) this.#report(refusal(variables.refused).at(plugin.at));
    const added: PooledServer[] = plugin.servers.filter(({ id }) => !this.server(id)).map((spec) => ({ spec }));
    for (const { id, at } of plugin.servers.filter((spec) => this.server(spec.id))) {
      this.#report({
        rule: 'name.duplicate',
        at,
        message: `a plugin that is used here already has a server named ${id}`,
        fix: 'rename one of the two',
      });
    }
    this.servers.push(...added);
    const replaying: Recordings = { dir: plugin.dir, mode: 'replay', command: 'plugin-gate test --record-stale' };
    await this.services.add(plugin, this.#options.recordings ?? replaying);
    if (this.#options.isMadeUp) this.services.upstreams.noteMadeUpStart();
    let plans: Map<PooledServer, StartPlan | Fault>;
    let site: Site;
    try {
      [site, plans] = await whereWritable(
        plugin,
        this.#toolchain,
        async (place) => [place, await this.#prepare(added, place, variables)] as const,
      );
    } catch (error) {
      const fault = asFault(error);
      this.#report(fault.at(plugin.settings.places.build ?? plugin.at));
      for (const server of added) server.down = new Fault(fault.rule, `was not started: ${fault.message}`, fault.fix);
      return;
    }
    for (const server of added.filter(({ planWithin }) => planWithin))
      for (const listener of this.#readyListeners) listener(server);
    const { commands, upstreams } = this.services;
    await upstreams.whileStarting(async () => {
      await commands.start(plugin, this.services.withPorts(this.#options.walls));
      const starts = await Promise.allSettled(
        Array.from(plans, ([server, plan]) => this.#start(server, plan, plugin, site)),
      );
      for (const start of starts) if (start.status === 'rejected') throw start.reason;
    });
    await commands.check();
    for (const each of functionsOf(added.flatMap(({ listing }) => listing ?? []))) this.functions.set(each.name, each);
  }

  /** Throws a fault where the server breaks; with `quiet`, that is the caller's to report. */
  async call(
    target: PluginFunction,
    input: JsonObject,
    options: Partial<CallOptions> & { quiet?: boolean } = {},
  ): Promise<ToolResult> {
    const server = this.server(target.server);
    if (!server?.host) throw new Error(`${target.name} belongs to no running server`);
    const tell = (answer: SeenCall['answer']) => this.tell({ target, input, isMadeUp: options.quiet === true, answer });
    const { unanswered } = this.services.upstreams;
    this.restarts.noteUse();
    try {
      const sent = this.translator.input(server, input);
      const answer = this.translator.answer(await server.host.call(target.definition, sent, options));
      // Whatever the server made of a request with no recorded answer, that was not its real work.
      const result = this.services.upstreams.unanswered > unanswered ? { ...answer, ok: false } : answer;
      tell(result);
      return result;
    } catch (error) {
      const fault = this.translator.fault(asFault(error));
      tell(fault);
      throw this.#brokeOn(server.spec, fault, `a call of ${target.definition.name}`, options.quiet);
    }
  }

  /** As `call`, for a prompt or a resource. */
  async fetch(offer: OfferRequest, input: JsonObject): Promise<ToolResult> {
    const server = this.server(offer.server);
    if (!server?.host) throw new Error(`${offer.name} belongs to no running server`);
    const [name, args] = this.translator.input(server, [offer.name, input] as const);
    this.restarts.noteUse();
    try {
      return this.translator.answer(await server.host.fetch({ ...offer, name }, args));
    } catch (error) {
      throw this.#brokeOn(
        server.spec,
        this.translator.fault(asFault(error)),
        `a request for ${offer.kind} ${offer.name}`,
      );
    }
  }

  #brokeOn({ id, at }: ServerSpec, fault: Fault, what: string, quiet = false): Fault {
    const message = `server ${id} ${fault.message}, in ${what}`;
    if (!quiet) this.#report(fault.at(at, message), id);
    return new Fault(fault.rule, message, fault.fix, fault.detail);
  }

  /** Those of `problems` that say that this server did not start, for a caller that has a better one. */
  startProblemsOf(id: string): Problem[] {
    return [...this.#problems.values()]
      .filter(({ problem, serverId }) => serverId === id && problem.rule === 'server.start')
      .map(({ problem }) => problem);
  }

  /** The next call finds the servers and their services as they were at the start. */
  async renew(): Promise<void> {
    await Promise.all(this.servers.map(({ host }) => host?.renew()));
    await this.restarts.renew();
  }

  async crash(): Promise<void> {
    await Promise.all(this.servers.map(({ host }) => host?.crash()));
  }

  async stop(): Promise<void> {
    await Promise.all([...this.servers.map(({ host }) => host?.stop()), ...this.#stops.map((stop) => stop())]);
    await this.services.stop();
  }

  /** All are made ready before any starts: if one needs a working copy, they all run from it. */
  async #prepare(
    servers: PooledServer[],
    site: Site,
    variables: Variables,
  ): Promise<Map<PooledServer, StartPlan | Fault>> {
    await runBuild(site.plugin, site.moved(variables.given), this.#toolchain);
    const { commands, withAddresses } = this.services;
    await commands.prepare(site, site.moved(variables.given), withAddresses);
    const plans = await Promise.allSettled(
      servers.map(({ spec }) => {
        const addressed = { ...spec, launch: withAddresses(spec.launch) };
        return planStart(addressed, site, variables, this.#toolchain, this.#options.kotobaVersion);
      }),
    );
    const prepared = new Map<PooledServer, StartPlan | Fault>();
    for (const [index, plan] of plans.entries()) {
      const server = servers[index] as PooledServer;
      prepared.set(server, plan.status === 'fulfilled' ? plan.value : asFault(plan.reason));
      if (server.spec.launch.kind !== 'remote') server.moved = site.moved;
      if (plan.status === 'fulfilled') this.#setPlan(server, plan.value, site.plugin);
    }
    return prepared;
  }

  #setPlan(server: PooledServer, plan: StartPlan, plugin: Plugin): void {
    const { launch } = plan;
    server.plan = plan;
    if (launch.kind !== 'remote') server.planWithin = (walls) => this.#contained(plan, plugin, walls);
  }

  /** `plugin` is the one of the site where it runs. */
  async #contained(plan: StartPlan, plugin: Plugin, walls: Walls): Promise<StartPlan> {
    const { launch } = plan;
    return launch.kind === 'remote' ? plan : { ...plan, ...(await contain(launch, plugin, this.#toolchain, walls)) };
  }

  async #start(server: PooledServer, plan: StartPlan | Fault, plugin: Plugin, site: Site): Promise<void> {
    const { spec } = server;
    const { progress, copies } = this.#toolchain;
    const report = (fault: Fault, at = spec.at) =>
      this.#report(fault.at(at, `server ${spec.id} ${fault.message}`), spec.id);
    const markDown = ({ fault, at }: Down) => {
      server.down = fault;
      report(fault, at);
    };
    const obstacle = this.services.obstacleFor(spec);
    if (obstacle) {
      server.down = obstacle;
      return;
    }
    if (plan instanceof Fault)
      return markDown((await import('./why-down.ts')).notPrepared(this.translator.fault(plan), spec, plugin));

    progress.working(`${plugin.name}: listing the tools of ${spec.id}`);
    const started = await startServer(plan, {
      spec,
      plugin,
      walls: this.services.withPorts(this.#options.walls),
      wallsForGuesses: async () => {
        this.services.upstreams.noteMadeUpStart();
        return this.services.withPorts(await this.#options.wallsForGuesses?.());
      },
      contain: (each, walls) => this.#contained(each, site.plugin, walls),
      events: {
        onFault: (fault) => {
          // What it lists may well need the variable that it did not get.
          if (!(fault instanceof ListFailed && server.host?.plan.missing.length)) report(this.translator.fault(fault));
        },
        onStart: () => progress.log('debug', `starting server ${spec.id}`),
        onStderr: (text) => progress.log('debug', `${spec.id}: ${text.trimEnd()}`),
      },
    });
    const { host, listed, guess } = started;
    server.host = host;
    if (listed instanceof Fault) {
      const tries = { missing: plan.missing, guess, lastWords: copies.toUser(started.lastWords) };
      markDown((await import('./why-down.ts')).notListed(this.translator.fault(listed), spec, plugin, tries));
      if (server.down?.rule !== 'server.skipped') started.accept();
      return;
    }

    started.accept();
    server.startMs = started.ms;
    // A description that names this run's folders would differ in every run.
    const portable = (text: string) =>
      this.services.portable(text).replaceAll(host.home, '${HOME}').replaceAll(plugin.dir, '${PLUGIN_ROOT}');
    server.listing = { name: spec.id, ...mapStrings(copies.toUser(listed), portable) };
    if (started.plan === plan) server.inVain = guess;
    else {
      server.guess = guess;
      this.#setPlan(server, started.plan, site.plugin);
    }
    if (!server.guess && !spec.program) return;
    const guessed = (await import('./why-down.ts')).guessProblem(spec, plugin, server.guess);
    if (guessed) this.#report(guessed, spec.id);
  }

  #report(problem: Problem, serverId?: string): void {
    const key = `${problem.rule} ${problem.message}`;
    if (!this.#problems.has(key)) this.#problems.set(key, { problem, serverId });
  }
}

function refusal(names: string[]): Fault {
  const verb = names.length === 1 ? 'belongs' : 'belong';
  const pronoun = names.length === 1 ? 'it' : 'them';
  const message = `${listSome(names)} ${verb} to the CI runner, so no server gets ${pronoun}`;
  return new Fault(
    'server.variable',
    message,
    "pass a secret of your own under another name, and map it in the server's env: NAME: ${OTHER}",
  );
}

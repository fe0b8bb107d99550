// Installs, builds, starts and lists the servers of one plugin, and notes on each what came of it.

import { join } from 'node:path';
import { asFault, Fault } from '../core/fault.ts';
import type { Problem } from '../core/problem.ts';
import { topOf } from '../plugin/own-packages.ts';
import { isOwnServer } from '../plugin/own-servers.ts';
import type { Plugin } from '../plugin/plugin.ts';
import { servicesNamedIn } from '../plugin/service.ts';
import type { Environment } from '../system/environment.ts';
import { type Site, whereWritable } from '../toolchain/copy/site.ts';
import { runBuild } from '../toolchain/prepare.ts';
import type { Toolchain } from '../toolchain/toolchain.ts';
import { isDirectory } from '../util/files.ts';
import { listSome } from '../util/text.ts';
import { contain, variablesWithin, type Walls } from './containment.ts';
import { adviseService } from './http-settings.ts';
import { LineLog } from './lines/log.ts';
import { ListFailed } from './mcp/offers.ts';
import { planAsService } from './own-service.ts';
import { planStart } from './plan.ts';
import type { PooledServer } from './pooled-server.ts';
import type { Recordings } from './services/http/recording.ts';
import type { Services } from './services/services.ts';
import type { StandIn } from './stand-in/stand-in.ts';
import { startServer } from './start.ts';
import type { StartPlan } from './start-plan.ts';
import { Translator } from './translator.ts';
import { readVariables, textsOf, type Variables } from './variables.ts';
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
  /** None of its code ever runs outside `walls`, so the user's files need no shield. */
  staysInWalls?: boolean;
  /** A made-up user answers the questions of its servers, also outside `planWithin`. */
  hasUser?: boolean;
  /** The plugin whose own servers are to note the lines that they run. */
  countsLinesOf?: Plugin;
}

interface Context extends PoolOptions {
  plugin: Plugin;
  toolchain: Toolchain;
  services: Services;
  report(problem: Problem, serverId?: string): void;
  /** For each local server, once it is installed and built. */
  onReady(server: PooledServer): void;
}

/** `overrides` are the drill's variables. */
export async function bringUp(servers: PooledServer[], overrides: Environment, context: Context): Promise<void> {
  const { plugin, toolchain, services, report } = context;
  const { commands, upstreams } = services;
  const variables = readVariables(plugin.settings.env, overrides);
  variables.given = variablesWithin(context, variables.given);
  if (variables.refused.length > 0) report(refuseVariables(variables.refused).at(plugin.at));
  const replaying: Recordings = { dir: plugin.dir, mode: 'replay', command: 'plugin-gate test --record-stale' };
  await services.add(plugin, context.recordings ?? replaying);
  if (context.isMadeUp) upstreams.noteMadeUpStart();

  const prepared = await whereWritable(plugin, toolchain, (site) =>
    prepareAll(servers, context.staysInWalls ? { ...site, protect: async () => undefined } : site, variables, context),
  ).catch(asFault);
  if (prepared instanceof Fault) {
    report(prepared.at(plugin.settings.places.build ?? plugin.at));
    for (const server of servers)
      server.down = new Fault(prepared.rule, `was not started: ${prepared.message}`, prepared.fix);
    return;
  }
  const { site, plans } = prepared;
  for (const [server, plan] of plans) if (!(plan instanceof Fault)) setPlan(server, plan, site, toolchain);
  if (context.countsLinesOf === plugin) addLineLogs(servers, plugin, site);
  for (const server of servers) if (server.planWithin) context.onReady(server);
  for (const server of servers) server.planWithin ??= planAsService(server, { site, services, toolchain });
  await upstreams.whileStarting(async () => {
    await commands.start(plugin, services.withPorts(context.walls));
    await settleAll(plans.map(([server, plan]) => start(server, plan, site, context)));
  });
  await commands.check();
}

/** As `Promise.all`, but nothing is still running when it throws. */
async function settleAll<T>(promises: Promise<T>[]): Promise<T[]> {
  await Promise.allSettled(promises);
  return Promise.all(promises);
}

/** All are made ready before any starts: if one needs a working copy, they all run from it. */
async function prepareAll(
  servers: PooledServer[],
  site: Site,
  variables: Variables,
  context: Context,
): Promise<{ site: Site; plans: [PooledServer, StartPlan | Fault][] }> {
  const { commands, withAddresses } = context.services;
  await runBuild(site.plugin, site.moved(variables.given), context.toolchain);
  await commands.prepare(site, site.moved(variables.given), withAddresses);
  const planning = servers.map(async (server): Promise<[PooledServer, StartPlan | Fault]> => {
    const spec = { ...server.spec, launch: withAddresses(server.spec.launch) };
    const plan = await planStart(spec, site, variables, context).catch(asFault);
    return [server, plan instanceof Fault ? plan : { ...plan, hasUser: context.hasUser }];
  });
  return { site, plans: await settleAll(planning) };
}

function addLineLogs(servers: PooledServer[], plugin: Plugin, site: Site): void {
  if (!plugin.files.some((file) => /\.([cm]?[jt]s|py)$/.test(file))) return;
  for (const { spec, plan } of servers)
    if (plan && !plan.isAdapted && isOwnServer(spec, plugin))
      plan.lines = new LineLog(topOf(site.plugin), hasEvals(plugin));
}

/** By its folder, since the evals are read only once the servers are starting. */
const hasEvals = ({ dir }: Plugin): boolean => isDirectory(join(dir, 'evals'));

function setPlan(server: PooledServer, plan: StartPlan, site: Site, toolchain: Toolchain): void {
  server.plan = plan;
  if (plan.launch.kind === 'remote') return;
  server.planWithin = (walls) => containPlan({ ...plan, hasUser: true }, site, toolchain, walls);
}

async function containPlan(plan: StartPlan, { plugin }: Site, toolchain: Toolchain, walls: Walls): Promise<StartPlan> {
  const { launch } = plan;
  return launch.kind === 'remote' ? plan : { ...plan, ...(await contain(launch, plugin, toolchain, walls)) };
}

async function start(server: PooledServer, plan: StartPlan | Fault, site: Site, context: Context): Promise<void> {
  const { plugin, toolchain, services } = context;
  const { spec } = server;
  const { progress } = toolchain;
  const report = (fault: Fault, at = spec.at, subject?: string) =>
    context.report({ ...fault.at(at, `server ${spec.id} ${fault.message}`), subject }, spec.id);
  const markDown = ({ fault, at, isUnsupported }: Down) => {
    server.down = fault;
    server.isUnsupported = isUnsupported;
    report(fault, at);
  };
  server.down = services.obstacleFor(spec);
  if (server.down) return;
  if (plan instanceof Fault) {
    const fault = new Translator(toolchain.copies, services).toPortableFault(plan);
    return markDown((await import('./why-down.ts')).notPrepared(fault, spec, plugin));
  }

  progress.working(`${plugin.name}: listing the tools of ${spec.id}`);
  const ownAddressWalls = await answerAtOwnAddress(plan, context);
  const started = await startServer(plan, {
    spec,
    plugin,
    walls: services.withPorts(context.walls ?? ownAddressWalls),
    wallsForGuesses: async () => {
      services.upstreams.noteMadeUpStart();
      return services.withPorts(await context.wallsForGuesses?.());
    },
    contain: (each, walls) => containPlan(each, site, toolchain, walls),
    openStandIn: (walls) => openStandIn(walls, context),
    events: {
      onFault: (fault, during) => {
        // What it lists may well need the variable that it did not get.
        if (fault instanceof ListFailed && server.instance?.plan.missing.length) return;
        report(fault, spec.at, during && `${spec.id}.${during.definition.name}`);
      },
      onStart: () => progress.log('debug', `starting server ${spec.id}`),
      onStderr: (text) => progress.log('debug', `${spec.id}: ${text.trimEnd()}`),
    },
  });
  const { instance, listed, guess, failure } = started;
  server.instance = instance;
  if (listed instanceof Fault) {
    const down =
      failure &&
      (await import('./why-down.ts')).notListed(listed, spec, plugin, instance.plan, { ...started, failure });
    markDown(down ?? { fault: listed, isUnsupported: spec.servesHttp });
    if (down?.fault.rule !== 'server.skipped') started.accept();
    return;
  }

  started.accept();
  server.startMs = started.ms;
  // A description that names this run's folders would differ in every run.
  const folders = { HOME: instance.home, PLUGIN_ROOT: plugin.dir };
  server.listing = { name: spec.id, ...plan.translator.toPortable(listed, folders) };
  if (started.plan.launch === plan.launch) server.inVain = guess;
  else server.guess = guess;
  if (started.plan !== plan) setPlan(server, started.plan, site, toolchain);
  if (!server.guess && !spec.program) return;
  const guessed = (await import('./why-down.ts')).guessProblem(
    spec,
    plugin,
    server.guess,
    started.plan.standIn !== plan.standIn,
  );
  const fix = started.plan.http && adviseService(spec, plugin);
  if (guessed) context.report({ ...guessed, fix: fix ?? guessed.fix }, spec.id);
}

async function openStandIn({ sandbox }: Walls, { plugin, services }: Context): Promise<StandIn | undefined> {
  return (await import('./stand-in/stand-in.ts')).StandIn.open(plugin, sandbox, services.upstreams.all);
}

/** An upstream whose local address no server is given can only be met at its own, which takes the sandbox. */
async function answerAtOwnAddress(plan: StartPlan, context: Context): Promise<Walls | undefined> {
  if (plan.launch.kind === 'remote' || !hasUnnamedUpstream(context.plugin)) return undefined;
  const walls = context.walls ?? (await context.wallsForGuesses?.());
  plan.standIn = walls && (await openStandIn(walls, context));
  return walls && plan.standIn && { sandbox: walls.sandbox };
}

function refuseVariables(names: string[]): Fault {
  const verb = names.length === 1 ? 'belongs' : 'belong';
  const pronoun = names.length === 1 ? 'it' : 'them';
  return new Fault(
    'server.variable',
    `${listSome(names)} ${verb} to the CI runner, so no server gets ${pronoun}`,
    "pass a secret of your own under another name, and map it in the server's env: NAME: ${OTHER}",
  );
}

function hasUnnamedUpstream({ servers, services }: Plugin): boolean {
  const named = servicesNamedIn([
    ...servers.flatMap(({ launch }) => textsOf(launch)),
    JSON.stringify(services.map(({ node }) => node.value)),
  ]);
  return services.some(({ kind, id }) => kind === 'upstream' && !named.includes(id));
}

import type { Fault } from '../../core/fault.ts';
import { functionsOf, hintOf, onlyReads, type PluginFunction, type ToolDefinition } from '../../core/tool.ts';
import { namesChange } from '../../core/tool-verbs.ts';
import { GeneratedFile } from '../../plugin/generated-file.ts';
import { runsAsService } from '../../plugin/own-servers.ts';
import type { Plugin } from '../../plugin/plugin.ts';
import type { ServerSpec } from '../../plugin/server.ts';
import type { PooledServer } from '../../servers/pooled-server.ts';
import { compareText, listSome } from '../../util/text.ts';
import { isPrimary, type LiveContext } from '../context.ts';
import { keepGenerated } from '../generated-files.ts';
import { combine, type StageResult, skip, skipWithoutServers } from '../result.ts';
import { amplificationContent, committedMeasurements, isAlike } from './file.ts';
import { allRefused, gapOf, noneCalled, serverUnmeasured, switchedOff } from './gaps.ts';
import { fullName, type Measurement, type Placed, problemsOf, reportOf } from './verdict.ts';

/** MCP takes a function without hints to write, and to reach outside. */
const isSafeToCall = ({ annotations }: ToolDefinition): boolean =>
  onlyReads(annotations) && hintOf(annotations, 'openWorldHint') === false;

/** Measures how the answers of the plugin's own functions grow, and under `test` writes the sizes down. */
export async function run(context: LiveContext): Promise<StageResult> {
  const { plugin, options, pool, command } = context;
  if (options.drillOnly) return skip('probe', 'not-asked', 'only the drill was asked for');
  if (options.eval && options.probe === undefined && options.maxAmplification === undefined)
    return skip('probe', 'not-asked', 'only one eval was asked for');
  if (!isPrimary(context)) return {};

  const limit = plugin.settings.maxAmplification;
  const limitAt = plugin.settings.places.maxAmplification ?? plugin.at;
  const servers = pool.servers.filter(({ spec }) => plugin.servers.includes(spec));
  if (options.probe === 'off') {
    const problems = limit !== undefined && servers.length > 0 ? [switchedOff(limitAt, limit)] : [];
    const skipped = skip('probe', 'not-asked', 'it is off; --probe read-only or --probe all turns it on');
    return combine({ sections: { probe: [] }, problems }, skipped);
  }

  // Under `all` it has the user's keys, and a placeholder would only measure refusals.
  const ready = servers.filter(
    ({ instance, listing }) => listing && !(options.probe === 'all' && instance?.plan.missing.length),
  );
  const qualifies = await qualifierFor(context, servers);
  const { all, left } = await measureServers(context, ready, qualifies);
  const noneMeasured = all.every(({ unmeasured }) => unmeasured !== undefined);
  const problems = [...problemsOf(all, limit), ...all.flatMap((found) => gapOf(found, found.at, limit, noneMeasured))];
  if (limit !== undefined && all.length > 0 && noneMeasured && !all.some(({ fault }) => fault))
    problems.push(allRefused(limitAt, limit));
  const hasFunctions = servers.some(({ listing }) => listing?.functions.length);
  const hasTargets = servers.some((server) => targetsOf(server, qualifies).length > 0);
  if (limit !== undefined && hasFunctions && !hasTargets) problems.push(noneCalled(limitAt, limit, areKotoba(servers)));
  const keepsSizes = (command === 'test' || options.release) && !plugin.incomplete;
  return combine(
    servers.length === 0 ? skipWithoutServers('probe', plugin) : {},
    ...servers.filter((server) => !ready.includes(server)).map((server) => notReady(context, server)),
    left,
    ready.length > 0 && !hasTargets ? nothingToCall(context, ready) : {},
    { sections: { probe: all.map((found) => reportOf(found, limit)) }, problems },
    keepsSizes ? keepSizes(context, all, ready) : {},
  );
}

const areKotoba = (servers: PooledServer[]): boolean => servers.every(({ spec }) => spec.launch.kind === 'kotoba');

function nothingToCall({ options, plugin }: LiveContext, ready: PooledServer[]): StageResult {
  if (options.probe === 'all') return skip('probe', 'nothing-to-run', 'it has no functions');
  if (ready.every(({ spec }) => isOutOfReach(spec, plugin)))
    return skip('probe', 'not-safe', 'a remote server cannot be contained; use --probe all');
  const reason = areKotoba(ready)
    ? 'no tool has RISK = "read"; use --probe all'
    : 'no function declares readOnlyHint: true and openWorldHint: false; add the hints, or use --probe all';
  return skip('probe', 'not-safe', reason);
}

function notReady(context: LiveContext, { spec, instance, listing }: PooledServer): StageResult {
  // Why it is down is a finding already, and an error under a limit.
  if (!instance || !listing) return skip('probe', 'server-down', `server ${spec.id} is not running`);
  const names = listSome(instance.plan.missing);
  const reason = `server ${spec.id} runs on a placeholder for ${names}`;
  const skipped = skip('probe', 'missing-variable', reason);
  const limit = context.plugin.settings.maxAmplification;
  if (limit === undefined || listing.functions.length === 0) return skipped;
  return { ...skipped, problems: [serverUnmeasured(spec.at, limit, reason, `set ${names} and pass it on with env`)] };
}

const isOutOfReach = (spec: ServerSpec, plugin: Plugin): boolean =>
  spec.launch.kind === 'remote' && !runsAsService(spec, plugin);

type Qualifier = (spec: ServerSpec, definition: ToolDefinition) => boolean;

async function qualifierFor({ options, plugin, sandboxes }: LiveContext, servers: PooledServer[]): Promise<Qualifier> {
  if (options.probe === 'all') return () => true;
  const isMarked: Qualifier = (spec, definition) => !isOutOfReach(spec, plugin) && isSafeToCall(definition);
  const hasNone = servers.every((server) => targetsOf(server, isMarked).length === 0);
  if (hasNone || (await sandboxes.wallsIfAny(plugin))) return isMarked;
  // With no sandbox a wrong hint does harm, and hints get pasted from one function to the next.
  return (spec, definition) => isMarked(spec, definition) && !namesChange(definition.name);
}

const targetsOf = ({ spec, listing }: PooledServer, qualifies: Qualifier): PluginFunction[] =>
  functionsOf(listing ? [listing] : [])
    .filter(({ definition }) => qualifies(spec, definition))
    .sort((a, b) => compareText(a.name, b.name));

/** `left` has what else came of it: the records, the servers that did not start for it, and what the others survived. */
async function measureServers(
  context: LiveContext,
  ready: PooledServer[],
  qualifies: Qualifier,
): Promise<{ all: Placed[]; left: StageResult }> {
  const servers = ready.filter((server) => targetsOf(server, qualifies).length > 0);
  const [first, ...others] = servers;
  if (!first) return { all: [], left: {} };
  const { probeEarlyInstance, probeFunction, withProbePool } = await import('./servers.ts');
  const early = others.length === 0 && (await probeEarlyInstance(context, first, targetsOf(first, qualifies)));
  if (early)
    return {
      all: early.map(({ found }) => ({ ...found, at: first.spec.at })),
      left: { calls: early.flatMap(({ calls }) => calls) },
    };
  return withProbePool(context, servers, async (pool) => {
    const all: Placed[] = [];
    const left: StageResult[] = [];
    const atStart = pool.problems.length;
    for (const server of servers) {
      const { spec } = server;
      const { instance, listing, down } = pool.server(spec.id) ?? {};
      if (!instance || !listing) {
        left.push(await notStarted(context, spec, down));
        continue;
      }
      const isKotoba = spec.launch.kind === 'kotoba';
      await (isKotoba ? instance.setOffline(true) : pool.renew());
      for (const target of targetsOf(server, qualifies)) {
        pool.restarts.noteUse();
        const { found, calls } = await probeFunction(context, instance, target);
        all.push({ ...found, at: spec.at });
        left.push({ calls });
        // What one function wrote must not count as another's growth.
        if (!isSafeToCall(target.definition)) await pool.renew();
      }
      if (isKotoba) await instance.setOffline(false);
    }
    const problems = pool === context.pool ? [] : pool.problems.slice(atStart);
    return { all, left: combine(...left, { problems }) };
  });
}

async function notStarted({ plugin, sandboxes }: LiveContext, spec: ServerSpec, down?: Fault): Promise<StageResult> {
  const hasSandbox = (await sandboxes.wallsIfAny(plugin)) !== undefined;
  const reason = `server ${spec.id} does not start without your keys${hasSandbox ? ' and the network' : ''}`;
  const skipped = skip('probe', 'server-down', `${reason}; use --probe all`);
  const limit = plugin.settings.maxAmplification;
  if (limit === undefined) return skipped;
  const problem = serverUnmeasured(spec.at, limit, reason, 'make it start with placeholders, use --probe all');
  return { ...skipped, problems: [{ ...problem, severity: hasSandbox ? 'error' : undefined, detail: down?.detail }] };
}

function keepSizes(context: LiveContext, all: Measurement[], probed: PooledServer[]): StageResult {
  const { plugin } = context;
  const file = new GeneratedFile(plugin.dir, 'amplification');
  const committed = committedMeasurements(file);
  const measured = all.map((found) => {
    const before = committed.find((each) => fullName(each) === fullName(found));
    // Somebody may have measured it with their keys, or with the network.
    const isUnmeasured = found.fault !== undefined || (context.options.probe !== 'all' && found.small === undefined);
    const broke = isUnmeasured && !reportOf(found).flagged && before?.unmeasured === undefined;
    // A committed file does not turn stale because an eval's input lets more be measured.
    const isOnlyNew = context.command !== 'test' && found.isFromEval && before?.unmeasured !== undefined;
    return before && (broke || isOnlyNew || isAlike(before, found, plugin.settings.maxAmplification)) ? before : found;
  });
  // An entry goes only with its function: somebody with a secret, or with --probe all, may have recorded it.
  const kept = committed.filter((before) => {
    if (all.some((found) => fullName(found) === fullName(before))) return false;
    const listing = probed.find(({ spec }) => spec.id === before.server)?.listing;
    return listing
      ? listing.functions.some(({ name }) => name === before.name)
      : plugin.servers.some(({ id }) => id === before.server);
  });
  if (measured.length === 0 && kept.length === committed.length) return {};
  return keepGenerated(context, file, amplificationContent([...measured, ...kept]));
}

import type { Problem } from '../../core/problem.ts';
import { functionsOf, hintOf, onlyReads, type ToolDefinition } from '../../core/tool.ts';
import { GeneratedFile } from '../../plugin/generated-file.ts';
import type { PooledServer } from '../../servers/pooled-server.ts';
import { compareText, listSome } from '../../util/text.ts';
import { isPrimary, type LiveContext } from '../context.ts';
import { keepGenerated } from '../generated-files.ts';
import { combine, type StageResult, skip, skipWithoutServers } from '../result.ts';
import { amplificationContent, committedMeasurements, isAlike } from './file.ts';
import { allRefused, gapOf, noneCalled, switchedOff } from './gaps.ts';
import { fullName, type Measurement, type Placed, problemsOf, reportOf } from './verdict.ts';

/** MCP takes a function without hints to write, and to reach outside. */
const isSafeToCall = ({ annotations }: ToolDefinition): boolean =>
  onlyReads(annotations) && hintOf(annotations, 'openWorldHint') === false;

/** Measures how the answers of the plugin's own functions grow, and under `test` writes the sizes down. */
export async function run(context: LiveContext): Promise<StageResult> {
  const { plugin, options, pool, command } = context;
  if (options.drillOnly) return skip('probe', 'not-asked', 'only the drill was asked for');
  if (!isPrimary(context)) return {};

  const limit = plugin.settings.maxAmplification;
  const limitAt = plugin.settings.places.maxAmplification ?? plugin.at;
  const servers = pool.servers.filter(({ spec }) => plugin.servers.includes(spec));
  if (options.probe === 'off') {
    const problems = limit !== undefined && servers.length > 0 ? [switchedOff(limitAt, limit)] : [];
    const skipped = skip('probe', 'not-asked', 'it is off; --probe read-only or --probe all turns it on');
    return combine({ sections: { probe: [] }, problems }, skipped);
  }

  const ready = servers.filter(({ host, listing }) => listing && host?.plan.missing.length === 0);
  const all = await measureServers(context, ready);
  const noneMeasured = all.every(({ unmeasured }) => unmeasured !== undefined);
  const problems = [...problemsOf(all, limit), ...all.flatMap((found) => gapOf(found, found.at, limit, noneMeasured))];
  if (limit !== undefined && all.length > 0 && noneMeasured && !all.some(({ fault }) => fault))
    problems.push(allRefused(limitAt, limit));
  const functions = servers.flatMap(({ listing }) => listing?.functions ?? []);
  if (limit !== undefined && functions.length > 0 && !functions.some((each) => qualifies(context, each)))
    problems.push(noneCalled(limitAt, limit, areKotoba(servers)));
  const keepsSizes = (command === 'test' || options.release) && !plugin.incomplete;
  return combine(
    servers.length === 0 ? skipWithoutServers('probe', plugin) : {},
    ...servers.filter((server) => !ready.includes(server)).map((server) => notReady(context, server)),
    ready.length > 0 && all.length === 0 ? nothingToCall(context, ready) : {},
    { sections: { probe: all.map((found) => reportOf(found, limit)) }, problems },
    keepsSizes ? keepSizes(context, all, ready) : {},
  );
}

const areKotoba = (servers: PooledServer[]): boolean => servers.every(({ spec }) => spec.launch.kind === 'kotoba');

function nothingToCall({ options }: LiveContext, ready: PooledServer[]): StageResult {
  if (options.probe === 'all') return skip('probe', 'nothing-to-run', 'it has no functions');
  const reason = areKotoba(ready)
    ? 'no tool has RISK = "read"; use --probe all'
    : 'no function declares readOnlyHint: true and openWorldHint: false; add the hints, or use --probe all';
  return skip('probe', 'not-safe', reason);
}

function notReady(context: LiveContext, { spec, host, listing }: PooledServer): StageResult {
  // Why it is down is a finding already, and an error under a limit.
  if (!host || !listing) return skip('probe', 'server-down', `server ${spec.id} is not running`);
  const names = listSome(host.plan.missing);
  const reason = `server ${spec.id} runs on a placeholder for ${names}`;
  const skipped = skip('probe', 'missing-variable', reason);
  const limit = context.plugin.settings.maxAmplification;
  if (limit === undefined || !listing.functions.some((each) => qualifies(context, each))) return skipped;
  const unmeasured: Problem = {
    rule: 'probe.unmeasured',
    at: spec.at,
    severity: 'error',
    message: `${reason}, so it was not measured against the limit of x${limit}`,
    fix: `set ${names} and pass it on with env, or remove the max-amplification limit`,
  };
  return { ...skipped, problems: [unmeasured] };
}

const qualifies = ({ options }: LiveContext, definition: ToolDefinition) =>
  options.probe === 'all' || isSafeToCall(definition);

async function measureServers(context: LiveContext, servers: PooledServer[]): Promise<Placed[]> {
  const { plugin, progress, pool } = context;
  const all: Placed[] = [];
  for (const { spec, host, listing } of servers) {
    const targets = functionsOf(listing ? [listing] : []).filter(({ definition }) => qualifies(context, definition));
    if (!host || targets.length === 0) continue;
    const { measure } = await import('./measure.ts');
    const isKotoba = spec.launch.kind === 'kotoba';
    await (isKotoba ? host.setOffline(true) : pool.renew());
    for (const target of targets.toSorted((a, b) => compareText(a.name, b.name))) {
      progress.working(`${plugin.name}: probing ${target.name}`);
      all.push({ ...(await measure(target, pool, host, plugin)), at: spec.at });
      // What one function wrote must not count as another's growth.
      if (!isSafeToCall(target.definition)) await pool.renew();
    }
    if (isKotoba) await host.setOffline(false);
  }
  return all;
}

function keepSizes(context: LiveContext, all: Measurement[], probed: PooledServer[]): StageResult {
  const { plugin } = context;
  const file = new GeneratedFile(plugin.dir, 'amplification');
  const committed = committedMeasurements(file);
  const measured = all.map((found) => {
    const before = committed.find((each) => fullName(each) === fullName(found));
    const broke = found.fault !== undefined && !reportOf(found).flagged && before?.unmeasured === undefined;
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

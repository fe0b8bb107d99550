import type { Place } from '../../core/problem.ts';
import { functionsOf, hintOf, onlyReads, type ToolDefinition } from '../../core/tool.ts';
import { keepGenerated, type PluginRun, skip } from '../../gate/plugin-run.ts';
import { GeneratedFile } from '../../plugin/generated-file.ts';
import type { PooledServer, ServerPool } from '../../servers/pool.ts';
import { compareText, listSome } from '../../util/text.ts';
import { amplificationContent, committedMeasurements, isAlike } from './file.ts';
import { allRefused, gapOf, switchedOff } from './gaps.ts';
import { fullName, type Measurement, problemsOf, reportOf } from './verdict.ts';

type Placed = Measurement & { at: Place };

/** MCP takes a function without hints to write, and to reach outside. */
const isSafeToCall = ({ annotations }: ToolDefinition): boolean =>
  onlyReads(annotations) && hintOf(annotations, 'openWorldHint') === false;

/** Measures how the answers of the plugin's own functions grow, and under `test` writes the sizes down. */
export async function runProbe(run: PluginRun, pool: ServerPool): Promise<void> {
  const { plugin, options, problems, sections } = run;
  const limit = plugin.settings.maxAmplification;
  const limitAt = plugin.settings.places.maxAmplification ?? plugin.at;
  const servers = pool.servers.filter(({ spec }) => plugin.servers.includes(spec));
  sections.probe = [];
  if (options.probe === 'off') {
    if (limit !== undefined && servers.length > 0) problems.push(switchedOff(limitAt, limit));
    return skip(run, 'probe', 'it is off; --probe read-only or --probe all turns it on');
  }
  if (servers.length === 0)
    skip(run, 'probe', plugin.incomplete ? 'its servers could not be read' : 'it has no servers');

  const ready = servers.filter((server) => isReady(run, server));
  const all = await measureServers(run, pool, ready);
  if (ready.length > 0 && all.length === 0) {
    const hints = ready.every(({ spec }) => spec.launch.kind === 'kotoba')
      ? 'no tool has the RISK read; use --probe all'
      : 'no function declares readOnlyHint: true and openWorldHint: false; add the hints, or use --probe all';
    skip(run, 'probe', options.probe === 'all' ? 'it has no functions' : hints);
  }

  const noneMeasured = all.every(({ unmeasured }) => unmeasured !== undefined);
  for (const found of all) {
    sections.probe.push(reportOf(found, limit));
    problems.push(...problemsOf(found, found.at, limit), ...gapOf(found, found.at, limit, noneMeasured));
  }
  if (limit !== undefined && all.length > 0 && noneMeasured && !all.some(({ fault }) => fault))
    problems.push(allRefused(limitAt, limit));
  if ((run.command === 'test' || options.release) && !plugin.incomplete) keepSizes(run, all, ready);
}

/** The findings of the committed sizes, for a command that starts nothing. */
export function readProbe({ plugin, problems, sections }: PluginRun): void {
  const file = new GeneratedFile(plugin.dir, 'amplification');
  if (file.foreign) problems.push(file.foreignProblem());
  if (!file.node) return;
  const limit = plugin.settings.maxAmplification;
  const all = committedMeasurements(file).filter(({ server }) => plugin.servers.some(({ id }) => id === server));
  sections.probe = all.map((found) => reportOf(found, limit));
  problems.push(...all.flatMap((found) => problemsOf(found, found.at, limit)));
}

function isReady(run: PluginRun, { spec, host, listing }: PooledServer): boolean {
  // Why it is down is a finding already, and an error under a limit.
  if (!host || !listing) {
    skip(run, 'probe', `server ${spec.id} is not running`);
    return false;
  }
  if (host.plan.missing.length === 0) return true;
  const names = listSome(host.plan.missing);
  const reason = `server ${spec.id} runs on a placeholder for ${names}`;
  skip(run, 'probe', reason);
  const limit = run.plugin.settings.maxAmplification;
  if (limit !== undefined && listing.functions.some((each) => qualifies(run, each))) {
    run.problems.push({
      rule: 'probe.unmeasured',
      at: spec.at,
      severity: 'error',
      message: `${reason}, so it was not measured against the limit of x${limit}`,
      fix: `set ${names} and pass it on with env, or remove the max-amplification limit`,
    });
  }
  return false;
}

const qualifies = ({ options }: PluginRun, definition: ToolDefinition) =>
  options.probe === 'all' || isSafeToCall(definition);

async function measureServers(run: PluginRun, pool: ServerPool, servers: PooledServer[]): Promise<Placed[]> {
  const { plugin, progress } = run;
  const all: Placed[] = [];
  for (const { spec, host, listing } of servers) {
    const targets = functionsOf(listing ? [listing] : []).filter(({ definition }) => qualifies(run, definition));
    if (!host || targets.length === 0) continue;
    const { measure } = await import('./measure.ts');
    const isKotoba = spec.launch.kind === 'kotoba';
    await (isKotoba ? host.setOffline(true) : host.renew());
    for (const target of targets.toSorted((a, b) => compareText(a.name, b.name))) {
      progress.working(`${plugin.name}: probing ${target.name}`);
      all.push({ ...(await measure(target, pool, host, [plugin.dir, plugin.root])), at: spec.at });
      // What one function wrote must not count as another's growth.
      if (!isSafeToCall(target.definition)) await host.renew();
    }
    if (isKotoba) await host.setOffline(false);
  }
  return all;
}

function keepSizes(run: PluginRun, all: Measurement[], probed: PooledServer[]): void {
  const { plugin } = run;
  const file = new GeneratedFile(plugin.dir, 'amplification');
  const committed = committedMeasurements(file);
  const measured = all.map((found) => {
    const before = committed.find((each) => fullName(each) === fullName(found));
    const broke = found.fault !== undefined && !reportOf(found).flagged && before?.unmeasured === undefined;
    return before && (broke || isAlike(before, found, plugin.settings.maxAmplification)) ? before : found;
  });
  // An entry goes only with its function: somebody with a secret, or with --probe all, may have recorded it.
  const kept = committed.filter((before) => {
    if (all.some((found) => fullName(found) === fullName(before))) return false;
    const listing = probed.find(({ spec }) => spec.id === before.server)?.listing;
    return listing
      ? listing.functions.some(({ name }) => name === before.name)
      : plugin.servers.some(({ id }) => id === before.server);
  });
  if (measured.length === 0 && kept.length === committed.length) return;
  keepGenerated(run, file, amplificationContent([...measured, ...kept]));
}

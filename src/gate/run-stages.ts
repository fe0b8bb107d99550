// Gives each stage its context, and adds up what they return.
import { functionsOf } from '../core/tool.ts';
import { catalogOf } from '../jobs/catalog.ts';
import { References } from '../jobs/references.ts';
import { GeneratedFile } from '../plugin/generated-file.ts';
import { hooksOf } from '../plugin/hooks/hook.ts';
import type { Plugin } from '../plugin/plugin.ts';
import {
  type KnownServer,
  type LiveContext,
  ownServers,
  type PluginRun,
  type StageContext,
  type StartingRun,
} from '../stages/context.ts';
import { committedListings } from '../stages/listing/file.ts';
import { combine, type StageResult } from '../stages/result.ts';
import type { StageRunner } from '../stages/stage.ts';
import type { StagesOutcome } from './checked.ts';
import { STAGES } from './stages.ts';
import type { Used } from './uses.ts';

/** The stages of `lint`. */
export async function readStages(run: PluginRun, used: Used): Promise<StagesOutcome> {
  const servers = [run.plugin, ...used.plugins].flatMap(committedServers);
  const context = contextOf(run, used, servers, { problems: run.plugin.problems });
  let earlier = context.earlier;
  for (const stage of STAGES) if (stage.read) earlier = combine(earlier, await stage.read({ ...context, earlier }));
  return { results: earlier, listings: ownListings(context) };
}

/** The stages of `check` and `test`. `before` is what was found up to the start of the servers. */
export async function runStages(
  runners: StageRunner[],
  run: StartingRun,
  used: Used,
  before: StageResult,
): Promise<StagesOutcome> {
  const servers = run.pool.servers.map(({ spec, listing, down, instance }) => ({
    spec,
    listing,
    reason: down?.message,
    protocol: instance?.protocol,
  }));
  const context: LiveContext = { ...run, ...contextOf(run, used, servers, before), observers: [] };
  // What fails here fails again in the stage itself.
  for (const runner of runners) runner.warmUp?.(context).catch(() => {});
  const each = await Promise.all(runners.map((runner) => runner.observe?.(context)));
  const observers = each.filter((observer) => observer !== undefined);
  let earlier = context.earlier;
  for (const [index, runner] of runners.entries())
    earlier = combine(earlier, await runner.run({ ...context, observers, earlier }, each[index]));
  return { results: earlier, listings: ownListings(context) };
}

function contextOf(run: PluginRun, used: Used, servers: KnownServer[], before: StageResult): StageContext {
  const plugins = [run.plugin, ...used.plugins];
  const catalog = catalogOf(plugins, functionsOf(servers.flatMap(({ listing }) => listing ?? [])));
  const references = new References({
    catalog,
    servers: new Map(servers.map(({ spec, reason }) => [spec.id, reason])),
    prompts: new Map(servers.map(({ spec, listing }) => [spec.id, listing?.offers?.prompts.map(({ name }) => name)])),
    hookEvents: [...new Set(hooksOf(run.plugin).map(({ event }) => event))],
    incomplete: !used.complete || plugins.some(({ incomplete }) => incomplete),
  });
  return { ...run, servers, catalog, references, earlier: combine({ problems: used.problems }, before) };
}

function committedServers({ dir, servers }: Plugin): KnownServer[] {
  const committed = committedListings(new GeneratedFile(dir, 'listing'));
  return servers.map((spec) => {
    const listing = committed.find(({ name }) => name === spec.id);
    return { spec, listing, reason: listing ? undefined : 'is not in the listing' };
  });
}

const ownListings = (context: StageContext) => ownServers(context).flatMap(({ listing }) => listing ?? []);

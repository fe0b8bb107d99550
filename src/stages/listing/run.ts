import { functionsOf, type ServerListing } from '../../core/tool.ts';
import { type PluginRun, skip } from '../../gate/plugin-run.ts';
import type { Used } from '../../gate/uses.ts';
import { catalogOf } from '../../jobs/catalog.ts';
import type { Catalog } from '../../jobs/job.ts';
import { References } from '../../jobs/references.ts';
import { GeneratedFile } from '../../plugin/generated-file.ts';
import type { ServerSpec } from '../../plugin/server.ts';
import type { ServerPool } from '../../servers/pool.ts';
import { checkBudgets } from './budget.ts';
import { committedListings, listingContent, staleListing } from './file.ts';

/** What is known of one declared server: its listing, or else why there is none. */
interface Listed {
  spec: ServerSpec;
  listing?: ServerListing;
  reason?: string;
  protocol?: string;
}

export interface Listings {
  catalog: Catalog;
  references: References;
}

/** Holds what the running servers list against the budgets, and writes or compares the listing. */
export function measureListing(run: PluginRun, pool: ServerPool, used: Used): Listings {
  const { plugin, problems } = run;
  const all = pool.servers.map(({ spec, listing, down, host }) => ({
    spec,
    listing,
    down,
    reason: down?.message,
    protocol: host?.protocol,
  }));
  const own = all.filter(({ spec }) => plugin.servers.includes(spec));
  if (own.length === 0) skip(run, 'listing', plugin.incomplete ? 'its servers could not be read' : 'it has no servers');
  for (const { spec, reason, listing } of own) {
    if (reason) skip(run, 'listing', `server ${spec.id} ${reason}`);
    if (listing?.functions.length !== 0) continue;
    problems.push({
      rule: 'tools.empty',
      at: spec.at,
      message: `server ${spec.id} lists no tools`,
      fix: 'register its tools before it connects',
    });
  }
  const broke = own.some(({ down }) => down && down.rule !== 'server.skipped');
  if (own.some(({ listing }) => listing) && !broke && !plugin.incomplete) keepListing(run, own);
  return measure(run, all, used);
}

/** The same by the committed listings, for a command that starts nothing. */
export function readListing(run: PluginRun, used: Used): Listings {
  const all = [run.plugin, ...used.plugins].flatMap((plugin) => {
    const file = new GeneratedFile(plugin.dir, 'listing');
    if (plugin === run.plugin && file.foreign) run.problems.push(file.foreignProblem());
    if (plugin === run.plugin && !file.node && plugin.servers.length > 0)
      skip(run, 'listing', 'there is no tools.listing.json to read; plugin-gate test writes it');
    const committed = committedListings(file);
    return plugin.servers.map((spec): Listed => {
      const listing = committed.find(({ name }) => name === spec.id);
      return { spec, listing, reason: listing ? undefined : 'is not in the listing' };
    });
  });
  return measure(run, all, used);
}

function measure({ plugin, problems, sections, listed }: PluginRun, all: Listed[], used: Used): Listings {
  const plugins = [plugin, ...used.plugins];
  const catalog = catalogOf(plugins, functionsOf(all.flatMap(({ listing }) => listing ?? [])));
  const incomplete = !used.complete || plugins.some((each) => each.incomplete);
  const references = new References({
    catalog,
    servers: new Map(all.map(({ spec, reason }) => [spec.id, reason])),
    incomplete,
  });
  for (const problem of references.check(plugin)) problems.push(problem);
  const own = all.filter(({ spec }) => plugin.servers.includes(spec));
  if (own.some(({ listing }) => listing) || (own.length === 0 && catalog.functions.length > 0)) {
    const servers = own.map(({ spec, listing, protocol }) => ({
      name: spec.id,
      functions: listing?.functions.length ?? null,
      protocol,
    }));
    listed?.set(plugin.dir, functionsOf(own.flatMap(({ listing }) => listing ?? [])));
    sections.tools = { ...checkBudgets(plugin, catalog, problems), servers };
  }
  return { catalog, references };
}

function keepListing({ plugin, command, problems, written }: PluginRun, servers: Listed[]): void {
  const file = new GeneratedFile(plugin.dir, 'listing');
  // A server that was skipped keeps the entry that somebody with its secret recorded.
  const committed = committedListings(file);
  const listings = servers.flatMap(({ spec, listing }) => listing ?? committed.filter(({ name }) => name === spec.id));
  const content = listingContent(listings);
  if (command === 'test') {
    if (file.update(content, problems)) written.push(file.path);
  } else if (file.exists && !file.holds(content)) {
    problems.push(file.foreign ? file.foreignProblem() : staleListing(file, listings));
  }
}

import { checkBudgets } from '../../checks/budget.ts';
import { committedListings, listingContent, staleListing } from '../../checks/listing.ts';
import { GeneratedFile } from '../../plugin/generated-file.ts';
import type { PooledServer, ServerPool } from '../../servers/pool.ts';
import { functionsOf, type ServerListing } from '../../servers/server.ts';
import { type PluginRun, skip } from '../plugin-run.ts';

/** Starts the servers, holds their tools against the budgets, and writes or compares the listing. */
export async function measureListing(run: PluginRun, pool: ServerPool): Promise<void> {
  const { plugin, problems } = run;
  await pool.add(plugin);
  const servers = pool.servers.filter(({ spec }) => plugin.servers.includes(spec));
  if (servers.length === 0)
    return skip(run, 'listing', plugin.incomplete ? 'its servers could not be read' : 'it has no servers');
  for (const { spec, down, listing } of servers) {
    if (down) skip(run, 'listing', `server ${spec.id} ${down.message}`);
    if (listing?.functions.length !== 0) continue;
    problems.push({
      rule: 'tools.empty',
      at: spec.at,
      message: `server ${spec.id} lists no tools`,
      fix: 'register its tools before it connects',
    });
  }
  const listings = servers.flatMap(({ listing }) => listing ?? []);
  if (listings.length === 0) return;
  measure(run, listings, servers);
  const broke = servers.some(({ down }) => down && down.rule !== 'server.skipped');
  if (!broke && !plugin.incomplete) keepListing(run, servers);
}

/** The budgets by the committed listing, for a command that starts nothing. */
export function readListing(run: PluginRun): void {
  const file = new GeneratedFile(run.plugin.dir, 'listing');
  if (file.foreign) run.problems.push(file.foreignProblem());
  if (file.spot) measure(run, committedListings(file), []);
  else if (run.plugin.servers.length > 0)
    skip(run, 'listing', 'there is no tools.listing.json to read; plugin-gate test writes it');
}

function measure({ plugin, problems, sections }: PluginRun, listings: ServerListing[], started: PooledServer[]): void {
  const servers = plugin.servers.map(({ id }) => ({
    name: id,
    functions: listings.find(({ name }) => name === id)?.functions.length ?? null,
    protocol: started.find(({ spec }) => spec.id === id)?.host?.protocol,
  }));
  sections.tools = { ...checkBudgets(plugin, functionsOf(listings), problems), servers };
}

function keepListing({ plugin, command, problems, written }: PluginRun, servers: PooledServer[]): void {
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

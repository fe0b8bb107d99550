import type { Problem } from '../../core/problem.ts';
import { GeneratedFile } from '../../plugin/generated-file.ts';
import { type KnownServer, type LiveContext, ownServers, type StageContext } from '../context.ts';
import { keepGenerated } from '../generated-files.ts';
import { combine, type StageResult, skip, skipWithoutServers } from '../result.ts';
import { checkBudgets } from './budget.ts';
import { committedListings, listingContent, staleListing } from './file.ts';

/** Holds what the running servers list against the budgets, and writes or compares the listing. */
export async function run(context: LiveContext): Promise<StageResult> {
  const { plugin, pool } = context;
  const own = ownServers(context);
  const broke = pool.servers.some(
    ({ spec, down }) => plugin.servers.includes(spec) && down && down.rule !== 'server.skipped',
  );
  const isWhole = own.some(({ listing }) => listing) && !broke && !plugin.incomplete;
  return combine(
    own.length === 0 ? skipWithoutServers('listing', plugin) : {},
    ...own.map(checkServer),
    isWhole ? keepListing(context, own) : {},
    measure(context),
  );
}

/** The same by the committed listing. */
export function read(context: StageContext): StageResult {
  const { plugin } = context;
  const file = new GeneratedFile(plugin.dir, 'listing');
  const isMissing = !file.node && plugin.servers.length > 0;
  return combine(
    file.foreign ? { problems: [file.foreignProblem()] } : {},
    isMissing
      ? skip('listing', 'unreadable', 'there is no tools.listing.json to read; plugin-gate test writes it')
      : {},
    measure(context),
  );
}

function checkServer({ spec, reason, listing }: KnownServer): StageResult {
  if (reason) return skip('listing', 'server-down', `server ${spec.id} ${reason}`);
  if (listing?.functions.length !== 0) return {};
  const empty: Problem = {
    rule: 'tools.empty',
    at: spec.at,
    message: `server ${spec.id} lists no tools`,
    fix: 'register its tools before it connects',
  };
  return { problems: [empty] };
}

function measure(context: StageContext): StageResult {
  const { plugin, catalog } = context;
  const own = ownServers(context);
  const hasTools = own.length === 0 ? catalog.functions.length > 0 : own.some(({ listing }) => listing);
  if (!hasTools) return {};
  const servers = own.map(({ spec, listing, protocol }) => ({
    name: spec.id,
    functions: listing?.functions.length ?? null,
    protocol,
  }));
  const problems: Problem[] = [];
  const tools = { ...checkBudgets(plugin, catalog, problems), servers };
  return { problems, sections: { tools } };
}

function keepListing(context: LiveContext, servers: KnownServer[]): StageResult {
  const file = new GeneratedFile(context.plugin.dir, 'listing');
  // A server that was skipped keeps the entry that somebody with its secret recorded.
  const committed = committedListings(file);
  const listings = servers.flatMap(({ spec, listing }) => listing ?? committed.filter(({ name }) => name === spec.id));
  const content = listingContent(listings);
  if (context.command === 'test' || file.foreign) return keepGenerated(context, file, content);
  return file.exists && !file.holds(content) ? { problems: [staleListing(file, listings)] } : {};
}

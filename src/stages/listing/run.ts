import { dirname } from 'node:path';
import { isAppOnly } from '../../core/apps.ts';
import type { Problem } from '../../core/problem.ts';
import { functionsOf, OFFER_LISTS, type ServerListing } from '../../core/tool.ts';
import { entriesOf, mayBeBuilt } from '../../plugin/entry.ts';
import { GeneratedFile } from '../../plugin/generated-file.ts';
import { nodePackageAbove, topOf } from '../../plugin/own-packages.ts';
import { isOwnServer } from '../../plugin/own-servers.ts';
import type { ServerSpec } from '../../plugin/server.ts';
import type { Guess } from '../../servers/guess/pin.ts';
import { isOutdated } from '../../toolchain/outdated.ts';
import { isInside, relativePath } from '../../util/files.ts';
import { listSome, thousands } from '../../util/text.ts';
import { type KnownServer, type LiveContext, ownServers, type StageContext } from '../context.ts';
import { keepGenerated } from '../generated-files.ts';
import { combine, type StageResult, skip, skipWithoutServers } from '../result.ts';
import { checkBudgets } from './budget.ts';
import { extrasOf } from './extras.ts';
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
    ...own.map((server) => checkServer(server, pool.server(server.spec.id)?.inVain)),
    ...own.map(checkCutLists),
    ...own.filter(({ spec }) => isOwnServer(spec, plugin)).map(({ spec }) => checkBuildAge(context, spec)),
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

function checkServer({ spec, reason, listing }: KnownServer, inVain?: Guess): StageResult {
  if (reason) return skip('listing', 'server-down', `server ${spec.id} ${reason}`);
  const hasOthers = OFFER_LISTS.some((list) => listing?.offers?.[list].length);
  if (listing?.functions.length !== 0 || hasOthers) return {};
  const names = listSome(Object.keys(inVain?.env ?? {}));
  const empty: Problem = {
    rule: 'tools.empty',
    at: spec.at,
    message: `server ${spec.id} lists no tools`,
    fix: `if it needs credentials to list them, set ${names || 'those'} and name them in env; otherwise register its tools before it connects`,
  };
  return combine({ problems: [empty] }, skip('listing', 'missing-variable', `server ${spec.id} lists no tools`));
}

function checkCutLists({ spec, listing }: KnownServer): StageResult {
  const { offers } = listing ?? {};
  const skips = (offers?.cut ?? []).map((list) => {
    const read = `the first ${thousands(offers?.[list].length ?? 0)}`;
    // Resources are often a user's data, and only a few are read in any case.
    const stage = list === 'prompts' ? 'smoke' : 'listing';
    return skip(stage, 'too-many', `the list of ${list} of server ${spec.id} was cut after ${read}`);
  });
  return combine(...skips);
}

/** For an entry file that the gate does not know how to build again. */
function checkBuildAge({ plugin, toolchain }: LiveContext, spec: ServerSpec): StageResult {
  const inSite = <T>(value: T) => toolchain.copies.of(plugin.dir)?.toCopy(value) ?? value;
  const old = entriesOf(spec).find(({ file }) => {
    if (!isInside(topOf(plugin), file)) return false;
    if (plugin.settings.build || plugin.files.includes(file) || !mayBeBuilt(file, plugin)) return false;
    const dir = nodePackageAbove(dirname(file), topOf(plugin))?.dir ?? plugin.dir;
    return isOutdated(inSite(file), inSite(dir), inSite(topOf(plugin)), toolchain);
  });
  if (!old) return {};
  return skip(
    'listing',
    'outdated',
    `today's source of server ${spec.id}, since ${relativePath(plugin.dir, old.file)} is older`,
  );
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
  const extras = own.flatMap(({ listing }) => (listing ? extrasOf(listing) : []));
  const tools = { ...checkBudgets(plugin, catalog, problems), servers, extras: extras.length > 0 ? extras : undefined };
  return { problems, sections: { tools } };
}

function keepListing(context: LiveContext, servers: KnownServer[]): StageResult {
  const file = new GeneratedFile(context.plugin.dir, 'listing');
  // A server that was skipped keeps the entry that somebody with its secret recorded.
  const committed = committedListings(file);
  const listings = servers.flatMap(({ spec, listing }) => listing ?? committed.filter(({ name }) => name === spec.id));
  const compared = listings.map((listing) => withResourcesOf(withMarksOf(listing, committed), committed));
  // One that has only tools stays as it is for as long as those do.
  if (file.holds(listingContent(compared, false))) return {};
  if (context.command === 'test' || file.foreign) return keepGenerated(context, file, listingContent(listings, true));
  const isFresh = !file.exists || file.holds(listingContent(compared, true));
  return isFresh ? {} : { problems: [staleListing(file, compared)] };
}

/** Resources are often data, which changes with no change to the plugin. */
function withResourcesOf(listing: ServerListing, committed: ServerListing[]): ServerListing {
  const resources = committed.find(({ name }) => name === listing.name)?.offers?.resources ?? [];
  return { ...listing, offers: listing.offers && { ...listing.offers, resources } };
}

/** A listing in which no function is marked as app-only may be from a release that wrote no such marks. */
function withMarksOf(listing: ServerListing, committed: ServerListing[]): ServerListing {
  if (functionsOf(committed).some(({ definition }) => isAppOnly(definition))) return listing;
  return { ...listing, functions: listing.functions.map((definition) => ({ ...definition, _meta: undefined })) };
}

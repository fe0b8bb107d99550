// tools.listing.json: what the servers listed when `test` last ran.
import { isDeepStrictEqual } from 'node:util';
import { isAppOnly } from '../../core/apps.ts';
import { type Problem, startOf } from '../../core/problem.ts';
import {
  functionsOf,
  OFFER_LISTS,
  type OfferList,
  type Offers,
  offersByLabel,
  type ServerListing,
  type ToolDefinition,
} from '../../core/tool.ts';
import type { GeneratedFile } from '../../plugin/generated-file.ts';
import { listedPlaces } from '../../plugin/listed-places.ts';
import type { SourceNode } from '../../source/node.ts';
import { type JsonObject, sortKeys } from '../../util/json.ts';
import { redactAll } from '../../util/secrets.ts';
import { compareText, listSome } from '../../util/text.ts';
import { definitionTokens } from '../../util/tokens.ts';

const byName = (a: { name: string }, b: { name: string }) => compareText(a.name, b.name);

/** A listing that lacks `lists` has only tools, and says nothing of the rest. */
const LISTS = ['tools', 'prompts', 'resources', 'instructions'];

const hasOffers = ({ node }: Pick<GeneratedFile, 'node'>): boolean => node?.at('lists').value !== undefined;

function offersContent({ instructions, ...lists }: Offers): JsonObject {
  const filled = OFFER_LISTS.filter((list) => lists[list].length > 0);
  return { instructions, ...Object.fromEntries(filled.map((list) => [list, lists[list].toSorted(byName)])) };
}

/** The same tools give the same content, in whatever order a server lists them or their keys. */
export function listingContent(listings: ServerListing[], withOffers: boolean): JsonObject {
  const entryOf = (definition: ToolDefinition) => {
    const { name, title, description, annotations, inputSchema, outputSchema } = sortKeys(definition);
    const tokens = definitionTokens(definition);
    // Of `_meta`, only what `lint` needs for the budget. The rest may differ from one build to the next.
    const _meta = isAppOnly(definition) ? { ui: { visibility: ['app'] } } : undefined;
    return { name, tokens, title, description, annotations, inputSchema, outputSchema, _meta };
  };
  const servers = listings.toSorted(byName).map(({ name, functions, offers }) => ({
    name,
    ...(withOffers && offers && offersContent(offers)),
    functions: functions.toSorted(byName).map(entryOf),
  }));
  return {
    lists: withOffers ? LISTS : undefined,
    tokens: servers.flatMap(({ functions }) => functions).reduce((sum, { tokens }) => sum + tokens, 0),
    servers,
  };
}

const named = (list: SourceNode): SourceNode[] => list.items.filter((each) => each.at('name').text !== undefined);

export function committedListings({ node }: Pick<GeneratedFile, 'node'>): ServerListing[] {
  return (node?.at('servers').items ?? []).map((server) => ({
    name: server.at('name').text ?? '',
    functions: named(server.at('functions')).map((each) => each.value as ToolDefinition),
    offers: hasOffers({ node }) ? committedOffers(server) : undefined,
  }));
}

function committedOffers(server: SourceNode): Offers {
  const described = (each: SourceNode) => ({
    name: each.at('name').text ?? '',
    description: each.at('description').text,
  });
  const argumentOf = (each: SourceNode) => {
    const required = each.at('required').value;
    return { ...described(each), required: typeof required === 'boolean' ? required : undefined };
  };
  const read = (list: OfferList) =>
    named(server.at(list)).map((each) => ({
      ...described(each),
      arguments: each.at('arguments').value === undefined ? undefined : named(each.at('arguments')).map(argumentOf),
    }));
  return {
    instructions: server.at('instructions').text,
    prompts: read('prompts'),
    resources: read('resources'),
    resourceTemplates: read('resourceTemplates'),
  };
}

/** The functions by their names, and the prompts, templates and instructions by their kinds and names. */
function entriesOf(listings: ServerListing[], withOffers: boolean): Map<string, unknown> {
  const offers = listings.flatMap((listing) => (withOffers ? [...offersByLabel(listing)] : []));
  return new Map<string, unknown>([
    ...functionsOf(listings).map(({ name, definition }) => [name, definition] as const),
    ...offers,
  ]);
}

export function staleListing(file: GeneratedFile, listings: ServerListing[]): Problem {
  const stored = <T>(value: T): T => redactAll(JSON.parse(JSON.stringify(value)));
  const written = listingContent(listings, false).servers as ServerListing[];
  const offersOf = (server: string) => listings.find(({ name }) => name === server)?.offers;
  const before = entriesOf(stored(committedListings(file)), hasOffers(file));
  const now = entriesOf(stored(written.map((each) => ({ ...each, offers: offersOf(each.name) }))), hasOffers(file));
  const changes = {
    new: [...now.keys()].filter((name) => !before.has(name)),
    gone: [...before.keys()].filter((name) => !now.has(name)),
    changed: [...now.keys()].filter((name) => before.has(name) && !isDeepStrictEqual(before.get(name), now.get(name))),
  };
  const summary = Object.entries(changes).flatMap(([how, names]) =>
    names.length > 0 ? `${how}: ${listSome(names, 5)}` : [],
  );
  const first = changes.changed[0] ?? changes.gone[0];

  return {
    rule: 'listing.stale',
    at: listedPlaces(file).find(([name]) => name === first)?.[1] ?? startOf(file.path),
    message: `tools.listing.json differs from what the servers list now${summary.length > 0 ? ` (${summary.join('; ')})` : ''}`,
    fix: 'run plugin-gate test, and commit the file',
  };
}

// tools.listing.json: what the servers listed when `test` last ran.
import { isDeepStrictEqual } from 'node:util';
import { type Problem, startOf } from '../../core/problem.ts';
import { functionsOf, type ServerListing, type ToolDefinition } from '../../core/tool.ts';
import type { GeneratedFile } from '../../plugin/generated-file.ts';
import { type JsonObject, sortKeys } from '../../util/json.ts';
import { redactAll } from '../../util/secrets.ts';
import { compareText, listSome } from '../../util/text.ts';
import { definitionTokens } from '../../util/tokens.ts';

const byName = (a: { name: string }, b: { name: string }) => compareText(a.name, b.name);

/** The same tools give the same content, in whatever order a server lists them or their keys. */
export function listingContent(listings: ServerListing[]): JsonObject {
  const entryOf = (definition: ToolDefinition) => {
    const { name, title, description, annotations, inputSchema, outputSchema } = sortKeys(definition);
    return { name, tokens: definitionTokens(definition), title, description, annotations, inputSchema, outputSchema };
  };
  const servers = listings
    .toSorted(byName)
    .map(({ name, functions }) => ({ name, functions: functions.toSorted(byName).map(entryOf) }));
  return {
    tokens: servers.flatMap(({ functions }) => functions).reduce((sum, { tokens }) => sum + tokens, 0),
    servers,
  };
}

export function committedListings({ node }: Pick<GeneratedFile, 'node'>): ServerListing[] {
  return (node?.at('servers').items ?? []).map((server) => ({
    name: server.at('name').text ?? '',
    functions: server
      .at('functions')
      .items.filter((each) => each.at('name').text !== undefined)
      .map((each) => each.value as ToolDefinition),
  }));
}

export function staleListing(file: GeneratedFile, listings: ServerListing[]): Problem {
  const index = (all: ServerListing[]) => new Map(functionsOf(all).map(({ name, definition }) => [name, definition]));
  const before = index(committedListings(file));
  const now = index(redactAll(JSON.parse(JSON.stringify(listingContent(listings).servers))));
  const changes = {
    new: [...now.keys()].filter((name) => !before.has(name)),
    gone: [...before.keys()].filter((name) => !now.has(name)),
    changed: [...now.keys()].filter((name) => before.has(name) && !isDeepStrictEqual(before.get(name), now.get(name))),
  };
  const summary = Object.entries(changes).flatMap(([how, names]) =>
    names.length > 0 ? `${how}: ${listSome(names, 5)}` : [],
  );
  const first = before.get(changes.changed[0] ?? changes.gone[0] ?? '');
  const entries = file.node?.at('servers').items.flatMap((server) => server.at('functions').items);
  return {
    rule: 'listing.stale',
    at: entries?.find((entry) => entry.value === first)?.at('name').place ?? startOf(file.path),
    message: `tools.listing.json is not what the servers list now${summary.length > 0 ? ` (${summary.join('; ')})` : ''}`,
    fix: 'run plugin-gate test, and commit the file',
  };
}

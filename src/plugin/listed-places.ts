import type { Place } from '../core/problem.ts';
import { GeneratedFile } from './generated-file.ts';
import type { Plugin } from './plugin.ts';

/** Each SERVER.FUNCTION of a committed listing, with the place of its entry. */
export function listedPlaces({ node }: GeneratedFile): [name: string, at: Place][] {
  return (node?.at('servers').items ?? []).flatMap((server) => {
    const names = server.at('functions').items.map((entry) => entry.at('name'));
    return names.map(({ text, place }): [string, Place] => [`${server.at('name').text}.${text}`, place]);
  });
}

/** Places SERVER.FUNCTION at its entry in the committed listing, or else at its server. It reads on first use. */
export function functionPlacer(plugin: Plugin): (name: string) => Place {
  let listed: Map<string, Place> | undefined;
  return (name) => {
    listed ??= new Map(listedPlaces(new GeneratedFile(plugin.dir, 'listing')));
    const server = plugin.servers.find(({ id }) => name.startsWith(`${id}.`));
    return listed.get(name) ?? server?.at ?? plugin.at;
  };
}

import type { Place } from '../report/problem.ts';
import { GeneratedFile } from './generated-file.ts';
import type { Plugin } from './plugin.ts';
import type { Spot } from './source/spot.ts';

/** Places SERVER.FUNCTION at its entry in the committed listing, or else at its server. It reads on first use. */
export function functionPlacer(plugin: Plugin): (name: string) => Place {
  let listed: Map<string, Spot> | undefined;
  const read = () =>
    (new GeneratedFile(plugin.dir, 'listing').spot?.at('servers').items ?? []).flatMap((server) =>
      server
        .at('functions')
        .items.map((entry) => [`${server.at('name').text}.${entry.at('name').text}`, entry] as const),
    );
  return (name) => {
    listed ??= new Map(read());
    const server = plugin.servers.find(({ id }) => name.startsWith(`${id}.`));
    return listed.get(name)?.at('name').place ?? server?.at ?? plugin.at;
  };
}

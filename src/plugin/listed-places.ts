import type { Place } from '../core/problem.ts';
import type { SourceNode } from '../source/node.ts';
import { GeneratedFile } from './generated-file.ts';
import type { Plugin } from './plugin.ts';

/** Places SERVER.FUNCTION at its entry in the committed listing, or else at its server. It reads on first use. */
export function functionPlacer(plugin: Plugin): (name: string) => Place {
  let listed: Map<string, SourceNode> | undefined;
  const read = () =>
    (new GeneratedFile(plugin.dir, 'listing').node?.at('servers').items ?? []).flatMap((server) =>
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

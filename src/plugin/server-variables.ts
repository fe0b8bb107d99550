// An entry of `servers:` that has only `env` adds those variables to a server that a manifest or a package gives.
import type { Problem } from '../core/problem.ts';
import type { SourceNode } from '../source/node.ts';
import { listSome } from '../util/text.ts';
import type { ServerSpec } from './server.ts';

export const hasOnlyVariables = (entry: SourceNode): boolean => entry.entries.map(([key]) => key).join() === 'env';

export function withVariablesOf(
  entries: [string, SourceNode][],
  servers: ServerSpec[],
  problems: Problem[],
): ServerSpec[] {
  const local = servers.filter(({ launch }) => launch.kind !== 'remote').map(({ id }) => id);
  const added = new Map(entries.filter(([, entry]) => hasOnlyVariables(entry)));
  for (const [id, entry] of added) {
    if (local.includes(id)) continue;
    const rename = local.length > 0 ? `, or name one that the plugin starts: ${listSome(local)}` : '';
    problems.push({
      rule: 'field.missing',
      at: entry.place,
      message: `server ${id} has none of command, package and url`,
      fix: `give it exactly one of the three${rename}`,
    });
  }
  return servers.map((server) => {
    const { id, launch } = server;
    const env = added.get(id)?.at('env').textsByKey;
    return env && launch.kind !== 'remote'
      ? { ...server, launch: { ...launch, env: { ...launch.env, ...env } } }
      : server;
  });
}

// Python modules that Kotoba loads as tools: a folder, a single file, or a distribution's entry points.

import type { FormatReader } from '../../plugin.ts';
import type { ServerSpec } from '../../server.ts';
import { nestedProblems } from './nested.ts';
import { sourcesIn } from './sources.ts';

export const format: FormatReader = {
  rank: 70,
  find: (tree) => sourcesIn(tree).map(({ owner }) => owner),
  read({ dir, tree, problems }) {
    const sources = sourcesIn(tree).filter(({ owner }) => owner === dir);
    problems.push(...sources.flatMap((source) => nestedProblems(source, tree)));
    const servers = sources.map(
      ({ at, layout, name, path }): ServerSpec => ({
        // A dot would end the server's part of SERVER.FUNCTION.
        id: name.replaceAll('.', '-'),
        at,
        launch: { kind: 'kotoba', source: { layout, name, path }, command: 'python', args: [], env: {}, cwd: dir },
      }),
    );
    const [first] = servers;
    if (!first) throw new Error(`${dir} no longer holds a Kotoba plugin`);
    const name = servers.length === 1 ? first.id : undefined;
    return { format: 'kotoba', at: first.at, name, servers, vendors: ['openai'] };
  },
};

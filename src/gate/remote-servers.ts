// A plugin may list dozens of remote servers. None is contacted, for one reason, so that is said once.
import type { Problem } from '../core/problem.ts';
import type { Skipped } from '../core/report.ts';
import type { PooledServer } from '../servers/pooled-server.ts';
import type { Results } from '../stages/result.ts';
import { listSome } from '../util/text.ts';

export function mergeRemoteServers(results: Results, servers: PooledServer[]): Results {
  const ids = servers.filter(({ down }) => down?.message.endsWith('it is remote')).map(({ spec }) => spec.id);
  if (ids.length < 2) return results;
  const said = `servers ${listSome(ids, 4)} were not started: they are remote`;
  const isAboutOne = (text: string) => ids.some((id) => text.startsWith(`server ${id} `));

  const warnings = results.problems.filter(({ rule, message }) => rule === 'server.skipped' && isAboutOne(message));
  const problems = results.problems.flatMap((problem): Problem[] => {
    if (!warnings.includes(problem)) return [problem];
    if (problem !== warnings[0]) return [];
    const message = problem.message.replace(/^.*?it is remote/, () => said);
    return [{ ...problem, message, fix: problem.fix.replace('contact it', 'contact one') }];
  });

  const skips = results.skipped.filter(({ reason }) => isAboutOne(reason));
  const skipped = results.skipped.flatMap((skip): Skipped[] => {
    if (!skips.includes(skip)) return [skip];
    return skip === skips.find(({ stage }) => stage === skip.stage) ? [{ ...skip, reason: said }] : [];
  });
  return { ...results, problems, skipped };
}

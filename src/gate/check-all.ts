import { availableParallelism } from 'node:os';
import type { Plugin } from '../plugin/plugin.ts';
import type { Run } from '../stages/context.ts';
import { checkPlugin } from './check-plugin.ts';
import type { Checked } from './checked.ts';
import { factsForMerge } from './shards/facts.ts';
import { sharesOf } from './shards/share.ts';

/** Checks the plugins, or of a shard its share of them. They come back in their order. */
export async function checkAll(run: Run, digests: Map<Plugin, string>): Promise<Checked[]> {
  const shares = run.options.shard && sharesOf([...digests.keys()], run.options.shard);
  const due = [...digests]
    .filter(([plugin]) => !shares || shares.has(plugin))
    .map(([plugin, digest]) => ({ run: { ...run, plugin, share: shares?.get(plugin) }, digest }));
  await run.traces?.begin(due.length);
  const jobs = Math.min(jobsFor(run, [...digests.keys()]), due.length);
  let checked: Checked[] = [];
  if (jobs > 1) checked = await (await import('./side-by-side/check.ts')).checkSideBySide(due, jobs);
  else for (const each of due) checked.push(await checkPlugin(each.run, each.digest));
  return checked.map((one) => {
    const share = shares?.get(one.plugin);
    return { ...one, report: { ...one.report, shard: share && factsForMerge(one, share) } };
  });
}

function jobsFor({ command, options }: Run, plugins: Plugin[]): number {
  // It waits for nothing, so nothing would be gained.
  if (command === 'lint') return 1;
  const given = new Set(plugins.flatMap(({ settings }) => settings.jobs ?? []));
  if (given.size > 0) return Math.min(...given);
  // A real API may limit how many requests come at once.
  const reachesOut = options.live || options.record || options.recordStale || options.recordSteps;
  return reachesOut ? 1 : availableParallelism();
}

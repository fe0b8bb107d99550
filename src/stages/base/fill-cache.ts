// A commit of the default branch is the base of the next pull requests, which then need not build it.
import type { BaseCommit, PluginRun } from '../context.ts';
import { listJobs } from './script.ts';
import { BaseSide } from './side.ts';

export async function fillCache(run: PluginRun, commit: BaseCommit): Promise<void> {
  const side = new BaseSide(run, commit);
  try {
    const { scripts = [] } = await side.explore(Promise.resolve(true));
    for (const job of scripts.flatMap((script) => listJobs(script, script.learned)))
      for (const round of [0, 1]) await side.play(job, round);
  } finally {
    await side.stop();
  }
}

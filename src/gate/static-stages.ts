import { runLint } from '../stages/lint/index.ts';
import { readListing } from '../stages/listing/run.ts';
import { readProbe } from '../stages/probe/run.ts';
import type { PluginRun } from './plugin-run.ts';
import type { Used } from './uses.ts';

/** What `lint` does: it goes by the committed files, and runs none of the plugin's code. */
export async function runStaticStages(run: PluginRun, used: Used): Promise<void> {
  for (const problem of run.plugin.problems) run.problems.push(problem);
  await runLint(run, readListing(run, used).catalog);
  readProbe(run);
}

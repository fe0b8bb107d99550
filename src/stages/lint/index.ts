import type { PluginRun } from '../../gate/plugin-run.ts';
import type { Catalog } from '../../jobs/job.ts';
import { lint } from './lint.ts';

export async function runLint({ plugin, command, problems }: PluginRun, catalog: Catalog): Promise<void> {
  const functions = catalog.functions.filter(({ server }) => plugin.servers.some(({ id }) => id === server));
  for (const problem of await lint({ plugin, functions, fromFiles: command === 'lint' })) problems.push(problem);
}

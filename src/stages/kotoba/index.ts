import { isPrimary, type LiveContext } from '../context.ts';
import type { StageResult } from '../result.ts';
import type { Stage } from '../stage.ts';

async function run(context: LiveContext): Promise<StageResult> {
  const { plugin, options, withheld } = context;
  const isKotoba = plugin.servers.some(({ launch }) => launch.kind === 'kotoba');
  if (!isKotoba || !isPrimary(context) || withheld || options.drillOnly) return {};
  return (await import('./run.ts')).runKotoba(context);
}

/** It has no rows of its own: its findings are under Definitions, and its pytest suite is one more eval. */
export const stage: Stage = { name: 'kotoba', load: async () => ({ run }) };

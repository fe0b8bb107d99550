import type { ServerPool } from '../../servers/pool.ts';
import type { PluginRun } from '../plugin-run.ts';

export async function runProbe(_run: PluginRun, _pool: ServerPool): Promise<void> {}

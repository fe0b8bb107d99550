import type { Plugin } from '../plugin/plugin.ts';
import type { PluginReport } from '../report/report.ts';
import type { Run } from './plugin-run.ts';

/** The run as a change to a base commit. */
export interface Changes {
  /** The plugins to check. */
  select(plugins: Plugin[]): Plugin[];
  /** Adds what the change did to each plugin's finished report, and revises its findings and verdict. */
  judge(plugins: Plugin[], reports: PluginReport[]): Promise<void>;
}

export async function findChanges(_run: Run, _plugins: Plugin[]): Promise<Changes | undefined> {
  return undefined;
}

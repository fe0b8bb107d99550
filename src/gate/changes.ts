import type { PluginReport } from '../core/report.ts';
import type { Plugin } from '../plugin/plugin.ts';
import type { Run } from './plugin-run.ts';

/** The run as a change to a base commit. */
export interface Changes {
  /** The plugins to check. */
  select(plugins: Plugin[]): Plugin[];
  /** Adds what the change did to each plugin's finished report, and revises its findings and verdict. */
  judge(plugins: Plugin[], reports: PluginReport[]): Promise<void>;
}

/** Undefined where no option asks for a comparison. Call it before any plugin's code runs and writes files. */
export async function findChanges(run: Run, plugins: Plugin[]): Promise<Changes | undefined> {
  const { base, maxTokenIncrease, onlyNew, changedOnly } = run.options;
  if (base === undefined && maxTokenIncrease === undefined && !onlyNew && !changedOnly) return undefined;
  return (await import('../changes/changes.ts')).openChanges(run, plugins[0]?.root ?? run.cwd);
}

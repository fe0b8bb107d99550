// A plugin as the base commit has it.
import type { Finding } from '../core/report.ts';
import type { Plugin } from '../plugin/plugin.ts';
import { CannotRun } from '../util/errors.ts';
import type { Base } from './base.ts';
import type { BaseRunner } from './base-run.ts';

/** Reads the base's plugins the way that the run reads today's. */
export interface PluginReader {
  find(dir: string, cwd: string): Plugin[];
  lint(plugin: Plugin): Promise<Finding[]>;
  run: BaseRunner;
}

/** Undefined where its folder was no plugin yet. */
export async function oldPlugin(plugin: Plugin, base: Base, reader: PluginReader): Promise<Plugin | undefined> {
  if (!base.hasFolder(plugin.dir)) return undefined;
  await base.exportAll();
  const dir = base.twinOf(plugin.dir);
  try {
    return reader.find(dir, base.dir).find((found) => found.dir === dir);
  } catch (error) {
    if (error instanceof CannotRun) return undefined;
    throw error;
  }
}

export async function oldFindings(plugin: Plugin, base: Base, reader: PluginReader): Promise<Finding[]> {
  const old = await oldPlugin(plugin, base, reader);
  return old ? reader.lint(old) : [];
}

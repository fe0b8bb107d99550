import { findPlugins } from '../gate/find-plugins.ts';
import type { Plugin } from '../plugin/plugin.ts';
import { CannotRun } from '../util/errors.ts';

/** For a command that can go on with none: `merge` needs no plugin, and a server that --command gave has no marker. */
export function pluginsIfAny(search: Parameters<typeof findPlugins>[0]): Plugin[] {
  try {
    return findPlugins(search);
  } catch (error) {
    if (error instanceof CannotRun) return [];
    throw error;
  }
}

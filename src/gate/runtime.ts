import type { Options } from '../core/options.ts';
import type { PluginReport } from '../core/report.ts';
import type { Plugin } from '../plugin/plugin.ts';
import { findOnPath } from '../system/environment.ts';

export const hasOz0 = (options: Options): boolean => options.oz0 !== undefined || findOnPath('oz0') !== undefined;

/** oz0 reads only its own manifest, so a plugin without one is embedded whatever was asked for. */
export function runtimeOf(plugin: Plugin, options: Options): PluginReport['runtime'] {
  if (options.runtime === 'embedded' || !plugin.parts.some(({ format }) => format === 'oz0')) return 'embedded';
  return options.runtime === 'oz0' || hasOz0(options) ? 'oz0' : 'embedded';
}

import type { Plugin } from '../plugin/plugin.ts';
import type { PluginReport } from '../report/report.ts';
import { findOnPath } from '../toolchain/environment.ts';
import type { Options } from './options.ts';

export const hasOz0 = (options: Options): boolean => options.oz0 !== undefined || findOnPath('oz0') !== undefined;

/** oz0 reads only its own manifest, so a plugin without one is embedded whatever was asked for. */
export function runtimeOf(plugin: Plugin, options: Options): PluginReport['runtime'] {
  if (options.runtime === 'embedded' || !plugin.parts.some(({ format }) => format === 'oz0')) return 'embedded';
  return options.runtime === 'oz0' || hasOz0(options) ? 'oz0' : 'embedded';
}

import { sep } from 'node:path';
import { type InputContext, inputsOf } from '../plugin/inputs/inputs.ts';
import type { Plugin } from '../plugin/plugin.ts';

/** Those of the changed files that the plugin's verdict depends on. */
export function changesTo(plugin: Plugin, changed: string[], context: InputContext): string[] {
  const paths = [plugin.dir, ...inputsOf(plugin, context)];
  // A changed path that holds one of them is a submodule.
  return changed.filter((file) =>
    paths.some((path) => file.startsWith(path + sep) || `${path}${sep}`.startsWith(file + sep)),
  );
}

import { type InputContext, inputsOf } from '../plugin/inputs/inputs.ts';
import type { Plugin } from '../plugin/plugin.ts';
import { upFrom } from '../util/files.ts';
import { memoised } from '../util/memo.ts';
import { pathsUnder } from '../util/sorted-paths.ts';

const asSet = memoised((paths: string[]) => new Set(paths));

/** Those of the changed files, which are sorted, that the plugin's verdict depends on. */
export function changesTo(plugin: Plugin, changed: string[], context: InputContext): string[] {
  const found = [plugin.dir, ...inputsOf(plugin, context)].flatMap((path) => [
    ...pathsUnder(changed, path),
    // A changed path that holds it is a submodule.
    ...upFrom(path).filter((each) => asSet(changed).has(each)),
  ]);
  return [...new Set(found)].sort();
}

import { type InputContext, inputsOf } from '../plugin/inputs/inputs.ts';
import type { Plugin } from '../plugin/plugin.ts';
import { upFrom } from '../util/files.ts';
import { memoised } from '../util/memo.ts';
import { pathsUnder } from '../util/sorted-paths.ts';

/** Many plugins have the same inputs, so the answer for each path is kept. */
const finderFor = memoised((changed: string[]) => {
  const all = new Set(changed);
  const answers = new Map<string, string[]>();
  return (path: string): string[] => {
    // A changed path that holds it is a submodule.
    const found = answers.get(path) ?? [...pathsUnder(changed, path), ...upFrom(path).filter((each) => all.has(each))];
    answers.set(path, found);
    return found;
  };
});

/** Those of the changed files, which are sorted, that are this path, lie in it or hold it. */
export const changesAt = (path: string, changed: string[]): string[] => finderFor(changed)(path);

/** Those of the changed files, which are sorted, that the plugin's verdict depends on. */
export function changesTo(plugin: Plugin, changed: string[], context: InputContext): string[] {
  const found = [plugin.dir, ...inputsOf(plugin, context)].flatMap((path) => changesAt(path, changed));
  return [...new Set(found)].sort();
}

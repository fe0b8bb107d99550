import { pathsOf } from '../core/options.ts';
import type { Input } from '../core/report.ts';
import { digestOfInput } from '../plugin/digest.ts';
import { type InputContext, inputsOf } from '../plugin/inputs/inputs.ts';
import type { Plugin } from '../plugin/plugin.ts';
import { relativePath } from '../util/files.ts';

/** Each plugin's `inputs` for the report, as they are at this moment. */
export function digestInputs(plugins: Plugin[], context: InputContext): Map<Plugin, Input[]> {
  const outputs = pathsOf(context.options, 'written', context.cwd);
  // Plugins share most of theirs.
  const digests = new Map<string, string | undefined>();
  function toInput(path: string, { root }: Plugin): Input[] {
    if (!digests.has(path)) digests.set(path, digestOfInput(path, outputs));
    const digest = digests.get(path);
    return digest === undefined ? [] : [{ path: relativePath(root, path), digest }];
  }
  return new Map(plugins.map((plugin) => [plugin, inputsOf(plugin, context).flatMap((path) => toInput(path, plugin))]));
}

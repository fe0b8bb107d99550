// A plugin as the base commit has it. None of its code runs.

import type { Finding } from '../core/report.ts';
import { checkPlugin } from '../gate/check-plugin.ts';
import type { Run } from '../gate/plugin-run.ts';
import { discoverPlugins } from '../plugin/discover.ts';
import type { Plugin } from '../plugin/plugin.ts';
import { CannotRun } from '../util/errors.ts';
import type { Base } from './base.ts';

/** Undefined where its folder was no plugin yet. */
export async function oldPlugin(plugin: Plugin, base: Base, { options }: Run): Promise<Plugin | undefined> {
  if (!base.hasFolder(plugin.dir)) return undefined;
  await base.exportAll();
  const dir = base.twinOf(plugin.dir);
  const { env, toolTokens, minCoverage, maxAmplification } = options;
  const flags = { env, toolTokens, minCoverage, maxAmplification };
  try {
    return discoverPlugins({ paths: [dir], cwd: base.dir, flags, command: options.command }).find(
      (found) => found.dir === dir,
    );
  } catch (error) {
    if (error instanceof CannotRun) return undefined;
    throw error;
  }
}

export async function oldFindings(plugin: Plugin, base: Base, run: Run): Promise<Finding[]> {
  const old = await oldPlugin(plugin, base, run);
  if (!old) return [];
  const { cwd, progress, toolchain, withheld } = run;
  const { with: used, runtime, oz0, oz0Sha256 } = run.options;
  const options = { with: used, runtime, oz0, oz0Sha256 };
  return (await checkPlugin(old, { command: 'lint', options, cwd, progress, toolchain, withheld })).findings;
}

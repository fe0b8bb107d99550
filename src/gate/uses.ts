// Finds the plugins that a plugin uses: in the folders of --with, or at their source.
import { dirname, resolve } from 'node:path';
import { asFault, Fault } from '../core/fault.ts';
import type { Problem } from '../core/problem.ts';
import type { Plugin, Use } from '../plugin/plugin.ts';
import type { PluginRun } from '../stages/context.ts';
import { CannotRun } from '../util/errors.ts';
import { isDirectory } from '../util/files.ts';
import { findPlugins } from './find-plugins.ts';

export interface Used {
  plugins: Plugin[];
  /** False where one could not be had. */
  complete: boolean;
  problems: Problem[];
}

const GIT_URL = /^(git\+)?(https?|ssh|git|file):\/\/|^[\w.-]+@[\w.-]+:/;

/** Those that they use in turn are included, each once. `lint` fetches nothing. */
export async function findUsed(run: PluginRun): Promise<Used> {
  const { plugin, options, cwd } = run;
  const problems: Problem[] = [];
  const found = [plugin, ...(options.with ?? []).map((dir) => pluginAt(resolve(cwd, dir)))];
  let complete = true;
  for (const user of found) {
    for (const use of user.uses.filter(({ name }) => !found.some((other) => other.name === name))) {
      try {
        const used = await fetchUse(use, run);
        if (used) found.push(used);
        else complete = false;
      } catch (error) {
        complete = false;
        const problem = asFault(error).at(use.node.place);
        // The source may be absent where only lint runs; a test run can still be given the folder.
        problems.push(run.command === 'lint' ? { ...problem, severity: 'warning' } : problem);
      }
    }
  }
  return { plugins: found.slice(1).filter(({ dir }) => dir !== plugin.dir), complete, problems };
}

function pluginAt(dir: string): Plugin {
  const [first, ...more] = findPlugins({ paths: [dir], cwd: dirname(dir) });
  if (first && (more.length === 0 || more.every((other) => other.dir.startsWith(first.dir)))) return first;
  throw new CannotRun(`${dir} holds several plugins. Give the folder of one.`);
}

async function fetchUse(
  { name, source, node }: Use,
  { command, toolchain, withheld }: PluginRun,
): Promise<Plugin | undefined> {
  const refuse = (why: string, fix = `correct its source, or give its folder with --with`) =>
    new Fault('uses.missing', `the plugin ${name} ${why}`, fix);
  if ((command === 'lint' || withheld) && (source === undefined || GIT_URL.test(source))) return undefined;
  if (source === undefined) throw refuse('has no source', 'add its source, or give its folder with --with');
  const dir = GIT_URL.test(source)
    ? await (await import('../toolchain/git-source.ts')).checkOut(source, toolchain)
    : resolve(dirname(node.file), source);
  if (!isDirectory(dir)) throw refuse(`is not at ${source}: there is no such folder`);
  let used: Plugin;
  try {
    used = pluginAt(dir);
  } catch (error) {
    throw error instanceof CannotRun ? refuse(`is not at ${source}: there is no single plugin there`) : error;
  }
  if (used.name !== name && !used.incomplete) throw refuse(`is not at ${source}: the plugin there is ${used.name}`);
  return used;
}

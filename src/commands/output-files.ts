// A slip in a flag such as --report must not cost the user a source file.

import { realpathSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { givenOptions, type OptionKey, type Options, optionName } from '../core/options.ts';
import { pluginsIfAny } from '../gate/find-plugins.ts';
import { entriesOf } from '../plugin/entry.ts';
import type { Plugin } from '../plugin/plugin.ts';
import { SETTINGS_FILES } from '../plugin/settings.ts';
import { isReporter, wasWrittenBy } from '../report/outputs.ts';
import { CannotRun } from '../util/errors.ts';
import { isFile, readIfExists } from '../util/files.ts';

const OWN_JSON = /^\W*"schema": *"plugin-gate\.(report|coverage)\.v\d/;

/** Throws where an option would write over a file of the plugins under `paths` that is not such an output already. */
export async function refuseReplacingSources(paths: string[], options: Options, cwd: string): Promise<void> {
  for (const key of givenOptions(options, ({ path }) => path === 'written')) {
    const given = String(options[key]);
    const file = resolve(cwd, given);
    if (!isFile(file) || (await isEarlierOutput(key, file))) continue;
    const real = realpathSync.native(file);
    const plugins = pluginsIfAny({ paths, cwd, options: { command: options.command } });
    const owner = plugins.find((plugin) => isSourceOf(plugin, real));
    if (owner)
      throw new CannotRun(
        `${optionName(key)} would overwrite ${given}, which is one of the files of ${owner.name}. Give it another file, or delete that one first.`,
      );
  }
}

async function isEarlierOutput(key: OptionKey, file: string): Promise<boolean> {
  const text = readIfExists(file) ?? '';
  if (text.trim() === '') return true;
  return isReporter(key) ? wasWrittenBy(key, file, text) : OWN_JSON.test(text);
}

/** A server's entry file and inherited settings may be git-ignored, or lie outside the plugin's folder. */
function isSourceOf({ files, servers }: Plugin, file: string): boolean {
  const entries = servers.flatMap(entriesOf).map((entry) => entry.file);
  return files.includes(file) || entries.includes(file) || SETTINGS_FILES.includes(basename(file));
}

import { type Command, type Options, pickOptions } from '../core/options.ts';
import { discoverPlugins } from '../plugin/discover.ts';
import type { Plugin } from '../plugin/plugin.ts';
import type { SettingsLayer } from '../plugin/settings.ts';
import { CannotRun } from '../util/errors.ts';
import { catalogue } from './rules.generated.ts';

/** A release makes these errors, whatever the settings say. */
const RELEASE_RULES = {
  'lock.missing': 'error',
  'listing.stale': 'error',
  'generated.foreign': 'error',
  'eval.stale': 'error',
  'server.skipped': 'error',
  'run.incomplete': 'error',
  'probe.unmeasured': 'error',
} as const;

interface Where {
  paths: string[];
  cwd: string;
  command?: Command;
  options?: Options;
}

/** The plugins under the paths, with the options laid over their settings. */
export function findPlugins({ paths, cwd, command, options = {} }: Where): Plugin[] {
  const tidy = command === 'test' || options.fix;
  return discoverPlugins({ paths, cwd, flags: settingsOf(options), rules: catalogue, command: options.command, tidy });
}

function settingsOf(options: Options): SettingsLayer {
  const { build, ...plain } = pickOptions(options, ({ setting }) => setting);
  return {
    ...plain,
    build: build === undefined ? undefined : { command: build },
    rules: options.release ? RELEASE_RULES : undefined,
  };
}

/** For a caller that can go on with none, as where a base had none, or --command gave a server that has no marker. */
export function pluginsIfAny(where: Where): Plugin[] {
  try {
    return findPlugins(where);
  } catch (error) {
    if (error instanceof CannotRun) return [];
    throw error;
  }
}

// The flags and the variables of `oz0 plugin test`.

import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { givenOptions, optionName, withVariables } from '../core/options.ts';
import { isDrillAsked } from '../plugin/drill.ts';
import type { Plugin } from '../plugin/plugin.ts';
import { readVariables } from '../servers/variables.ts';
import type { Run } from '../stages/context.ts';
import { launcherEnvironment } from '../system/environment.ts';
import { isDirectory } from '../util/files.ts';
import type { Invocation } from './invoke.ts';
import type { Program } from './program.ts';

const MODEL_KEYS = ['ANTHROPIC_API_KEY', 'OPENAI_API_KEY'];
function flag(key: string, value: unknown): string[] {
  if (value === undefined || value === false) return [];
  return value === true ? [`--${optionName(key)}`] : [`--${optionName(key)}`, String(value)];
}

/** `dir` is the plugin's folder, or its copy. */
export function testCommand(plugin: Plugin, dir: string, program: Program, run: Run): Invocation {
  const { command, cwd, toolchain } = run;
  const options = withVariables(run.options);
  const path = (given?: string) => (given ? resolve(cwd, given) : undefined);
  const inDownload = (given?: string) => {
    const inside = given && program.unpacked && resolve(program.unpacked, given);
    return inside && existsSync(inside) ? inside : path(given);
  };
  const used = new Set([...(options.with ?? []).map(path), ...(dir === plugin.dir ? [] : localUses(plugin))]);
  const args = [
    dir,
    ...flag('cacheDir', join(toolchain.cacheDir, 'oz0')),
    ...flag('drill', !options.drillOnly && isDrillAsked(plugin, options)),
    ...givenOptions(options, ({ passedToOz0 }) => passedToOz0).flatMap((key) => flag(key, options[key])),
    ...flag('coverage', options.coverage || (command === 'check' && !options.drillOnly)),
    ...flag('minCoverage', plugin.settings.minCoverage),
    ...flag('cassettes', path(options.cassettes)),
    ...[...used].flatMap((folder) => flag('with', folder)),
    ...flag('nodeBinary', inDownload(options.nodeBinary) ?? program.node),
    ...flag('runtimeBundle', inDownload(options.runtimeBundle)),
    ...flag('context', path(options.context)),
  ];
  // With a key, oz0 would send every case that has no recording to the model, unasked.
  const keys = options.live || options.record || options.recordSteps ? MODEL_KEYS : [];
  const names = [...plugin.settings.env.filter((name) => !MODEL_KEYS.includes(name)), ...keys];
  const env = { ...launcherEnvironment(toolchain.cacheDir), ...readVariables(names, {}).given };
  return { command: 'test', args, cwd: program.bundleHome ?? cwd, env };
}

/** A relative source leads nowhere from a copy. */
function localUses({ uses }: Plugin): string[] {
  return uses.flatMap(({ source, node }) => (source ? resolve(dirname(node.file), source) : [])).filter(isDirectory);
}

// What the base's servers listed and answered. It is kept in the cache by the base's tree, so it is built only once.

import { rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { ServerListing } from '../core/tool.ts';
import { VERSION } from '../core/version.generated.ts';
import type { Plugin } from '../plugin/plugin.ts';
import { readVariables } from '../servers/variables.ts';
import { namesIn } from '../source/read.ts';
import type { Run } from '../stages/context.ts';
import { refuseFullDisk } from '../system/disk.ts';
import { messageOf } from '../util/errors.ts';
import { readIfExists, relativePath, writeAtomic } from '../util/files.ts';
import { isObject, type JsonObject, tryJson } from '../util/json.ts';
import { redactAll } from '../util/secrets.ts';
import type { Base } from './base.ts';

const SCHEMA = 'plugin-gate.base.v1';
const MOST_KEPT = 200;

export interface BaseCall {
  /** SERVER.FUNCTION */
  function: string;
  input: JsonObject;
  /** `unmarked` is an error that came as an ordinary answer. */
  outcome: 'answered' | 'unmarked' | 'offline';
  /** The start of an error. */
  text?: string;
}

export interface BaseRun {
  listings: ServerListing[];
  /** The valid calls that it did not refuse. */
  calls: BaseCall[];
  /** Why some or all of its servers did not run. */
  trouble?: string;
  /** The functions that gave no answer in time, or were not reached. */
  late?: string[];
}

/** Builds and runs the plugin in `dir` of a checkout of the base. */
export type BaseRunner = (plugin: Plugin, checkout: string, withCalls: boolean) => Promise<BaseRun>;

export async function runBase(
  run: Run,
  base: Base,
  plugin: Plugin,
  runner: BaseRunner,
  withCalls: boolean,
): Promise<BaseRun> {
  const { options, toolchain, progress } = run;
  try {
    const { unset } = readVariables(plugin.settings.env, {});
    const asked = [options.command, options.build, options.env, options.kotoba, options.callTimeout, unset, withCalls];
    const identity = [SCHEMA, VERSION, process.platform, process.arch, relativePath(plugin.root, plugin.dir)];
    const file = `${toolchain.folderFor('bases', await base.tree(), ...identity, JSON.stringify(asked))}.json`;
    const kept = read(file);
    if (kept) return kept;
    progress.log('info', `${plugin.name}: building and running the base, ${base.commit.slice(0, 7)}`);
    const made: BaseRun = redactAll(JSON.parse(JSON.stringify(await runner(plugin, await base.checkout(), withCalls))));
    // The registry may only have been down, or the machine busy.
    if (made.trouble === undefined && !made.late?.length) keep(file, made);
    return made;
  } catch (error) {
    refuseFullDisk(toolchain.cacheDir);
    return { listings: [], calls: [], trouble: messageOf(error) };
  }
}

function read(file: string): BaseRun | undefined {
  const kept = tryJson(readIfExists(file) ?? '');
  const isWhole = isObject(kept) && kept.schema === SCHEMA && Array.isArray(kept.listings) && Array.isArray(kept.calls);
  return isWhole ? (kept as unknown as BaseRun) : undefined;
}

function keep(file: string, made: BaseRun): void {
  try {
    writeAtomic(file, JSON.stringify({ schema: SCHEMA, ...made }));
    const all = namesIn(dirname(file)).map((name) => join(dirname(file), name));
    const newestFirst = all.sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
    for (const old of newestFirst.slice(MOST_KEPT)) rmSync(old, { force: true });
  } catch {
    // Then the next run builds it again.
  }
}

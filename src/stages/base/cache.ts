// What the base's servers listed and did is kept by the base's tree, so that it is built only once.

import { hash } from 'node:crypto';
import { rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { VERSION } from '../../core/version.generated.ts';
import { readVariables } from '../../servers/variables.ts';
import { namesIn } from '../../source/read.ts';
import { withPlaceholders } from '../../system/placeholders.ts';
import { readIfExists, relativePath, writeAtomic } from '../../util/files.ts';
import { objectOf, tryJson } from '../../util/json.ts';
import type { BaseCommit, PluginRun } from '../context.ts';

const SCHEMA = 'plugin-gate.base.v4';
const MOST_KEPT = 200;

/** One thing that is known of one plugin at one commit. */
export interface CacheEntry<T> {
  value?: T;
  keep(value: T): void;
}

/** `question` is all else that the value depends on. */
export async function openEntry<T>(run: PluginRun, base: BaseCommit, question: unknown): Promise<CacheEntry<T>> {
  const { plugin, options, toolchain } = run;
  const { given, unset } = readVariables(plugin.settings.env, {});
  const asked = [options.command, options.build, options.env, options.kotoba, options.callTimeout, unset];
  // The base's calls get these, which hold no secret.
  const settings = withPlaceholders(given);
  const identity = [SCHEMA, VERSION, process.platform, process.arch, relativePath(plugin.root, plugin.dir)];
  const digest = hash('sha256', JSON.stringify([asked, settings, question]));
  const file = `${toolchain.folderFor('bases', await base.tree(), ...identity, digest)}.json`;
  const { schema, value } = objectOf(tryJson(readIfExists(file) ?? ''));
  return { value: schema === SCHEMA ? (value as T) : undefined, keep: (made) => keep(file, made) };
}

function keep(file: string, value: unknown): void {
  try {
    writeAtomic(file, JSON.stringify({ schema: SCHEMA, value }));
    const all = namesIn(dirname(file)).map((name) => join(dirname(file), name));
    const newestFirst = all.sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
    for (const old of newestFirst.slice(MOST_KEPT)) rmSync(old, { force: true });
  } catch {
    // Then the next run builds it again.
  }
}

// What the base's servers listed and answered is kept by the base's tree, so that it is built only once.
import { rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { VERSION } from '../../core/version.generated.ts';
import { readVariables } from '../../servers/variables.ts';
import { namesIn } from '../../source/read.ts';
import { readIfExists, relativePath, writeAtomic } from '../../util/files.ts';
import { isObject, tryJson } from '../../util/json.ts';
import type { BaseCommit, PluginRun } from '../context.ts';
import type { BaseRun } from './servers.ts';

const SCHEMA = 'plugin-gate.base.v2';
const MOST_KEPT = 200;

export async function loadOrRun(run: PluginRun, base: BaseCommit, wantsCalls: Promise<boolean>): Promise<BaseRun> {
  const { plugin, options, toolchain } = run;
  const { unset } = readVariables(plugin.settings.env, {});
  const asked = [options.command, options.build, options.env, options.kotoba, options.callTimeout, unset];
  const identity = [SCHEMA, VERSION, process.platform, process.arch, relativePath(plugin.root, plugin.dir)];
  const file = `${toolchain.folderFor('bases', await base.tree(), ...identity, JSON.stringify(asked))}.json`;
  const kept = read(file);
  if (kept && (kept.calls || !(await wantsCalls))) return kept;
  const made = await (await import('./servers.ts')).runBase(run, base, wantsCalls);
  // The registry may only have been down, or the machine busy.
  if (made.trouble === undefined && !made.late?.length) keep(file, made);
  return made;
}

function read(file: string): BaseRun | undefined {
  const kept = tryJson(readIfExists(file) ?? '');
  return isObject(kept) && kept.schema === SCHEMA && Array.isArray(kept.listings)
    ? (kept as unknown as BaseRun)
    : undefined;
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

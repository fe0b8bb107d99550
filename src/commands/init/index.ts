// All that a plugin needs to be gated from its next pull request on: settings, a listing, first evals and a workflow.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Progress } from '../../core/progress.ts';
import { tokensOf } from '../../core/tool.ts';
import { findPlugins } from '../../gate/find-plugins.ts';
import { beginRun } from '../../gate/request.ts';
import { GeneratedFile } from '../../plugin/generated-file.ts';
import type { Plugin } from '../../plugin/plugin.ts';
import { ServerPool } from '../../servers/pool.ts';
import { findYaml } from '../../source/read.ts';
import type { Run, StartingRun } from '../../stages/context.ts';
import { listingContent } from '../../stages/listing/file.ts';
import { isMissing } from '../../stages/sandboxes.ts';
import { secretEnvFiles } from '../../system/env-files.ts';
import { projectRootOf } from '../../toolchain/copy/site.ts';
import { relativePath, writeAtomic } from '../../util/files.ts';
import { shellWord } from '../../util/text.ts';
import { findFirstSteps, makeFirstCases, onlyReadsHere, simplestFirst } from './evals.ts';
import { settingsText } from './settings.ts';
import { limitsFor, workflowText } from './workflow.ts';

export interface InitOptions {
  /** Where plugin-gate is hosted. */
  action: string;
  cacheDir?: string;
  command?: string;
}

/** Writes only files that do not exist, and keeps a sentence for each. */
class Writer {
  readonly said: string[] = [];
  readonly #cwd: string;

  constructor(cwd: string) {
    this.#cwd = cwd;
  }

  nameOf(file: string): string {
    return relativePath(this.#cwd, file);
  }

  /** Says whether it wrote. */
  create(file: string, content: string | (() => void)): boolean {
    const exists = existsSync(file);
    this.said.push(exists ? `Kept ${this.nameOf(file)}, which already exists.` : `Wrote ${this.nameOf(file)}.`);
    if (exists) return false;
    if (typeof content === 'string') writeAtomic(file, content);
    else content();
    return true;
  }
}

/** Gives a sentence for each file that it wrote, or did not. */
export async function initialise(dir: string, given: InitOptions, cwd: string, progress: Progress): Promise<string[]> {
  const options = { cacheDir: given.cacheDir, command: given.command };
  const plugins = findPlugins({ paths: [dir], cwd, options });
  const run = beginRun({ command: 'check', paths: [dir], options, cwd, progress });
  const writer = new Writer(cwd);
  const sizes: number[] = [];
  await run.toolchain.copies.during('files', async () => {
    for (const plugin of plugins) if (plugin.servers.length > 0) sizes.push(await setUp(plugin, run, writer));
  });
  const root = plugins[0]?.root ?? cwd;
  const path = plugins.length === 1 ? relativePath(root, plugins[0]?.dir ?? root) : relativePath(root, join(cwd, dir));
  const inputs = { ...(path !== '.' && { path }), ...limitsFor(plugins, sizes) };
  writer.create(join(root, '.github/workflows/plugin-gate.yml'), workflowText(given.action, inputs, plugins));
  return writer.said;
}

/** Gives the tokens of its tools, or NaN where a server could not be listed. */
async function setUp(plugin: Plugin, run: Run, writer: Writer): Promise<number> {
  const { toolchain, sandboxes, options } = run;
  secretEnvFiles(projectRootOf(plugin));
  const walls = await sandboxes.wallsFor(plugin);
  const pool = new ServerPool(toolchain, { walls, wallsForGuesses: () => sandboxes.wallsIfAny(plugin) });
  try {
    await pool.add(plugin);
    const settings = settingsText(plugin, pool.servers, options.command !== undefined);
    const settingsFile = findYaml(join(plugin.dir, 'plugin-gate')) ?? join(plugin.dir, 'plugin-gate.yaml');
    const isPinned = settings !== undefined && writer.create(settingsFile, settings);
    if (settings && !isPinned) writer.said.push('Add this to it:', ...quoted(settings.trimEnd()));
    for (const { rule, message, detail, fix } of pool.problems) {
      if (rule !== 'server.guessed')
        writer.said.push(`${plugin.name}: ${message}.`, ...quoted(detail), `  fix: ${fix}`);
    }

    const listings = pool.servers.flatMap(({ listing }) => listing ?? []);
    const isWhole = pool.servers.every(({ down }) => !down || down.rule === 'server.skipped');
    const file = new GeneratedFile(plugin.dir, 'listing');
    if (listings.length > 0 && isWhole) writer.create(file.path, () => file.update(listingContent(listings, true)));
    await writeEvals({ ...run, plugin, pool }, writer);
    if (pool.servers.some(({ down }) => down)) return Number.NaN;
    return tokensOf([...pool.functions.values()]);
  } finally {
    await pool.stop();
  }
}

const quoted = (text?: string): string[] => text?.split('\n').map((line) => `  | ${line}`) ?? [];

async function writeEvals(run: StartingRun, writer: Writer): Promise<void> {
  const { plugin, pool, sandboxes } = run;
  const functions = [...pool.functions.values()];
  const [simplest] = simplestFirst(functions);
  const wroteNone = (why: string) => void writer.said.push(`Wrote no eval for ${plugin.name}: ${why}`);
  if (plugin.evals.length > 0) return wroteNone('it already has evals.');
  if (!simplest) return wroteNone('no function was listed.');

  const dir = writer.nameOf(plugin.dir);
  const words = ['plugin-gate', 'call', simplest.name, ...(dir === '.' ? [] : [dir]), '--save', 'first'];
  const leftToUser = (why: string) => wroteNone(`${why}. To write one, run: ${words.map(shellWord).join(' ')}`);
  if (!functions.some(onlyReadsHere)) return leftToUser('no function declares readOnlyHint: true, so none was called');
  const sandbox = await sandboxes.for(plugin);
  if (isMissing(sandbox)) {
    words.push('--plugin-sandbox', 'off');
    return leftToUser(`${sandbox.why}, so no function was called`);
  }
  const steps = await findFirstSteps(run);
  await pool.stop();
  const cases = await makeFirstCases(run, steps);
  if (cases.length === 0) return leftToUser('no read-only function gave the same answer twice without the network');
  for (const { source, snapshot } of cases) {
    writer.create(source.file, source.text);
    if (snapshot) writer.said.push(`Wrote ${writer.nameOf(snapshot)}.`);
  }
}

// A first workflow, and a first eval that passes today.

import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { stringify } from 'yaml';
import { asFault } from '../core/fault.ts';
import type { Progress } from '../core/progress.ts';
import type { PluginFunction, ToolResult } from '../core/tool.ts';
import { hintOf, onlyReads } from '../core/tool.ts';
import { findPlugins } from '../gate/find-plugins.ts';
import type { Plugin } from '../plugin/plugin.ts';
import { makeInputs } from '../servers/inputs/inputs.ts';
import { ServerPool } from '../servers/pool.ts';
import { defaultCacheDir } from '../system/environment.ts';
import { Toolchain } from '../toolchain/toolchain.ts';
import { relativePath, writeAtomic } from '../util/files.ts';
import { isObject, type JsonObject, tryJson } from '../util/json.ts';
import { redactAll } from '../util/secrets.ts';
import { compareText } from '../util/text.ts';
import { definitionTokens } from '../util/tokens.ts';

/** Room to grow before the budget speaks. */
const HEADROOM = 1.25;

export interface InitOptions {
  /** Where plugin-gate is hosted. */
  action: string;
  cacheDir?: string;
}

/** Gives a sentence for each file that it wrote, or did not. */
export async function initialise(
  dir: string,
  { action, cacheDir }: InitOptions,
  cwd: string,
  progress: Progress,
): Promise<string[]> {
  const plugins = findPlugins({ paths: [dir], cwd });
  const root = plugins[0]?.root ?? cwd;
  const toolchain = new Toolchain(resolve(cwd, cacheDir ?? defaultCacheDir()), progress);
  const said: string[] = [];
  const create = (file: string, text: string) => {
    const name = relativePath(cwd, file);
    said.push(existsSync(file) ? `Kept ${name}, which exists.` : `Wrote ${name}.`);
    if (!existsSync(file)) writeAtomic(file, text);
  };
  const sizes: number[] = [];
  const visit = async (plugin: Plugin) => {
    const pool = new ServerPool(toolchain);
    try {
      await pool.add(plugin);
      const functions = [...pool.functions.values()];
      // A budget would fail on a server that cannot be measured.
      sizes.push(
        pool.servers.some(({ down }) => down)
          ? Number.NaN
          : functions.reduce((sum, { definition }) => sum + definitionTokens(definition), 0),
      );
      for (const { message, detail, fix } of pool.problems)
        said.push(
          `${plugin.name}: ${message}.`,
          ...(detail?.split('\n').map((line) => `  | ${line}`) ?? []),
          `  fix: ${fix}`,
        );
      const first = plugin.evals.length === 0 ? await firstEval(pool, functions.filter(isSafe)) : undefined;
      if (first) create(join(plugin.dir, 'evals/first.yaml'), first);
      else said.push(`Wrote no eval for ${plugin.name}: ${whyNoEval(plugin, functions, cwd)}`);
    } finally {
      await pool.stop();
    }
  };
  await toolchain.copies.during(true, async () => {
    for (const plugin of plugins) if (plugin.servers.length > 0) await visit(plugin);
  });
  const isOpen = ({ settings, format }: Plugin) => settings.toolTokens === undefined && format !== 'oz0';
  const budget = plugins.every(isOpen) ? Math.ceil((Math.max(0, ...sizes) * HEADROOM) / 100) * 100 : 0;
  const path = plugins.length === 1 ? relativePath(root, plugins[0]?.dir ?? root) : relativePath(root, join(cwd, dir));
  const inputs = { ...(path !== '.' && { path }), ...(budget > 0 && { 'tool-tokens': budget }) };
  create(join(root, '.github/workflows/plugin-gate.yml'), workflow(action, inputs));
  return said;
}

function workflow(action: string, inputs: JsonObject): string {
  const steps = [
    { uses: 'actions/checkout@v7' },
    { uses: action, with: Object.keys(inputs).length > 0 ? inputs : undefined },
  ];
  return stringify({
    name: 'plugin-gate',
    on: ['pull_request', 'workflow_dispatch'],
    permissions: { contents: 'read' },
    jobs: { gate: { 'runs-on': 'ubuntu-latest', steps } },
  });
}

const isSafe = ({ definition: { annotations } }: PluginFunction): boolean =>
  onlyReads(annotations) && hintOf(annotations, 'openWorldHint') !== true;

function requiredCount({ definition: { inputSchema } }: PluginFunction): number {
  return isObject(inputSchema) && Array.isArray(inputSchema.required) ? inputSchema.required.length : 0;
}

/** A made-up argument names nothing that exists, so the function that needs the fewest gives the truest answer. */
const simplestFirst = (functions: PluginFunction[]): PluginFunction[] =>
  functions.toSorted((a, b) => requiredCount(a) - requiredCount(b) || compareText(a.name, b.name));

function whyNoEval({ evals, dir }: Plugin, functions: PluginFunction[], cwd: string): string {
  if (evals.length > 0) return 'it has some.';
  const [simplest] = simplestFirst(functions);
  if (!simplest) return 'no function was listed.';
  const why = functions.some(isSafe)
    ? 'no read-only function answered a made-up input'
    : 'no function is marked as read-only and local, so none was called';
  const start = `{ tool: ${simplest.name}, cases: [{ name: answers, input: {} }] }`;
  return `${why}. Write ${relativePath(cwd, join(dir, 'evals/first.yaml'))} yourself, starting from: ${start}`;
}

async function firstEval(pool: ServerPool, readers: PluginFunction[]): Promise<string | undefined> {
  for (const target of simplestFirst(readers)) {
    const inputs = makeInputs(target.definition.inputSchema);
    if (typeof inputs === 'string') continue;
    await pool.renew();
    const result = await pool
      .call(target, inputs.small, { quiet: true })
      .catch((error: unknown) => void asFault(error));
    if (!result?.ok) continue;
    const definition = {
      tool: target.name,
      cases: [{ name: 'answers', input: inputs.small, expect: shapeOf(result) }],
    };
    return `# A start: give it a real input, and say what a right answer contains.\n${stringify(redactAll(definition))}`;
  }
  return undefined;
}

/** What will still hold on another day and another machine. */
function shapeOf({ structured, text }: ToolResult): JsonObject {
  const output = structured ?? tryJson(text);
  if (Array.isArray(output)) return { schema: { type: 'array' } };
  if (isObject(output))
    return { schema: { type: 'object', required: isObject(structured) ? Object.keys(output) : undefined } };
  return text.trim() ? { matches: '\\S' } : { status: 'completed' };
}

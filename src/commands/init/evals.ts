// First evals, from calls that were answered in the sandbox.
import { stringify } from 'yaml';
import { makeRecord } from '../../calls/make-record.ts';
import { makeStep } from '../../calls/plan.ts';
import { hasSucceeded } from '../../calls/record.ts';
import { Fault } from '../../core/fault.ts';
import { functionsOf, hintOf, onlyReads, type PluginFunction, type ToolResult } from '../../core/tool.ts';
import { namesChange } from '../../core/tool-verbs.ts';
import type { Plugin } from '../../plugin/plugin.ts';
import { Sources } from '../../plugin/sources.ts';
import type { Walls } from '../../servers/containment.ts';
import { makeSamples } from '../../servers/inputs/inputs.ts';
import { Instance } from '../../servers/instance.ts';
import type { ServerPool } from '../../servers/pool.ts';
import { isObject, type JsonObject, tryJson } from '../../util/json.ts';
import { redactAll } from '../../util/secrets.ts';
import { compareText } from '../../util/text.ts';

const MOST_EVALS = 10;
const LIMIT_MS = 5000;
const ALLOWANCE_MS = 30_000;

/** An eval later runs outside the sandbox and with the user's keys, so it must say that it only reads. */
export function onlyReadsHere({ definition: { name, annotations } }: PluginFunction): boolean {
  return onlyReads(annotations) && !namesChange(name) && hintOf(annotations, 'openWorldHint') !== true;
}

function requiredCount({ definition: { inputSchema } }: PluginFunction): number {
  return isObject(inputSchema) && Array.isArray(inputSchema.required) ? inputSchema.required.length : 0;
}

/** A made-up argument names nothing that exists, so the function that needs the fewest gives the truest answer. */
export const simplestFirst = (functions: PluginFunction[]): PluginFunction[] =>
  functions.toSorted((a, b) => requiredCount(a) - requiredCount(b) || compareText(a.name, b.name));

/** The text of an eval for each function that answered, by the function's own name. */
export async function firstEvals(
  plugin: Plugin,
  { servers, services }: ServerPool,
  walls: Walls,
): Promise<Map<string, string>> {
  const evals = new Map<string, string>();
  const deadline = performance.now() + ALLOWANCE_MS;
  for (const { listing, planWithin, instance: listed } of servers) {
    if (!listing || !planWithin) continue;
    // Nobody will answer the questions of an eval's call.
    const instance = new Instance({ ...(await planWithin(walls)), hasUser: false }, {}, listed?.era);
    for (const target of simplestFirst(functionsOf([listing]).filter(onlyReadsHere))) {
      if (evals.size === MOST_EVALS || performance.now() > deadline) break;
      const { asked } = services.upstreams;
      const text = await writeEval(target, instance, new Sources(plugin));
      // An eval has recordings of its own, which nobody has made yet.
      if (text && services.upstreams.asked === asked)
        evals.set(evals.has(target.definition.name) ? target.name : target.definition.name, text);
    }
    await instance.kill();
  }
  return evals;
}

async function writeEval(
  { name, definition }: PluginFunction,
  instance: Instance,
  sources: Sources,
): Promise<string | undefined> {
  const samples = makeSamples(definition.inputSchema, []);
  const input = typeof samples === 'string' ? undefined : samples.valid[0];
  if (!input) return undefined;
  const exchange = await instance.send({ kind: 'tool', definition, input }, { timeout: LIMIT_MS });
  const record = makeRecord(exchange, makeStep({ kind: 'tool', name }, input), 'init', sources);
  if (exchange.reply instanceof Fault || !hasSucceeded(record)) return undefined;
  const written = { tool: name, cases: [{ name: 'answers', input, expect: shapeOf(exchange.reply) }] };
  return `# A start: give it a real input, and say what a right answer contains.\n${stringify(redactAll(written))}`;
}

/** What will still hold on another day and another machine. */
function shapeOf({ structured, text }: ToolResult): JsonObject {
  const output = structured ?? tryJson(text);
  if (Array.isArray(output)) return { schema: { type: 'array' } };
  if (isObject(output))
    return { schema: { type: 'object', required: isObject(structured) ? Object.keys(output) : undefined } };
  return text.trim() ? { matches: '\\S' } : { status: 'completed' };
}

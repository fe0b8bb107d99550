// Calls one function and keeps the sizes of its answers, and nothing else of them.

import { asFault, type Fault } from '../../core/fault.ts';
import type { PluginFunction, ToolResult } from '../../core/tool.ts';
import type { ServerHost } from '../../servers/host.ts';
import { makeInputs } from '../../servers/inputs/inputs.ts';
import type { ServerPool } from '../../servers/pool.ts';
import { formatDuration } from '../../util/duration.ts';
import type { JsonObject } from '../../util/json.ts';
import { tokensInBytes } from '../../util/tokens.ts';
import { MAX_TOKENS, type Measurement } from './verdict.ts';

/** A function that sleeps for its argument must not hold up the run for a whole call_timeout. */
const LONGEST_WAIT = 5000;

export async function measure(
  target: PluginFunction,
  pool: ServerPool,
  host: ServerHost,
  folders: string[],
): Promise<Measurement> {
  const found: Measurement = { server: target.server, name: target.definition.name, again: [] };
  const inputs = makeInputs(target.definition.inputSchema);
  if (typeof inputs === 'string') return { ...found, unmeasured: inputs };
  const timeout = Math.min(host.plan.timeout, LONGEST_WAIT);

  async function sizeFor(input: JsonObject, which: string): Promise<number | undefined> {
    try {
      const result = await pool.call(target, input, { quiet: true, timeout });
      const tokens = tokensInBytes(Buffer.byteLength(result.text));
      if (tokens > MAX_TOKENS) found.tokens = Math.max(found.tokens ?? 0, tokens);
      if (result.ok) return portableSize(result, [process.env.PATH ?? '', host.home, ...folders]);
      found.unmeasured ??= `it answered ${which} with an error`;
    } catch (error) {
      found.fault = asFault(error);
      found.unmeasured = reasonOf(found.fault, which, timeout);
      if (found.fault.rule === 'server.oversized') found.overflowed = true;
    }
    return undefined;
  }

  found.small = await sizeFor(inputs.small, 'the small input');
  if (found.small === undefined) return found;
  for (const input of inputs.large) {
    const size = await sizeFor(input, 'the large input');
    if (size !== undefined) found.large = Math.max(found.large ?? 0, size);
    if (found.fault) return found;
  }
  if (found.large !== undefined) found.unmeasured = undefined;
  // A function that refused the large input can still grow with each call.
  while (found.again.length < 2) {
    const size = await sizeFor(inputs.small, 'the repeated small input');
    if (size === undefined) break;
    found.again.push(size);
  }
  return found;
}

/** Each of this machine's paths counts as one byte, so that a size is the same in any folder. */
function portableSize({ text, bytes }: ToolResult, paths: string[]): number {
  const spellings = paths
    .filter((path) => path.length > 1)
    .flatMap((path) => [path, JSON.stringify(path).slice(1, -1)]);
  const portable = spellings.reduce((rest, path) => rest.replaceAll(path, '/'), text);
  return bytes - Buffer.byteLength(text) + Buffer.byteLength(portable);
}

/** In our own words: a fault's message can quote the server, and the reason is committed. */
function reasonOf({ rule }: Fault, which: string, timeout: number): string {
  switch (rule) {
    case 'server.timeout':
      return `it did not answer ${which} within ${formatDuration(timeout)}`;
    case 'server.oversized':
      return `its answer to ${which} was too large to read`;
    case 'server.protocol':
      return `its answer to ${which} was not valid MCP`;
    case 'server.start':
      return 'its server did not start again';
    default:
      return `its server broke on ${which}`;
  }
}

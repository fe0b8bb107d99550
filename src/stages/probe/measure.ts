// Calls one function and keeps the sizes of its answers, and nothing else of them.

import { asFault, type Fault } from '../../core/fault.ts';
import { MAX_ANSWER_TOKENS, type PluginFunction, type ToolResult } from '../../core/tool.ts';
import { inputsFor } from '../../plugin/eval.ts';
import type { Plugin } from '../../plugin/plugin.ts';
import type { ServerHost } from '../../servers/host.ts';
import { inputsFrom, makeInputs } from '../../servers/inputs/inputs.ts';
import type { ServerPool } from '../../servers/pool.ts';
import { formatDuration } from '../../util/duration.ts';
import { asText, type JsonObject } from '../../util/json.ts';
import { tokensInBytes } from '../../util/tokens.ts';
import { isEcho } from './echo.ts';
import { growthOf, largestOf, type Measurement, type Sizes } from './verdict.ts';

/** A function that sleeps for its argument must not hold up the run for a whole call_timeout. */
const LONGEST_WAIT = 5000;

/** In bytes. */
interface AnswerSize {
  text: number;
  structured: number;
  /** Whether it only gives its input back, beside a small answer of this size. */
  echoes(smallBytes: number): boolean;
}

interface Answers {
  small: AnswerSize;
  large: AnswerSize[];
  again: AnswerSize[];
}

export async function measure(
  target: PluginFunction,
  pool: ServerPool,
  host: ServerHost,
  { dir, root, evals }: Plugin,
): Promise<Measurement> {
  const found: Measurement = { server: target.server, name: target.definition.name, again: [] };
  const made = makeInputs(target.definition.inputSchema);
  if (typeof made === 'string') return { ...found, unmeasured: made };
  const timeout = Math.min(host.plan.timeout, LONGEST_WAIT);

  async function sizeFor(input: JsonObject, which: string): Promise<AnswerSize | undefined> {
    try {
      const result = await pool.call(target, input, { quiet: true, timeout });
      const json = asText(result.structured);
      const jsonBytes = Buffer.byteLength(json);
      const textTokens = tokensInBytes(Buffer.byteLength(result.text));
      const tokens = textTokens > MAX_ANSWER_TOKENS ? textTokens : tokensInBytes(jsonBytes);
      if (tokens > MAX_ANSWER_TOKENS) found.tokens = Math.max(found.tokens ?? 0, tokens);
      const paths = [process.env.PATH ?? '', host.home, dir, root];
      if (result.ok) {
        return {
          text: portableSize(result, paths),
          structured: portableSize({ text: json, bytes: jsonBytes }, paths),
          // Pictures and sound are in its bytes, and not in its text.
          echoes: (smallBytes) =>
            result.bytes === Buffer.byteLength(result.text) &&
            [result.text, json].every((part) => isEcho(input, part, smallBytes)),
        };
      }
      found.unmeasured ??= `it answered ${which} with an error`;
    } catch (error) {
      found.fault = asFault(error);
      found.unmeasured = reasonOf(found.fault, which, timeout);
      if (found.fault.rule === 'server.oversized') found.overflowed = true;
    }
    return undefined;
  }

  let inputs = made;
  let small = await sizeFor(inputs.small, 'the small input');
  const [written] = small || found.fault ? [] : inputsFor(target.name, evals, 1);
  if (written) {
    inputs = inputsFrom(written, made, target.definition.inputSchema);
    found.isFromEval = true;
    small = await sizeFor(inputs.small, 'the small input');
    if (small) found.unmeasured = undefined;
  }
  if (!small) return found;
  const answers: Answers = { small, large: [], again: [] };
  for (const input of inputs.large) {
    const size = await sizeFor(input, 'the large input');
    if (size) answers.large.push(size);
    if (found.fault) return withSizes(found, answers);
  }
  if (answers.large.length > 0) found.unmeasured = undefined;
  const smallBytes = Math.max(small.text, small.structured);
  found.echoes = answers.large.length > 0 && answers.large.every(({ echoes }) => echoes(smallBytes));
  // A function that refused the large input can still grow with each call.
  while (answers.again.length < 2) {
    const size = await sizeFor(inputs.small, 'the repeated small input');
    if (!size) break;
    answers.again.push(size);
  }
  return withSizes(found, answers);
}

/** A host gives its model the text or the structured content, so the one that is larger and grows more counts. */
function withSizes(found: Measurement, { small, large, again }: Answers): Measurement {
  const sizesOf = (part: 'text' | 'structured'): Sizes => ({
    small: small[part],
    large: large.length > 0 ? Math.max(...large.map((size) => size[part])) : undefined,
    again: again.map((size) => size[part]),
  });
  const text = sizesOf('text');
  // Where the small input gave none, it has grown from what the model read in its place.
  const structured = { ...sizesOf('structured'), small: small.structured || small.text };
  const isWorse = largestOf(structured) > largestOf(text) && growthOf(structured) > growthOf(text);
  return isWorse ? { ...found, ...structured, ofText: text } : { ...found, ...text };
}

/** Each of this machine's paths counts as one byte, so that a size is the same in any folder. */
function portableSize({ text, bytes }: Pick<ToolResult, 'text' | 'bytes'>, paths: string[]): number {
  const spellings = paths
    .filter((path) => path.length > 1)
    .flatMap((path) => [path, JSON.stringify(path).slice(1, -1)]);
  const portable = spellings.reduce((rest, path) => rest.replaceAll(path, '/'), text);
  return bytes - Buffer.byteLength(text) + Buffer.byteLength(portable);
}

/** In our own words: a fault's message can quote the server, and the reason is committed, so it must not be reworded. */
function reasonOf({ rule }: Fault, which: string, timeout: number): string {
  switch (rule) {
    case 'server.timeout':
      return `it did not answer ${which} within ${formatDuration(timeout)}`;
    case 'server.oversized':
      return `its answer to ${which} was too large to read`;
    case 'server.protocol':
      return `its answer to ${which} was not valid MCP`;
    case 'server.unsupported':
      return `it answered ${which} by asking for what the gate does not offer`;
    case 'server.start':
      return 'its server did not start again';
    default:
      return `its server broke on ${which}`;
  }
}

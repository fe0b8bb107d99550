// An answer as a snapshot holds it: with no secret, no path of this machine, and nothing that `volatile` matches.
import { isDeepStrictEqual } from 'node:util';
import type { Outcome } from '../../../core/trace.ts';
import { Portable } from '../../../jobs/cassettes/portable.ts';
import { maskData } from '../../../plugin/volatile.ts';
import { Credentials } from '../../../servers/services/http/credentials.ts';
import { isTooDeep, type JsonObject, mapStrings, sortKeys, tryJson } from '../../../util/json.ts';
import { runPaths } from '../cassettes.ts';
import type { EvalContext } from '../context.ts';

/** As data, two such numbers could become the same. */
const LONG_NUMBER = /[:,[]\s{0,40}-?\d{16}/;

export function toContent(outcome: Outcome, context: EvalContext, volatile: readonly RegExp[]): JsonObject {
  const specs = context.pool.services.upstreams.all.map(({ spec }) => spec);
  const credentials = new Credentials({
    hide: specs.flatMap(({ hide }) => hide),
    keep: specs.flatMap(({ keep }) => keep),
  });
  const portable = new Portable(runPaths(context)).to(credentials.hideInValue(pickFields(outcome)));
  return tidy(portable as JsonObject, volatile);
}

/** Also for a stored one, since its lines may have been reordered, and a pattern added since. */
export function tidy(content: JsonObject, volatile: readonly RegExp[]): JsonObject {
  // Git and editors change line ends, the white space before them, and the way that accents are encoded.
  const trimmed = mapStrings(content, (text) =>
    text
      .normalize()
      .split(/\r?\n/)
      .map((line, _, all) => (all.length > 1 ? line.trimEnd() : line))
      .join('\n'),
  );
  return sortKeys(maskData(trimmed, volatile));
}

/** The text is left out where it says the same as the data. */
function pickFields(outcome: Outcome): JsonObject {
  if (outcome.status === 'failed') return { error: outcome.error };
  const { output, text } = outcome;
  if (typeof output !== 'object' || output === null || isTooDeep(output)) return { text };
  const parsed = LONG_NUMBER.test(text) ? undefined : tryJson(text);
  if (isDeepStrictEqual(parsed, output)) return { data: output };
  return parsed === undefined && isDeepStrictEqual(tryJson(text), output) ? { text } : { data: output, text };
}

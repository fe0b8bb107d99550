// The YAML library, kept from what would cost it minutes or gigabytes.
import type { Document, ParseOptions, SchemaOptions } from 'yaml';
import { MAX_DEPTH } from '../util/json.ts';
import { libraries } from '../util/on-demand.ts';
import { tooDeep, tooLarge } from './limits.ts';
import type { Place } from './place.ts';
import type { SourceProblem } from './problem.ts';

const MAX_TOKENS = 1_000_000;
/** A shorter text is cheap whatever it holds. */
const COUNTED_FROM = 100_000;

/** The parsed document, or the limit that the text is over. Repeated keys are left for `findExcess`. */
export function yamlDocument(
  text: string,
  options: ParseOptions & SchemaOptions,
  at: () => Place,
): Document | SourceProblem {
  const excess = text.length > COUNTED_FROM ? excessOfTokens(text, at) : undefined;
  if (excess) return excess;
  const { stackTraceLimit } = Error;
  // It makes an Error of every mistake.
  Error.stackTraceLimit = 0;
  try {
    // It would hold each key against all before it.
    return libraries
      .yaml()
      .parseDocument(text, { ...options, uniqueKeys: false, prettyErrors: false, logLevel: 'silent' });
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

function excessOfTokens(text: string, at: () => Place): SourceProblem | undefined {
  let tokens = 0;
  let depth = 0;
  for (const token of new (libraries.yaml().Lexer)().lex(text)) {
    // Each escape can be a mistake.
    if (token[0] === '"') tokens += token.length - token.replaceAll('\\', '').length;
    // Spaces, and the lexer's own mark before a scalar, are not counted.
    if (token[0] !== ' ' && token !== '\x1f') tokens++;
    if (token === '[' || token === '{') depth++;
    if (token === ']' || token === '}') depth--;
    if (depth > MAX_DEPTH) return tooDeep(at());
    if (tokens > MAX_TOKENS) return tooLarge(at(), 'it has more than 1,000,000 words and symbols of YAML');
  }
  return undefined;
}

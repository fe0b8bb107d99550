// Reads the answer to a call, trusting nothing about its shape.

import type { ToolDefinition, ToolResult } from '../../core/tool.ts';
import { asText, isObject, type JsonObject } from '../../util/json.ts';
import type { Era } from '../revisions.ts';
import { BadAnswer, BadErrorAnswer, malformed, refused } from './refusal.ts';
import type { RpcError } from './rpc.ts';
import type { Issue } from './schemas.ts';

/** With one of these, a result that has no content is of another kind, and not an empty one. */
const OF_OTHER_RESULTS = ['task', 'inputRequests', 'requestState'];

const KNOWN_FIELDS = ['isError', '_meta', 'resultType'];

export interface CallResult extends ToolResult {
  /** The fields that an answer with no content has instead. Clients ignore them. */
  strayFields?: string[];
  /** What each of its parts is, such as `text` or `image image/png`. */
  types?: string[];
}

/** `issues` are what the SDK's schema found in it. */
export async function readCallResult(
  tool: ToolDefinition,
  result: JsonObject,
  issues: Issue[],
  era: Era,
): Promise<CallResult> {
  try {
    return await read(tool, result, issues, era);
  } catch (error) {
    if (!(error instanceof BadAnswer) || result.isError !== true) throw error;
    throw new BadErrorAnswer(error.rule, error.message, error.fix, error.detail);
  }
}

async function read(tool: ToolDefinition, result: JsonObject, issues: Issue[], era: Era): Promise<CallResult> {
  const isOther = result.content === undefined && OF_OTHER_RESULTS.some((key) => key in result);
  if (isOther || issues.some(({ path }) => path.join() === 'content'))
    throw malformed('answered tools/call without a content list', result);
  if (issues.length > 0) throw refused('gave a result', issues, result);

  const ok = result.isError !== true;
  const structured = result.structuredContent;
  // Version 1 of the official client, which most hosts have, holds an error's structured content to the schema too.
  if ((ok || (era === 'handshake' && isObject(structured))) && isObject(tool.outputSchema)) {
    if (structured === undefined)
      throw malformed('gave no structuredContent, although the function declares an outputSchema', result);
    const { assertFits } = await import('./output-schema.ts');
    assertFits(tool.outputSchema, structured);
  }
  const blocks = (result.content ?? []) as JsonObject[];
  const text = blocks.length > 0 ? blocks.map(textOf).join('\n') : asText(structured);
  const binary = blocks.reduce((sum, block) => sum + asText(block.data ?? resourceOf(block).blob).length, 0);
  const answer = { ok, text, structured, bytes: Buffer.byteLength(text) + binary, types: blocks.map(describeType) };
  if (result.content !== undefined || structured !== undefined) return answer;
  return { ...answer, strayFields: Object.keys(result).filter((field) => !KNOWN_FIELDS.includes(field)) };
}

const resourceOf = (block: JsonObject): JsonObject => (isObject(block.resource) ? block.resource : {});

/** Hosts treat an error of the protocol otherwise than one that the function gives. */
export const describeError = ({ code }: RpcError): string => `protocol error ${asText(code)}`;

export const describeType = (block: JsonObject): string =>
  [block.type, block.mimeType ?? resourceOf(block).mimeType].filter(Boolean).map(asText).join(' ');

export function textOf(block: JsonObject): string {
  const text = block.text ?? resourceOf(block).text;
  return text === undefined
    ? `[${asText(block.type)}: ${asText(block.uri ?? resourceOf(block).uri ?? block.mimeType)}]`
    : asText(text);
}

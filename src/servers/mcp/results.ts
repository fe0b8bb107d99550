// Reads what a server answered, trusting nothing about its shape.
import { Fault } from '../../core/fault.ts';
import type { ToolDefinition, ToolResult } from '../../core/tool.ts';
import { asText, isObject, isTooDeep, type JsonObject } from '../../util/json.ts';
import { excerpt } from '../../util/text.ts';

export function malformed(what: string, result?: unknown): Fault {
  const detail = result === undefined || isTooDeep(result) ? undefined : `its answer:\n${excerpt(asText(result), 500)}`;
  return new Fault('server.protocol', what, 'answer as the MCP specification says; an official SDK does', detail);
}

export function readPage(result: unknown): { tools: ToolDefinition[]; cursor: string | undefined } {
  if (!isObject(result) || !Array.isArray(result.tools))
    throw malformed('answered tools/list without a list of tools', result);
  if (isTooDeep(result)) throw malformed('listed a tool that is nested more than 100 levels deep');
  const nameless = result.tools.findIndex((tool) => !isObject(tool) || typeof tool.name !== 'string');
  if (nameless >= 0) throw malformed('listed a tool without a name', result.tools[nameless]);
  const cursor = result.nextCursor ?? undefined;
  if (cursor !== undefined && typeof cursor !== 'string')
    throw malformed('gave a nextCursor that is not a string', cursor);
  return { tools: result.tools, cursor };
}

export function readCallResult(tool: ToolDefinition, result: unknown): ToolResult {
  if (isTooDeep(result)) throw malformed('gave an answer that is nested more than 100 levels deep');
  if (
    !isObject(result) ||
    !Array.isArray(result.content ?? []) ||
    (result.content ?? result.structuredContent) === undefined
  ) {
    throw malformed('answered tools/call without a content list', result);
  }
  const ok = result.isError !== true;
  const structured = result.structuredContent;
  if (ok && isObject(tool.outputSchema) && structured === undefined) {
    throw malformed('gave no structuredContent, although the function declares an outputSchema', result);
  }
  const blocks = ((result.content ?? []) as unknown[]).filter(isObject);
  const text = blocks.length > 0 ? blocks.map(textOf).join('\n') : asText(structured);
  const binary = blocks.reduce((sum, block) => sum + asText(block.data ?? resourceOf(block).blob).length, 0);
  return { ok, text, structured, bytes: Buffer.byteLength(text) + binary };
}

const resourceOf = (block: JsonObject): JsonObject => (isObject(block.resource) ? block.resource : {});

function textOf(block: JsonObject): string {
  const text = block.text ?? resourceOf(block).text;
  return text === undefined
    ? `[${asText(block.type)}: ${asText(block.uri ?? resourceOf(block).uri ?? block.mimeType)}]`
    : asText(text);
}

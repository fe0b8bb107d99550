import { isObject, type JsonObject } from '../util/json.ts';

/** A function as its server lists it. Only the name is known to be well formed. */
export interface ToolDefinition extends JsonObject {
  name: string;
  description?: unknown;
  inputSchema?: unknown;
  outputSchema?: unknown;
  annotations?: unknown;
}

export interface ToolResult {
  /** False where the function itself refused or failed. A broken server throws a `Fault` instead. */
  ok: boolean;
  /** What a model would read. */
  text: string;
  structured?: unknown;
  /** The size of the answer, pictures and sound included. */
  bytes: number;
}

export interface CallOptions {
  /** In milliseconds. */
  timeout: number;
  meta?: JsonObject;
}

/** A function of a plugin. */
export interface PluginFunction {
  /** SERVER.FUNCTION */
  name: string;
  server: string;
  definition: ToolDefinition;
}

/** What one server listed, now or in the committed listing. */
export interface ServerListing {
  name: string;
  functions: ToolDefinition[];
}

export function functionsOf(listings: readonly ServerListing[]): PluginFunction[] {
  return listings.flatMap(({ name: server, functions }) =>
    functions.map((definition) => ({ name: `${server}.${definition.name}`, server, definition })),
  );
}

/** One of a function's MCP hints, or undefined where it does not give it. */
export function hintOf(annotations: unknown, name: 'readOnlyHint' | 'openWorldHint' | 'idempotentHint'): unknown {
  return isObject(annotations) ? annotations[name] : undefined;
}

/** By MCP's default, a function that does not say that it only reads is taken to write. */
export const onlyReads = (annotations: unknown): boolean => hintOf(annotations, 'readOnlyHint') === true;

// What the official client accepts, by the SDK's own schemas. Import this on demand: zod is slow to load.
import {
  CallToolResultSchema,
  CompleteResultSchema,
  CreateTaskResultSchema,
  DiscoverResultSchema,
  GetPromptResultSchema,
  InitializeResultSchema,
  JSONRPCErrorResponseSchema,
  JSONRPCResultResponseSchema,
  ListPromptsResultSchema,
  ListResourcesResultSchema,
  ListResourceTemplatesResultSchema,
  ReadResourceResultSchema,
  ResultSchema,
  ToolSchema,
} from '@modelcontextprotocol/core';
import * as z from 'zod/v4';
import { isObject } from '../../util/json.ts';
import type { Era } from '../revisions.ts';

export { SUPPORTED_PROTOCOL_VERSIONS } from '@modelcontextprotocol/core/internal';

/** One thing that a schema refuses. */
export interface Issue {
  path: PropertyKey[];
  message: string;
}

const complete = { resultType: z.literal('complete') };

// The SDK exports schemas that fit both eras, and keeps those of each era to itself. These add what differs, and
// test/servers/official-client.test.js holds them to the client. A page is checked apart from its tools.
const SCHEMAS = {
  handshake: {
    greeting: InitializeResultSchema,
    page: ResultSchema.extend({ nextCursor: z.string().optional() }),
    tool: ToolSchema.extend({ outputSchema: ToolSchema.shape.inputSchema.optional() }),
    result: CallToolResultSchema.extend({ structuredContent: z.looseObject({}).optional() }),
  },
  stateless: {
    greeting: DiscoverResultSchema,
    page: ResultSchema.extend({
      ...complete,
      nextCursor: z.string().optional(),
      ttlMs: z.int().min(0),
      cacheScope: z.enum(['public', 'private']),
    }),
    tool: ToolSchema.omit({ execution: true }).extend({
      inputSchema: z.looseObject({ $schema: z.string().optional(), type: z.literal('object') }),
    }),
    result: CallToolResultSchema.extend({ ...complete, content: CallToolResultSchema.shape.content.unwrap() }),
  },
};

export function issuesOf(era: Era, kind: keyof (typeof SCHEMAS)[Era], value: unknown): Issue[] {
  return check(SCHEMAS[era][kind], value);
}

const OFFER_SCHEMAS = {
  'prompts/list': ListPromptsResultSchema,
  'resources/list': ListResourcesResultSchema,
  'resources/templates/list': ListResourceTemplatesResultSchema,
  'prompts/get': GetPromptResultSchema,
  'resources/read': ReadResourceResultSchema,
  'completion/complete': CompleteResultSchema,
};

export type OfferMethod = keyof typeof OFFER_SCHEMAS;

export const offerIssues = (method: OfferMethod, value: unknown): Issue[] => check(OFFER_SCHEMAS[method], value);

export const taskIssues = (value: unknown): Issue[] => check(CreateTaskResultSchema, value);

/** Of the JSON-RPC message around a result or an error. */
export function envelopeIssues(message: unknown): Issue[] {
  const isError = isObject(message) && !('result' in message);
  return check(isError ? JSONRPCErrorResponseSchema : JSONRPCResultResponseSchema, message);
}

function check(schema: z.ZodType, value: unknown): Issue[] {
  return schema.safeParse(value).error?.issues.flatMap(withinUnion) ?? [];
}

/** Of a content block, zod says only "Invalid input". The choice whose `type` fits says what is wrong. */
function withinUnion(issue: z.core.$ZodIssue): Issue[] {
  if (issue.code !== 'invalid_union') return [issue];
  const meant = issue.errors.find((issues) => !issues.some(({ path }) => path[0] === 'type'));
  if (!meant) return [{ path: [...issue.path, 'type'], message: 'missing, or not a type that MCP allows' }];
  return meant.flatMap(withinUnion).map(({ path, message }) => ({ path: [...issue.path, ...path], message }));
}

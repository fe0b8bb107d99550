import { isObject, type JsonObject } from '../util/json.ts';
import { definitionTokens } from '../util/tokens.ts';
import { isAppOnly } from './apps.ts';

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

/** A prompt, a resource or a template of resources. A resource goes by its address. */
export interface Offer {
  name: string;
  description?: string;
  arguments?: { name: string; description?: string; required?: boolean }[];
}

/** A prompt to get, or a resource to read. */
export interface OfferRequest {
  kind: 'prompt' | 'resource';
  server: string;
  /** A prompt's name, or a resource's address or the template of one. */
  name: string;
}

export const OFFER_KINDS = { prompts: 'prompt', resources: 'resource', resourceTemplates: 'template' } as const;
export type OfferList = keyof typeof OFFER_KINDS;
export const OFFER_LISTS = Object.keys(OFFER_KINDS) as OfferList[];

/** What a server has beside its tools. */
export interface Offers extends Record<OfferList, Offer[]> {
  instructions?: string;
  /** The lists that had more than the gate reads. No committed listing says so. */
  cut?: OfferList[];
  /** It suggests values for the arguments of its prompts and templates. No committed listing says so. */
  completes?: boolean;
}

/** What one server listed, now or in the committed listing. */
export interface ServerListing {
  name: string;
  functions: ToolDefinition[];
  /** Missing where the committed listing has only tools. */
  offers?: Offers;
}

/** Claude Code refuses a larger answer. */
export const MAX_ANSWER_TOKENS = 25_000;

export function functionsOf(listings: readonly ServerListing[]): PluginFunction[] {
  return listings.flatMap(({ name: server, functions }) =>
    functions.map((definition) => ({ name: `${server}.${definition.name}`, server, definition })),
  );
}

/** All that a server has beside its tools, under labels such as "prompt shop.review" and "instructions of shop". */
export function offersByLabel({ name: server, offers }: ServerListing): Map<string, Offer> {
  const labelled = new Map<string, Offer>();
  if (offers?.instructions)
    labelled.set(`instructions of ${server}`, { name: server, description: offers.instructions });
  for (const list of OFFER_LISTS)
    for (const offer of offers?.[list] ?? []) labelled.set(`${OFFER_KINDS[list]} ${server}.${offer.name}`, offer);
  return labelled;
}

/** One of a function's MCP hints, or undefined where it does not give it. */
export function hintOf(annotations: unknown, name: 'readOnlyHint' | 'openWorldHint' | 'idempotentHint'): unknown {
  return isObject(annotations) ? annotations[name] : undefined;
}

/** By MCP's default, a function that does not say that it only reads is taken to write. */
export const onlyReads = (annotations: unknown): boolean => hintOf(annotations, 'readOnlyHint') === true;

/** What these add to every request of a host's model. */
export const tokensOf = (functions: readonly PluginFunction[]): number =>
  functions.reduce((sum, { definition }) => sum + (isAppOnly(definition) ? 0 : definitionTokens(definition)), 0);

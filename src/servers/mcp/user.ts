// The user whom a server may ask during made-up calls. This one agrees to everything, so it is only for the sandbox.
import { basename } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type JsonObject, objectOf } from '../../util/json.ts';

export interface User {
  /** The folders that are open in the host. */
  roots: string[];
  wasAsked?: boolean;
}

/** What Claude Code declares. */
export const USER_CAPABILITIES = { roots: {}, elicitation: {} };

export const isForUser = (method: unknown): boolean => method === 'roots/list' || method === 'elicitation/create';

export async function answerAsUser(user: User, { method, params }: JsonObject): Promise<JsonObject> {
  user.wasAsked = true;
  if (method === 'roots/list')
    return { roots: user.roots.map((folder) => ({ uri: pathToFileURL(folder).href, name: basename(folder) })) };
  const { mode, requestedSchema } = objectOf(params);
  // Nobody is there to open a page.
  if (mode === 'url') return { action: 'decline' };
  const { makeSamples } = await import('../inputs/inputs.ts');
  const samples = makeSamples(requestedSchema, []);
  if (typeof samples === 'string') return { action: 'cancel' };
  const entries = Object.entries(samples.valid.at(-1) ?? {});
  const agreed = entries.map(([name, value]) => [name, typeof value === 'boolean' ? true : value]);
  return { action: 'accept', content: Object.fromEntries(agreed) };
}

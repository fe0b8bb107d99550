import OpenAI from 'openai';
import { chatCompletions } from './openai-chat.ts';
import { responses } from './openai-responses.ts';
import { type Access, CLIENT_OPTIONS, type Vendor } from './vendor.ts';

export function connect({ apiKey, url }: Access): Vendor {
  const client = new OpenAI({ ...CLIENT_OPTIONS, apiKey, baseURL: `${url.replace(/(\/v1)?\/?$/, '')}/v1` });
  const askChat = chatCompletions(client);
  const askResponses = responses(client);
  /** A gateway may serve these models, and still have no Responses API. */
  const chatOnly = new Set<string>();

  return async (request, model) => {
    if (request.tools.length === 0 || !needsResponses(model) || chatOnly.has(model)) return askChat(request, model);
    try {
      return await askResponses(request, model);
    } catch (error) {
      const isMissing = error instanceof OpenAI.APIError && (error.status === 404 || error.status === 405);
      if (!isMissing) throw error;
      const answer = await askChat(request, model);
      chatOnly.add(model);
      return answer;
    }
  };
}

/** From gpt-5.6 on, a model reasons by default, and Chat Completions refuses tools for a model that reasons. */
function needsResponses(model: string): boolean {
  // One digit, since gpt-35-turbo is Azure's name for gpt-3.5.
  const [, major = 0, minor = 0] = /^(?:ft:)?gpt-(\d)(?:\.(\d+))?\b/.exec(model) ?? [];
  return Number(major) > 5 || (Number(major) === 5 && Number(minor) >= 6);
}

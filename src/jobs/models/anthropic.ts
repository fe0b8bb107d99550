import Anthropic from '@anthropic-ai/sdk';
import { asText, isObject } from '../../util/json.ts';
import type { Round } from './model.ts';
import { type Access, CLIENT_OPTIONS, type Vendor } from './vendor.ts';
import { WireNames } from './wire-names.ts';

/** The API has no default. */
const MAX_OUTPUT_TOKENS = 4096;

export function connect({ apiKey, url }: Access): Vendor {
  const client = new Anthropic({ ...CLIENT_OPTIONS, apiKey, authToken: null, baseURL: url.replace(/\/v1\/?$/, '') });
  // The API wants its signed thoughts back with the calls that followed them. They are not recorded.
  const thoughts = new Map<string, Anthropic.ContentBlockParam[]>();

  const messagesOf = ({ key, answer, results }: Round, names: WireNames): Anthropic.MessageParam[] => [
    {
      role: 'assistant',
      content: [
        ...(thoughts.get(key) ?? []),
        ...(answer.text.trim() ? [{ type: 'text' as const, text: answer.text }] : []),
        ...answer.calls.map(({ id, name, input }) => ({
          type: 'tool_use' as const,
          id,
          name: names.wire(name),
          input: isObject(input) ? input : {},
        })),
      ],
    },
    {
      role: 'user',
      content: results.map(({ id, ok, text }) => ({
        type: 'tool_result',
        tool_use_id: id,
        content: text || '(empty)',
        is_error: !ok,
      })),
    },
  ];

  return async (request, model) => {
    const names = new WireNames(request);
    const tools = request.tools.map(({ name, description, inputSchema }) => ({
      name: names.wire(name),
      description: asText(description),
      input_schema: (inputSchema ?? { type: 'object' }) as Anthropic.Tool.InputSchema,
    }));
    const { content, usage, stop_reason } = await client.messages.create({
      model,
      max_tokens: request.maxOutputTokens ?? MAX_OUTPUT_TOKENS,
      system: request.instructions || undefined,
      tools: tools.length > 0 ? tools : undefined,
      messages: [
        { role: 'user', content: request.input },
        ...request.rounds.flatMap((round) => messagesOf(round, names)),
      ],
    });
    thoughts.set(
      request.key,
      content.filter((block) => block.type === 'thinking' || block.type === 'redacted_thinking'),
    );
    const cached = usage?.cache_read_input_tokens ?? 0;
    return {
      text: content.map((block) => (block.type === 'text' ? block.text : '')).join(''),
      thought: content.map((block) => (block.type === 'thinking' ? block.thinking : '')).join('') || undefined,
      calls: content.flatMap((block) =>
        block.type === 'tool_use' ? { id: block.id, name: names.original(block.name), input: block.input } : [],
      ),
      usage: usage && {
        input: usage.input_tokens + cached + (usage.cache_creation_input_tokens ?? 0),
        output: usage.output_tokens,
        cached: cached || undefined,
      },
      cutOff: stop_reason === 'max_tokens' || stop_reason === 'model_context_window_exceeded',
    };
  };
}

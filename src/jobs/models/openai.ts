import OpenAI from 'openai';
import { asText, isObject, type JsonObject, tryJson } from '../../util/json.ts';
import type { Round } from './model.ts';
import { type Access, CLIENT_OPTIONS, type Vendor } from './vendor.ts';
import { WireNames } from './wire-names.ts';

function messagesOf({ answer, results }: Round, names: WireNames): OpenAI.ChatCompletionMessageParam[] {
  const calls = answer.calls.map(({ id, name, input }) => ({
    id,
    type: 'function' as const,
    function: { name: names.wire(name), arguments: asText(input) },
  }));
  return [
    { role: 'assistant', content: answer.text || null, tool_calls: calls },
    // This API has no flag for a failed call.
    ...results.map(({ id, ok, text }) => ({
      role: 'tool' as const,
      tool_call_id: id,
      content: ok ? text : `Error: ${text}`,
    })),
  ];
}

function argumentsOf(text: string): unknown {
  const parsed = tryJson(text || '{}');
  return isObject(parsed) ? parsed : text;
}

export function connect({ apiKey, url }: Access): Vendor {
  const client = new OpenAI({ ...CLIENT_OPTIONS, apiKey, baseURL: `${url.replace(/(\/v1)?\/?$/, '')}/v1` });
  return async (request, model) => {
    const names = new WireNames(request);
    const tools = request.tools.map(({ name, description, inputSchema }) => ({
      type: 'function' as const,
      function: {
        name: names.wire(name),
        description: asText(description),
        parameters: inputSchema as JsonObject | undefined,
      },
    }));
    const { choices, usage } = await client.chat.completions.create({
      model,
      max_completion_tokens: request.maxOutputTokens,
      tools: tools.length > 0 ? tools : undefined,
      messages: [
        ...(request.instructions ? [{ role: 'system' as const, content: request.instructions }] : []),
        { role: 'user', content: request.input },
        ...request.rounds.flatMap((round) => messagesOf(round, names)),
      ],
    });
    const [choice] = choices;
    if (!choice) throw new Error('the answer has no choices');
    const calls = (choice.message.tool_calls ?? []).filter((call) => call.type === 'function');
    return {
      text: choice.message.content ?? choice.message.refusal ?? '',
      calls: calls.map(({ id, function: called }) => ({
        id,
        name: names.original(called.name),
        input: argumentsOf(called.arguments),
      })),
      usage: usage && {
        input: usage.prompt_tokens,
        output: usage.completion_tokens,
        cached: usage.prompt_tokens_details?.cached_tokens || undefined,
      },
      cutOff: choice.finish_reason === 'length',
    };
  };
}

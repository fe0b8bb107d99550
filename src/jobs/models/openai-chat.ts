// OpenAI's Chat Completions API, which most other vendors' servers also speak.
import type OpenAI from 'openai';
import { asText, type JsonObject } from '../../util/json.ts';
import type { Round } from './model.ts';
import { argumentsOf, resultText } from './openai-calls.ts';
import type { EarlyStop, Vendor } from './vendor.ts';
import { WireNames } from './wire-names.ts';

const EARLY_STOPS = new Map<string, EarlyStop['kind']>([
  ['length', 'length'],
  ['content_filter', 'refused'],
  // Not OpenAI's own: gateways send it when the model behind them broke off.
  ['error', 'failed'],
]);

export function chatCompletions(client: OpenAI): Vendor {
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
      text: choice.message.content ?? '',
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
      earlyStop: earlyStopOf(choice),
    };
  };
}

function messagesOf({ answer, results }: Round, names: WireNames): OpenAI.ChatCompletionMessageParam[] {
  const calls = answer.calls.map(({ id, name, input }) => ({
    id,
    type: 'function' as const,
    function: { name: names.wire(name), arguments: asText(input) },
  }));
  return [
    { role: 'assistant', content: answer.text || null, tool_calls: calls },
    ...results.map((result) => ({ role: 'tool' as const, tool_call_id: result.id, content: resultText(result) })),
  ];
}

function earlyStopOf({ message, finish_reason: reason }: OpenAI.ChatCompletion.Choice): EarlyStop | undefined {
  if (message.refusal) return { kind: 'refused', reason: 'refusal', explanation: message.refusal };
  const kind = EARLY_STOPS.get(reason);
  return kind && { kind, reason };
}

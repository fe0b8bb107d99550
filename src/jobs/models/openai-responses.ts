// OpenAI's Responses API. Nothing is stored there, so each request carries the whole conversation.
import type OpenAI from 'openai';
import { asText, type JsonObject } from '../../util/json.ts';
import type { ModelAnswer } from './model.ts';
import { argumentsOf, resultText } from './openai-calls.ts';
import { OriginalTurns } from './original-turns.ts';
import type { EarlyStop, Vendor, VendorAnswer } from './vendor.ts';
import { WireNames } from './wire-names.ts';

type Item = OpenAI.Responses.ResponseInputItem;
type Response = OpenAI.Responses.Response;

const EARLY_STOPS = new Map<string, EarlyStop['kind']>([
  ['max_output_tokens', 'length'],
  ['content_filter', 'refused'],
]);

export function responses(client: OpenAI): Vendor {
  const turns = new OriginalTurns<Item[]>();

  return async (request, model) => {
    const names = new WireNames(request);
    const tools = request.tools.map(({ name, description, inputSchema }) => ({
      type: 'function' as const,
      name: names.wire(name),
      description: asText(description),
      parameters: (inputSchema ?? null) as JsonObject | null,
      // Strict mode, the default here, would make every optional argument required.
      strict: false,
    }));
    const history = request.rounds.flatMap((round): Item[] => [
      ...(turns.find(request, round) ?? rebuilt(round.answer, names)),
      ...round.results.map((result) => ({
        type: 'function_call_output' as const,
        call_id: result.id,
        output: resultText(result),
      })),
    ]);
    const response = await client.responses.create({
      model,
      instructions: request.instructions || undefined,
      max_output_tokens: request.maxOutputTokens,
      tools: tools.length > 0 ? tools : undefined,
      input: [{ role: 'user', content: request.input }, ...history],
      store: false,
      include: ['reasoning.encrypted_content'],
    });
    const answer = answerOf(response, names);
    turns.keep(request, answer, response.output as Item[]);
    return answer;
  };
}

/** The items have no `id`: with one, the API asks for the reasoning that came before them. */
function rebuilt({ text, calls }: ModelAnswer, names: WireNames): Item[] {
  return [
    ...(text ? [{ role: 'assistant' as const, content: text }] : []),
    ...calls.map(({ id, name, input }) => ({
      type: 'function_call' as const,
      call_id: id,
      name: names.wire(name),
      arguments: asText(input),
    })),
  ];
}

function answerOf(response: Response, names: WireNames): VendorAnswer {
  const { output, usage } = response;
  const messages = output.filter((item) => item.type === 'message');
  // A model may remark on its work before it answers, and that is no part of the answer.
  const final = messages.filter(({ phase }) => phase === 'final_answer');
  const parts = (final.length > 0 ? final : messages).flatMap(({ content }) => content);
  const summaries = output.flatMap((item) => (item.type === 'reasoning' ? item.summary : []));
  const calls = output.filter((item) => item.type === 'function_call');
  return {
    text: parts.map((part) => (part.type === 'output_text' ? part.text : '')).join(''),
    thought: summaries.map(({ text }) => text).join('\n\n') || undefined,
    calls: calls.map((call) => ({
      id: call.call_id,
      name: names.original(call.name),
      input: argumentsOf(call.arguments),
    })),
    usage: usage && {
      input: usage.input_tokens,
      output: usage.output_tokens,
      cached: usage.input_tokens_details?.cached_tokens || undefined,
    },
    earlyStop: earlyStopOf(response),
  };
}

function earlyStopOf({ status, output, error, incomplete_details: incomplete }: Response): EarlyStop | undefined {
  const parts = output.flatMap((item) => (item.type === 'message' ? item.content : []));
  const refusal = parts.find((part) => part.type === 'refusal');
  if (refusal) return { kind: 'refused', reason: 'refusal', explanation: refusal.refusal };
  if (!status || status === 'completed') return undefined;
  const reason = incomplete?.reason ?? error?.code ?? status;
  return { kind: EARLY_STOPS.get(reason) ?? 'failed', reason, explanation: error?.message };
}

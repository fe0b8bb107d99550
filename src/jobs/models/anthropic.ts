import Anthropic from '@anthropic-ai/sdk';
import { asText, isObject } from '../../util/json.ts';
import type { CallResult, ModelAnswer } from './model.ts';
import { OriginalTurns } from './original-turns.ts';
import { type Access, CLIENT_OPTIONS, type EarlyStop, type Vendor, type VendorAnswer } from './vendor.ts';
import { WireNames } from './wire-names.ts';

/** The API has no default. */
const MAX_OUTPUT_TOKENS = 4096;

/** Every reason is listed, so that a new one in the SDK does not compile until it is. */
const EARLY_STOPS: Record<Anthropic.StopReason, EarlyStop['kind'] | undefined> = {
  end_turn: undefined,
  stop_sequence: undefined,
  tool_use: undefined,
  max_tokens: 'length',
  model_context_window_exceeded: 'length',
  refusal: 'refused',
  schema_enforcement_failed: 'failed',
  pause_turn: 'failed',
};

interface Turn {
  /** The tools that its request offered, as JSON. */
  tools: string;
  content: Anthropic.ContentBlockParam[];
}

export function connect({ apiKey, url }: Access): Vendor {
  const client = new Anthropic({ ...CLIENT_OPTIONS, apiKey, authToken: null, baseURL: url.replace(/\/v1\/?$/, '') });
  const turns = new OriginalTurns<Turn>();

  return async (request, model) => {
    const names = new WireNames(request);
    const tools = request.tools.map(({ name, description, inputSchema }) => ({
      name: names.wire(name),
      description: asText(description),
      input_schema: (inputSchema ?? { type: 'object' }) as Anthropic.Tool.InputSchema,
    }));
    const offered = JSON.stringify(tools);
    const history = request.rounds.flatMap((round): Anthropic.MessageParam[] => {
      const turn = turns.find(request, round);
      const content = turn ? stillValid(turn, offered) : rebuilt(round.answer, names);
      return [
        { role: 'assistant', content: content.flatMap(sendable) },
        { role: 'user', content: round.results.map(resultOf) },
      ];
    });
    const message = await client.messages.create({
      model,
      max_tokens: request.maxOutputTokens ?? MAX_OUTPUT_TOKENS,
      system: request.instructions || undefined,
      tools: tools.length > 0 ? tools : undefined,
      messages: [{ role: 'user', content: request.input }, ...history],
    });
    const answer = answerOf(message, names);
    turns.keep(request, answer, { tools: offered, content: message.content });
    return answer;
  };
}

/** From Claude 5.1 on, a thought is signed together with the tools, and is refused once a lazy agent has loaded more. */
function stillValid({ tools, content }: Turn, offered: string): Anthropic.ContentBlockParam[] {
  if (tools === offered) return content;
  return content.filter(({ type }) => type !== 'thinking' && type !== 'redacted_thinking');
}

function rebuilt({ text, calls }: ModelAnswer, names: WireNames): Anthropic.ContentBlockParam[] {
  return [
    { type: 'text', text },
    ...calls.map(({ id, name, input }) => ({ type: 'tool_use' as const, id, name: names.wire(name), input })),
  ];
}

/** The API refuses blank text, and arguments that are not an object. */
function sendable(block: Anthropic.ContentBlockParam): Anthropic.ContentBlockParam[] {
  if (block.type === 'text' && !block.text.trim()) return [];
  if (block.type === 'tool_use' && !isObject(block.input)) return [{ ...block, input: {} }];
  return [block];
}

function resultOf({ id, ok, text }: CallResult): Anthropic.ToolResultBlockParam {
  return { type: 'tool_result', tool_use_id: id, content: text || '(empty)', is_error: !ok };
}

function answerOf(message: Anthropic.Message, names: WireNames): VendorAnswer {
  const { content, usage } = message;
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
    earlyStop: earlyStopOf(message),
  };
}

function earlyStopOf({ stop_reason: reason, stop_details: details }: Anthropic.Message): EarlyStop | undefined {
  const kind = reason && EARLY_STOPS[reason];
  if (!reason || !kind) return undefined;
  return { kind, reason, explanation: details?.type === 'refusal' ? details.explanation : undefined };
}

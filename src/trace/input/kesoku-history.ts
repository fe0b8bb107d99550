import { BRANCHES, type DecisionKind } from '../../core/decisions.ts';
import { emptyGap, GAP_COUNTS, type TraceEvent } from '../../core/trace.ts';
import { isObject, type JsonObject, listOf, objectOf, sortKeys } from '../../util/json.ts';
import type { Sink, Stamp } from '../sink.ts';
import { argumentsOf, contentText, dataText, idOf, isTooDeep, stringOf, timeOf, tokensOf } from './fields.ts';
import { IdMarks } from './id-marks.ts';
import { isKesokuFailure } from './kesoku-tools.ts';

/** A call from a model's response that no later history has shown yet. */
interface Requested {
  id: string;
  given: string | undefined;
  name: unknown;
  signature: string;
}

/** Kesoku's messages, as its turn logs and its database hold them. What a response said is not given twice. */
export class KesokuHistory {
  readonly #sink: Sink;
  readonly #usedIds = new IdMarks();
  /** The id of each unanswered call, by the id of its message and by its `tool_call_id`. */
  readonly #byMessage = new Map<string, string>();
  readonly #renamed = new Map<string, string>();
  /** The newest response's calls come first. */
  #requested: Requested[] = [];
  #said: string[] = [];

  constructor(sink: Sink) {
    this.#sink = sink;
  }

  message(message: JsonObject): void {
    const metadata = objectOf(message.metadata);
    const stamp = stampOf(message.timestamp, metadata);
    const { type, role } = message;
    if (type === 'tool_call') this.#call(message, metadata, stamp);
    else if (type === 'tool_result') this.#result(message, metadata, stamp);
    else if (type === 'text' || type === 'thought' || type === undefined) {
      const text = dataText(message.content);
      // A response holds as one text what the history may hold in parts.
      const echo = role === 'assistant' ? this.#said.findIndex((said) => said.startsWith(text.trim())) : -1;
      if (echo >= 0) this.#said[echo] = this.#said[echo]?.slice(text.trim().length).trim() ?? '';
      else if (type === 'thought') this.#sink.thought(text, stamp);
      else this.#sink.message(role === 'user' || role === 'assistant' ? role : 'system', text, stamp);
    } else {
      const event = ownEvent(message, metadata);
      if (event) this.#sink.emit(event, stamp);
      // Calls are missing there, as they are where a line is damaged.
      if (event?.type === 'gap') this.#sink.skip();
    }
  }

  response(response: JsonObject, calls: JsonObject[], stamp: Stamp): void {
    this.#said = [response.thought, response.content].map((text) => dataText(text).trim());
    this.#sink.thought(dataText(response.thought), stamp);
    this.#sink.message('assistant', dataText(response.content), stamp);
    const requested = calls.map((call) => {
      const given = idOf(call.tool_call_id);
      const id = this.#unusedId(given);
      const input = argumentsOf(call.arguments);
      const { blocked, subagent } = { ...call, ...objectOf(call.metadata) };
      this.#sink.call(id, call.name, input, { ...stamp, subagent: stamp.subagent || subagent === true }, !!blocked);
      return { id, given, name: call.name, signature: signatureOf(call.name, input) };
    });
    this.#requested = [...requested, ...this.#requested];
  }

  #call(message: JsonObject, metadata: JsonObject, stamp: Stamp): void {
    const given = idOf(metadata.tool_call_id);
    const input = argumentsOf(metadata.tool_arguments);
    const signature = this.#requested.length > 0 ? signatureOf(metadata.tool_name, input) : '';
    let id = this.#take((call) => (given && call.given ? call.given === given : call.signature === signature));
    if (id === undefined) {
      id = this.#unusedId(given, idOf(message.id));
      this.#sink.call(id, metadata.tool_name, input, stamp, metadata.blocked === true);
    }
    this.#byMessage.set(idOf(message.id) ?? '', id);
  }

  #result(message: JsonObject, metadata: JsonObject, stamp: Stamp): void {
    const parent = idOf(message.parent_id) ?? '';
    const given = idOf(metadata.tool_call_id);
    const byCallId = given && (this.#renamed.get(given) ?? given);
    const byParent = this.#byMessage.get(parent);
    // With context caching, a log may start between a call and its result.
    const id =
      (parent ? (byParent ?? byCallId) : (byCallId ?? byParent)) ??
      this.#take((call) => call.name === metadata.tool_name);
    this.#byMessage.delete(parent);
    if (given) this.#renamed.delete(given);
    const error = metadata.tool_error ?? undefined;
    const text = contentText(error ?? metadata.tool_result ?? message.content);
    const facts = { started: idOf(metadata.started), expected: metadata.expected === true };
    const ok = error === undefined && !isKesokuFailure(stringOf(metadata.tool_name), text);
    this.#sink.result(id, ok, text, stamp, facts);
  }

  #take(matches: (call: Requested) => boolean): string | undefined {
    const index = this.#requested.findIndex(matches);
    return index < 0 ? undefined : this.#requested.splice(index, 1)[0]?.id;
  }

  /** Gemini gives calls no id, and other providers may give one twice. */
  #unusedId(given: string | undefined, messageId?: string): string {
    const id = [given, messageId].find((id) => id !== undefined && this.#usedIds.isNew(id)) ?? this.#sink.newId();
    if (given !== undefined && given !== id) this.#renamed.set(given, id);
    return id;
  }
}

export function stampOf(timestamp: unknown, { subagent, agent }: JsonObject): Stamp {
  return { time: timeOf(timestamp), subagent: subagent === true, agent: idOf(agent) };
}

/** The kinds of message that only our own logs and database have. */
function ownEvent({ type, content }: JsonObject, facts: JsonObject): TraceEvent | undefined {
  if (type === 'turn') {
    const usage = { input: tokensOf(facts.input), output: tokensOf(facts.output), cached: tokensOf(facts.cached) };
    const partial = facts.partial === true;
    return { type, model: stringOf(content), ...(facts.input !== undefined && { usage }), ...(partial && { partial }) };
  }
  if (type === 'gap') {
    const gap = emptyGap();
    for (const key of GAP_COUNTS) gap[key] = tokensOf(facts[key]);
    gap.tools = listOf(facts.tools).map((entry) => [dataText(listOf(entry)[0]), tokensOf(listOf(entry)[1])]);
    return gap;
  }
  if (type === 'branch') return branchOf(facts);
  const call = { id: dataText(facts.id), name: dataText(facts.name) };
  const action = (['allow', 'deny', 'ask'] as const).find((known) => known === facts.action);
  const answer = (['approve', 'deny', 'edit', 'unanswered'] as const).find((known) => known === facts.answer);
  if (type === 'policy' && action) return { type, ...call, rule: stringOf(facts.rule), action };
  if (type !== 'approval' || !answer) return undefined;
  const { before, after } = facts;
  const hasEdit = isObject(before) && isObject(after) && !isTooDeep(facts);
  return { type, ...call, answer, ...(hasEdit && { before, after }) };
}

function branchOf({ file, kind: given, point, branch: taken }: JsonObject): TraceEvent | undefined {
  const kind = (Object.keys(BRANCHES) as DecisionKind[]).find((known) => known === given);
  const branch = kind && BRANCHES[kind].find((known) => known === taken);
  return kind && branch && { type: 'branch', file: dataText(file), kind, point: dataText(point), branch };
}

function signatureOf(name: unknown, input: unknown): string {
  return dataText([name, isObject(input) && !isTooDeep(input) ? sortKeys(input) : {}]);
}

import { isObject, type JsonObject, objectOf, tryJson } from '../../util/json.ts';
import { CodexTurns, commandStep, fileChangeStep, mcpStep, type Step, succeeded, usageOf } from '../input/codex.ts';
import { argumentsOf, contentText, idOf, stringOf, timeOf } from '../input/fields.ts';
import type { RecordReader } from '../reader.ts';
import type { Sink, Stamp } from '../sink.ts';

const RECORDS = new Set<unknown>(['session_meta', 'turn_context', 'response_item', 'event_msg']);

export const reader: RecordReader = {
  format: 'codex-rollout',
  claims: ({ type, payload }) => RECORDS.has(type) && isObject(payload),
  open: (sink) => new Rollout(sink),
};

const PATCHED_PATH = /^\*\*\* (Add|Update|Delete|Move) (?:File|to): (.+)$/gm;
const EXIT_CODE = /^(?:Exit code:|Process exited with code) (-?\d+)$/m;

/** What Codex writes in the user's name. */
const INJECTED = /^(<(skill|environment_context|user_instructions)>|# AGENTS\.md instructions)/;

class Rollout {
  readonly #sink: Sink;
  readonly #turns: CodexTurns;
  #model: string | undefined;
  #subagent = false;
  #totalTokens = 0;

  constructor(sink: Sink) {
    this.#sink = sink;
    this.#turns = new CodexTurns(sink);
  }

  read(record: JsonObject): void {
    const { type, payload } = record;
    const stamp = { time: timeOf(record.timestamp), subagent: this.#subagent };
    if (!isObject(payload)) {
      if (RECORDS.has(type) || type === 'function_call') this.#sink.skip(record);
    } else if (type === 'session_meta') this.#subagent ||= 'subagent' in objectOf(payload.source);
    else if (type === 'turn_context') this.#model = stringOf(payload.model);
    else if (type === 'response_item') this.#item(payload, stamp);
    else if (type === 'event_msg') this.#event(payload, stamp);
  }

  end(): void {
    this.#turns.end();
  }

  #item(item: JsonObject, stamp: Stamp): void {
    const type = stringOf(item.type) ?? '';
    const id = idOf(item.call_id) ?? idOf(item.id);
    if (type === 'message') {
      const role = item.role === 'user' || item.role === 'assistant' ? item.role : 'system';
      if (role === 'assistant') this.#turns.start(this.#model, stamp);
      if (role === 'user') this.end();
      const text = contentText(item.content);
      this.#sink.message(role === 'user' && INJECTED.test(text) ? 'system' : role, text, stamp);
    } else if (type === 'reasoning') {
      this.#turns.start(this.#model, stamp);
      this.#sink.thought(contentText(item.summary) || contentText(item.content), stamp);
    } else if (type.endsWith('_call')) {
      this.#turns.start(this.#model, stamp);
      const callId = id ?? this.#sink.newId();
      this.#sink.call(callId, nameOf(item, type), inputOf(item), stamp);
      // The vendor runs these two, and no output follows.
      if (type === 'web_search_call' || type === 'image_generation_call') {
        this.#sink.result(callId, succeeded(item), '', stamp);
      }
    } else if (type.endsWith('_output') || type === 'tool_result') {
      const { ok, text } = outputOf(item.output ?? item.tools);
      this.#sink.result(id, ok && succeeded(item), text, stamp);
    }
  }

  #event(event: JsonObject, stamp: Stamp): void {
    if (event.type === 'token_count') {
      this.#tokens(objectOf(event.info), stamp);
      return;
    }
    // A command, patch or MCP call made from inside a script appears only here. Others share their call's id.
    const id = idOf(event.call_id) ?? idOf(objectOf(event.item).id);
    const step = id && finishedStep(event);
    if (!step) return;
    this.#sink.call(id, step.name, step.input, stamp);
    this.#sink.result(id, step.ok, step.text, stamp);
  }

  #tokens(info: JsonObject, stamp: Stamp): void {
    const usage = usageOf(info.last_token_usage);
    const total = usageOf(info.total_token_usage);
    if (!usage) return;
    if (total) {
      // The same count is sent again whenever the rate limits change.
      if (total.input + total.output === this.#totalTokens) return;
      this.#totalTokens = total.input + total.output;
    }
    this.#turns.start(this.#model, stamp);
    this.#turns.end(usage);
  }
}

function nameOf(item: JsonObject, type: string): string | undefined {
  if (!/^(function|custom_tool|tool)_call$/.test(type)) return type.replace(/_call$/, '');
  const name = stringOf(item.name ?? objectOf(item.function).name);
  const namespace = stringOf(item.namespace);
  return name && namespace?.startsWith('mcp__') ? `${namespace.replace(/__$/, '')}__${name}` : name;
}

function inputOf(item: JsonObject): unknown {
  const given = argumentsOf(item.arguments ?? item.input ?? item.action);
  const input = typeof given === 'string' ? { input: given } : given;
  if (item.name !== 'apply_patch' || !isObject(input)) return input;
  const patch = stringOf(input.input) ?? stringOf(input.patch) ?? '';
  return {
    changes: [...patch.matchAll(PATCHED_PATH)].map(([, kind, path]) => ({
      path: path?.trim(),
      kind: kind?.toLowerCase(),
    })),
    ...input,
  };
}

/** A command's exit code is in a JSON wrapper, or in the lines before its output. */
function outputOf(output: unknown): { ok: boolean; text: string } {
  const text = contentText(isObject(output) ? (output.content ?? [output]) : output);
  const wrapper = objectOf(text.startsWith('{') && tryJson(text));
  if (typeof wrapper.output === 'string' && isObject(wrapper.metadata)) {
    return { ok: succeeded(wrapper.metadata), text: wrapper.output };
  }
  const exitCode = EXIT_CODE.exec(text.slice(0, 300).split('Output:')[0] ?? '')?.[1] ?? '0';
  const refused = text.startsWith('apply_patch verification failed');
  return { ok: exitCode === '0' && !refused && succeeded(objectOf(output)), text };
}

function finishedStep(event: JsonObject): Step | undefined {
  const item = event.type === 'item_completed' ? objectOf(event.item) : event;
  if (item.type === 'exec_command_end' || item.type === 'CommandExecution') return commandStep(item);
  if (item.type === 'patch_apply_end' || item.type === 'FileChange') return fileChangeStep(item);
  if (item.type === 'McpToolCall') return mcpStep(item);
  if (item.type !== 'mcp_tool_call_end') return undefined;
  const { Ok: result, Err: error } = objectOf(item.result);
  return mcpStep({ ...objectOf(item.invocation), result, error });
}

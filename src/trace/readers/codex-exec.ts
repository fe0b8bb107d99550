import { type JsonObject, objectOf } from '../../util/json.ts';
import { CodexTurns, commandStep, fileChangeStep, mcpStep, type Step, succeeded, usageOf } from '../input/codex.ts';
import { contentText, idOf, stringOf } from '../input/fields.ts';
import type { RecordReader } from '../reader.ts';
import type { Sink } from '../sink.ts';

export const reader: RecordReader = {
  format: 'codex-exec',
  claims: ({ type }) =>
    typeof type === 'string' && /^(thread|turn|item)\.(started|updated|completed|failed)$/.test(type),
  open: (sink) => new Run(sink),
};

class Run {
  readonly #sink: Sink;
  readonly #turns: CodexTurns;
  /** A resumed run numbers its items from zero again. */
  #threads = 0;
  /** The ids given to started items that have none, by their kind. */
  readonly #unnamed = new Map<unknown, string[]>();

  constructor(sink: Sink) {
    this.#sink = sink;
    this.#turns = new CodexTurns(sink);
  }

  read(record: JsonObject): void {
    const { type } = record;
    if (type === 'thread.started') this.#threads++;
    else if (type === 'item.started' || type === 'item.completed') {
      this.#item(objectOf(record.item), type === 'item.completed');
    } else if (type === 'turn.completed') {
      this.#turns.start();
      this.#turns.end(usageOf(record.usage));
    } else if (type === 'turn.failed' || type === 'error') {
      this.#sink.message('system', objectOf(record.error).message ?? record.message);
    }
    if (stringOf(type)?.startsWith('turn.')) this.end();
  }

  end(): void {
    this.#turns.end();
  }

  #item(item: JsonObject, isDone: boolean): void {
    if (item.type === 'todo_list') return;
    if (item.type === 'error') {
      if (isDone) this.#sink.message('system', item.message);
      return;
    }
    this.#turns.start();
    if (item.type === 'agent_message' || item.type === 'reasoning') {
      const text = isDone ? contentText(item.text ?? item.content) : '';
      if (item.type === 'reasoning') this.#sink.thought(text);
      else this.#sink.message('assistant', text);
      return;
    }
    // A search starts before its query is known.
    if (item.type === 'web_search' && !isDone && !item.query) return;
    const id = this.#idOf(item, isDone);
    const { name, input, ok, text } = stepOf(item);
    this.#sink.call(id, name, input);
    if (isDone) this.#sink.result(id, ok, text);
  }

  #idOf(item: JsonObject, isDone: boolean): string {
    const given = idOf(item.id);
    if (given !== undefined) return this.#threads > 1 ? `${given}#${this.#threads}` : given;
    const waiting = this.#unnamed.get(item.type) ?? [];
    if (isDone) return waiting.shift() ?? this.#sink.newId();
    const id = this.#sink.newId();
    waiting.push(id);
    this.#unnamed.set(item.type, waiting);
    return id;
  }
}

function stepOf(item: JsonObject): Step {
  if (item.type === 'command_execution') return commandStep(item);
  if (item.type === 'file_change') return fileChangeStep(item);
  if (item.type === 'mcp_tool_call') return mcpStep(item);
  // Any other kind counts as a call under its own name, so that a new kind of tool is not missed.
  const { id: _id, type, status: _status, ...input } = item;
  return { name: type, input, ok: succeeded(item), text: '' };
}

// What Codex's two formats share.

import type { EventOf, Usage } from '../../core/trace.ts';
import { isObject, type JsonObject, listOf, objectOf } from '../../util/json.ts';
import type { Sink, Stamp } from '../sink.ts';
import { contentText, dataText, stringOf, tokensOf } from './fields.ts';
import { OpenTurns } from './open-turns.ts';

export interface Step {
  name: unknown;
  input: unknown;
  ok: boolean;
  text: string;
}

export function usageOf(usage: unknown): Usage | undefined {
  if (!isObject(usage)) return undefined;
  const { input_tokens, output_tokens, cached_input_tokens } = usage;
  return { input: tokensOf(input_tokens), output: tokensOf(output_tokens), cached: tokensOf(cached_input_tokens) };
}

export function succeeded({ status, exit_code, success, error }: JsonObject): boolean {
  const badExit = typeof exit_code === 'number' && exit_code !== 0;
  return !badExit && success !== false && !error && status !== 'failed' && status !== 'declined';
}

export function commandStep(item: JsonObject): Step {
  const text = dataText(item.aggregated_output ?? item.stdout);
  return { name: 'command_execution', input: { command: item.command }, ok: succeeded(item), text };
}

export function fileChangeStep(item: JsonObject): Step {
  const changes = isObject(item.changes)
    ? Object.entries(item.changes).map(([path, change]) => ({ ...objectOf(change), path }))
    : listOf(item.changes ?? (stringOf(item.file_path) && [{ path: item.file_path }]));
  const text = stringOf(item.stderr) ?? dataText(item.stdout);
  return { name: 'file_change', input: { changes: changes.map(withKind) }, ok: succeeded(item), text };
}

/** Codex has put the kind of a change in three places. */
function withKind(change: unknown): JsonObject {
  const { type, kind, ...rest } = objectOf(change);
  return { ...rest, kind: stringOf(kind) ?? objectOf(kind).type ?? type };
}

export function mcpStep(item: JsonObject): Step {
  const server = stringOf(item.server);
  const tool = stringOf(item.tool);
  const result = objectOf(item.result);
  return {
    name: server && tool ? `mcp__${server}__${tool}` : tool,
    input: item.arguments,
    ok: succeeded(item) && result.isError !== true && result.is_error !== true,
    text: contentText(objectOf(item.error).message ?? item.error ?? result.content),
  };
}

/** Codex has one agent, with one turn open at a time. */
const ONLY = '';

export class CodexTurns {
  readonly #sink: Sink;
  readonly #turns: OpenTurns;
  #isOpen = false;

  constructor(sink: Sink) {
    this.#sink = sink;
    this.#turns = new OpenTurns(sink);
  }

  /** Starts a turn, unless one is open. */
  start(model?: string, stamp?: Stamp): void {
    if (this.#isOpen) return;
    this.#isOpen = true;
    const turn: EventOf<'turn'> = { type: 'turn', ...(model && { model }) };
    this.#turns.start(ONLY, ONLY, turn);
    this.#sink.emit(turn, stamp);
  }

  /** Ends the open turn, if there is one. */
  end(usage?: Usage): void {
    this.#turns.update(ONLY, ONLY, usage);
    this.#turns.end();
    this.#isOpen = false;
  }
}

import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { asFault } from '../../core/fault.ts';
import type { EventOf, Usage } from '../../core/trace.ts';
import { isDirectory, isFile } from '../../util/files.ts';
import { isObject, type JsonObject, listOf } from '../../util/json.ts';
import { reading } from '../input/bytes.ts';
import { contentText, idOf, objectOf, stringOf, timeOf, tokensOf } from '../input/fields.ts';
import { IdMarks } from '../input/id-marks.ts';
import { OpenTurns } from '../input/open-turns.ts';
import { recordsOf } from '../input/records.ts';
import type { RecordReader } from '../reader.ts';
import type { Sink, Stamp } from '../sink.ts';

export const reader: RecordReader = {
  format: 'claude-code',
  claims: (record) =>
    ((record.type === 'assistant' || record.type === 'user') && isObject(record.message)) || isAgentProgress(record),
  open: (sink, path) => new Session(sink, path),
};

const MAIN = '';
const CALL_BLOCKS = new Set<unknown>(['tool_use', 'server_tool_use', 'mcp_tool_use']);

const isAgentProgress = (record: JsonObject): boolean =>
  record.type === 'progress' && objectOf(record.data).type === 'agent_progress';

class Session {
  readonly #sink: Sink;
  readonly #turns: OpenTurns;
  /** Message ids, and the uuids of records with text. */
  readonly #seen = new IdMarks();
  /** The subagents' own files that are still to be read, by name. */
  readonly #files: Map<string, string>;
  readonly #agent: string;

  constructor(sink: Sink, path: string) {
    this.#sink = sink;
    this.#turns = new OpenTurns(sink);
    this.#files = subagentFiles(path);
    // Only the name that Claude Code gives: a user's own `agent-run.jsonl` is no subagent.
    this.#agent = /^agent-[0-9a-f]{6,}\.jsonl$/.test(basename(path)) ? 'subagent' : MAIN;
  }

  read(record: JsonObject, within = this.#agent): void {
    if (isAgentProgress(record)) {
      const data = objectOf(record.data);
      const agent = idOf(record.parentToolUseID) ?? idOf(data.agentId) ?? 'subagent';
      this.#message({ timestamp: record.timestamp, ...objectOf(data.message) }, agent);
    } else if (record.type === 'tool_call') {
      // Other hosts borrow this stream's messages but report calls their own way: those must not pass for none.
      this.#sink.skip(record);
    } else {
      const sidechain = within === MAIN && record.isSidechain === true;
      const agent = idOf(record.parent_tool_use_id) ?? (sidechain ? (idOf(record.agentId) ?? 'subagent') : within);
      this.#message(record, agent);
    }
  }

  end(): void {
    for (const name of this.#files.keys()) this.#readSubagent(name);
    this.#turns.end();
  }

  #message(record: JsonObject, agent: string): void {
    const { type: role, message } = record;
    if (role !== 'assistant' && role !== 'user') return;
    if (!isObject(message) || !(typeof message.content === 'string' || Array.isArray(message.content))) {
      this.#sink.skip(record);
      return;
    }
    const stamp = { time: timeOf(record.timestamp), subagent: agent !== MAIN };
    if (role === 'assistant') this.#turn(message, agent, stamp);
    // A subagent's work belongs before the result of the call that started it.
    const finished = idOf(objectOf(record.toolUseResult).agentId);
    if (finished !== undefined && agent === this.#agent) this.#readSubagent(`agent-${finished}.jsonl`);

    const blocks = typeof message.content === 'string' ? [{ type: 'text', text: message.content }] : message.content;
    let isNew: boolean | undefined;
    for (const item of listOf(blocks)) {
      const block = objectOf(item);
      if (block.type === 'text' || block.type === 'thinking') {
        isNew ??= typeof record.uuid !== 'string' || this.#seen.isNew(record.uuid);
        if (!isNew) continue;
        if (block.type === 'thinking') this.#sink.thought(block.thinking, stamp);
        else this.#sink.message(record.isCompactSummary === true ? 'system' : role, block.text, stamp);
      } else if (CALL_BLOCKS.has(block.type)) this.#sink.call(idOf(block.id), block.name, block.input, stamp);
      else if (block.tool_use_id !== undefined) this.#result(block, stamp);
    }
  }

  #turn(message: JsonObject, agent: string, stamp: Stamp): void {
    // Claude Code writes these itself, with no request.
    if (message.model === '<synthetic>') return;
    const id = idOf(message.id);
    const usage = usageOf(message.usage);
    if (id !== undefined && (this.#turns.update(agent, id, usage) || !this.#seen.isNew(id))) return;
    const turn: EventOf<'turn'> = { type: 'turn' };
    if (stringOf(message.model)) turn.model = String(message.model);
    if (usage) turn.usage = usage;
    if (id !== undefined) this.#turns.start(agent, id, turn);
    this.#sink.emit(turn, stamp);
  }

  #result(block: JsonObject, stamp: Stamp): void {
    const id = idOf(block.tool_use_id);
    if (id !== undefined) this.#turns.close(id);
    this.#sink.result(id, block.is_error !== true, contentText(block.content), stamp);
  }

  #readSubagent(name: string): void {
    const path = this.#files.get(name);
    if (path === undefined) return;
    this.#files.delete(name);
    try {
      for (const record of recordsOf(path)) {
        if (isObject(record)) this.read(record, name);
        else this.#sink.skip(record);
      }
    } catch (error) {
      asFault(error);
      this.#sink.skip();
    }
    this.#turns.close(name);
  }
}

function subagentFiles(session: string): Map<string, string> {
  const dir = join(session.replace(/\.jsonl?$/, ''), 'subagents');
  const names = isDirectory(dir) ? reading(() => namesBelow(dir)) : [];
  const files = names.filter((name) => name.endsWith('.jsonl') && isFile(join(dir, name))).sort();
  return new Map(files.map((name) => [name, join(dir, name)]));
}

/** A recursive `readdirSync` would follow links, which may loop. */
const namesBelow = (dir: string): string[] =>
  readdirSync(dir, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? namesBelow(join(dir, entry.name)).map((name) => join(entry.name, name)) : entry.name,
  );

function usageOf(usage: unknown): Usage | undefined {
  if (!isObject(usage)) return undefined;
  const cached = tokensOf(usage.cache_read_input_tokens);
  const input = tokensOf(usage.input_tokens) + tokensOf(usage.cache_creation_input_tokens) + cached;
  return { input, output: tokensOf(usage.output_tokens), cached };
}

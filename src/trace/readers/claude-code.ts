import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { asFault } from '../../core/fault.ts';
import type { EventOf, Usage } from '../../core/trace.ts';
import { isDirectory, isFile } from '../../util/files.ts';
import { isObject, type JsonObject, listOf, objectOf } from '../../util/json.ts';
import { reading } from '../input/bytes.ts';
import { contentText, idOf, stringOf, timeOf, tokensOf } from '../input/fields.ts';
import { IdMarks } from '../input/id-marks.ts';
import { OpenTurns } from '../input/open-turns.ts';
import { recordsOf } from '../input/records.ts';
import { Sidechains, UNNAMED } from '../input/subagents.ts';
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

/** What Claude Code wrote in the user's name: a summary, a skill's text, a reminder. */
const isInjected = (record: JsonObject): boolean =>
  record.isCompactSummary === true ||
  (record.type === 'user' && (record.isMeta === true || record.isSynthetic === true));

const agentOfFile = (name: string): string => basename(name, '.jsonl').replace(/^agent-/, '');

class Session {
  readonly #sink: Sink;
  readonly #turns: OpenTurns;
  /** Message ids, and the uuids of records with text. */
  readonly #seen = new IdMarks();
  /** The subagents' own files that are still to be read, by name. */
  readonly #files: Map<string, string>;
  readonly #agent: string;
  readonly #sidechains = new Sidechains();
  /** The subagents whose tokens have been counted. */
  readonly #counted = new Set<string>();

  constructor(sink: Sink, path: string) {
    this.#sink = sink;
    this.#turns = new OpenTurns(sink);
    this.#files = subagentFiles(path);
    // Only the name that Claude Code gives: a user's own `agent-run.jsonl` is no subagent.
    this.#agent = /^agent-[0-9a-f]{6,}\.jsonl$/.test(basename(path)) ? UNNAMED : MAIN;
  }

  read(record: JsonObject, within = this.#agent): void {
    if (isAgentProgress(record)) {
      const data = objectOf(record.data);
      const agent = idOf(record.parentToolUseID) ?? idOf(data.agentId) ?? UNNAMED;
      this.#message({ timestamp: record.timestamp, ...objectOf(data.message) }, agent);
    } else if (record.type === 'tool_call') {
      // Other hosts borrow this stream's messages but report calls their own way: those must not pass for none.
      this.#sink.skip(record);
    } else {
      const sidechain = within === MAIN && record.isSidechain === true;
      const agent = idOf(record.parent_tool_use_id) ?? (sidechain ? this.#sidechains.agentOf(record) : within);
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
    const stamp = { time: timeOf(record.timestamp), subagent: agent !== MAIN, agent };
    if (role === 'assistant') this.#turn(message, agent, stamp);
    // A subagent's work belongs before the result of the call that started it.
    const report = objectOf(record.toolUseResult ?? record.tool_use_result);
    const started = idOf(report.agentId);
    if (started !== undefined && agent === this.#agent) this.#readSubagent(`agent-${started}.jsonl`);

    const blocks = typeof message.content === 'string' ? [{ type: 'text', text: message.content }] : message.content;
    let isNew: boolean | undefined;
    for (const item of listOf(blocks)) {
      const block = objectOf(item);
      if (block.type === 'text' || block.type === 'thinking') {
        isNew ??= typeof record.uuid !== 'string' || this.#seen.isNew(record.uuid);
        if (!isNew) continue;
        if (block.type === 'thinking') this.#sink.thought(block.thinking, stamp);
        else this.#sink.message(isInjected(record) ? 'system' : role, block.text, stamp);
      } else if (CALL_BLOCKS.has(block.type)) this.#sink.call(idOf(block.id), block.name, block.input, stamp);
      else if (block.tool_use_id !== undefined) this.#result(block, report, stamp);
    }
  }

  #turn(message: JsonObject, agent: string, stamp: Stamp): void {
    // Claude Code writes these itself, with no request.
    if (message.model === '<synthetic>') return;
    const id = idOf(message.id);
    const usage = usageOf(message.usage);
    if (usage && agent !== MAIN) this.#counted.add(agent);
    if (id !== undefined && (this.#turns.update(agent, id, usage) || !this.#seen.isNew(id))) return;
    const turn: EventOf<'turn'> = { type: 'turn' };
    if (stringOf(message.model)) turn.model = String(message.model);
    if (usage) turn.usage = usage;
    if (id !== undefined) this.#turns.start(agent, id, turn);
    this.#sink.emit(turn, stamp);
  }

  #result(block: JsonObject, report: JsonObject, stamp: Stamp): void {
    const id = idOf(block.tool_use_id);
    if (id === undefined) return;
    this.#turns.close(id);
    if (report.totalTokens !== undefined) this.#countSubagent(id, report, stamp);
    this.#sink.result(id, block.is_error !== true, contentText(block.content), stamp, {
      started: idOf(report.agentId),
    });
  }

  /** A subagent's result has the usage of its last request. It counts where the subagent's own records are missing. */
  #countSubagent(callId: string, report: JsonObject, { time }: Stamp): void {
    const usage = usageOf(report.usage);
    const agent = idOf(report.agentId) ?? callId;
    if (!usage || this.#counted.has(callId) || this.#counted.has(agent) || this.#sidechains.hasUnnamed) return;
    if ([...this.#files.keys()].some((name) => agentOfFile(name) === agent)) return;
    this.#counted.add(callId);
    const turn: EventOf<'turn'> = { type: 'turn', usage };
    // With no call of a tool, it made only that request.
    if (report.totalToolUseCount !== 0) turn.partial = true;
    this.#sink.emit(turn, { time, subagent: true, agent: callId });
  }

  #readSubagent(name: string): void {
    const path = this.#files.get(name);
    if (path === undefined) return;
    this.#files.delete(name);
    const agent = agentOfFile(name) || UNNAMED;
    try {
      for (const record of recordsOf(path)) {
        if (isObject(record)) this.read(record, agent);
        else this.#sink.skip(record);
      }
    } catch (error) {
      asFault(error);
      this.#sink.skip();
    }
    this.#turns.close(agent);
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

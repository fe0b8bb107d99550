import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { ScalarTag, Tags } from 'yaml';
import { type Problem, startOf } from '../../core/problem.ts';
import { newerFormat, TURN_SCHEMA, UPGRADE } from '../../core/stored.ts';
import type { EventOf } from '../../core/trace.ts';
import { findExcess } from '../../source/yaml.ts';
import { yamlDocument } from '../../source/yaml-document.ts';
import { isFile } from '../../util/files.ts';
import { isObject, type JsonObject, listOf, objectOf } from '../../util/json.ts';
import { chunksOf, reading, Unfinished } from '../input/bytes.ts';
import { dataText, idOf, stringOf, tokensOf } from '../input/fields.ts';
import { IdMarks } from '../input/id-marks.ts';
import { KesokuHistory, stampOf } from '../input/kesoku-history.ts';
import { type PathReader, unreadable } from '../reader.ts';
import type { Sink } from '../sink.ts';

const LOG_NAME = /^llm-turn-(\d+)\.log\.ya?ml$/;

export const reader: PathReader = {
  format: 'turn-logs',
  owns: (path, head) =>
    head === undefined
      ? logsIn(path).length > 0
      : LOG_NAME.test(basename(path)) || /^(metadata|history):\s/m.test(head),
  async read(path, sink) {
    const history = new KesokuHistory(sink);
    const seen = new IdMarks();
    const logs = isFile(path) ? [{ file: path, number: 1 }] : logsIn(path);
    for (const [i, { file, number }] of logs.entries()) {
      if (number > (logs[i - 1]?.number ?? number) + 1) sink.skip();
      const text = textOf(file);
      const { log, isWhole } = await parseLog(file, text);
      const newer = newerFormat(objectOf(log.metadata).schema, TURN_SCHEMA);
      if (newer) throw unreadable(newer, UPGRADE);
      if (!isWhole || !(Array.isArray(log.history) || isObject(log.response))) sink.skip(text);
      if (objectOf(log.metadata).rest_omitted === true) sink.skip();
      const messages = [...newMessages(log, seen, sink)];
      const answeredAt = responsePlace(log, messages);
      for (const message of messages.slice(0, answeredAt)) history.message(message);
      // In our own logs the next history has these calls, each after the policy's decision on it.
      const areInNext = objectOf(log.metadata).schema === TURN_SCHEMA && logs[i + 1]?.number === number + 1;
      if (isObject(log.response))
        readResponse(log, areInNext ? { ...log.response, tool_calls: [] } : log.response, history, sink);
      for (const message of messages.slice(answeredAt)) history.message(message);
    }
  },
};

function logsIn(dir: string): { file: string; number: number }[] {
  return reading(() => readdirSync(dir))
    .filter((name) => LOG_NAME.test(name) && isFile(join(dir, name)))
    .map((name) => ({ file: join(dir, name), number: Number(LOG_NAME.exec(name)?.[1]) }))
    .sort((a, b) => a.number - b.number);
}

/** Python leaves ids such as 1234e567 and 0089 unquoted, because to it they are not numbers. */
function asPythonReads(tags: Tags): Tags {
  const id: ScalarTag = {
    tag: 'tag:yaml.org,2002:str',
    default: true,
    test: /^(\d+[eE]\d+|0\d+|0o\d+)$/,
    resolve: (text) => text,
  };
  return [id, ...tags];
}

function textOf(file: string): string {
  const text = new Unfinished();
  for (const chunk of chunksOf(file)) text.add(chunk);
  return text.finish();
}

/** As much of the log as can be read. */
async function parseLog(file: string, text: string): Promise<{ log: JsonObject; isWhole: boolean }> {
  const start = () => startOf(file);
  const refuse = ({ message }: Problem) =>
    unreadable(`has a turn log that is over a limit: ${message}`, 'Remove that log from it.');
  const document = yamlDocument(text, { customTags: asPythonReads }, start);
  if ('rule' in document) throw refuse(document);
  const excess = findExcess(document, start);
  if (excess?.rule === 'file.unreadable') throw refuse(excess);
  // Past a mistake the aliases were not measured.
  const maxAliasCount = excess ? 0 : -1;
  try {
    return { log: objectOf(document.toJS({ maxAliasCount })), isWhole: document.errors.length === 0 && !excess };
  } catch {
    return { log: {}, isWhole: false };
  }
}

/** Each log repeats the history of those before it. */
function* newMessages(log: JsonObject, seen: IdMarks, sink: Sink): Generator<JsonObject> {
  const repeats = new Map<string, number>();
  for (const message of listOf(log.history)) {
    if (!isObject(message)) {
      sink.skip(message);
      continue;
    }
    let key = idOf(message.id);
    if (key === undefined) {
      const text = dataText([message.role, message.type, message.content, message.metadata]);
      repeats.set(text, (repeats.get(text) ?? 0) + 1);
      key = `${repeats.get(text)}${text}`;
    }
    if (seen.isNew(key)) yield message;
  }
}

/** The last of our own logs goes on past its response, to the results of that response's calls. */
function responsePlace(log: JsonObject, messages: JsonObject[]): number {
  const first = idOf(objectOf(listOf(objectOf(log.response).tool_calls)[0]).tool_call_id);
  if (objectOf(log.metadata).schema !== TURN_SCHEMA || first === undefined) return messages.length;
  const place = messages.findIndex(({ metadata }) => objectOf(metadata).tool_call_id === first);
  return place < 0 ? messages.length : place;
}

function readResponse(log: JsonObject, response: JsonObject, history: KesokuHistory, sink: Sink): void {
  const metadata = objectOf(log.metadata);
  const stamp = stampOf(metadata.timestamp ?? metadata.timestamp_iso, metadata);
  const turn: EventOf<'turn'> = { type: 'turn' };
  const model = stringOf(metadata.model) ?? stringOf(metadata.llm_provider);
  if (model) turn.model = model;
  if (metadata.partial === true) turn.partial = true;
  const { prompt_tokens: input, candidates_tokens: output, cached_tokens } = objectOf(response.metrics ?? response);
  if (typeof (input ?? output) === 'number') {
    turn.usage = { input: tokensOf(input), output: tokensOf(output), cached: tokensOf(cached_tokens) };
  }
  const tools = listOf(log.tools).map(objectOf);
  if (tools.length > 0) {
    turn.tools = tools.map((tool) => ({
      name: dataText(tool.name),
      description: tool.description,
      inputSchema: tool.parameters,
    }));
  }
  sink.emit(turn, stamp);
  history.response(response, listOf(response.tool_calls).map(objectOf), stamp);
}

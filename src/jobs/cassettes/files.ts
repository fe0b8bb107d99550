// Cassettes on disk: a model's answers, or those of a flow's steps.

import { readFileSync, statSync } from 'node:fs';
import { Fault } from '../../core/fault.ts';
import { newerFormat, UPGRADE } from '../../core/stored.ts';
import { requireReadable } from '../../source/readable.ts';
import { codeOf, messageOf } from '../../util/errors.ts';
import { isFile, readIfExists, writeAtomic } from '../../util/files.ts';
import { isObject, isTooDeep, type JsonObject, tryJson } from '../../util/json.ts';
import { type Exchange, isDefinition, type Sent } from './exchange.ts';

export type CassetteKind = 'cassette' | 'steps';

const MOST_MIB = 64;

const schemaOf = (kind: CassetteKind): string => `plugin-gate.${kind}.v1`;

/** A file that is no cassette of ours. One of another program's must not be overwritten. */
export class Unplayable extends Fault {
  readonly foreign: boolean;

  /** `foreignFix` is given for a file of another program or version. */
  constructor(why: string, foreignFix?: string) {
    super('recording.unreadable', why, foreignFix ?? 'restore it from git, or record it again');
    this.foreign = foreignFix !== undefined;
  }
}

/** Undefined where there is no such file. */
export function readCassette(file: string, kind: CassetteKind): Exchange[] | Unplayable | undefined {
  if (!isFile(file)) return undefined;
  try {
    if (statSync(file).size > MOST_MIB * 1024 * 1024)
      return new Unplayable(`is larger than the limit of ${MOST_MIB} MiB`);
    return parseCassette(readFileSync(requireReadable(file), 'utf8'), kind);
  } catch (error) {
    return new Unplayable(`cannot be read (${codeOf(error) ?? messageOf(error)})`);
  }
}

function parseCassette(raw: string, kind: CassetteKind): Exchange[] | Unplayable {
  const text = raw.replace(/^\ufeff/, '');
  if (text.trim() === '') return new Unplayable('is empty');
  const newer = newerFormat(/"schema"\s*:\s*"([^"]*)"/.exec(text)?.[1], schemaOf(kind));
  if (newer) return new Unplayable(newer, UPGRADE);
  if (!text.includes(`"${schemaOf(kind)}"`)) {
    const fix = 'if oz0 recorded it, use the oz0 runtime; or delete it and record again';
    return new Unplayable(`is not in the format ${schemaOf(kind)}`, fix);
  }
  if (kind === 'cassette') return parseLines(text);
  const steps = (tryJson(text) as JsonObject | undefined)?.steps;
  return Array.isArray(steps) && steps.every(isExchange) ? steps : new Unplayable('is damaged');
}

/** By their lines. Tool definitions are most of a cassette, and the same in every case. */
const definitions = new Map<string, Sent>();
const MOST_DEFINITIONS = 500;

/** A header, then for each request a line for each thing that it sent, and a line for its answer. */
function parseLines(text: string): Exchange[] | Unplayable {
  const exchanges: Exchange[] = [];
  let sent: Sent[] = [];
  for (const [index, line] of text.split('\n').entries()) {
    const known = definitions.get(line);
    if (known) {
      sent.push(known);
      continue;
    }
    const entry = tryJson(line);
    if (line.trim() === '' || (isObject(entry) && entry.schema === schemaOf('cassette'))) continue;
    const exchange = isObject(entry) && { key: entry.request, kind: 'model', sent, answer: entry.answer };
    if (isObject(entry) && typeof entry.sent === 'string' && !isTooDeep(entry)) {
      const part = { part: entry.sent, value: entry.value };
      if (isDefinition(part) && definitions.size < MOST_DEFINITIONS) definitions.set(line, part);
      sent.push(part);
    } else if (isExchange(exchange)) {
      exchanges.push(exchange);
      sent = [];
    } else {
      return new Unplayable(`is damaged at line ${index + 1}`);
    }
  }
  return sent.length > 0 ? new Unplayable('is cut off: its last request has no answer') : exchanges;
}

function isExchange(value: unknown): value is Exchange {
  if (!isObject(value) || isTooDeep(value)) return false;
  const { key, kind, sent, answer } = value;
  if (typeof key !== 'string' || !isObject(answer) || typeof answer.text !== 'string') return false;
  if (!Array.isArray(sent) || !sent.every((each) => isObject(each) && typeof each.part === 'string')) return false;
  if (kind === 'tool') return typeof answer.ok === 'boolean';
  const { calls, usage, thought } = answer;
  const isCall = (call: unknown) => isObject(call) && typeof call.id === 'string' && typeof call.name === 'string';
  const isUsage =
    usage === undefined ||
    (isObject(usage) && [usage.input, usage.output, usage.cached ?? 0].every((n) => typeof n === 'number'));
  return (
    kind === 'model' && Array.isArray(calls) && calls.every(isCall) && isUsage && typeof (thought ?? '') === 'string'
  );
}

/** Writes it in one step, unless the file already holds just this. Says whether it wrote. */
export function writeCassette(file: string, kind: CassetteKind, exchanges: Exchange[]): boolean {
  const schema = schemaOf(kind);
  const lines = exchanges.flatMap(({ key, sent, answer }) => [
    ...sent.map(({ part, value }) => ({ sent: part, value })),
    { request: key, answer },
  ]);
  const text =
    kind === 'steps'
      ? JSON.stringify({ schema, steps: exchanges }, null, 2)
      : [{ schema }, ...lines].map((line) => JSON.stringify(line)).join('\n');
  if (readIfExists(file) === `${text}\n`) return false;
  writeAtomic(file, `${text}\n`);
  return true;
}

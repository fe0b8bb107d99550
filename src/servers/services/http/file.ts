// The files in evals/http/. One with a `schema` is a recording; one without was written by hand, and is never replaced.
import { validateHeaderName, validateHeaderValue } from 'node:http';
import { isDeepStrictEqual } from 'node:util';
import { Fault } from '../../../core/fault.ts';
import { type Problem, startOf } from '../../../core/problem.ts';
import { newerFormat, UPGRADE } from '../../../core/stored.ts';
import type { SourceNode } from '../../../source/node.ts';
import { findYaml, readDoc } from '../../../source/read.ts';
import { MAX_FILE_BYTES, SourceText } from '../../../source/text.ts';
import { validate } from '../../../source/validate.ts';
import { parseYaml } from '../../../source/yaml.ts';
import { readIfExists, writeAtomic } from '../../../util/files.ts';
import { libraries, validatorOf } from '../../../util/on-demand.ts';
import type { Body } from './body.ts';
import type { Exchange, Headers } from './exchange.ts';

const SCHEMA = 'plugin-gate.http.v1';
const HEADING = '# Recorded by plugin-gate. To keep --record from replacing this file, delete its schema line.\n';

const INVENTED =
  '# These answers are invented, and did not come from the API. --record replaces them with real ones.\n';

const httpSchema = validatorOf('http');

export interface HttpFile {
  path: string;
  exists: boolean;
  /** Whether recording may write it. */
  isOurs: boolean;
  /** Its answers came from the stand-in. */
  isInvented?: boolean;
  /** Empty where the file has a mistake. */
  exchanges: (Exchange & { node: SourceNode })[];
  /** The first of its mistakes. */
  mistake?: Problem;
}

/** `stem` is its path without the ending. */
export function readHttpFile(stem: string): HttpFile {
  const path = findYaml(stem);
  if (!path) return { path: `${stem}.yaml`, exists: false, isOurs: true, exchanges: [] };
  const problems: Problem[] = [];
  const node = readDoc(path, problems);
  const schema = node?.at('schema');
  const newer = newerFormat(schema?.value, SCHEMA);
  if (newer) problems.push({ rule: 'recording.unreadable', at: startOf(path), message: `it ${newer}`, fix: UPGRADE });
  const isValid = node && !newer && validate(node, httpSchema, problems).valid;
  const exchanges = isValid ? node.at('exchanges').items.map((item) => readExchange(item, problems)) : [];
  // A recording that a merge has damaged can be made again.
  const isOurs = node ? schema?.value === SCHEMA : Boolean(readIfExists(path)?.includes(`schema: ${SCHEMA}\n`));
  const [mistake] = problems;
  const isInvented = node?.doc.source.text.includes(INVENTED.trim());
  return { path, exists: true, isOurs, isInvented, exchanges: mistake ? [] : exchanges, mistake };
}

function readExchange(node: SourceNode, problems: Problem[]): HttpFile['exchanges'][number] {
  const request = node.at('request');
  const response = node.at('response');
  return {
    node,
    request: {
      method: request.at('method').text?.toUpperCase() ?? 'GET',
      url: request.at('url').text ?? '/',
      ...readBody(request, problems),
    },
    response: {
      status: (response.at('status').value as number | undefined) ?? 200,
      headers: readHeaders(response.at('headers'), problems),
      ...readBody(response, problems),
    },
  };
}

function readBody(node: SourceNode, problems: Problem[]): Body {
  const [form, second] = ['json', 'text', 'base64'].filter((name) => node.at(name).value !== undefined);
  const refuse = (field: SourceNode, what: string, fix: string) =>
    problems.push({ rule: 'field.value', at: field.place, message: `${field.label} ${what}`, fix });
  if (second) refuse(node.at(second), `cannot be used together with ${form}`, 'give the body in one form only');
  if (/[^\w+/=\s-]/.test(node.at('base64').text ?? ''))
    refuse(node.at('base64'), 'is not base64', 'encode it, or use text');
  return form ? { [form]: node.at(form).value } : {};
}

function readHeaders(node: SourceNode, problems: Problem[]): Headers {
  const entries = node.entries.map(([name, field]): [string, string | string[]] => {
    const values = Array.isArray(field.value) ? field.items.map(({ written }) => written) : [field.written];
    try {
      validateHeaderName(name);
      for (const value of values) validateHeaderValue(name, value);
    } catch {
      const fix = 'write its name without spaces, and its value on one line in ASCII';
      problems.push({ rule: 'field.value', at: field.place, message: `${field.label} is not a valid header`, fix });
    }
    return [name.toLowerCase(), Array.isArray(field.value) ? values : field.written];
  });
  return Object.fromEntries(entries);
}

/** Writes it in one step, unless the file already holds just this. Says whether it wrote. */
export function writeHttpFile(path: string, exchanges: Exchange[], isInvented = false): boolean {
  // YAML gives a few keys a meaning of its own, and a list may be too long to be read as data.
  const body = readableText(path, exchanges) ?? readableText(path, exchanges.map(withJsonAsText));
  if (body === undefined) {
    const message = 'its requests and answers are too large to record (8 MiB, or 500,000 values)';
    throw new Fault('http.oversized', message, 'use less data in this case, or split it in two');
  }
  const text = (isInvented ? INVENTED : '') + body;
  if (readIfExists(path)?.replaceAll('\r\n', '\n') === text) return false;
  writeAtomic(path, text);
  return true;
}

/** Undefined where the file would not be read back as it was meant. */
function readableText(path: string, exchanges: Exchange[]): string | undefined {
  const json = JSON.stringify({ schema: SCHEMA, exchanges });
  if (json.length > MAX_FILE_BYTES) return undefined;
  const content: unknown = JSON.parse(json);
  const text = HEADING + libraries.yaml().stringify(content, { lineWidth: 0, compat: 'yaml-1.1' });
  if (Buffer.byteLength(text) > MAX_FILE_BYTES) return undefined;
  return isDeepStrictEqual(parseYaml(new SourceText(path, text), [])?.value, content) ? text : undefined;
}

function withJsonAsText({ request, response }: Exchange): Exchange {
  const asText = <Part extends Body>(part: Part): Part =>
    part.json === undefined ? part : { ...part, json: undefined, text: JSON.stringify(part.json) };
  return { request: asText(request), response: asText(response) };
}

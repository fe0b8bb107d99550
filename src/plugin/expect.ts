import { dirname } from 'node:path';
import type { Problem } from '../core/problem.ts';
import type { SourceNode } from '../source/node.ts';
import { namedPath, readDoc } from '../source/read.ts';
import { readText } from '../source/text.ts';
import { messageOf } from '../util/errors.ts';
import { isObject, type JsonObject } from '../util/json.ts';

/** What a case demands of its trace. */
export interface Expect {
  node: SourceNode;
  /** Only a step can be skipped. */
  status: 'completed' | 'failed' | 'skipped';
  errorContains: string[];
  contains: string[];
  notContains: string[];
  matches: RegExp[];
  /** Boxed, since null is something to equal. A scalar also has its `text`, as it was written. */
  equals?: { value: unknown; text?: string };
  schema?: JsonObject;
  /** The answer must equal the case's file in evals/snapshots. */
  snapshot: boolean;
  /** What the API must have been sent. An empty list allows no request. */
  requests?: ExpectedRequest[];
  approvals: Approval[];
  calls: ExpectedCalls;
  maxTokens?: number;
  /** What the hooks' host makes of their answers. */
  decision?: string;
  /** What the steps of a flow must give, by their ids. */
  steps: Map<string, Expect>;
}

export interface ExpectedRequest {
  node: SourceNode;
  method?: string;
  url?: string;
  /** Their names, in lower case. */
  headers: string[];
  body: Expect;
  count?: number;
}

export type Approval = 'approve' | 'deny' | { edit: JsonObject };

export interface ExpectedCalls {
  include: string[];
  never: string[];
  order: string[];
  with: ExpectedCall[];
  writes: string[];
  anchored?: Anchored;
}

export interface Anchored {
  /** The texts of files that count as read. */
  sources: string[];
  /** Arguments that are quotes, beside those of edits. */
  args: string[];
}

export interface ExpectedCall {
  tool: string;
  args?: JsonObject;
  argsContain: Record<string, string>;
  count?: number;
  succeeded?: boolean;
}

/** A field that takes one value or a list of them. */
export function oneOrMore(node: SourceNode): SourceNode[] {
  const { value } = node;
  if (value === undefined) return [];
  return Array.isArray(value) ? node.items : [node];
}

const textsAt = (node: SourceNode): string[] => oneOrMore(node).map((item) => item.written);

/** Reads an `expect` that fits the eval schema. What the schema cannot see becomes a problem. */
export function readExpect(node: SourceNode, pluginDir: string, answersData: boolean, problems: Problem[]): Expect {
  const status = (node.at('status').text ?? 'completed') as Expect['status'];
  const errorContains = textsAt(node.at('error_contains'));
  if (errorContains.length > 0 && status !== 'failed') {
    problems.push({
      rule: 'eval.status',
      at: node.at('error_contains').place,
      message: `${node.at('error_contains').label} only works in a case that expects a failure`,
      fix: 'add status: failed beside it',
      edit:
        node.at('status').value === undefined ? { kind: 'set', node: node.at('status'), value: 'failed' } : undefined,
    });
  }
  return {
    node,
    status,
    errorContains,
    contains: textsAt(node.at('contains')),
    notContains: textsAt(node.at('not_contains')),
    matches: oneOrMore(node.at('matches')).flatMap((pattern) => readPattern(pattern, problems) ?? []),
    equals: readEquals(node.at('equals'), answersData),
    schema: readSchema(node.at('schema'), dirname(node.file), problems),
    snapshot: node.at('snapshot').value === true,
    requests:
      node.at('requests').value === undefined
        ? undefined
        : node.at('requests').items.map((each) => readRequest(each, pluginDir, problems)),
    approvals: (node.at('approvals').value ?? []) as Approval[],
    calls: readCalls(node.at('calls'), pluginDir, problems),
    decision: node.at('decision').text,
    maxTokens: node.at('max_tokens').value as number | undefined,
    steps: new Map(node.at('steps').entries.map(([id, step]) => [id, readExpect(step, pluginDir, false, problems)])),
  };
}

function readRequest(node: SourceNode, pluginDir: string, problems: Problem[]): ExpectedRequest {
  return {
    node,
    method: node.at('method').text?.toUpperCase(),
    url: node.at('url').text,
    headers: textsAt(node.at('headers')).map((name) => name.toLowerCase()),
    body: readExpect(node.at('body'), pluginDir, false, problems),
    count: node.at('count').value as number | undefined,
  };
}

/** An `expect`, and that of each of its steps. */
export const withSteps = (expect: Expect): Expect[] => [expect, ...expect.steps.values()];

/** `1.10` is the number 1.1 only to a target that answers with data. To any other it is text. */
function readEquals(node: SourceNode, answersData: boolean): Expect['equals'] {
  const { value } = node;
  if (value === undefined) return undefined;
  if (typeof value === 'object') return { value };
  const text = node.written;
  return { value: answersData || text === String(value) ? value : text, text };
}

function readAnchored(node: SourceNode, pluginDir: string, problems: Problem[]): Anchored | undefined {
  if (!node.value) return undefined;
  const named = node.value === true ? [] : oneOrMore(isObject(node.value) ? node.at('sources') : node);
  const files = named.flatMap((source) => namedPath(source, pluginDir, problems) ?? []);
  return { sources: files.flatMap((file) => readText(file, problems)?.text ?? []), args: textsAt(node.at('args')) };
}

function readCalls(node: SourceNode, pluginDir: string, problems: Problem[]): ExpectedCalls {
  return {
    writes: textsAt(node.at('writes')),
    anchored: readAnchored(node.at('anchored'), pluginDir, problems),
    include: textsAt(node.at('include')),
    never: textsAt(node.at('never')),
    order: textsAt(node.at('order')),
    with: node.at('with').items.map((entry) => {
      const { tool, args, count, succeeded } = entry.value as ExpectedCall;
      const texts = entry.at('args_contain').entries.map(([name, text]) => [name, text.written]);
      return { tool, args, argsContain: Object.fromEntries(texts), count, succeeded };
    }),
  };
}

/** JavaScript's syntax, and the leading `(?i)` or `(?s)` that Go and Python users write. */
export function readPattern(node: SourceNode, problems: Problem[]): RegExp | undefined {
  const [, flags = '', source = ''] = /^(?:\(\?([ims]+)\))?(.*)$/s.exec(node.written) ?? [];
  try {
    return new RegExp(source, /\\p\{/i.test(source) ? `${flags}u` : flags);
  } catch (error) {
    const message = `${node.label} is not a regular expression: ${messageOf(error).split(': ').at(-1)}`;
    problems.push({
      rule: 'field.value',
      at: node.valuePlace,
      message,
      fix: 'correct it; to match ( [ * + or ? literally, put a backslash before it',
    });
    return undefined;
  }
}

/** A JSON Schema written in place, or the file that the field names. */
export function readSchema(node: SourceNode, base: string, problems: Problem[]): JsonObject | undefined {
  const file = namedPath(node, base, problems);
  const schema = file === undefined ? node : readDoc(file, problems);
  if (isObject(schema?.value)) return schema.value;
  if (file !== undefined && schema) {
    problems.push({
      rule: 'field.type',
      at: schema.place,
      message: 'a JSON Schema must be an object',
      fix: 'write it as { "type": … }',
    });
  }
  return undefined;
}

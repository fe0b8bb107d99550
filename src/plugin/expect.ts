import { dirname } from 'node:path';
import type { Problem } from '../report/problem.ts';
import { messageOf } from '../support/errors.ts';
import { isObject, type JsonObject } from '../support/json.ts';
import { namedPath, readDoc } from './source/read.ts';
import type { Spot } from './source/spot.ts';
import { readText } from './source/text.ts';

/** What a case demands of its trace. */
export interface Expect {
  status: 'completed' | 'failed';
  errorContains: string[];
  contains: string[];
  notContains: string[];
  matches: RegExp[];
  /** Boxed, since null is something to equal. */
  equals?: { value: unknown };
  schema?: JsonObject;
  approvals: Approval[];
  calls: ExpectedCalls;
  maxTokens?: number;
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
export function oneOrMore(spot: Spot): Spot[] {
  const { value } = spot;
  return value === undefined ? [] : Array.isArray(value) ? spot.items : [spot];
}

const textsAt = (spot: Spot): string[] => oneOrMore(spot).map((item) => String(item.value));

/** Reads an `expect` that fits the eval schema. What the schema cannot see becomes a problem. */
export function readExpect(spot: Spot, pluginDir: string, problems: Problem[]): Expect {
  const status = spot.at('status').text === 'failed' ? 'failed' : 'completed';
  const errorContains = textsAt(spot.at('error_contains'));
  if (errorContains.length > 0 && status !== 'failed') {
    problems.push({
      rule: 'eval.status',
      at: spot.at('error_contains').place,
      message: `${spot.at('error_contains').label} can only hold for a job that failed`,
      fix: 'add status: failed beside it',
      edit:
        spot.at('status').value === undefined ? { kind: 'set', spot: spot.at('status'), value: 'failed' } : undefined,
    });
  }
  const equals = spot.at('equals').value;
  return {
    status,
    errorContains,
    contains: textsAt(spot.at('contains')),
    notContains: textsAt(spot.at('not_contains')),
    matches: oneOrMore(spot.at('matches')).flatMap((pattern) => readPattern(pattern, problems) ?? []),
    equals: equals === undefined ? undefined : { value: equals },
    schema: readSchema(spot.at('schema'), dirname(spot.file), problems),
    approvals: (spot.at('approvals').value ?? []) as Approval[],
    calls: readCalls(spot.at('calls'), pluginDir, problems),
    maxTokens: spot.at('max_tokens').value as number | undefined,
  };
}

function readAnchored(spot: Spot, pluginDir: string, problems: Problem[]): Anchored | undefined {
  if (!spot.value) return undefined;
  const named = spot.value === true ? [] : oneOrMore(isObject(spot.value) ? spot.at('sources') : spot);
  const files = named.flatMap((source) => namedPath(source, pluginDir, problems) ?? []);
  return { sources: files.flatMap((file) => readText(file, problems)?.text ?? []), args: textsAt(spot.at('args')) };
}

function readCalls(spot: Spot, pluginDir: string, problems: Problem[]): ExpectedCalls {
  return {
    writes: textsAt(spot.at('writes')),
    anchored: readAnchored(spot.at('anchored'), pluginDir, problems),
    include: textsAt(spot.at('include')),
    never: textsAt(spot.at('never')),
    order: textsAt(spot.at('order')),
    with: spot.at('with').items.map((entry) => {
      const { tool, args, count, succeeded } = entry.value as ExpectedCall;
      return { tool, args, argsContain: entry.at('args_contain').textsByKey, count, succeeded };
    }),
  };
}

/** JavaScript's syntax, and the leading `(?i)` or `(?s)` that Go and Python users write. */
export function readPattern(spot: Spot, problems: Problem[]): RegExp | undefined {
  const [, flags = '', source = ''] = /^(?:\(\?([ims]+)\))?(.*)$/s.exec(spot.text ?? '') ?? [];
  try {
    return new RegExp(source, /\\p\{/i.test(source) ? `${flags}u` : flags);
  } catch (error) {
    const message = `${spot.label} is not a regular expression: ${messageOf(error).split(': ').at(-1)}`;
    problems.push({
      rule: 'field.value',
      at: spot.valuePlace,
      message,
      fix: 'correct it; a backslash makes ( [ * + ? stand for themselves',
    });
    return undefined;
  }
}

/** A JSON Schema written in place, or the file that the field names. */
export function readSchema(spot: Spot, base: string, problems: Problem[]): JsonObject | undefined {
  const file = namedPath(spot, base, problems);
  const schema = file === undefined ? spot : readDoc(file, problems);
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

// Import this on demand: most runs have no CEL.
import { Environment, ParseError, type ParseResult } from '@marcbachmann/cel-js';
import { TookTooLong, withTimeLimit } from '../system/time-limit.ts';
import { messageOf } from '../util/errors.ts';
import { asText, isObject, type JsonObject } from '../util/json.ts';
import { getOrMake } from '../util/memo.ts';
import { excerpt } from '../util/text.ts';

export class CelError extends Error {}

const OPERATIONS: Record<string, (a: number, b: number) => number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': (a, b) => a % b,
};

const environment = new Environment({
  unlistedVariablesAreDyn: true,
  homogeneousAggregateLiterals: false,
  enableOptionalTypes: true,
});
// JSON has one kind of number, which CEL calls double. Without these, `input.count + 1` would be an error.
for (const [sign, operate] of Object.entries(OPERATIONS)) {
  for (const operands of [`double ${sign} int`, `int ${sign} double`]) {
    environment.registerOperator(operands, (a: unknown, b: unknown) => operate(Number(a), Number(b)));
  }
}

const MACROS = ['all', 'exists', 'exists_one', 'map', 'filter', 'bind'];
const BUILT_IN_NAMES = 'int uint double string bool bytes list map null_type type optional cel google'.split(' ');

/** In characters, about as JSON. A few steps that each use a value twice would make one of any size. */
const LARGEST_RESULT = 16 * 1024 * 1024;
const LONGEST_SOURCE = 10_000;

const quoted = (source: string): string => `\`${excerpt(source, 80)}\``;

const parsed = new Map<string, ParseResult>();

/** Throws `CelError` where the text is not CEL. */
function parseCel(source: string): ParseResult {
  if (source.length > LONGEST_SOURCE) throw new CelError(`${quoted(source)} is over the limit of 10,000 characters`);
  try {
    return getOrMake(parsed, source, () => environment.parse(source));
  } catch (error) {
    throw new CelError(
      `${quoted(source)} is not CEL: ${error instanceof ParseError ? error.summary : messageOf(error)}`,
    );
  }
}

/** The variables that an expression uses, and the steps that it reads from `steps`. Throws `CelError` where it is not CEL. */
export function namesIn(source: string): { variables: string[]; steps: string[] } {
  const variables = new Set<string>();
  const steps = new Set<string>();
  const isNode = (node: unknown): node is { op: string; args: unknown } => isObject(node) && 'op' in node;
  const nameOf = (node: unknown) => (isNode(node) && node.op === 'id' ? String(node.args) : undefined);
  // A chain such as a + b + c … is as deep as it is long, so this does not recurse.
  const waiting: [node: unknown, bound: string[]][] = [[parseCel(source).ast, BUILT_IN_NAMES]];
  const visit = (node: unknown, bound: string[]): void => {
    if (Array.isArray(node)) for (const each of node.toReversed()) waiting.push([each, bound]);
    if (!isNode(node) || node.op === 'value') return;
    const name = nameOf(node);
    if (name !== undefined) return void (bound.includes(name) || variables.add(name));
    const [first, second, third] = Array.isArray(node.args) ? node.args : [];
    const field = isNode(second) && second.op === 'value' ? second.args : second;
    if (nameOf(first) === 'steps' && /^[.[]/.test(node.op) && typeof field === 'string') steps.add(field);
    // A macro such as `list.map(x, …)` names its own variable first.
    const own = node.op === 'rcall' && MACROS.includes(first) ? nameOf(third?.[0]) : undefined;
    waiting.push([node.args, own === undefined ? bound : [...bound, own]]);
  };
  for (let next = waiting.pop(); next; next = waiting.pop()) visit(...next);
  return { variables: [...variables], steps: [...steps] };
}

function evaluate(source: string, variables: JsonObject): unknown {
  const program = parseCel(source);
  try {
    return withTimeLimit(quoted(source), source, () => toJson(program(variables), { room: LARGEST_RESULT }));
  } catch (error) {
    if (error instanceof TookTooLong) throw error;
    throw new CelError(`${quoted(source)} could not be evaluated: ${messageOf(error).split('\n')[0]}`);
  }
}

export function holds(source: string, variables: JsonObject): boolean {
  const value = evaluate(source, variables);
  if (typeof value !== 'boolean') throw new CelError(`${quoted(source)} is not true or false`);
  return value;
}

function toJson(value: unknown, left: { room: number }): unknown {
  left.room -= typeof value === 'string' ? value.length : 8;
  if (left.room < 0) throw new Error('its result is over the limit of 16 MiB');
  if (typeof value === 'bigint') return Number(value);
  if (value instanceof Date) return value.toISOString();
  if (Array.isArray(value)) return value.map((item) => toJson(item, left));
  if (!isObject(value)) return value;
  const entries = value instanceof Map ? [...value] : Object.entries(value);
  return Object.fromEntries(entries.map(([key, item]) => [String(key), toJson(item, left)]));
}

/** A text cut at its `${{ }}`: plain text at the even positions, CEL at the odd ones. */
export function splitTemplate(text: string): string[] {
  const parts: string[] = [];
  let from = 0;
  for (let open = text.indexOf('${{'); open >= 0; open = text.indexOf('${{', from)) {
    const close = findClose(text, open + 3);
    if (close < 0) throw new CelError('a ${{ is never closed with }}');
    parts.push(text.slice(from, open), text.slice(open + 3, close).trim());
    from = close + 2;
  }
  return [...parts, text.slice(from)];
}

/** The `}}` that ends an expression, passing over those in its strings and maps. */
function findClose(text: string, start: number): number {
  let depth = 0;
  let quote = '';
  for (let i = start; i < text.length; i++) {
    const character = text[i];
    if (quote) {
      if (character === '\\') i++;
      else if (character === quote) quote = '';
    } else if (character === '"' || character === "'") quote = character;
    else if (character === '{') depth++;
    else if (character === '}' && depth > 0) depth--;
    else if (text.startsWith('}}', i)) return i;
  }
  return -1;
}

/** Fills in every `${{ }}` in some data. A text that is one expression and nothing else keeps that expression's type. */
export function fill(template: unknown, variables: JsonObject): unknown {
  if (Array.isArray(template)) return template.map((item) => fill(item, variables));
  if (isObject(template))
    return Object.fromEntries(Object.entries(template).map(([key, item]) => [key, fill(item, variables)]));
  if (typeof template !== 'string') return template;
  const parts = splitTemplate(template);
  const [before = '', only = '', after = ''] = parts;
  if (parts.length === 3 && (before + after).trim() === '') return evaluate(only, variables);
  return parts.map((part, index) => (index % 2 === 0 ? part : asText(evaluate(part, variables)))).join('');
}

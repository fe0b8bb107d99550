// What a change of a function's schemas breaks. Where it cannot tell, it says nothing.
import { isDeepStrictEqual } from 'node:util';
import type { ToolDefinition } from '../servers/server.ts';
import { isObject, type JsonObject } from '../support/json.ts';
import { listSome } from '../support/text.ts';

type Side = 'input' | 'output';

const DEEPEST = 12;
const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'];
const UPPER_BOUNDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'];

/** An input breaks callers by accepting less, and an output by promising less. */
export function breakingChanges(before: ToolDefinition, after: ToolDefinition): string[] {
  const lost = isObject(before.outputSchema) && !isObject(after.outputSchema);
  return [
    ...compareSchemas('input', before.inputSchema, after.inputSchema),
    ...(lost ? ['the output schema is gone'] : compareSchemas('output', before.outputSchema, after.outputSchema)),
  ];
}

function compareSchemas(side: Side, oldRoot: unknown, newRoot: unknown): string[] {
  const reasons: string[] = [];
  // Each pair once: a schema may refer to itself.
  const seen = new Map<JsonObject, Set<JsonObject>>();
  const visit = (oldNode: unknown, newNode: unknown, path: string[]) => {
    const [was, now] = [follow(oldNode, oldRoot), follow(newNode, newRoot)];
    if (!was || !now || path.length > DEEPEST || seen.get(was)?.has(now)) return;
    seen.set(was, (seen.get(was) ?? new Set<JsonObject>()).add(now));
    const say = (what: string, ...more: string[]) =>
      reasons.push([side, [...path, ...more].join('.').replaceAll('.[]', '[]'), what].filter(Boolean).join(' '));

    for (const what of side === 'input' ? narrowings(was, now) : widenings(was, now)) say(what);
    if ([was, now].some((node) => node.allOf || node.anyOf || node.oneOf)) return;
    const [oldFields, newFields] = [fieldsOf(was), fieldsOf(now)];
    for (const name of oldFields.keys()) if (!newFields.has(name)) say('is gone', name);
    for (const name of side === 'input' ? missingFrom(listOf(was.required), listOf(now.required)) : [])
      say('is now required', String(name));
    for (const name of side === 'output' ? missingFrom(listOf(now.required), listOf(was.required)) : [])
      if (newFields.has(String(name))) say('may now be missing', String(name));
    for (const [name, field] of oldFields) visit(field, newFields.get(name), [...path, name]);
    visit(was.items, now.items, [...path, '[]']);
  };
  visit(oldRoot, newRoot, []);
  return reasons;
}

function narrowings(was: JsonObject, now: JsonObject): string[] {
  const [oldValues, newValues] = [valuesOf(was), valuesOf(now)];
  const [oldTypes, newTypes] = [typesOf(was), typesOf(now)];
  if (oldTypes && newTypes && !covers(newTypes, oldTypes)) return [retyped(oldTypes, newTypes)];
  // What a choice of schemas allowed is not written beside it.
  if (was.anyOf || was.oneOf || was.allOf) return [];
  const dropped = oldValues && newValues ? missingFrom(newValues, oldValues) : [];
  const isTighter = (key: string) => {
    const [from, to] = [was[key], now[key]];
    if (typeof to !== 'number' || oldValues) return false;
    if (typeof from !== 'number') return !(to === 0 && /^min[LI]/.test(key)) && Math.abs(to) < Number.MAX_SAFE_INTEGER;
    return LOWER_BOUNDS.includes(key) ? to > from : to < from;
  };
  return [
    dropped.length > 0 && `no longer takes ${spell(dropped)}`,
    !oldValues && newValues && `now takes only ${spell(newValues)}`,
    ...[...LOWER_BOUNDS, ...UPPER_BOUNDS].filter(isTighter).map((key) => `now has ${key} ${now[key]}`),
    !oldValues && was.pattern === undefined && typeof now.pattern === 'string' && 'must now match a pattern',
  ].filter((what) => typeof what === 'string');
}

function widenings(was: JsonObject, now: JsonObject): string[] {
  const [oldTypes, newTypes] = [typesOf(was), typesOf(now)];
  return oldTypes && newTypes && !covers(oldTypes, newTypes) ? [retyped(oldTypes, newTypes)] : [];
}

/** The schema itself, or the one that its `$ref` names in the same document. */
function follow(node: unknown, root: unknown, hops = 0): JsonObject | undefined {
  if (!isObject(node) || hops > DEEPEST) return undefined;
  if (typeof node.$ref !== 'string') return node;
  const [start, ...keys] = node.$ref.split('/');
  const step = (from: unknown, key: string) =>
    isObject(from) ? from[key.replaceAll('~1', '/').replaceAll('~0', '~')] : undefined;
  return start === '#' ? follow(keys.reduce(step, root), root, hops + 1) : undefined;
}

function typesOf(schema: JsonObject): string[] | undefined {
  if (schema.type !== undefined) return [schema.type].flat().map(String);
  const choices = listOf(schema.anyOf ?? schema.oneOf).map((choice) => (isObject(choice) ? choice.type : undefined));
  return choices.length > 0 && !choices.includes(undefined) ? [...new Set(choices.flat().map(String))] : undefined;
}

const covers = (wide: string[], narrow: string[]): boolean =>
  narrow.every((type) => wide.includes(type) || (type === 'integer' && wide.includes('number')));
const retyped = (from: string[], to: string[]): string => `was ${from.join(' or ')} and is now ${to.join(' or ')}`;
const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const fieldsOf = ({ properties }: JsonObject) => new Map(Object.entries(isObject(properties) ? properties : {}));
const valuesOf = (schema: JsonObject): unknown[] | undefined =>
  Array.isArray(schema.enum) ? schema.enum : 'const' in schema ? [schema.const] : undefined;
const missingFrom = (list: unknown[], wanted: unknown[]): unknown[] =>
  wanted.filter((value) => !list.some((other) => isDeepStrictEqual(value, other)));
const spell = (values: unknown[]): string =>
  listSome(
    values.map((value) => JSON.stringify(value)),
    5,
  );

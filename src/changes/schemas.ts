// What a change of a function's schemas breaks. Where it cannot tell, it says nothing.
import { isDeepStrictEqual } from 'node:util';
import type { ToolDefinition } from '../core/tool.ts';
import { isObject, type JsonObject, listOf, scalarText, typeOf } from '../util/json.ts';
import { listSome } from '../util/text.ts';
import { Alternatives, DEEPEST, fieldsOf } from './alternatives.ts';

type Side = 'input' | 'output';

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

/** `path` leads to it from the schema that was compared. `origin` is the same by whichever path it is reached. */
interface Break {
  path: string[];
  what: string;
  origin: symbol;
}

const broken = (what: string, ...path: string[]): Break => ({ path, what, origin: Symbol() });

function compareSchemas(side: Side, oldRoot: unknown, newRoot: unknown): string[] {
  const before = new Alternatives(oldRoot);
  const after = new Alternatives(newRoot);
  const known = new Map<JsonObject[], Map<JsonObject[], Break[]>>();

  function compare(oldNode: unknown, newNode: unknown, depth: number): Break[] {
    const was = before.of(oldNode);
    const now = after.of(newNode);
    if (!was || !now || depth > DEEPEST) return [];
    const results = known.get(was) ?? new Map<JsonObject[], Break[]>();
    if (!results.has(now)) {
      // Each pair once: a schema may refer to itself.
      known.set(was, results.set(now, []));
      const found = compareChoices(was, now, depth);
      const origins = new Set<symbol>();
      results.set(
        now,
        found.filter(({ origin }) => !origins.has(origin) && origins.add(origin)),
      );
    }
    return results.get(now) ?? [];
  }

  /** Each input that was taken needs a choice that still takes it, and each output that may come one that promised it. */
  function compareChoices(was: JsonObject[], now: JsonObject[], depth: number): Break[] {
    const narrow = side === 'input' ? was : now;
    const wide = side === 'input' ? now : was;
    const oldTypes = typesOf(was);
    const newTypes = typesOf(now);
    const isRetyped = oldTypes && newTypes && narrow.some((one) => !wide.some((other) => hasTypeOf(other, one)));
    const own: string[] = [];
    if (isRetyped) own.push(retyped(oldTypes, newTypes));
    else if (side === 'input') own.push(...lostValues(was, now));
    const inner = narrow.flatMap((one) => {
      const open = wide.filter((other) => hasTypeOf(other, one) && !valuesOf(other));
      const isUnion = open.length > 1 || narrow.filter(({ type }) => type === one.type).length > 1;
      const kin = isUnion ? open.filter((other) => !clashingTag(one, other)) : open;
      if (kin.length === 0) return side === 'input' && open[0] ? (clashingTag(one, open[0]) ?? []) : [];
      const tries = kin.map((other) =>
        side === 'input' ? comparePlain(one, other, depth) : comparePlain(other, one, depth),
      );
      return tries.reduce((best, each) => (each.length < best.length ? each : best));
    });
    return [...own.map((what) => broken(what)), ...inner];
  }

  /** A field of one fixed value tells the objects of a union apart. */
  function clashingTag(one: JsonObject, other: JsonObject): Break | undefined {
    const mine = side === 'input' ? before : after;
    const theirs = side === 'input' ? after : before;
    const fields = fieldsOf(other);
    for (const [name, field] of fieldsOf(one)) {
      const tag = allValues(mine.of(field));
      const taken = allValues(theirs.of(fields.get(name)));
      if (tag?.length === 1 && taken && missingFrom(taken, tag).length > 0)
        return broken(`no longer takes ${spell(tag)}`, name);
    }
    return undefined;
  }

  function comparePlain(was: JsonObject, now: JsonObject, depth: number): Break[] {
    const oldFields = fieldsOf(was);
    const newFields = fieldsOf(now);
    const oldRequired = listOf(was.required);
    const newRequired = listOf(now.required);
    const below = (name: string, from: unknown, to: unknown) =>
      compare(from, to, depth + 1).map((each) => ({ ...each, path: [name, ...each.path] }));
    const ofRequired =
      side === 'input'
        ? missingFrom(oldRequired, newRequired).map((name) => broken('is now required', scalarText(name)))
        : missingFrom(newRequired, oldRequired)
            .filter((name) => newFields.has(scalarText(name)))
            .map((name) => broken('may now be missing', scalarText(name)));
    return [
      ...(side === 'input' && !valuesOf(was) ? tighterBounds(was, now).map((what) => broken(what)) : []),
      ...[...oldFields.keys()].filter((name) => !newFields.has(name)).map((name) => broken('is gone', name)),
      ...ofRequired,
      ...[...oldFields].flatMap(([name, field]) => below(name, field, newFields.get(name))),
      ...below('[]', was.items, now.items),
    ];
  }

  const sentence = ({ path, what }: Break) =>
    [side, path.join('.').replaceAll('.[]', '[]'), what].filter(Boolean).join(' ');
  return [...new Set(compare(oldRoot, newRoot, 0).map(sentence))];
}

function lostValues(was: JsonObject[], now: JsonObject[]): string[] {
  const takes = (schema: JsonObject, value: unknown) =>
    valuesOf(schema)?.some((other) => isDeepStrictEqual(value, other)) ??
    hasTypeOf(schema, { type: Number.isInteger(value) ? 'integer' : typeOf(value) });
  const dropped = was
    .flatMap((one) => valuesOf(one) ?? [])
    .filter((value) => !now.some((other) => takes(other, value)));
  const closed = was.flatMap((one) =>
    valuesOf(one) ? [] : (allValues(now.filter((other) => hasTypeOf(other, one))) ?? []),
  );
  return [
    ...(dropped.length > 0 ? [`no longer takes ${spell(dropped)}`] : []),
    ...(closed.length > 0 ? [`now takes only ${spell(closed)}`] : []),
  ];
}

function tighterBounds(was: JsonObject, now: JsonObject): string[] {
  const isTighter = (key: string) => {
    const from = was[key];
    const to = now[key];
    if (typeof to !== 'number') return false;
    if (typeof from !== 'number') return !(to === 0 && /^min[LI]/.test(key)) && Math.abs(to) < Number.MAX_SAFE_INTEGER;
    return LOWER_BOUNDS.includes(key) ? to > from : to < from;
  };
  return [
    ...[...LOWER_BOUNDS, ...UPPER_BOUNDS].filter(isTighter).map((key) => `now has ${key} ${now[key]}`),
    ...(was.pattern === undefined && typeof now.pattern === 'string' ? ['must now match a pattern'] : []),
  ];
}

function valuesOf(schema: JsonObject): unknown[] | undefined {
  if (Array.isArray(schema.enum)) return schema.enum;
  if ('const' in schema) return [schema.const];
  if (schema.type === 'null') return [null];
  return schema.type === 'boolean' ? [true, false] : undefined;
}

/** Undefined where a choice takes more than a list of values. */
const allValues = (choices?: JsonObject[]): unknown[] | undefined =>
  choices?.every(valuesOf) ? choices.flatMap((choice) => valuesOf(choice) ?? []) : undefined;
const typesOf = (choices: JsonObject[]): string[] | undefined =>
  choices.every(({ type }) => type !== undefined)
    ? [...new Set(choices.map(({ type }) => scalarText(type)))]
    : undefined;
const hasTypeOf = ({ type: wide }: JsonObject, { type: narrow }: JsonObject): boolean =>
  wide === undefined || narrow === undefined || wide === narrow || (wide === 'number' && narrow === 'integer');
const retyped = (from: string[], to: string[]): string => `was ${from.join(' or ')} and is now ${to.join(' or ')}`;
const missingFrom = (list: unknown[], wanted: unknown[]): unknown[] =>
  wanted.filter((value) => !list.some((other) => isDeepStrictEqual(value, other)));
const spell = (values: unknown[]): string =>
  listSome(
    values.map((value) => JSON.stringify(value)),
    5,
  );

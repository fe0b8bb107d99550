// Makes a value for a JSON Schema. The same schema always gives the same value.
import { withTimeLimit } from '../../system/time-limit.ts';
import { isObject, type JsonObject, listOf, sortKeys } from '../../util/json.ts';
import type { Path, SchemasByPath } from './fields.ts';
import { makeNumber } from './numbers.ts';
import { attempt, NoValue, rangeOf, type SchemaDocument, type Type, typesOf, valuesOf } from './schema.ts';
import { makeString } from './strings.ts';

/** `whole` is the small input with its optional parts too, and `numbers` has every number big, the optional ones too. */
export type Size = 'small' | 'whole' | 'large' | 'numbers';

const LARGE = { string: 4096, number: 10_000, list: 100 };
const SMALL = { string: 4, number: 1, list: 1 };
/** The bytes that an input shares out among its parts. Only what a schema demands goes beyond it. */
const ROOM = 64 * 1024;
/** No optional part is added in less room than this. */
const LEAST_ROOM = 32;
export const MAX_INPUT_BYTES = 1024 * 1024;
const MAX_STEPS = 20_000;
const RETRIES = 8;

interface Wish {
  room: number;
  /** Tells the items of a list apart. */
  variant: number;
  /** The references followed on the way here. */
  trail: string[];
  path: Path;
}

export class ValueMaker {
  /** Kept only for small values. */
  readonly schemas: SchemasByPath = new Map();
  readonly #document: SchemaDocument;
  readonly #size: Size;
  /** Lists inside lists ask for the same strings, and a pattern makes them slow to find. */
  readonly #strings = new Map<string, string>();
  #steps = 0;
  #characters = 0;

  constructor(document: SchemaDocument, size: Size) {
    this.#document = document;
    this.#size = size;
  }

  get #hasSmallValues(): boolean {
    return this.#size === 'small' || this.#size === 'whole';
  }

  input(): unknown {
    const make = (root: JsonObject) =>
      this.#make([{ type: 'object' }, root], { room: ROOM, variant: 0, trail: [], path: [] });
    // Where parameters exclude each other this gives them all, and the caller keeps those that fit together.
    const { oneOf: _, not: __, ...loose } = this.#document.root;
    return attempt(() => make(this.#document.root)) ?? make(loose);
  }

  #make(schemas: unknown[], outer: Wish): unknown {
    if (++this.#steps > MAX_STEPS) throw new NoValue();
    const wish = { ...outer, trail: [...outer.trail] };
    const parts = schemas.flatMap((schema) => this.#document.unfold(schema, wish.trail));
    const fits = (value: unknown) => this.#document.fits(parts, value);
    if (this.#hasSmallValues) this.schemas.set(JSON.stringify(wish.path), parts);

    const listed = parts.find((part) => 'const' in part || Array.isArray(part.enum));
    if (listed) {
      const values = 'const' in listed ? [listed.const] : listOf(listed.enum);
      const valid = [...new Set([...valuesOf(parts, 'default'), ...values])].filter(fits);
      if (valid.length === 0) throw new NoValue();
      const bigFirst = !this.#hasSmallValues && valid.every((value) => typeof value === 'number');
      return (bigFirst ? valid.toSorted((a, b) => b - a) : valid)[wish.variant % valid.length];
    }
    // What the author suggests is the value most likely to be accepted.
    if (this.#size !== 'large' && wish.variant === 0) {
      const suggested = [...valuesOf(parts, 'examples').flat(), ...valuesOf(parts, 'default')];
      const value = suggested.find(
        (each) => (this.#hasSmallValues || typeof each === 'string') && each !== null && fits(each),
      );
      if (value !== undefined) return value;
    }

    const branches = branchesOf(parts);
    const ways = branches
      ? branches.map((branch) => (each: Wish) => this.#make(branch, each))
      : typesOf(parts).map((type) => (each: Wish) => this.#ofType(type, parts, each));
    const mustCheck = ['oneOf', 'if', 'not'].some((keyword) => valuesOf(parts, keyword).length > 0);
    for (let retry = 0; retry < (mustCheck ? RETRIES : 1); retry++) {
      for (const way of ways) {
        const value = attempt(() => way({ ...wish, variant: wish.variant + retry }));
        if (value !== undefined && (!mustCheck || fits(value))) return value;
      }
    }
    throw new NoValue();
  }

  #ofType(type: Type, parts: JsonObject[], wish: Wish): unknown {
    const isLarge = this.#size === 'large';
    switch (type) {
      case 'null':
        return null;
      case 'boolean':
        return isLarge === (wish.variant % 2 === 0);
      case 'number':
      case 'integer':
        return makeNumber(parts, type === 'integer', (this.#hasSmallValues ? SMALL : LARGE).number, wish.variant);
      case 'string': {
        const length = Math.max(SMALL.string, isLarge ? Math.min(LARGE.string, wish.room - 4) : 0);
        const { min } = rangeOf(parts, 'Length');
        if (this.#characters + min > MAX_INPUT_BYTES) throw new NoValue();
        this.#characters += min;
        const key = JSON.stringify([parts, length, wish.variant]);
        if (!this.#strings.has(key)) this.#strings.set(key, makeString(parts, length, wish.variant));
        return this.#strings.get(key);
      }
      case 'array':
        return this.#list(parts, wish);
      case 'object':
        return this.#object(parts, wish);
    }
  }

  #wanted(room: number): number {
    return this.#size === 'large' ? Math.min(LARGE.list, Math.floor(room / LEAST_ROOM)) : SMALL.list;
  }

  #list(parts: JsonObject[], wish: Wish): unknown[] {
    const { min, max } = rangeOf(parts, 'Items');
    const contains = valuesOf(parts, 'contains');
    const tuple = Math.max(0, ...parts.map((part) => listOf(part.prefixItems ?? part.items).length));
    const length = Math.min(Math.max(min, contains.length, tuple || this.#wanted(wish.room)), max);
    const isUnique = valuesOf(parts, 'uniqueItems').includes(true);
    const room = Math.floor(wish.room / length);
    const items: unknown[] = [];
    const seen = new Set<string>();
    for (let variant = wish.variant, repeats = 0; items.length < length && repeats <= LARGE.list; variant++) {
      const schemas = [...parts.map((part) => itemSchema(part, items.length)), contains[items.length]];
      const item = attempt(() => this.#make(schemas, { ...wish, room, variant, path: [...wish.path, items.length] }));
      if (item === undefined) break;
      const key = isUnique ? JSON.stringify(sortKeys(item)) : String(variant);
      if (seen.has(key)) repeats++;
      else items.push(item);
      seen.add(key);
    }
    if (items.length < min) throw new NoValue();
    return items;
  }

  #object(parts: JsonObject[], wish: Wish): JsonObject {
    const { min, max } = rangeOf(parts, 'Properties');
    const required = new Set(valuesOf(parts, 'required').flat().map(String));
    const declared = valuesOf(parts, 'properties').flatMap((each) => (isObject(each) ? Object.keys(each) : []));
    const named = [...new Set([...required, ...declared])];
    const names = [...new Set([...named, ...this.#mapKeys(parts, named.length, min, wish)])];
    const entries = new Map<string, unknown>();
    for (const name of names) {
      const room = Math.floor(wish.room / names.length) - name.length - 4;
      const isNeeded = required.has(name) || entries.size < min;
      if (!isNeeded && (this.#size === 'small' || room < LEAST_ROOM || entries.size >= max)) continue;
      const schemas = parts.flatMap((part) => propertySchemas(part, name));
      const value = attempt(() => this.#make(schemas, { ...wish, room, path: [...wish.path, name] }));
      if (value === undefined && required.has(name)) throw new NoValue();
      if (value !== undefined && (isNeeded || this.#size !== 'numbers' || holdsNumber(value))) entries.set(name, value);
    }
    if (entries.size < min) throw new NoValue();
    return Object.fromEntries(entries);
  }

  /** Made-up names, for an object that is a map or that needs more properties than it declares. */
  #mapKeys(parts: JsonObject[], named: number, min: number, wish: Wish): string[] {
    const patterns = valuesOf(parts, 'patternProperties').flatMap((each) => Object.keys(each as object));
    const isMap = named === 0 && (patterns.length > 0 || valuesOf(parts, 'additionalProperties').some(isObject));
    const wanted = Math.max(min, isMap && this.#size === 'large' ? this.#wanted(wish.room / 2) : 0);
    const schemas = [{ type: 'string', pattern: patterns[0] }, ...valuesOf(parts, 'propertyNames')];
    return Array.from({ length: Math.min(wanted, MAX_STEPS) }, (_, variant) =>
      attempt(() => this.#make(schemas, { ...wish, room: 0, variant, path: [...wish.path, -1] })),
    ).filter((name) => typeof name === 'string');
  }
}

/** The ways to settle the first `anyOf`, `oneOf` or `if`, each as the parts that then apply. */
function branchesOf(parts: JsonObject[]): unknown[][] | undefined {
  for (const part of parts) {
    const others = parts.filter((other) => other !== part);
    for (const keyword of ['anyOf', 'oneOf']) {
      const { [keyword]: branches, ...rest } = part;
      if (!Array.isArray(branches)) continue;
      const isNull = (branch: unknown) => Number(isObject(branch) && branch.type === 'null');
      return branches.toSorted((a, b) => isNull(a) - isNull(b)).map((branch) => [...others, rest, branch]);
    }
    const { if: condition, then: met, else: unmet, ...rest } = part;
    if (condition !== undefined) return [[condition, met], [unmet]].map((branch) => [...others, rest, ...branch]);
  }
  return undefined;
}

function itemSchema({ prefixItems, items, additionalItems }: JsonObject, index: number): unknown {
  return Array.isArray(items) ? (items[index] ?? additionalItems) : (listOf(prefixItems)[index] ?? items);
}

function propertySchemas({ properties, patternProperties, additionalProperties }: JsonObject, name: string): unknown[] {
  const schemas = Object.entries(patternProperties ?? {})
    .filter(([pattern]) => withTimeLimit('a pattern', pattern, () => new RegExp(pattern, 'u').test(name)))
    .map(([, schema]) => schema);
  if (isObject(properties) && Object.hasOwn(properties, name)) schemas.push(properties[name]);
  return schemas.length > 0 ? schemas : [additionalProperties];
}

const holdsNumber = (value: unknown): boolean =>
  typeof value === 'number' || (isObject(value) && Object.values(value).some(holdsNumber));

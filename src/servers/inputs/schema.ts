// Reads a function's JSON Schema as a list of parts that a value must all fit.

import { misfit } from '../../plugin/user-schema.ts';
import { isObject, type JsonObject, listOf } from '../../util/json.ts';
import { getOrMake } from '../../util/memo.ts';

/** No value was found for a schema. Whoever has another way to go on catches it. */
export class NoValue extends Error {}

/** The value, or undefined where none was found. */
export function attempt<T>(make: () => T): T | undefined {
  try {
    return make();
  } catch (error) {
    if (error instanceof NoValue) return undefined;
    throw error;
  }
}

/** How often a schema may be entered inside itself. */
const MAX_RECURSION = 3;
const ROOT = '#/definitions/root';

const hasReferences = (schema: unknown): boolean => /"\$(ref|dynamicRef|recursiveRef)":/.test(JSON.stringify(schema));

export class SchemaDocument {
  readonly root: JsonObject;
  readonly #wrapper: JsonObject;
  /** The root, as a part. */
  readonly #whole: JsonObject;
  /** The items of a list ask the same question many times. */
  readonly #answers = new Map<string, boolean>();

  /** The schema moves under `definitions`, so that any part of it can be validated alone with its references intact. */
  constructor({ $schema, $id: _, ...schema }: JsonObject) {
    this.root = JSON.parse(JSON.stringify(schema), (key, value: unknown) => {
      // A validator refuses a list with a repeat in it, and hosts do not mind one.
      if (['enum', 'required', 'type'].includes(key) && Array.isArray(value))
        return [...new Map(value.map((each) => [JSON.stringify(each), each])).values()];
      return key === '$ref' && typeof value === 'string' ? value.replace(/^#(?=\/|$)/, () => ROOT) : value;
    });
    this.#wrapper = { $schema, definitions: { root: this.root } };
    this.#whole = hasReferences(this.root) ? { $ref: ROOT } : this.root;
  }

  fits(parts: readonly unknown[], value: unknown): boolean {
    const key = JSON.stringify([parts, value]);
    return getOrMake(this.#answers, key, () => {
      // Without the rest of the schema, parts that many functions have in common are compiled once.
      const around = hasReferences(parts) ? this.#wrapper : { $schema: this.#wrapper.$schema };
      return misfit({ ...around, allOf: parts }, value) === undefined;
    });
  }

  accepts(input: unknown): boolean {
    // A resource has no schema, and should not cost the set-up of a validator for another draft.
    return Object.keys(this.root).length === 0 || this.fits([this.#whole], input);
  }

  /** Unfolds `$ref` and `allOf`. The references that it follows are added to `trail`. */
  unfold(schema: unknown, trail: string[]): JsonObject[] {
    if (schema === false) throw new NoValue();
    if (!isObject(schema)) return [];
    const { $ref, allOf, $defs: _, definitions: __, ...own } = schema;
    const parts = [own, ...listOf(allOf).flatMap((part) => this.unfold(part, trail))];
    if (typeof $ref !== 'string') return parts;
    if (trail.filter((ref) => ref === $ref).length >= MAX_RECURSION) throw new NoValue();
    trail.push($ref);
    return [...parts, ...this.unfold(this.#resolve($ref), trail)];
  }

  #resolve(ref: string): unknown {
    if (!ref.startsWith('#/')) throw new NoValue();
    const steps = ref.split('/').slice(1);
    return steps
      .map((step) => decodeURIComponent(step).replaceAll('~1', '/').replaceAll('~0', '~'))
      .reduce<unknown>((node, step) => (node as JsonObject | undefined)?.[step], this.#wrapper);
  }
}

/** What each part says under one keyword. */
export const valuesOf = (parts: JsonObject[], keyword: string): unknown[] =>
  parts.map((part) => part[keyword]).filter((value) => value !== undefined);

export const numbersOf = (parts: JsonObject[], keyword: string): number[] =>
  valuesOf(parts, keyword).filter((value) => typeof value === 'number');

export const textsOf = (parts: JsonObject[], keyword: string): string[] =>
  valuesOf(parts, keyword).filter((value) => typeof value === 'string');

/** The tightest of `minLength` and `maxLength`, or of another such pair. */
export function rangeOf(parts: JsonObject[], what: 'Length' | 'Items' | 'Properties'): { min: number; max: number } {
  return { min: Math.max(0, ...numbersOf(parts, `min${what}`)), max: Math.min(...numbersOf(parts, `max${what}`)) };
}

/** Each type with the keywords that suggest it, those that can grow most first. */
const TYPES = {
  array: ['items', 'prefixItems', 'minItems', 'contains'],
  object: ['properties', 'required', 'additionalProperties', 'patternProperties'],
  string: ['pattern', 'format', 'minLength', 'maxLength'],
  number: ['minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum', 'multipleOf'],
  integer: [],
  boolean: [],
  null: [],
};
export type Type = keyof typeof TYPES;

/** The types that all parts allow, best first. */
export function typesOf(parts: JsonObject[]): Type[] {
  const all = Object.keys(TYPES) as Type[];
  const stated = valuesOf(parts, 'type').map((type) => [type].flat());
  if (stated.length === 0)
    return [...all.filter((type) => TYPES[type].some((keyword) => valuesOf(parts, keyword).length > 0)), 'string'];
  return all.filter((type) =>
    stated.every((types) => types.includes(type) || (type === 'integer' && types.includes('number'))),
  );
}

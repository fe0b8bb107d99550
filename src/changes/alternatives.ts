// Writes a JSON Schema out as the plain schemas of which a value fits at least one.
import { isDeepStrictEqual } from 'node:util';
import { isObject, type JsonObject, listOf, objectOf } from '../util/json.ts';

export const DEEPEST = 12;
const MOST_ALTERNATIVES = 64;
const ANNOTATIONS = ['title', 'description', 'default', 'examples', 'additionalProperties'];

export const fieldsOf = ({ properties }: JsonObject) => new Map(Object.entries(objectOf(properties)));

export class Alternatives {
  readonly #root: unknown;
  readonly #known = new Map<JsonObject, JsonObject[] | undefined>();

  constructor(root: unknown) {
    this.#root = root;
  }

  /** Each has no `$ref`, `allOf`, `anyOf` or `oneOf`, and at most one type. Undefined where that cannot be done. */
  of(node: unknown, depth = 0): JsonObject[] | undefined {
    if (!isObject(node) || depth > DEEPEST) return undefined;
    if (typeof node.$ref === 'string') return this.of(this.#target(node.$ref), depth + 1);
    if (!this.#known.has(node)) {
      // A schema may be among its own choices.
      this.#known.set(node, undefined);
      this.#known.set(node, this.#expand(node, depth + 1));
    }
    return this.#known.get(node);
  }

  #expand({ allOf, anyOf, oneOf, ...own }: JsonObject, depth: number): JsonObject[] | undefined {
    const demands = [...listOf(allOf).map((part) => [part]), ...[anyOf, oneOf].filter(Array.isArray)];
    let found = Array.isArray(own.type) ? own.type.map((type): JsonObject => ({ ...own, type })) : [own];
    for (const choices of demands) {
      const each = choices.flatMap((choice) => this.of(choice, depth) ?? [undefined]);
      if (found.length * each.length > MOST_ALTERNATIVES) return undefined;
      const joined = found.flatMap((one) => each.map((other) => other && both(one, other)));
      if (!joined.every((one) => one !== undefined)) return undefined;
      found = joined;
    }
    return found.length > 0 ? found : undefined;
  }

  #target(ref: string): unknown {
    const [start, ...keys] = ref.split('/');
    const step = (from: unknown, key: string) =>
      typeof from === 'object' && from
        ? (from as JsonObject)[key.replaceAll('~1', '/').replaceAll('~0', '~')]
        : undefined;
    return start === '#' ? keys.reduce(step, this.#root) : undefined;
  }
}

/** Undefined where the two set the same constraint differently. */
function both(one: JsonObject, other: JsonObject): JsonObject | undefined {
  const isJoinable = (key: string) =>
    !(key in other) ||
    ['properties', 'required', ...ANNOTATIONS].includes(key) ||
    isDeepStrictEqual(one[key], other[key]);
  if (!Object.keys(one).every(isJoinable)) return undefined;
  const fields = fieldsOf(one);
  for (const [name, field] of fieldsOf(other))
    fields.set(name, fields.has(name) ? { allOf: [fields.get(name), field] } : field);
  const required = [...new Set([...listOf(one.required), ...listOf(other.required)])];
  return { ...one, ...other, properties: Object.fromEntries(fields), required };
}

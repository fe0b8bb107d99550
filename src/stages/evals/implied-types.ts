// JSON Schema lets any text pass `required: [total]`, since that keyword speaks only of objects. No eval means that.
import { isObject, listOf } from '../../util/json.ts';

const KEYWORDS = {
  object: [
    'required',
    'properties',
    'patternProperties',
    'additionalProperties',
    'propertyNames',
    'minProperties',
    'maxProperties',
    'dependentRequired',
  ],
  array: ['items', 'prefixItems', 'contains', 'minItems', 'maxItems', 'uniqueItems'],
  string: ['pattern', 'minLength', 'maxLength'],
  number: ['minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum', 'multipleOf'],
};

/** The types that a schema's keywords speak of. None where it says itself what it takes, or where nothing tells. */
export function impliedTypes(schema: unknown): string[] {
  if (!isObject(schema) || ['type', 'enum', 'const', '$ref'].some((keyword) => keyword in schema)) return [];
  const types = Object.entries(KEYWORDS)
    .filter(([, keywords]) => keywords.some((keyword) => keyword in schema))
    .map(([type]) => type);
  const parts = [schema.allOf, schema.anyOf, schema.oneOf].flatMap(listOf).map(impliedTypes);
  return parts.some((part) => part.length === 0) ? [] : [...new Set([...types, ...parts.flat()])];
}

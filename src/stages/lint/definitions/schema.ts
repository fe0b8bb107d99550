// Walks a function's input schema by hand: loading a validator would take longer than the rest of lint.
import { isObject, type JsonObject, MAX_DEPTH } from '../../../util/json.ts';

const ONE = ['items', 'additionalProperties', 'contains', 'propertyNames', 'not', 'if', 'then', 'else'];
const LISTS = ['anyOf', 'oneOf', 'allOf', 'prefixItems'];
const MAPS = ['properties', 'patternProperties', '$defs', 'definitions', 'dependentSchemas'];
const TYPES: unknown[] = ['object', 'array', 'string', 'number', 'integer', 'boolean', 'null'];

export interface Subschema {
  /** As in `inputSchema.properties.tags`. */
  path: string;
  schema: JsonObject;
}

/** The schema and all that it holds. Values such as `default` and `examples` are data, and are not entered. */
export function subschemas(schema: unknown, path = 'inputSchema', depth = 0): Subschema[] {
  if (!isObject(schema) || depth > MAX_DEPTH) return [];
  const inside = (value: unknown, step: string) => subschemas(value, `${path}.${step}`, depth + 1);
  const members = (key: string) => {
    const value = schema[key];
    return typeof value === 'object' && value !== null ? Object.entries(value) : [];
  };
  return [
    { path, schema },
    ...ONE.flatMap((key) => inside(schema[key], key)),
    ...[...LISTS, ...MAPS].flatMap((key) => members(key).flatMap(([name, value]) => inside(value, `${key}.${name}`))),
  ];
}

const isSchema = (value: unknown) => isObject(value) || typeof value === 'boolean';
const isDistinct = (list: unknown[]) => new Set(list).size === list.length;

const SHAPES: [keywords: string[], fits: (value: unknown) => boolean, wanted: string][] = [
  [
    ['type'],
    (value) => [value].flat().length > 0 && [value].flat().every((type) => TYPES.includes(type)),
    `one of ${TYPES.join(', ')}`,
  ],
  [['exclusiveMinimum', 'exclusiveMaximum'], (value) => typeof value === 'number', 'the bound itself, as a number'],
  [['minimum', 'maximum', 'multipleOf'], (value) => typeof value === 'number', 'a number'],
  [
    ['minLength', 'maxLength', 'minItems', 'maxItems', 'minProperties', 'maxProperties'],
    (value) => Number.isInteger(value) && Number(value) >= 0,
    'a whole number, 0 or more',
  ],
  [['items'], isSchema, 'one schema; a tuple goes in prefixItems'],
  [ONE.filter((keyword) => keyword !== 'items'), isSchema, 'a schema'],
  [
    LISTS,
    (value) => Array.isArray(value) && value.length > 0 && value.every(isSchema),
    'a list of one or more schemas',
  ],
  [MAPS, (value) => isObject(value) && Object.values(value).every(isSchema), 'an object whose values are schemas'],
  [
    ['required'],
    (value) => Array.isArray(value) && value.every((name) => typeof name === 'string') && isDistinct(value),
    'a list of distinct names, beside properties',
  ],
  [['enum', 'examples'], Array.isArray, 'a list'],
  [['title', 'description', 'pattern', 'format', '$ref'], (value) => typeof value === 'string', 'text'],
  [['uniqueItems', 'deprecated', 'readOnly'], (value) => typeof value === 'boolean', 'true or false'],
];
const BY_KEYWORD = new Map(
  SHAPES.flatMap(([keywords, fits, wanted]) => keywords.map((each) => [each, { fits, wanted }] as const)),
);

/** The keywords whose values JSON Schema 2020-12 does not allow. */
export function invalidKeywords({ path, schema }: Subschema): { path: string; wanted: string }[] {
  return Object.entries(schema).flatMap(([keyword, value]) => {
    const shape = BY_KEYWORD.get(keyword);
    return shape && !shape.fits(value) ? { path: `${path}.${keyword}`, wanted: shape.wanted } : [];
  });
}

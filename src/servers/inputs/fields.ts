// The parts of an input, each with what its schema says of it.
import { wordsIn } from '../../core/tool-verbs.ts';
import { isObject, type JsonObject, listOf } from '../../util/json.ts';
import { textsOf, valuesOf } from './schema.ts';

export type Path = (string | number)[];

/** An argument, or a part of one. */
export interface Field {
  path: Path;
  /** An item of a list has the list's name and description. */
  name: string;
  description: string;
  format?: string;
  /** What the schema alone gives it. */
  value: unknown;
  /** The schema's `examples` and `default`. */
  suggested: unknown[];
  /** For an enum or a boolean. */
  choices?: unknown[];
  isRequired: boolean;
  /** For an object or a list whose parts were made one by one. */
  children?: Field[];
}

/** The schemas that a value was made for, by its path as JSON. */
export type SchemasByPath = Map<string, JsonObject[]>;

/** `small` has what is required, and `whole` the optional parts too. */
export function readFields(small: unknown, whole: unknown, schemas: SchemasByPath, parent?: Field): Field[] {
  const values = { ...(whole as object), ...(small as object) } as JsonObject;
  const required = valuesOf(schemas.get(JSON.stringify(parent?.path ?? [])) ?? [], 'required').flat();
  const isList = Array.isArray(small ?? whole);
  return Object.entries(values).flatMap(([key, value]): Field[] => {
    const path = [...(parent?.path ?? []), isList ? Number(key) : key];
    const parts = schemas.get(JSON.stringify(path));
    if (!parts) return [];
    const field: Field = {
      path,
      name: isList ? (parent?.name ?? '') : key,
      description: textsOf(parts, 'description')[0] ?? (isList ? (parent?.description ?? '') : ''),
      format: textsOf(parts, 'format')[0],
      value,
      suggested: [...valuesOf(parts, 'examples').flat(), ...valuesOf(parts, 'default')].filter((each) => each !== null),
      choices: listChoices(parts, value),
      isRequired: isList || required.includes(key) || readAt(small, [key]) !== undefined,
    };
    if (typeof value !== 'object' || value === null) return [field];
    const children = readFields(readAt(small, [key]), readAt(whole, [key]), schemas, field);
    return [children.length > 0 ? { ...field, children } : field];
  });
}

function listChoices(parts: JsonObject[], value: unknown): unknown[] | undefined {
  if (valuesOf(parts, 'const').length > 0) return [value];
  const [listed] = valuesOf(parts, 'enum');
  if (listed) return [...new Set([value, ...listOf(listed)])];
  return typeof value === 'boolean' ? [value, !value] : undefined;
}

/** Parents come before their children. */
export const flatten = (fields: Field[]): Field[] =>
  fields.flatMap((field) => [field, ...flatten(field.children ?? [])]);

export function readAt(value: unknown, path: Path): unknown {
  const readPart = (outer: unknown, key: string | number): unknown =>
    (isObject(outer) || Array.isArray(outer)) && Object.hasOwn(outer, key) ? (outer as JsonObject)[key] : undefined;
  return path.reduce(readPart, value);
}

/** `noteIds` and `note_id` both as "note id". */
export function toWords(name: string): string {
  return wordsIn(name)
    .map((word) => word.replace(/ies$/, 'y').replace(/(?<=[a-z][^sua])s$/, ''))
    .join(' ');
}

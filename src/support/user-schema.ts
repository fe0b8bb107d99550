// JSON Schemas that plugins bring. Import this on demand: ajv is slow to load.
import { Ajv, type ValidateFunction } from 'ajv';
import { Ajv2020 } from 'ajv/dist/2020.js';
import formats from 'ajv-formats';
import { bounded } from './bounded.ts';
import { messageOf } from './errors.ts';
import type { JsonObject } from './json.ts';
import { listSome } from './text.ts';

export class BadSchema extends Error {}

const compiled = new Map<string, ValidateFunction>();
const dialects: { draft7?: Ajv; current?: Ajv } = {};

function ajvFor(label: unknown): Ajv {
  const options = { strict: false, allErrors: true, logger: false } as const;
  const dialect = /draft-0[467]/.test(String(label)) ? 'draft7' : 'current';
  dialects[dialect] ??= formats.default(dialect === 'draft7' ? new Ajv(options) : new Ajv2020(options));
  return dialects[dialect];
}

function compile(schema: JsonObject): ValidateFunction {
  const key = JSON.stringify(schema);
  const { $schema, $async: _, ...rest } = schema;
  const known = compiled.get(key);
  if (known) return known;
  const ajv = ajvFor($schema);
  try {
    // Another plugin's schema may have the same $id.
    ajv.removeSchema();
    const validator = ajv.compile(rest);
    compiled.set(key, validator);
    return validator;
  } catch (error) {
    throw new BadSchema(`the JSON Schema is not valid: ${messageOf(error).replace('schema is invalid: ', '')}`);
  }
}

/** How a value breaks a schema, or undefined where it fits. Throws `BadSchema` for a schema that is none. */
export function misfit(schema: JsonObject, value: unknown): string | undefined {
  const validator = compile(schema);
  if (bounded('the JSON Schema', () => validator(value))) return undefined;
  const reasons = (validator.errors ?? []).map(({ instancePath, message, params }) =>
    [instancePath || 'it', message, params.additionalProperty && `(${params.additionalProperty})`]
      .filter(Boolean)
      .join(' '),
  );
  return listSome([...new Set(reasons)], 4);
}

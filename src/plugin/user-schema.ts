// JSON Schemas that plugins bring. Import this on demand: ajv is slow to load.
import { Ajv, type ValidateFunction } from 'ajv';
import { Ajv2020 } from 'ajv/dist/2020.js';
import formats from 'ajv-formats';
import { TookTooLong } from '../system/time-limit.ts';
import { messageOf } from '../util/errors.ts';
import { asText, type JsonObject } from '../util/json.ts';
import { getOrMake } from '../util/memo.ts';
import { listSome } from '../util/text.ts';
import { compileInTime, validateInTime } from './schema-time.ts';

export class BadSchema extends Error {}

type Dialect = 'draft-07' | '2020-12';

export interface Vocabulary {
  dialect: Dialect;
  keywords: string[];
  formats: string[];
}

const compiled = new Map<string, ValidateFunction>();
let dialects: Partial<Record<Dialect, Ajv>> = {};
const vocabularies: Partial<Record<Dialect, Vocabulary>> = {};

const dialectOf = (label: unknown): Dialect => (/draft-0[467]/.test(asText(label)) ? 'draft-07' : '2020-12');

function newAjv(dialect: Dialect): Ajv {
  // Most schemas are used a few times, so tidying their code would cost more than it saves.
  const code = { optimize: false };
  const options = { strict: false, allErrors: true, validateSchema: false, logger: false, code } as const;
  return formats.default(dialect === 'draft-07' ? new Ajv(options) : new Ajv2020(options));
}

/** What is checked in a schema whose `$schema` is `label`. */
export function vocabularyOf(label: unknown): Vocabulary {
  const dialect = dialectOf(label);
  if (!vocabularies[dialect]) {
    const ajv = newAjv(dialect);
    vocabularies[dialect] = { dialect, keywords: Object.keys(ajv.RULES.keywords), formats: Object.keys(ajv.formats) };
  }
  return vocabularies[dialect];
}

function ajvFor(label: unknown): Ajv {
  const dialect = dialectOf(label);
  if (!dialects[dialect]) {
    dialects[dialect] = newAjv(dialect);
    // Compiling the schema of schemas is not the user's time.
    dialects[dialect].validateSchema({});
  }
  return dialects[dialect];
}

function compile(schema: JsonObject, key: string): ValidateFunction {
  const { $schema, $async: _, ...rest } = schema;

  const ajv = ajvFor($schema);
  try {
    // Another plugin's schema may have the same $id.
    ajv.removeSchema();
    return compileInTime(key, () => {
      if (!ajv.validateSchema(rest)) throw new Error(ajv.errorsText(ajv.errors?.slice(0, 4)));
      return ajv.compile(rest);
    });
  } catch (error) {
    if (!(error instanceof TookTooLong)) throw new BadSchema(`the JSON Schema is not valid: ${messageOf(error)}`);
    // It was stopped in the middle of something.
    dialects = {};
    throw error;
  }
}

/** How a value breaks a schema, or undefined where it fits. Throws `BadSchema` for a schema that is none. */
export function misfit(schema: JsonObject, value: unknown): string | undefined {
  const key = JSON.stringify(schema);
  const validator = getOrMake(compiled, key, () => compile(schema, key));
  if (validateInTime(key, value, validator)) return undefined;
  const reasons = (validator.errors ?? []).map(({ instancePath, message, params }) =>
    [instancePath || 'it', message, params.additionalProperty && `(${params.additionalProperty})`]
      .filter(Boolean)
      .join(' '),
  );
  return listSome([...new Set(reasons)], 4);
}

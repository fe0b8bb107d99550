import { isDeepStrictEqual } from 'node:util';
import { BadSchema } from '../../plugin/user-schema.ts';
import { TookTooLong } from '../../system/time-limit.ts';
import { isObject, type JsonObject, listOf, objectOf } from '../../util/json.ts';
import { type Field, readFields, type SchemasByPath } from './fields.ts';
import { attempt, SchemaDocument } from './schema.ts';
import { MAX_INPUT_BYTES, type Size, ValueMaker } from './values.ts';

/** Of each way to be wrong. */
const MOST_INVALID = 5;
const MOST_ENLARGED = 8;

export interface Inputs {
  small: JsonObject;
  /** Everything large; then, where that differs, only the numbers, since a search for 4 KB finds nothing to `limit`. */
  large: JsonObject[];
}

export interface Samples {
  /** The author's own first, then the least that is valid, then one with its optional arguments too. */
  valid: JsonObject[];
  /** The author's own alone. */
  given: JsonObject[];
  fields: Field[];
  /** Each lacks one required argument, or has one of a wrong type. */
  invalid: JsonObject[];
}

/** The probe's inputs, which the schema's validator has accepted, or why there are none. */
export function makeInputs(inputSchema: unknown): Inputs | string {
  return withMaker(inputSchema, (maker) => {
    const small = maker.small();
    if (!small) return 'no small input that fits its schema could be made';
    const large = maker.beyond(small, 'large');
    const numbers = maker.beyond(small, 'numbers');
    if (!large) return 'no large input that fits its schema could be made';
    const addsNothing = !numbers || [small, large].some((other) => isDeepStrictEqual(numbers, other));
    return { small, large: addsNothing ? [large] : [large, numbers] };
  });
}

/** The probe's inputs around one that is known to work. One argument is large at a time, since the others may be ids. */
export function inputsFrom(small: JsonObject, made: Inputs, inputSchema: unknown): Inputs {
  const enlarged = Object.entries(made.large[0] ?? {}).map(([name, value]) => ({ ...small, [name]: value }));
  const valid = withMaker(inputSchema, (maker) => enlarged.filter((input) => maker.fits(input)));
  const large = typeof valid === 'string' ? [] : valid.slice(0, MOST_ENLARGED);
  return { small, large: large.length > 0 ? large : [small] };
}

/** Inputs to see whether a function works at all, or why there are none. `given` are those of its evals. */
export function makeSamples(inputSchema: unknown, given: JsonObject[]): Samples | string {
  return withMaker(inputSchema, (maker) => {
    const small = maker.small();
    const whole = small && maker.beyond(small, 'whole');
    const completed = given.map((input) => completeInput(input, small, inputSchema));
    const suggested = [...completed, ...listOf(maker.root.examples)]
      .filter(isObject)
      .filter((input) => maker.fits(input));
    const valid = distinct([...suggested, small, whole].filter(isObject));
    const [first] = valid;
    if (!first) return 'no input that fits its schema could be made';
    const base = small ?? first;
    const lacking = Object.keys(base).map((name) => without(base, name));
    const mistyped = Object.entries(whole ?? base).map(([name, value]) => ({
      ...base,
      [name]: typeof value === 'string' ? 1 : 'test',
    }));
    const refused = (inputs: JsonObject[]) => inputs.slice(0, MOST_INVALID).filter((input) => !maker.fits(input));
    const fields = readFields(small, whole, maker.schemas);
    return { valid, given: distinct(suggested), fields, invalid: [...refused(lacking), ...refused(mistyped)] };
  });
}

/** A flow's step may leave a required argument to an earlier step. That one is taken from `small`. */
export function completeInput(input: JsonObject, small: JsonObject | undefined, inputSchema: unknown): JsonObject {
  return makeValidator(inputSchema)(input) ? input : { ...small, ...input };
}

/** Gives a function that says whether an input fits the schema. */
export function makeValidator(inputSchema: unknown): (input: JsonObject) => boolean {
  const maker = withMaker(inputSchema, (made) => made);
  return (input) => typeof maker !== 'string' && explainBadSchema(() => maker.fits(input)) === true;
}

export const without = (input: JsonObject, name: string): JsonObject =>
  Object.fromEntries(Object.entries(input).filter(([key]) => key !== name));

const distinct = (inputs: JsonObject[]): JsonObject[] =>
  inputs.filter((input, index) => inputs.findIndex((other) => isDeepStrictEqual(input, other)) === index);

function withMaker<T>(inputSchema: unknown, work: (maker: InputMaker) => T | string): T | string {
  return explainBadSchema(() => work(new InputMaker(objectOf(inputSchema))));
}

function explainBadSchema<T>(work: () => T): T | string {
  try {
    return work();
  } catch (error) {
    if (error instanceof BadSchema || error instanceof RangeError) return 'its input schema is not valid';
    if (error instanceof TookTooLong) return 'its input schema takes too long to check';
    throw error;
  }
}

class InputMaker {
  /** Of the small values that it has made. */
  schemas: SchemasByPath = new Map();
  readonly #document: SchemaDocument;

  constructor(schema: JsonObject) {
    this.#document = new SchemaDocument(schema);
    // Throws for a broken schema, so that the maker meets only sound ones.
    this.#document.accepts({});
  }

  get root(): JsonObject {
    return this.#document.root;
  }

  fits(input: unknown): boolean {
    return Buffer.byteLength(JSON.stringify(input)) <= MAX_INPUT_BYTES && this.#document.accepts(input);
  }

  small(): JsonObject | undefined {
    const small = this.#make('small');
    return isObject(small) && this.fits(small) ? small : undefined;
  }

  /** Undefined where nothing more than `small` fits. */
  beyond(small: JsonObject, size: Size): JsonObject | undefined {
    const whole = this.#make(size);
    if (!isObject(whole)) return undefined;
    if (this.fits(whole)) return whole;
    // Parameters that exclude or need each other: keep as many as fit together.
    let input = small;
    for (const [name, value] of Object.entries(whole))
      if (this.fits({ ...input, [name]: value })) input = { ...input, [name]: value };
    return isDeepStrictEqual(input, small) ? undefined : input;
  }

  #make(size: Size): unknown {
    const maker = new ValueMaker(this.#document, size);
    const input = attempt(() => maker.input());
    // The small input is made first, and may have taken another branch of the schema.
    this.schemas = new Map([...maker.schemas, ...this.schemas]);
    return input;
  }
}

import { isDeepStrictEqual } from 'node:util';
import { BadSchema } from '../../plugin/user-schema.ts';
import { TookTooLong } from '../../system/time-limit.ts';
import { isObject, type JsonObject } from '../../util/json.ts';
import { attempt, SchemaDocument } from './schema.ts';
import { MAX_INPUT_BYTES, type Size, ValueMaker } from './values.ts';

export interface Inputs {
  small: JsonObject;
  /** Everything large; then, where that differs, only the numbers, since a search for 4 KB finds nothing to `limit`. */
  large: JsonObject[];
}

/** Inputs that the schema's validator has accepted, or why there are none. */
export function makeInputs(inputSchema: unknown): Inputs | string {
  try {
    return search(isObject(inputSchema) ? inputSchema : {});
  } catch (error) {
    if (error instanceof BadSchema || error instanceof RangeError) return 'its input schema is not valid';
    if (error instanceof TookTooLong) return 'its input schema takes too long to check';
    throw error;
  }
}

function search(schema: JsonObject): Inputs | string {
  const document = new SchemaDocument(schema);
  // Throws for a broken schema, so that the maker meets only sound ones.
  document.accepts({});
  const make = (size: Size) => attempt(() => new ValueMaker(document, size).input());
  const fits = (input: unknown): boolean =>
    Buffer.byteLength(JSON.stringify(input)) <= MAX_INPUT_BYTES && document.accepts(input);

  const small = make('small');
  if (!isObject(small) || !fits(small)) return 'no small input that fits its schema could be made';
  const makeBigger = (size: Size) => {
    const whole = make(size);
    if (!isObject(whole)) return undefined;
    if (fits(whole)) return whole;
    // Parameters that exclude or need each other: keep as many as fit together.
    let input = small;
    for (const [name, value] of Object.entries(whole))
      if (fits({ ...input, [name]: value })) input = { ...input, [name]: value };
    return isDeepStrictEqual(input, small) ? undefined : input;
  };
  const large = makeBigger('large');
  const numbers = makeBigger('numbers');
  if (!large) return 'no large input that fits its schema could be made';
  const addsNothing = !numbers || [small, large].some((other) => isDeepStrictEqual(numbers, other));
  return { small, large: addsNothing ? [large] : [large, numbers] };
}

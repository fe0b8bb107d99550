// Limits the time of a plugin's JSON Schemas. A limit starts a thread, which costs far more than the work on a plain schema.
import { withTimeLimit } from '../system/time-limit.ts';
import { isTooDeep } from '../util/json.ts';

const WHAT = 'the JSON Schema';
/** The probe compiles a function's schema many times over, which for a large one is no misuse. */
const USUAL_COMPILE_MS = 500;
/** Without these, each part of a schema meets each part of a value once at most. */
const MAY_BE_SLOW = /"(pattern|patternProperties|format|uniqueItems|\$ref|\$dynamicRef|\$recursiveRef)":/;
/** For the length of a schema times that of a value. */
const MOST_QUICK_STEPS = 10_000_000;

const isQuick = (source: string, valueText = ''): boolean =>
  source.length * valueText.length <= MOST_QUICK_STEPS && !MAY_BE_SLOW.test(source);

/** `source` is the schema as JSON. */
export function compileInTime<T>(source: string, compile: () => T): T {
  return isQuick(source, source) ? compile() : withTimeLimit(WHAT, source, compile, USUAL_COMPILE_MS);
}

export function validateInTime<T>(source: string, value: unknown, validate: (value: unknown) => T): T {
  if (!isTooDeep(value) && isQuick(source, JSON.stringify(value))) return validate(value);
  return withTimeLimit(WHAT, source, () => validate(value));
}

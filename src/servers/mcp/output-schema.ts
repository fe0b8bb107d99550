// Holds structuredContent to a function's outputSchema, with the official client's validator.
// Import this on demand: ajv is slow to load.
import { AjvJsonSchemaValidator } from '@modelcontextprotocol/client/validators/ajv';
import type { Fault } from '../../core/fault.ts';
import { compileInTime, validateInTime } from '../../plugin/schema-time.ts';
import { messageOf } from '../../util/errors.ts';
import type { JsonObject } from '../../util/json.ts';
import { memoised } from '../../util/memo.ts';
import { excerpt } from '../../util/text.ts';
import { BadAnswer, malformed } from './refusal.ts';

/** Says how a value breaks the schema, if it does. */
type Check = (value: unknown) => string | undefined;

const shared = new AjvJsonSchemaValidator();
const checks = new Map<string, Check | string>();

/** Why a client cannot use this schema, if it cannot. */
export function whyUnusable(schema: JsonObject): string | undefined {
  const check = checkOf(schema);
  return typeof check === 'string' ? check : undefined;
}

export function assertFits(schema: JsonObject, structured: unknown): void {
  const check = checkOf(schema);
  if (typeof check === 'string') throw unusable('has', check);
  let misfit: string | undefined;
  try {
    misfit = check(structured);
  } catch (error) {
    throw unusable('has', messageOf(error));
  }
  if (misfit === undefined) return;
  const { message, rule, detail } = malformed(
    `gave structuredContent that does not fit its outputSchema (${excerpt(misfit, 300)})`,
    structured,
  );
  throw new BadAnswer(rule, message, 'return what the outputSchema says, or correct the schema', detail);
}

export function unusable(subject: string, reason: string): Fault {
  const message = `${subject} an outputSchema that the official client cannot use (${excerpt(reason, 200)})`;
  return new BadAnswer('server.protocol', message, 'correct the outputSchema, or leave it out');
}

/** A check, or why there is none. Functions often share a schema. */
const checkOf = memoised((schema: JsonObject): Check | string => {
  const source = JSON.stringify(schema);
  const check = checks.get(source) ?? compile(schema, source);
  checks.set(source, check);
  return check;
});

function compile(schema: JsonObject, source: string): Check | string {
  // A validator remembers each $id, and another server's schema may have the same one.
  const validator = source.includes('"$id":') ? new AjvJsonSchemaValidator() : shared;
  // It has no setting that keeps it from printing each format that it does not know.
  const { warn } = console;
  console.warn = () => {};
  try {
    const validate = compileInTime(source, () => validator.getValidator(schema));
    return (value) => validateInTime(source, value, validate).errorMessage;
  } catch (error) {
    return messageOf(error);
  } finally {
    console.warn = warn;
  }
}

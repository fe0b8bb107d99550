import type { ErrorObject } from 'ajv';
import type { Problem } from '../../report/problem.ts';
import { isObject } from '../../support/json.ts';
import { excerpt, listSome, nearest } from '../../support/text.ts';
import type { Spot } from './spot.ts';

/** One of src/generated/schemas. */
export type Validator = ((data: unknown) => boolean) & { errors?: ErrorObject[] | null };

export interface Checked<T> {
  valid: boolean;
  /** The top-level fields in which nothing has the wrong shape, so that one mistake does not hide the rest. */
  fields: Partial<T>;
}

const TYPE_WORDS: Record<string, string> = {
  object: 'a mapping of keys to values',
  array: 'a list',
  string: 'text',
  number: 'a number',
  integer: 'a whole number',
  boolean: 'true or false',
  null: 'empty',
};

/** Holds a value against one of our schemas, with a problem at the exact place of each mistake. */
export function validate<T>(root: Spot, validator: Validator, problems: Problem[]): Checked<T> {
  const { value } = root;
  const valid = validator(value);
  // `if` only repeats what its branch already said.
  const errors = valid
    ? []
    : (validator.errors ?? []).filter(({ keyword }) => keyword !== 'if' && keyword !== 'propertyNames');
  const fields = isObject(value) ? { ...value } : {};
  const mistyped = new Set(errors.filter(({ keyword }) => keyword === 'type').map(({ instancePath }) => instancePath));
  for (const error of errors) {
    const spot = follow(root, error.instancePath);
    if (error.keyword !== 'additionalProperties') delete fields[spot.path[root.path.length] ?? ''];
    if (error.keyword !== 'type' && mistyped.has(error.instancePath)) continue;
    const problem = describe(error, spot);
    if (problem) problems.push(problem);
  }
  return { valid, fields: fields as Partial<T> };
}

function follow(root: Spot, pointer: string): Spot {
  const steps = pointer.split('/').slice(1);
  return steps.reduce((spot, step) => {
    return spot.at(Array.isArray(spot.value) ? Number(step) : step.replaceAll('~1', '/').replaceAll('~0', '~'));
  }, root);
}

function describe(error: ErrorObject, spot: Spot): Problem | undefined {
  const known = Object.keys(error.parentSchema?.properties ?? {});
  if (error.keyword === 'additionalProperties') return unknownField(spot, error.params.additionalProperty, known);
  if (error.keyword === 'required') return missingField(spot, error, known);
  const subject = spot.label || 'the file';
  if (error.keyword === 'type') {
    const wanted = [error.params.type]
      .flat()
      .map((type: string) => TYPE_WORDS[type])
      .join(' or ');
    const needsQuotes = wanted.includes('text') && ['number', 'boolean'].includes(typeof error.data);
    const fix = needsQuotes ? 'put the value in quotes' : `write it as ${error.parentSchema?.errorMessage ?? wanted}`;
    return {
      rule: 'field.type',
      at: spot.valuePlace,
      message: `${subject} must be ${wanted}, not ${show(error.data)}`,
      fix,
    };
  }
  const [wanted, fix] = wantedValue(error);
  const at = error.propertyName === undefined ? spot.valuePlace : spot.at(error.propertyName).place;
  const what = error.propertyName === undefined ? subject : `a key of ${subject}`;
  return { rule: 'field.value', at, message: `${what} must be ${wanted}, not ${show(error.data)}`, fix };
}

function unknownField(parent: Spot, name: string, known: string[]): Problem {
  const spot = parent.at(name);
  const unused = known.filter((field) => parent.at(field).value === undefined);
  const near = nearest(name, unused);
  const fix = near ? `rename ${name} to ${near}` : `remove it; the fields here are ${listSome(known, 20)}`;
  return { rule: 'field.unknown', at: spot.place, message: `${spot.label} is not a known field`, fix };
}

function missingField(parent: Spot, error: ErrorObject, known: string[]): Problem | undefined {
  const name: string = error.params.missingProperty;
  const isMisspelt = parent.entries.some(([key]) => !known.includes(key) && nearest(key, [name]));
  if (isMisspelt && error.parentSchema?.additionalProperties === false) return undefined;
  const about: string | undefined = error.parentSchema?.properties?.[name]?.description;
  const fix = `add ${name}${about ? `: ${about.replace(/^./, (first) => first.toLowerCase()).replace(/\.$/, '')}` : ''}`;
  return { rule: 'field.missing', at: parent.place, message: `${parent.at(name).label} is missing`, fix };
}

function wantedValue({ keyword, params, parentSchema, data, message }: ErrorObject): [wanted: string, fix: string] {
  if (keyword === 'enum') {
    const allowed: string[] = params.allowedValues.map(String);
    const near = allowed.length === 1 ? allowed[0] : nearest(String(data), allowed);
    return [`one of ${allowed.join(', ')}`, `set it to ${near ?? `one of ${allowed.join(', ')}`}`];
  }
  if (keyword === 'minimum' || keyword === 'maximum') {
    const bound = `${keyword === 'minimum' ? 'at least' : 'at most'} ${params.limit}`;
    return [parentSchema?.errorMessage ?? bound, `set it to ${bound}`];
  }
  if (['minItems', 'minLength', 'minProperties'].includes(keyword) && params.limit === 1)
    return ['filled in', 'fill it in, or remove it'];
  const wanted: string = parentSchema?.errorMessage ?? `a value that fits its schema (it ${message})`;
  return [wanted, `write it as ${wanted}`];
}

function show(value: unknown): string {
  if (value === null || value === undefined || value === '') return 'empty';
  if (Array.isArray(value)) return value.length > 0 ? 'a list' : 'an empty list';
  return isObject(value) ? 'a mapping' : excerpt(typeof value === 'string' ? JSON.stringify(value) : String(value), 80);
}

import type { ErrorObject } from 'ajv';
import type { Problem } from '../../report/problem.ts';
import { isObject, type JsonObject } from '../../support/json.ts';
import type { Validator } from '../../support/on-demand.ts';
import { nearest } from '../../support/text.ts';
import { tooLarge } from './limits.ts';
import type { Spot } from './spot.ts';
import { unknownField } from './unknown-field.ts';
import { wrongValue } from './wrong-value.ts';

export interface Checked<T> {
  valid: boolean;
  /** The top-level fields in which nothing has the wrong shape, so that one mistake does not hide the rest. */
  fields: Partial<T>;
}

/** For files of the oz0 format, of which we know only a part. */
export const MAY_BE_OZ0 = 'if a real oz0 knows this field, use the oz0 runtime';

/** Past this many, looking for the right place of each unknown field would take longer than it is worth. */
const MOST_TRIALS = 50;
/** Nobody reads further, and finding each one's place is slow. */
const MOST_MISTAKES = 1000;

/** Holds a value against one of our schemas, with a problem at the exact place of each mistake. */
export function validate<T>(root: Spot, validator: Validator, problems: Problem[], ifUnknown?: string): Checked<T> {
  const { value } = root;
  let valid: boolean;
  try {
    valid = validator(value);
  } catch (error) {
    // A pattern runs out of stack on some megabytes of text.
    if (!(error instanceof RangeError)) throw error;
    problems.push(tooLarge(root.place, 'one of its values is too long to be checked', 'shorten the longest value'));
    return { valid: false, fields: {} };
  }
  // These two only repeat what their inner schema already said.
  const errors = valid
    ? []
    : (validator.errors ?? []).filter(({ keyword }) => keyword !== 'if' && keyword !== 'propertyNames');
  const fields = isObject(value) ? { ...value } : {};
  const mistyped = new Set(errors.filter(({ keyword }) => keyword === 'type').map(({ instancePath }) => instancePath));
  let trials = 0;
  const isKnownAt = (spot: Spot) => trials++ < MOST_TRIALS && accepts(validator, root, spot);
  for (const [index, error] of errors.entries()) {
    const spot = follow(root, error.instancePath);
    if (error.keyword !== 'additionalProperties') delete fields[spot.path[root.path.length] ?? ''];
    if (index >= MOST_MISTAKES) continue;
    if (error.keyword === 'additionalProperties') {
      problems.push(
        unknownField(spot.at(error.params.additionalProperty), {
          schema: error.parentSchema ?? {},
          isKnownAt,
          otherwise: ifUnknown,
        }),
      );
      continue;
    }
    if (error.keyword === 'required') problems.push(...missingField(spot, error));
    else if (error.keyword === 'type' || !mistyped.has(error.instancePath)) problems.push(wrongValue(error, spot));
  }
  if (errors.length > MOST_MISTAKES)
    problems.push(
      tooLarge(root.place, 'it has more than 1,000 mistakes, and the rest are not shown', 'mend those that are'),
    );
  return { valid, fields: fields as Partial<T> };
}

function follow(root: Spot, pointer: string): Spot {
  const steps = pointer.split('/').slice(1);
  return steps.reduce(
    (spot, step) =>
      spot.at(Array.isArray(spot.value) ? Number(step) : step.replaceAll('~1', '/').replaceAll('~0', '~')),
    root,
  );
}

/** Whether a field at `spot` would be a known one, found by trying it: the mapping there must refuse a made-up name, and not this. */
function accepts(validator: Validator, root: Spot, spot: Spot): boolean {
  if (spot.path.length <= root.path.length) return false;
  const [name, madeUp] = [String(spot.path.at(-1)), '\0'];
  const trial = structuredClone(root.value);
  const holder = spot.path
    .slice(root.path.length, -1)
    .reduce((node, step) => node[step] as JsonObject, trial as JsonObject);
  Object.assign(holder, { [name]: null, [madeUp]: null });
  validator(trial);
  const refused = (validator.errors ?? [])
    .filter(({ data }) => data === holder)
    .map(({ params }) => params.additionalProperty);
  return refused.includes(madeUp) && !refused.includes(name);
}

function missingField(parent: Spot, { params, parentSchema }: ErrorObject): Problem[] {
  const name: string = params.missingProperty;
  const known = Object.keys(parentSchema?.properties ?? {});
  // The misspelt field has its own finding, and mending that one mends both.
  if (
    parent.entries.some(([key]) => !known.includes(key) && nearest(key, [name])) &&
    parentSchema?.additionalProperties === false
  )
    return [];
  const about: string | undefined = parentSchema?.properties?.[name]?.description;
  const fix = `add ${name}${about ? `: ${about.replace(/^./, (first) => first.toLowerCase()).replace(/\.$/, '')}` : ''}`;
  return [{ rule: 'field.missing', at: parent.place, message: `${parent.at(name).label} is missing`, fix }];
}

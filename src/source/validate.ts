import type { ErrorObject } from 'ajv';
import { isObject, type JsonObject } from '../util/json.ts';
import type { Validator } from '../util/on-demand.ts';
import { nearest } from '../util/text.ts';
import { tooLarge } from './limits.ts';
import type { SourceNode } from './node.ts';
import type { ProblemList, SourceProblem } from './problem.ts';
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
export function validate<T>(
  root: SourceNode,
  validator: Validator,
  problems: ProblemList,
  ifUnknown?: string,
): Checked<T> {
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
  const isKnownAt = (node: SourceNode) => trials++ < MOST_TRIALS && accepts(validator, root, node);
  for (const [index, error] of errors.entries()) {
    const node = follow(root, error.instancePath);
    if (error.keyword !== 'additionalProperties') delete fields[node.path[root.path.length] ?? ''];
    if (index >= MOST_MISTAKES) continue;
    if (error.keyword === 'additionalProperties') {
      const unknown = node.at(error.params.additionalProperty);
      const surroundings = { schema: error.parentSchema ?? {}, isKnownAt, otherwise: ifUnknown };
      problems.push({ ...unknownField(unknown, surroundings), field: unknown.path });
    } else if (error.keyword === 'required') {
      problems.push(...missingField(node, error));
    } else if (error.keyword === 'type' || !mistyped.has(error.instancePath)) {
      problems.push({ ...wrongValue(error, node), field: node.path });
    }
  }
  if (errors.length > MOST_MISTAKES)
    problems.push(
      tooLarge(
        root.place,
        'it has more than 1,000 mistakes, and the rest are not shown',
        'fix the ones that are shown, then run again',
      ),
    );
  return { valid, fields: fields as Partial<T> };
}

function follow(root: SourceNode, pointer: string): SourceNode {
  const steps = pointer.split('/').slice(1);
  return steps.reduce(
    (node, step) =>
      node.at(Array.isArray(node.value) ? Number(step) : step.replaceAll('~1', '/').replaceAll('~0', '~')),
    root,
  );
}

/** Whether a field at `node` would be a known one, found by trying it: the mapping there must refuse a made-up name, and not this. */
function accepts(validator: Validator, root: SourceNode, node: SourceNode): boolean {
  if (node.path.length <= root.path.length) return false;
  const name = String(node.path.at(-1));
  const madeUp = '\0';
  const trial = structuredClone(root.value);
  const holder = node.path
    .slice(root.path.length, -1)
    .reduce((inner, step) => inner[step] as JsonObject, trial as JsonObject);
  Object.assign(holder, { [name]: null, [madeUp]: null });
  validator(trial);
  const refused = (validator.errors ?? [])
    .filter(({ data }) => data === holder)
    .map(({ params }) => params.additionalProperty);
  return refused.includes(madeUp) && !refused.includes(name);
}

function missingField(parent: SourceNode, { params, parentSchema }: ErrorObject): SourceProblem[] {
  const name: string = params.missingProperty;
  const known = Object.keys(parentSchema?.properties ?? {});
  // The misspelt field has its own finding, and fixing that one fixes both.
  if (
    parent.entries.some(([key]) => !known.includes(key) && nearest(key, [name])) &&
    parentSchema?.additionalProperties === false
  )
    return [];
  const about: string | undefined = parentSchema?.properties?.[name]?.description;
  const fix = `add ${name}${about ? `: ${about.replace(/^./, (first) => first.toLowerCase()).replace(/\.$/, '')}` : ''}`;
  return [{ rule: 'field.missing', at: parent.place, message: `${parent.at(name).label} is missing`, fix }];
}

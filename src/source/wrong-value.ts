import type { ErrorObject } from 'ajv';
import { isObject, scalarText } from '../util/json.ts';
import { excerpt, isTypo, nearest } from '../util/text.ts';
import type { Scalar } from './edit.ts';
import type { SourceNode } from './node.ts';
import type { SourceProblem } from './problem.ts';
import { REPAIRS } from './repairs.ts';

const TYPE_WORDS: Record<string, string> = {
  object: 'a mapping of keys to values',
  array: 'a list',
  string: 'text',
  number: 'a number',
  integer: 'a whole number',
  boolean: 'true or false',
  null: 'empty',
};

type Remedy = Pick<SourceProblem, 'fix' | 'edit'>;

export const setTo = (node: SourceNode, value: Scalar): Remedy => ({
  fix: `set ${node.label} to ${value}`,
  edit: { kind: 'set', node, value },
});

/** A value of the wrong type, or outside what its field allows. */
export function wrongValue(error: ErrorObject, node: SourceNode): SourceProblem {
  const [wanted, remedy] = error.keyword === 'type' ? wrongType(error, node) : outOfBounds(error, node);
  const rule = error.keyword === 'type' ? 'field.type' : 'field.value';
  const subject = node.label || 'the file';
  const rest = `must be ${wanted}, not ${show(error.data)}`;
  if (error.propertyName !== undefined)
    return { rule, at: node.at(error.propertyName).place, message: `a key of ${subject} ${rest}`, fix: remedy.fix };
  return { rule, at: node.valuePlace, message: `${subject} ${rest}`, ...(repaired(error, node) ?? remedy) };
}

function repaired({ parentSchema, data }: ErrorObject, node: SourceNode): Remedy | undefined {
  const value = typeof data === 'object' ? undefined : REPAIRS[parentSchema?.repair]?.(node.written);
  if (value === undefined || !new RegExp(parentSchema?.pattern ?? '').test(value)) return undefined;
  // Code and other files name a tool by its id, so that is for its author to change.
  return parentSchema?.repair === 'id'
    ? { fix: `rename it to ${value}, here and everywhere it is used` }
    : setTo(node, value);
}

function wrongType({ params, data, parentSchema }: ErrorObject, node: SourceNode): [string, Remedy] {
  const types: string[] = [params.type].flat();
  const wanted = types.map((type) => TYPE_WORDS[type]).join(' or ');
  if (types.includes('string') && !parentSchema?.pattern && ['number', 'boolean'].includes(typeof data)) {
    return [wanted, { fix: 'put the value in quotes', edit: { kind: 'set', node, value: node.written } }];
  }
  const isQuotedNumber =
    typeof data === 'string' &&
    /^\d+(\.\d+)?$/.test(data) &&
    (types.includes('number') || (types.includes('integer') && !data.includes('.')));
  return [
    wanted,
    isQuotedNumber ? setTo(node, Number(data)) : { fix: `write it as ${parentSchema?.errorMessage ?? wanted}` },
  ];
}

function outOfBounds(
  { keyword, params, parentSchema, data, message }: ErrorObject,
  node: SourceNode,
): [string, Remedy] {
  if (keyword === 'enum') {
    const allowed: string[] = params.allowedValues.map(String);
    const wanted = allowed.length === 1 ? `${allowed[0]}` : `one of ${allowed.join(', ')}`;
    const near = allowed.length === 1 ? allowed[0] : nearest(scalarText(data), allowed);
    const isSure =
      near !== undefined &&
      typeof data === 'string' &&
      params.allowedValues.includes(near) &&
      (allowed.length === 1 || isTypo(data, near));
    return [wanted, isSure ? setTo(node, near) : { fix: `set it to ${wanted}` }];
  }
  if (keyword === 'minimum' || keyword === 'maximum') {
    return [
      parentSchema?.errorMessage ?? `${keyword === 'minimum' ? 'at least' : 'at most'} ${params.limit}`,
      setTo(node, params.limit),
    ];
  }
  if (['minItems', 'minLength', 'minProperties'].includes(keyword) && params.limit === 1)
    return ['filled in', { fix: 'fill it in, or remove it' }];
  const wanted: string = parentSchema?.errorMessage ?? `a value that fits its schema (it ${message})`;
  return [wanted, { fix: `write it as ${wanted}` }];
}

function show(value: unknown): string {
  if (value === null || value === undefined || value === '') return 'empty';
  if (Array.isArray(value)) return value.length > 0 ? 'a list' : 'an empty list';
  if (isObject(value)) return 'a mapping';
  // NAME=value where a name belongs may well hold a secret.
  return excerpt(typeof value === 'string' ? JSON.stringify(value.replace(/^(\w+=).+/s, '$1…')) : String(value), 80);
}

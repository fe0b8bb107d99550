import { expect, test } from 'vitest';
import { breakingChanges } from '../../src/changes/schemas.ts';

const object = (properties, required) => ({ type: 'object', properties, required });
const field = (schema) => object({ a: schema });
const [text, number] = [{ type: 'string' }, { type: 'number' }];
const tree = (leaf) => ({ ...object({ leaf: { $ref: '#/$defs/leaf' }, next: { $ref: '#' } }), $defs: { leaf } });

test.each([
  [object({ a: text }), object({ a: text, b: text }), []],
  [object({ a: text }, ['a']), object({ a: text }), []],
  [field({ type: 'integer' }), field(number), []],
  [field(text), field({ anyOf: [text, { type: 'null' }] }), []],
  [field({ enum: [1] }), field({ enum: [1, 2] }), []],
  [field({ maximum: 5 }), field({ maximum: 6, minLength: 0 }), []],
  [object({ a: text }), object({ b: text }, ['b']), ['input a is gone', 'input b is now required']],
  [field(number), field({ type: 'integer' }), ['input a was number and is now integer']],
  [field({ enum: ['x', 'y'] }), field({ const: 'x' }), ['input a no longer takes "y"']],
  [field(text), field({ ...text, enum: ['x'] }), ['input a now takes only "x"']],
  [field({ maxLength: 9 }), field({ maxLength: 3 }), ['input a now has maxLength 3']],
  [field({ items: field(text) }), field({ items: object({}) }), ['input a[].a is gone']],
  [tree(text), tree(number), ['input leaf was string and is now number']],
  [null, { properties: 3, required: 'a' }, []],
])('input %#', (before, after, reasons) => {
  expect(breakingChanges({ inputSchema: before }, { inputSchema: after })).toEqual(reasons);
});

test.each([
  [object({ a: text }), object({ a: text, b: text }, ['a', 'b']), []],
  [object({ a: text, b: text }, ['a', 'b']), object({ a: text }), ['output b is gone', 'output a may now be missing']],
  [field(text), field({ type: ['string', 'null'] }), ['output a was string and is now string or null']],
  [field(text), undefined, ['the output schema is gone']],
])('output %#', (before, after, reasons) => {
  expect(breakingChanges({ outputSchema: before }, { outputSchema: after })).toEqual(reasons);
});

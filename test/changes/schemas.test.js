import { expect, test } from 'vitest';
import { breakingChanges } from '../../src/changes/schemas.ts';

const object = (properties, required) => ({ type: 'object', properties, required });
const field = (schema) => object({ a: schema });
const [text, number] = [{ type: 'string' }, { type: 'number' }];
const tree = (leaf) => ({ ...object({ leaf: { $ref: '#/$defs/leaf' }, next: { $ref: '#' } }), $defs: { leaf } });
const either = (...anyOf) => ({ anyOf });
const optional = (schema) => field({ ...either(schema, { type: 'null' }), default: null });
const model = (schema) => ({ ...optional({ $ref: '#/$defs/Model' }), $defs: { Model: schema } });
const variant = (kind, fields, required) => object({ kind: { const: kind }, ...fields }, required);
const [cat, dog] = [variant('cat', { lives: number }), variant('dog', { tricks: text })];
const loop = { ...field({ $ref: '#/$defs/loop' }), $defs: { loop: either(text, { $ref: '#/$defs/loop' }) } };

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
  [optional({ ...text, enum: ['x', 'y'] }), optional({ ...text, enum: ['x'] }), ['input a no longer takes "y"']],
  [optional(text), optional({ ...text, enum: ['x'] }), ['input a now takes only "x"']],
  [optional(number), optional({ ...number, maximum: 5 }), ['input a now has maximum 5']],
  [optional(text), field(text), ['input a was string or null and is now string']],
  [
    optional({ type: 'array', items: text }),
    optional({ type: 'array', items: number }),
    ['input a[] was string and is now number'],
  ],
  [model(object({ x: text })), model(object({ y: text }, ['y'])), ['input a.x is gone', 'input a.y is now required']],
  [field(object({ x: text })), model(object({ x: text, y: text })), []],
  [field({ enum: ['x', 'y', null] }), optional(either({ const: 'y' }, { const: 'x' })), []],
  [field({ type: ['string', 'null'], maxLength: 3 }), optional({ ...text, maxLength: 3 }), []],
  [field({ type: 'boolean' }), field({ enum: [true, false] }), []],
  [field(text), field(either({ ...text, enum: ['x'] }, text)), []],
  [field({ oneOf: [cat, dog] }), field({ oneOf: [variant('fish'), dog, cat] }), []],
  [field({ oneOf: [cat, dog] }), field(cat), ['input a.kind no longer takes "dog"']],
  [
    field(either(cat, dog)),
    field(either(cat, variant('dog', {}, ['age']))),
    ['input a.tricks is gone', 'input a.age is now required'],
  ],
  [object({ a: text, b: text }), { allOf: [field(text), object({ b: text })] }, []],
  [
    { allOf: [field(text), object({ b: text })] },
    { allOf: [field(text), { required: ['a'] }] },
    ['input b is gone', 'input a is now required'],
  ],
  [field({ allOf: [{ maximum: 9 }, { maximum: 1 }] }), field({ maximum: 1 }), []],
  [loop, field(number), []],
  [null, { properties: 3, required: 'a' }, []],
])('input %#', (before, after, reasons) => {
  expect(breakingChanges({ inputSchema: before }, { inputSchema: after })).toEqual(reasons);
});

test.each([
  [object({ a: text }), object({ a: text, b: text }, ['a', 'b']), []],
  [object({ a: text, b: text }, ['a', 'b']), object({ a: text }), ['output b is gone', 'output a may now be missing']],
  [field(text), field({ type: ['string', 'null'] }), ['output a was string and is now string or null']],
  [
    model(object({ x: text, y: text }, ['y'])),
    model(object({ y: text })),
    ['output a.x is gone', 'output a.y may now be missing'],
  ],
  [optional(text), field(text), []],
  [field(either(cat, dog)), field(either(dog, variant('fish'))), []],
  [field(either(cat, dog)), field(either(dog, variant('cat'))), ['output a.lives is gone']],
  [field(text), undefined, ['the output schema is gone']],
])('output %#', (before, after, reasons) => {
  expect(breakingChanges({ outputSchema: before }, { outputSchema: after })).toEqual(reasons);
});

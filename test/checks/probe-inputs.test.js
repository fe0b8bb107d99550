import { Ajv } from 'ajv';
import { Ajv2020 } from 'ajv/dist/2020.js';
import formats from 'ajv-formats';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeInputs } from '../../src/servers/inputs/inputs.ts';
import { project, referenceServer } from '../support/project.js';

const [draft7, current] = [Ajv, Ajv2020].map((Dialect) => formats(new Dialect({ strict: false, logger: false })));
const taking = (x, more) => ({ type: 'object', properties: { x }, required: ['x'], ...more });

function expectValid(schema) {
  const inputs = makeInputs(schema);
  expect(inputs, JSON.stringify(schema)).toBeTypeOf('object');
  const validate = (schema.$schema?.includes('draft-07') ? draft7 : current).compile(schema);
  for (const input of [inputs.small, ...inputs.large]) {
    expect(validate(input), JSON.stringify(validate.errors)).toBe(true);
    expect(JSON.stringify(input).length).toBeLessThan(128 * 1024);
  }
  expect(makeInputs(schema)).toEqual(inputs);
  return inputs;
}

const FORMATS = 'date time date-time duration email hostname ipv4 ipv6 uri uri-reference uuid json-pointer regex byte';
const PATTERNS = ['^[A-Z]{3}-\\d{4}$', '^[a-z]+(-[a-z]+)*$', '^\\d+\\.\\d+$', 'id_', '\\.md$', '^(?!x)[a-z]{2,9}$'];
const leaf = fc.oneof(
  fc.constantFrom({}, { type: 'boolean' }, { type: ['null', 'string'] }, { const: [1] }, { enum: ['a', 2, null] }),
  fc.constantFrom({ type: 'string', default: 3 }, { $ref: '#/$defs/tree' }, { $ref: '#/$defs/sum' }),
  fc.constantFrom(...FORMATS.split(' ')).map((format) => ({ type: 'string', format })),
  fc.constantFrom(...PATTERNS).map((pattern) => ({ type: 'string', pattern, maxLength: 200 })),
  fc.tuple(fc.nat(20), fc.nat(9000)).map(([min, more]) => ({ type: 'string', minLength: min, maxLength: min + more })),
  fc
    .tuple(
      fc.constantFrom('integer', 'number'),
      fc.integer({ min: -50_000, max: 50_000 }),
      fc.integer({ min: 15, max: 90_000 }),
      fc.constantFrom('minimum', 'exclusiveMinimum'),
      fc.constantFrom('maximum', 'exclusiveMaximum'),
      fc.constantFrom({}, { multipleOf: 7 }, { multipleOf: 0.25 }, { multipleOf: 0.1 }),
    )
    .map(([type, low, span, from, to, step]) => ({ type, [from]: low, [to]: low + span, ...step })),
);
const tagged = (kind, value) => ({ type: 'object', properties: { kind: { const: kind }, value }, required: ['kind'] });
const { schema: anySchema } = fc.letrec((tie) => {
  const [one, two] = [tie('schema'), fc.tuple(tie('schema'), tie('schema'))];
  return {
    schema: fc.oneof(
      { maxDepth: 2 },
      leaf,
      fc.tuple(one, fc.nat(2)).map(([items, minItems]) => ({ type: 'array', items, minItems })),
      one.map((items) => ({ type: 'array', items, uniqueItems: true, maxItems: 5 })),
      one.map((values) => ({ type: 'object', additionalProperties: values, minProperties: 1 })),
      two.map((prefixItems) => ({ type: 'array', prefixItems, items: false, minItems: 2 })),
      two.map(([a, b]) => ({ type: 'object', properties: { a, b }, required: ['b'], additionalProperties: false })),
      two.map(([a, b]) => ({ allOf: [taking(a), { properties: { b }, required: ['b'] }] })),
      two.map((anyOf) => ({ anyOf })),
      two.map(([a, b]) => ({ oneOf: [tagged('a', a), tagged('b', b)] })),
    ),
  };
});
const $defs = {
  tree: { type: 'object', properties: { children: { type: 'array', items: { $ref: '#/$defs/tree' } } } },
  sum: { anyOf: [taking({ $ref: '#/$defs/sum' }), { type: 'integer' }] },
};

test('any schema that has a value gets valid inputs, the same each time', () => {
  fc.assert(
    fc.property(anySchema, (x) => void expectValid(taking(x, { $defs }))),
    { seed: 3, numRuns: 60 },
  );
});

test('every function of the reference servers gets valid inputs', async () => {
  const server = (name, ...args) => ({ command: 'node', args: [referenceServer(name), ...args] });
  const servers = { a: server('memory'), b: server('everything'), c: server('filesystem', '.') };
  const plugin = project({ 'plugin-gate.yaml': { servers } });
  await plugin.run(['test', '--probe', 'off']);
  const functions = plugin.json('tools.listing.json').servers.flatMap((each) => each.functions);
  expect(functions.length).toBeGreaterThan(30);
  for (const { inputSchema } of functions) expectValid(inputSchema);
});

test('the small input holds what is required, and the large ones the optional parameters too', () => {
  const properties = { query: { type: 'string' }, limit: { type: 'integer' }, ids: { items: { type: 'integer' } } };
  expect(expectValid({ type: 'object', properties, required: ['query'] })).toEqual({
    small: { query: 'test' },
    large: [
      { query: 'test'.padEnd(4096, 'x'), limit: 10_000, ids: Array.from({ length: 100 }, (_, n) => 10_000 + n) },
      { query: 'test', limit: 10_000 },
    ],
  });
});

test.each([
  [{ type: 'string', examples: ['A-1'], maxLength: 5 }, 'A-1', 'testx'],
  [{ type: 'integer', default: 20, exclusiveMaximum: 50 }, 20, 49],
  [{ type: 'number', exclusiveMinimum: 0, exclusiveMaximum: 1 }, 127 / 128, 127 / 128],
  [{ enum: [10, 500, 50] }, 10, 500],
  [{ type: 'array', items: { enum: ['a', 'b'] }, uniqueItems: true }, ['a'], ['a', 'b']],
  [{ anyOf: [{ type: 'null' }, { type: 'integer' }], default: null }, 1, 10_000],
  [{ type: 'string', pattern: '^\\d+$' }, expect.stringMatching(/^\d{4}$/), expect.stringMatching(/^\d{4096,4097}$/)],
])('%j', (x, small, large) => {
  expect(expectValid(taking(x))).toEqual({ small: { x: small }, large: [{ x: large }] });
});

test('draft-07 tuples, a reference to the root, and parameters that exclude each other', () => {
  const $schema = 'http://json-schema.org/draft-07/schema#';
  const pair = { type: 'array', items: [{ type: 'integer' }, { type: 'boolean' }], additionalItems: false };
  expect(expectValid(taking(pair, { $schema })).small).toEqual({ x: [1, true] });
  expectValid({ type: 'object', properties: { not: { $ref: '#' }, text: { type: 'string' } } });
  const properties = { head: { type: 'integer' }, tail: { type: 'integer' } };
  const either = { type: 'object', properties, not: { required: ['head', 'tail'] } };
  expect(expectValid(either).large).toEqual([{ head: 10_000 }]);
  const one = { type: 'object', properties, oneOf: [{ required: ['tail'] }, { required: ['head'] }] };
  expect(expectValid(one).large).toEqual([{ tail: 10_000 }]);
});

test.each([
  [{ type: 'integer', minimum: 5, maximum: 4 }, 'no small input that fits its schema could be made'],
  [{ $ref: '#' }, 'no small input that fits its schema could be made'],
  [{ type: 'string', minLength: 1e9 }, 'no small input that fits its schema could be made'],
  [{ type: 'array', minItems: 1e9 }, 'no small input that fits its schema could be made'],
  [{ type: 'text' }, 'its input schema is not valid'],
  [{ type: 'string', pattern: '(' }, 'its input schema is not valid'],
  [{ $ref: 'other.json' }, 'its input schema is not valid'],
])('%j has no inputs', (x, reason) => {
  expect(makeInputs(taking(x))).toBe(reason);
});

// What the stand-in API makes up, with no process.
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { z as zod3 } from 'zod/v3';
import { Inventor } from '../../src/servers/stand-in/inventor.ts';
import { readMark } from '../../src/servers/stand-in/preload/mark.ts';
import { project } from '../support/project.js';

const ORDERS = 'https://api.example.com/v1/orders/7';
const REQUESTS = [{ method: 'GET', url: ORDERS }];
const ask = (inventor, url = ORDERS, method = 'GET') => inventor.answer(method, new URL(url)).response;
const answerOf = (...args) => JSON.parse(ask(...args).text);

/** An inventor that has been told of these reads, each as `[path, use]`. */
function afterReads(reads) {
  const inventor = new Inventor({ files: [] });
  inventor.isLearning = true;
  const id = readMark(ask(inventor).text);
  inventor.takeNotes(reads.map((read) => JSON.stringify([id, ...read])).join('\n'));
  return inventor;
}

test.each([
  ['nothing', [], {}],
  ['a field', [[['title']]], { title: 'invented title' }],
  ['a field of an item', [[['rows', 0, 'user', 'name']]], { rows: [{ user: { name: 'invented name' } }] }],
  [
    'a number that is also printed',
    [
      [['fee'], 'number'],
      [['fee'], 'text'],
    ],
    { fee: 1 },
  ],
  ['the length of a plural', [[['tags'], 'sized']], { tags: [{}] }],
  ['the length of a singular', [[['body'], 'sized']], { body: 'invented body' }],
  [
    'a copy of any value',
    [
      [[], 'asked'],
      [[], 'object'],
    ],
    {},
  ],
  ['a question whether it is a list', [[[], 'asked']], [{}]],
  [
    'a second item',
    [
      [['pair'], { items: 2 }],
      [['pair', 0], 'number'],
    ],
    { pair: [1, 1] },
  ],
  ['a list at the top', [[[0, 'id']]], [{ id: '1001' }]],
  ['a comparison', [[['phase'], { is: 'done' }]], { phase: 'done' }],
  [
    'names that say what they hold',
    [[['ok']], [['createdAt']], [['html_url']], [['total']]],
    { ok: true, createdAt: '2024-01-02T03:04:05Z', html_url: 'https://invented.example.com/html_url', total: 1 },
  ],
  ['a name that objects inherit', [[['__proto__', 'a']]], JSON.parse('{"__proto__":{"a":"invented a"}}')],
  ['a path with no end', [[Array(1000).fill('a')]], {}],
])('an answer after reading %s', (_, reads, expected) => {
  expect(answerOf(afterReads(reads))).toEqual(expected);
});

test('notes that make no sense are passed over', () => {
  const inventor = afterReads([]);
  inventor.takeNotes('{\n[9,["a"]]\n["length",["a"]]\n[0,"a"]\nnull\n[0,["b"],{"is":{}}]');
  expect(answerOf(inventor)).toEqual({ b: 'invented b' });
});

test('once it has learned, a path with another id gets the same answer, unmarked, and any other gets {}', () => {
  const inventor = afterReads([[['title']]]);
  inventor.isLearning = false;
  const texts = [ORDERS.replace('7', '8'), `${ORDERS}/lines`].map((url) => ask(inventor, url).text);
  expect([...texts, ask(inventor, ORDERS, 'POST').text]).toEqual(['{"title":"invented title"}', '{}', '{}']);
});

test.each([
  ['zod 4', z],
  ['zod 3', zod3],
])('the complaints of %s lead to an answer that it accepts', (_, { object, array, string, number, ...more }) => {
  const line = object({ sku: string(), count: number(), kind: more.enum(['part', 'kit']), paid: more.boolean() });
  const schema = object({
    id: number(),
    lines: array(line),
    owner: more.union([object({ name: string() }), string()]),
  });
  const inventor = afterReads([]);
  for (let round = 0; round < 8; round++)
    inventor.learn(REQUESTS, schema.safeParse(answerOf(inventor)).error?.message ?? '');
  expect(schema.safeParse(answerOf(inventor)).data).toEqual({
    id: 1,
    lines: [{ sku: 'invented sku', count: 1, kind: 'part', paid: false }],
    owner: { name: 'invented name' },
  });
});

test.each([
  ['1 validation error for Order\nfee\n  Field required [type=missing, input_value={}]', [], { fee: 'invented fee' }],
  ['1 validation error for Order\nfee\n  Input should be a valid number [type=float_parsing]', [[['fee']]], { fee: 1 }],
  [
    "1 validation error for Order\nkind\n  Input should be 'a' or 'b' [type=literal_error]",
    [[['kind']]],
    { kind: 'a' },
  ],
  ["Invalid isoformat string: 'invented due'", [[['due']]], { due: '2024-01-02T03:04:05Z' }],
  ['json: cannot unmarshal object into Go value of type []*shop.Order', [], [{}]],
  [
    'Bad answer: rows.0.paid: Invalid input: expected boolean, received string',
    [[['rows', 0, 'paid']]],
    { rows: [{ paid: false }] },
  ],
  [
    'type: Invalid option: expected one of "tree"|"blob"; name: Required',
    [[['type']]],
    { type: 'tree', name: 'invented name' },
  ],
  ['due: Invalid input: expected date, received Date', [[['id']]], { id: '1001', due: '2024-01-02T03:04:05Z' }],
  ["Cannot read properties of undefined (reading 'map')", [[[], 'object']], { results: [{}], items: [{}], data: [{}] }],
  ['No such order', [[['due']]], { due: 'invented due' }],
])('the complaint %j', (complaint, reads, expected) => {
  const inventor = afterReads(reads);
  ask(inventor);
  inventor.learn(REQUESTS, complaint);
  expect(answerOf(inventor)).toEqual(expected);
});

describe('an OpenAPI file', () => {
  const json = (media) => ({ content: { 'application/json': media } });
  const paths = {
    '/orders/{id}': {
      get: { responses: { 200: json({ schema: { $ref: '#/components/schemas/Order' } }) } },
      delete: { responses: { 204: {} } },
      put: { responses: { 200: json({ schema: { $ref: '#/nowhere' } }) } },
    },
    '/orders/latest': { get: { responses: { 200: json({ example: { id: 9 } }) } } },
    '/orders': { post: { responses: { 201: { $ref: '#/components/responses/Made' } } } },
  };
  const components = {
    schemas: { Order: { type: 'object', properties: { id: { type: 'integer', example: 4 } } } },
    responses: { Made: json({ examples: { first: { value: { made: true } } } }) },
  };

  test.each([
    ['GET', '/v1/orders/7', 200, '{"id":4}'],
    ['GET', '/v1/orders/latest', 200, '{"id":9}'],
    ['POST', '/orders', 201, '{"made":true}'],
    ['DELETE', '/orders/7', 204, undefined],
    ['PUT', '/orders/7', 200, '{}'],
    ['GET', '/v1/users', 200, '{}'],
  ])('answers %s %s', (method, path, status, text) => {
    const repo = project({
      'openapi.yaml': { openapi: '3.1.0', paths, components },
      'api-broken.yaml': 'openapi: 3.0\n\t[',
    });
    const inventor = new Inventor({ files: ['api-broken.yaml', 'openapi.yaml'].map(repo.path) });
    const response = ask(inventor, `https://api.example.com${path}`, method);
    expect([response.status, response.text]).toEqual([status, text]);
  });
});

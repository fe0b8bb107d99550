// An eval that is written wrong fails, or is named.
import { expect, test } from 'vitest';
import { project } from '../support/project.js';
import { scripted } from '../support/servers.js';
import { outcomes, shop } from '../support/shop.js';

const text = { type: 'string' };
const inputSchema = {
  type: 'object',
  properties: { id: text, filter: { type: 'object', properties: { city: text } } },
};
const tools = [
  { name: 'get', text: 'Total 19.99 to 99501: True', inputSchema },
  { name: 'open', inputSchema: { ...inputSchema, additionalProperties: true } },
  { name: 'zip', text: '00501' },
  { name: 'version', text: '1.1' },
  { name: 'refuse', does: 'error', text: 'over 19.99', inputSchema },
];
const plugin = (files, settings) =>
  project({ 'plugin-gate.yaml': { servers: { shop: scripted({ tools }) }, ...settings }, ...files });
const evalOf = (target, cases) =>
  `${target}\ncases:\n${Object.entries(cases)
    .map(([name, fields]) => `  - { name: ${name}, ${fields} }\n`)
    .join('')}`;
const ofRule = ({ findings }, wanted) => findings.filter(({ rule }) => rule === wanted);
const said = (result, rule) =>
  ofRule(result, rule).map(({ severity, message, fix }) => `${severity}: ${message}; ${fix}`);

test('a text matcher takes the text as written', async () => {
  const result = await plugin({
    'evals/get.yaml': evalOf('tool: shop.get', {
      price: 'expect: { contains: 19.90 }',
      zip: 'expect: { contains: [Total, 00501] }',
      truth: 'expect: { not_contains: True }',
      pattern: 'expect: { matches: 19.90 }',
      right: 'expect: { contains: [19.99, 99501, True], not_contains: [true, 19.90] }',
      argument:
        "input: { id: '99501' }, expect: { calls: { with: [{ tool: shop.get, args_contain: { id: 00501 } }] } }",
    }),
    'evals/aliases.yaml': evalOf('tool: shop.get', {
      anchor: 'expect: &all { contains: &price 19.90 }',
      alias: 'expect: { contains: *price }',
      merge: 'expect: { <<: *all }',
    }),
    'evals/json.json':
      '{ "tool": "shop.get", "cases": [{ "name": "json", "expect": { "contains": [99501, 19.90] } }] }',
    'evals/refuse.yaml': evalOf('tool: shop.refuse', { error: 'expect: { status: failed, error_contains: 19.90 }' }),
    'evals/zip.yaml': evalOf('tool: shop.zip', { same: 'expect: { equals: 00501 }' }),
    'evals/version.yaml': evalOf('tool: shop.version', {
      other: 'expect: { equals: 1.10 }',
      data: 'expect: { equals: 1.1 }',
    }),
  }).report();
  const noPrice = 'the answer does not contain "19.90"';
  expect(outcomes(result)).toEqual({
    price: noPrice,
    zip: 'the answer does not contain "00501"',
    truth: 'the answer contains "True"',
    pattern: 'the answer does not match /19.90/',
    right: 'passed',
    argument: 'there was no call of shop.get with "00501" in id',
    anchor: noPrice,
    alias: noPrice,
    merge: noPrice,
    json: noPrice,
    error: 'the error does not contain "19.90"',
    same: 'passed',
    other: 'the answer is not the expected one',
    data: 'passed',
  });
});

test("a flow's output is data, so it equals a number however that is written", async () => {
  const result = await shop({
    'flows/price.yaml': {
      name: 'acme-price',
      steps: [{ id: 'a', tool: 'acme_shop.lookup' }],
      output: '${{ steps.a.output.total }}',
    },
    'evals/price.yaml': evalOf('flow: acme-price', {
      same: 'expect: { equals: 80.00 }',
      other: 'expect: { equals: 80.10 }',
    }),
  }).report();
  expect(outcomes(result)).toEqual({ same: 'passed', other: 'the answer is not the expected one' });
});

test('a schema holds the answer to the type that it speaks of, and its unknown keywords are named', async () => {
  const result = await plugin({
    'evals/get.yaml': evalOf('tool: shop.get', {
      object: 'expect: { schema: { required: [total] } }',
      parts: 'expect: { schema: { anyOf: [{ required: [total] }, { minItems: 1 }] } }',
      either: 'expect: { schema: { type: [object, string], required: [total] } }',
      slip: 'expect: { schema: { type: string, patern: X, x-note: a, title: A, $comment: b, default: c } }',
      file: 'expect: { schema: total.json }',
    }),
    'evals/total.json': { $defs: { a: { properties: { patern: { format: 'emial' }, b: { items: [{ total: 1 }] } } } } },
    'evals/version.yaml': evalOf('tool: shop.version', {
      text: 'expect: { schema: { pattern: ^1 } }',
      short: 'expect: { schema: { maxLength: 2 } }',
      number: 'expect: { schema: { minimum: 1 } }',
    }),
  }).report();
  expect(outcomes(result)).toMatchObject({
    object: 'the answer does not fit the schema: it must be object',
    parts: 'the answer does not fit the schema: it must be object,array',
    either: 'passed',
    text: 'passed',
    short: 'the answer does not fit the schema: it must NOT have more than 2 characters',
    number: 'passed',
  });
  expect(said(result, 'schema.keyword')).toEqual([
    'warning: patern is not a keyword of JSON Schema 2020-12, so it checks nothing; rename it to pattern',
    'warning: the format emial is not known, so it checks nothing; change it to email',
    'warning: total is not a keyword of JSON Schema 2020-12, so it checks nothing; remove it, or move it under properties if it names a field',
  ]);
});

test('an argument that the function lacks is named', async () => {
  const result = await plugin({
    'evals/get.yaml': evalOf('tool: shop.get', {
      input: 'input: { idd: a, filter: { ctiy: b }, colour: c }',
      args: 'expect: { calls: { with: [{ tool: shop.get, args: { idd: a }, args_contain: { ID: a }, count: 0 }] } }',
    }),
    'evals/open.yaml': evalOf('tool: shop.open', { open: 'input: { colour: c }' }),
    'evals/refuse.yaml': evalOf('tool: shop.refuse', {
      meant: 'input: { colour: c, idd: a }, expect: { status: failed }',
    }),
  }).report();
  expect(said(result, 'argument.unknown')).toEqual([
    'warning: cases[0].input.idd: shop.get has no argument idd; rename it to id',
    'warning: cases[0].input.filter.ctiy: shop.get has no argument ctiy; rename it to city',
    'warning: cases[0].input.colour: shop.get has no argument colour; remove it, or use one of id, filter',
    'warning: cases[1].expect.calls.with[0].args.idd: shop.get has no argument idd; rename it to id',
    'warning: cases[1].expect.calls.with[0].args_contain.ID: shop.get has no argument ID; rename it to id',
    'warning: cases[0].input.idd: shop.refuse has no argument idd; rename it to id',
  ]);
});

test("a policy's name that was meant for one of the plugin's functions is named, and another plugin's is not", async () => {
  const policies = {
    a: ['shpo.get', 'get', 'shop__get', 'mcp__shop__get', 'Shop.get', 'shpo.*', 'shop2.get', '*.get', 'shop'],
    b: ['crm.get', 'shops.invoices', 'shop_eu.get', 'billing', 'open'],
  };
  const files = Object.entries(policies).flatMap(([name, tool]) => [
    [`evals/${name}.yaml`, { tool: 'shop.get', policy: `${name}.policy.json`, cases: [{ name }] }],
    [`evals/${name}.policy.json`, { rules: [{ id: 'r', tool, action: 'allow' }] }],
  ]);
  expect(said(await plugin(Object.fromEntries(files)).report(), 'tool.unknown')).toEqual([
    'error: rules[0].tool[0]: the plugin has no function shpo.get; change it to shop.get',
    'error: rules[0].tool[1]: the plugin has no function get; change it to shop.get',
    'error: rules[0].tool[2]: the plugin has no function shop__get; change it to shop.get',
    'error: rules[0].tool[3]: the plugin has no function mcp__shop__get; change it to shop.get',
    'error: rules[0].tool[4]: the plugin has no function Shop.get; change it to shop.get',
    'warning: rules[0].tool[5]: the plugin has no function shpo.*; change it to shop.*',
    'warning: rules[0].tool[6]: the plugin has no function shop2.get; change it to shop.get',
    'warning: rules[0].tool[4]: the plugin has no function open; change it to shop.open',
  ]);
});

const lineOf = (name, input = {}) =>
  JSON.stringify({ type: 'assistant', message: { content: [{ type: 'tool_use', id: name, name, input }] } });
const sessionEval = (trace, expectations) => ({
  trace,
  cases: Object.entries(expectations).map(([name, calls]) => ({ name, expect: { calls } })),
});

test('never holds against a session however the name is spelled, and against its unreadable lines', async () => {
  const cut = lineOf('WebFetch', { prompt: 'read it' }).slice(0, -3);
  const result = await project({
    'plugin-gate.yaml': '',
    'whole.jsonl': [lineOf('WebFetch'), lineOf('mcp__git-hub__delete_repo')].join('\n'),
    'cut.jsonl': [lineOf('Bash'), cut, lineOf('Edit')].join('\n'),
    'list.json': `[\n${lineOf('Bash')},\n${cut}`,
    'shape.jsonl': [lineOf('Bash'), '{"type":"assistant","message":{"content":{"name":"WebFetch"}}}'].join('\n'),
    'evals/whole.yaml': sessionEval('whole.jsonl', {
      capital: { never: ['Webfetch'] },
      snake: { with: [{ tool: 'web_fetch', count: 0 }] },
      server: { never: ['Git_Hub.delete_*'] },
      slip: { never: ['WebFtech', 'delete_repo', 'WebSearch'] },
    }),
    'evals/cut.yaml': sessionEval('cut.jsonl', { cut: { never: ['WebFetch'] }, unnamed: { never: ['Read', 'Write'] } }),
    'evals/list.yaml': sessionEval('list.json', { list: { never: ['Web*'] } }),
    'evals/shape.yaml': sessionEval('shape.jsonl', { shape: { never: ['WebFetch'] } }),
  }).report();
  const unread = 'a line that could not be read names WebFetch, so it may have been called';
  expect(outcomes(result)).toEqual({
    capital: 'WebFetch was called',
    snake: 'WebFetch was called',
    server: 'mcp__git-hub__delete_repo was called',
    slip: 'passed',
    cut: unread,
    unnamed: 'passed',
    list: unread,
    shape: unread,
  });
  expect(ofRule(result, 'eval.weak').map(({ message }) => message)).toEqual([
    'WebFtech matches no call of the session, which did call WebFetch',
    'delete_repo matches no call of the session, which did call mcp__git-hub__delete_repo',
  ]);
});

test('a part of an eval that cannot fail is named', async () => {
  const result = await plugin({
    'evals/a.yaml': evalOf('tool: shop.get\nthreshold: 0', {
      patterns: "expect: { matches: ['.*', 'tea|', '^(?!.*secret)', '^a*$', 'a+b*'] }",
      texts: 'expect: { not_contains: ["secret\\n", "sk-\\\\w+", "*.*"] }',
      calls: "expect: { calls: { never: shop.zip, with: [{ tool: shop.get, args_contain: { id: '' } }] } }",
      empty: 'expect: { schema: {}, calls: {} }',
      numbers: 'input: { id: 00501, price: 19.90, snowflake: 1234567890123456789 }',
    }),
    'evals/b.json':
      '{ "tool": "shop.get", "cases": [{ "name": "a", "expect": { "contains": "a", "contains": "b" } }] }',
    'evals/c.yaml': evalOf('trace: s.jsonl\npolicy: policy.json', {
      nothing: 'description: none',
      names: "expect: { calls: { never: ['Bash(rm *)', 'Read, Edit'] } }",
    }),
    'evals/policy.json': { rules: [] },
  }).report();
  expect(ofRule(result, 'eval.weak').map(({ message }) => message)).toEqual([
    'eval a has a threshold of 0, so it passes even when every case fails',
    'cases[0].expect.matches[0] matches any answer',
    'cases[0].expect.matches[1] matches any answer',
    'cases[1].expect.not_contains[0] ends in a line break, so it misses the text elsewhere in a line',
    'cases[1].expect.not_contains[1] is plain text, not a regular expression',
    'cases[2].expect.calls.never always passes, since this eval calls only shop.get',
    'cases[2].expect.calls.with[0].args_contain.id is empty, so any text matches it',
    'cases[3].expect.schema is empty, so it always passes',
    'cases[3].expect.calls is empty, so it always passes',
    'cases[4].input.id is read as the number 501, not 00501',
    'cases[4].input.snowflake is read as the number 1234567890123456800, not 1234567890123456789',
    'contains is given twice, and only the last counts',
    'policy is not applied to a recording',
    'cases[0] expects nothing, so any recording passes',
    "cases[1].expect.calls.never[0] is not a tool's name, so it always passes",
    "cases[1].expect.calls.never[1] is not a tool's name, so it always passes",
  ]);
});

test('a limit on amplification that held no function says how to get them probed', async () => {
  expect(said(await plugin({}).report(['check', '--max-amplification', '5']), 'probe.unmeasured')).toEqual([
    'warning: no function was measured against the limit of x5: none is marked as safe to call; mark the functions that only read with readOnlyHint: true and openWorldHint: false, or use --probe all',
  ]);
});

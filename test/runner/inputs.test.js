// Made-up calls that get past a function's own checks, in the real bubblewrap.

import { describe, expect, test } from 'vitest';
import { ACCEPTS_LOST_WRITES } from '../support/memory.js';
import { showAgain } from '../support/printed.js';
import { project, referenceServer } from '../support/project.js';
import { outcomesOf, READS, TEXT, takes, writtenServer } from '../support/written-server.js';

const ID = takes({ id: TEXT });
const refuseUnless = (condition, text) => `if (!(${condition})) throw new Error(${text});`;
const summarise = ({ findings }) => findings.map(({ severity, rule, message }) => `${severity} ${rule} ${message}`);
const typoIn = (name) =>
  `error smoke.throws every valid call of shop.${name} ends in a programming error: mistyped is not defined`;
const readEval = ({ detail }) => detail.split(/save this as .*\n/)[1];
const startedWith = (...args) => ({ servers: { shop: { command: 'node', args: ['server.mjs', ...args] } } });

describe('a typo behind a refusal is an error', () => {
  test('of a path that is not absolute, and the line that is printed shows it again', async () => {
    const code = `${refuseUnless(`args.file.startsWith('/') && fs.existsSync(args.file)`, `'no such file'`)} return mistyped;`;
    const plugin = writtenServer({ open_book: { inputSchema: takes({ file: TEXT }), code } });
    const result = await plugin.report();
    expect(summarise(result)).toEqual([typoIn('open_book')]);
    expect(result.findings[0].detail).toContain('input: {"file":"${HOME}/sample-open-book.txt"}');
    expect((await showAgain(plugin, result.findings[0])).stdout).toContain('mistyped is not defined');
    plugin.edit('server.mjs', 'return mistyped', `return 'ok'`);
    expect((await plugin.report()).findings).toEqual([]);
  });

  test.each([['${HOME}'], ['${HOME}/books'], ['books']])('of a path outside the folder %s', async (folder) => {
    const isInside = `args.path.startsWith(resolve(process.argv[2]) + '/')`;
    const code = `${refuseUnless(isInside, `'this path is outside the allowed folder'`)} return mistyped;`;
    const plugin = writtenServer(
      { write_book: { inputSchema: takes({ path: TEXT }), code } },
      { before: `import { resolve } from 'node:path';`, settings: startedWith(folder), files: { 'books/a.txt': 'a' } },
    );
    expect(summarise(await plugin.report())).toEqual([typoIn('write_book')]);
  });

  test.each([
    ['that the refusal names', `'set SHOP_API_KEY first'`],
    ['that only the README names', `'the API key is missing'`],
  ])('for want of a key %s', async (_, refusal) => {
    const code = `${refuseUnless('process.env.SHOP_API_KEY', refusal)} return mistyped;`;
    const files = { 'README.md': 'Put your key in SHOP_API_KEY.' };
    const plugin = writtenServer({ price: { inputSchema: ID, code } }, { files });
    const result = await plugin.report();
    expect(summarise(result)).toEqual([typoIn('price')]);
    expect((await showAgain(plugin, result.findings[0])).stdout).toContain('mistyped is not defined');
  });

  test('of an id that another function did not give, and the flow that is printed passes it on', async () => {
    const plugin = writtenServer({
      create_note: `state.id = crypto.randomUUID(); return JSON.stringify({ note: { id: state.id } });`,
      get_note: {
        inputSchema: ID,
        annotations: { readOnlyHint: true },
        code: `${refuseUnless('args.id === state.id', `'not found'`)} return mistyped;`,
      },
    });
    const result = await plugin.report();
    expect(summarise(result)).toEqual([typoIn('get_note')]);
    expect(readEval(result.findings[0])).toContain('input: {"id":"${{ steps.step1.output.note.id }}"}');
    plugin.write({ 'evals/a.yaml': readEval(result.findings[0]) }).edit('server.mjs', 'return mistyped', `return 'ok'`);
    expect((await plugin.report()).findings).toEqual([]);
  });

  test.each([['serve'], ['reject']])('of a call that the user has not confirmed, with legacy: %s', async (legacy) => {
    const source = `import { acceptedContent, inputRequired, McpServer } from '@modelcontextprotocol/server';
      import { serveStdio } from '@modelcontextprotocol/server/stdio';
      import * as z from 'zod';
      const form = z.object({ agreed: z.boolean() });
      const question = inputRequired.elicit({ message: 'Really?', requestedSchema: form });
      serveStdio(() => {
        const server = new McpServer({ name: 'shop', version: '1' });
        server.registerTool('empty_cart', { description: 'Empties the cart.' }, ({ mcpReq }) => {
          const answer = acceptedContent(mcpReq.inputResponses, 'check', form);
          return answer?.agreed ? mistyped : inputRequired({ inputRequests: { check: question } });
        });
        return server;
      }, { legacy: '${legacy}' });`;
    const result = await project({ 'plugin-gate.yaml': startedWith(), 'server.mjs': source }).withPackages().report();
    expect(summarise(result).filter((line) => line.startsWith('error'))).toEqual([typoIn('empty_cart')]);
  });
});

test('a server that does not start with a placeholder for its key is still called without', async () => {
  const plugin = writtenServer(
    { price: `throw new Error('SHOP_API_KEY is required');`, hours: `return 'always';` },
    { before: 'if (process.env.SHOP_API_KEY) process.exit(1);' },
  );
  const result = await plugin.report();
  expect([result.findings, outcomesOf(result)]).toEqual([[], { price: 'refused', hours: 'answered' }]);
});

test('an address that has no value is an address, in a variable and in an argument', async () => {
  const code = 'return [args.url, process.env.SHOP_URL, process.env.OTHER].map((url) => new URL(url).host).join();';
  const servers = { shop: { command: 'node', args: ['server.mjs'], env: { OTHER: '${HOOK_URL}' } } };
  const settings = { servers, env: ['SHOP_URL', 'HOOK_URL'] };
  const result = await writtenServer({ visit: { inputSchema: takes({ url: TEXT }), code } }, { settings }).report();
  expect(outcomesOf(result)).toEqual({ visit: 'answered' });
});

test('what is created is read, changed and deleted, and a resource is read again after a write', async () => {
  const find = refuseUnless('notes.has(args.noteId)', `'there is no such thing'`);
  const inputSchema = takes({ noteId: TEXT });
  const result = await writtenServer(
    {
      add_note: `const id = 'n' + Math.random().toFixed(9).slice(2); notes.add(id); return 'Saved with ID: ' + id;`,
      get_note: { inputSchema, code: `${find} return 'a';` },
      update_note: { inputSchema, code: `${find} return 'changed';` },
      delete_note: { inputSchema, code: `${find} notes.delete(args.noteId); return 'gone';` },
    },
    {
      before: 'const notes = new Set();',
      hello: { capabilities: { tools: {}, resources: {} } },
      methods: {
        'resources/list': `return { resources: [{ uri: 'notes://all', name: 'all' }] };`,
        'resources/templates/list': 'return { resourceTemplates: [] };',
        'resources/read': `return { contents: [{ uri: params.uri, text: notes.size > 0 ? notes.size : 'none' }] };`,
      },
    },
  ).report();
  expect(outcomesOf(result)).toEqual({
    'notes://all': 'broken',
    add_note: 'answered',
    get_note: 'answered',
    update_note: 'answered',
    delete_note: 'answered',
  });
});

test('a new example, which changes what is created, does not make the function that reads it a regression', async () => {
  const plugin = writtenServer({
    create_user: {
      inputSchema: takes({ login: { ...TEXT, description: 'A word.' } }),
      code: `state[args.login] = 1; return 'ok';`,
    },
    greet_user: {
      inputSchema: takes({ login: TEXT }),
      code: `${refuseUnless('state[args.login]', `'Nobody here.'`)} return 'ok';`,
    },
  }).commit();
  plugin.edit('server.mjs', 'A word.', "A word, e.g. 'ada'.");
  const result = await plugin.report(['check', '--base', 'HEAD']);
  expect([result.findings, outcomesOf(result)]).toEqual([[], { create_user: 'answered', greet_user: 'answered' }]);
});

test('each value of an enum and a boolean is tried, except one that asks the server to end', async () => {
  const inputSchema = takes({ mode: { enum: ['a', 'shutdown', 'b', 'c'] } }, { loud: { type: 'boolean' } });
  const result = await writtenServer({
    play: {
      inputSchema,
      code: `if (args.mode === 'shutdown') process.exit(0); (state.seen ??= []).push(args); return 'ok';`,
    },
    // Its call with no id comes after all the valid calls, and before the other's invalid ones.
    ask: { inputSchema: ID, code: `if (!args.id) console.log('seen', JSON.stringify(state.seen)); return 'ok';` },
  }).report();
  expect(result.findings.map(({ rule }) => rule)).toEqual(['server.stdout']);
  expect(JSON.parse(/\[.*\]/.exec(result.findings[0].message)[0].replaceAll('\\', ''))).toEqual([
    { mode: 'a' },
    { mode: 'a', loud: false },
    { mode: 'b', loud: true },
    { mode: 'c' },
  ]);
});

test('a refusal is answered with the value that it offers or the argument that it asks for, or else explained', async () => {
  const result = await writtenServer({
    paint: {
      inputSchema: takes({ title: TEXT, finish: TEXT }),
      code: `${refuseUnless(`args.finish === 'gloss'`, `'finish must be matt or gloss'`)} return 'ok';`,
    },
    ship: {
      inputSchema: takes({}, { note: TEXT, street: TEXT, town: TEXT }),
      code: `${refuseUnless('args.street && args.town && !args.note', `'give street and town'`)} return 'ok';`,
    },
    redeem: { inputSchema: takes({ title: TEXT, voucher: TEXT }), code: `throw new Error('unknown voucher');` },
  }).report();
  expect(result.plugin.smoke.map(({ reason }) => reason)).toEqual([
    null,
    "unknown voucher (it refused voucher; to open it, give a value that it accepts in an eval or in the schema's examples)",
    null,
  ]);
});

describe('an id that only the plugin knows is used by the smoke stage and the probe', () => {
  const call = { id: 'c1', name: 'shop.get_member', input: { id: 'm-77' } };
  const step = { id: 'a', tool: 'shop.get_member', input: { id: '${{ input.member }}' } };
  const agent = { model: 'openai:test-model', instructions: 'Help.' };
  const expected = { calls: { with: [{ tool: call.name, args: call.input }] } };
  test.each([
    [
      "a flow's case",
      { 'evals/a.yaml': { flow: { steps: [step] }, cases: [{ name: 'a', input: { member: 'm-77' } }] } },
    ],
    ["an agent's case", { 'evals/a.yaml': { agent, cases: [{ name: 'a', input: 'Who?', expect: expected }] } }],
    ['a cassette', { 'evals/cassettes/a/a.jsonl': JSON.stringify({ request: '1', answer: { calls: [call] } }) }],
  ])('from %s', async (_, files) => {
    const code = `${refuseUnless(`args.id === 'm-77'`, `'no such member'`)} return 'ok';`;
    const tools = { get_member: { inputSchema: ID, annotations: READS, code }, greet: { inputSchema: ID, code } };
    const result = await writtenServer(tools, { files }).report();
    expect(outcomesOf(result)).toEqual({ get_member: 'answered', greet: 'answered' });
    expect(result.stdout).not.toContain('it answered the small input with an error');
  });
});

test.each([
  ['filesystem', { args: [referenceServer('filesystem'), '${HOME}'] }],
  ['memory', { args: [referenceServer('memory')], env: { MEMORY_FILE_PATH: '${HOME}/memory.jsonl' } }],
])('every function of server-%s answers', async (_, server) => {
  const plugin = project({
    'plugin-gate.yaml': { servers: { shop: { command: 'node', ...server } }, ...ACCEPTS_LOST_WRITES },
  });
  const { exitCode, plugin: report } = await plugin.report();
  expect([exitCode, report.smoke.filter(({ outcome }) => outcome !== 'answered')]).toEqual([0, []]);
});

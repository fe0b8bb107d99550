// Each server here meets the official client and the gate. What the one refuses, the other must call an error.
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { expect, test } from 'vitest';
import { project } from '../support/project.js';
import { scripted } from '../support/servers.js';

const text = [{ type: 'text', text: 'order 1' }];
const total = { type: 'object', properties: { total: { type: 'number' } }, required: ['total'] };
const gives = (result, definition) => ({ does: 'raw', result, ...definition });
const typed = (outputSchema, structuredContent, more) =>
  gives({ content: text, structuredContent, ...more }, { outputSchema });
const withTotal = (schema) => ({ type: 'object', properties: { total: schema } });

/** Each is [whether it is accepted with a handshake, and without one, the function]. */
const CALLS = {
  plain: [true, true, gives({ content: text })],
  extra_fields: [true, true, gives({ content: [{ ...text[0], mine: 1 }], mine: 1 })],
  empty_content: [true, true, gives({ content: [] })],
  no_content: [true, false, gives({})],
  only_structured: [true, false, gives({ structuredContent: { a: 1 } })],
  link: [true, true, gives({ content: [{ type: 'resource_link', uri: 'a:b', name: 'b' }] })],
  null_content: [false, false, gives({ content: null, structuredContent: {} })],
  string_block: [false, false, gives({ content: ['order 1'] })],
  no_type: [false, false, gives({ content: [{ text: 'order 1' }] })],
  unknown_type: [false, false, gives({ content: [{ type: 'json', json: {} }] })],
  object_text: [false, false, gives({ content: [{ type: 'text', text: { order: 1 } }] })],
  no_text: [false, false, gives({ content: [{ type: 'text' }] })],
  bad_base64: [false, false, gives({ content: [{ type: 'image', mimeType: 'image/png', data: '*' }] })],
  null_is_error: [false, false, gives({ content: text, isError: null })],
  null_structured: [false, true, gives({ content: text, structuredContent: null })],
  list_structured: [false, true, gives({ content: text, structuredContent: [1] })],
  no_result_type: [true, false, gives({ content: text, resultType: 'absent' })],
  unasked_task: [false, false, gives({ task: { taskId: 'a' } })],
  fits: [true, true, typed(total, { total: 1 })],
  misfits: [false, false, typed(total, { totl: 'x' })],
  lacks_structured: [false, false, typed(total, undefined)],
  misfit_error: [true, true, typed(total, { totl: 'x' }, { isError: true })],
  wrong_format: [false, false, typed(withTotal({ type: 'string', format: 'date' }), { total: 'soon' })],
  own_format: [true, true, typed(withTotal({ type: 'integer', format: 'uint32' }), { total: 1 })],
  own_keyword: [true, true, typed(withTotal({ 'x-unit': 'kg', examples: 3 }), { total: 1 })],
  unknown_schema_type: [false, false, typed(withTotal({ type: 'float' }), { total: 1 })],
  draft_7: [true, true, typed({ ...total, $schema: 'http://json-schema.org/draft-07/schema#' }, { total: 1 })],
  draft_4: [false, false, typed({ ...total, $schema: 'http://json-schema.org/draft-04/schema#' }, { total: 1 })],
};

const listing = (definition) => ({ tools: [{ name: 'get', ...definition }] });
/** Likewise, with the server's configuration. Undefined where the era has no such thing. */
const SERVERS = {
  sound: [true, true, {}],
  no_capabilities: [false, false, { hello: { capabilities: 'absent' } }],
  no_tools_capability: [false, false, { hello: { capabilities: {} } }],
  no_server_version: [false, undefined, { hello: { serverInfo: { name: 'a' } } }],
  unknown_revision: [false, undefined, { hello: { protocolVersion: '1.0' } }],
  oldest_revision: [true, undefined, { hello: { protocolVersion: '2024-11-05' } }],
  null_cursor: [false, undefined, { page: { nextCursor: null } }],
  no_ttl: [undefined, false, { page: { ttlMs: 'absent' } }],
  null_error: [false, undefined, { envelope: { error: null } }],
  error_with_no_code: [false, undefined, { envelope: { result: 'absent', error: { message: 'no' } } }],
  null_description: [false, false, listing({ description: null })],
  null_hint: [false, undefined, listing({ annotations: { readOnlyHint: null } })],
  null_title: [false, undefined, listing({ title: null })],
  null_output_schema: [false, undefined, listing({ outputSchema: null })],
  choice_with_no_type: [false, undefined, listing({ inputSchema: { anyOf: [{ type: 'object' }] } })],
  list_of_properties: [false, true, listing({ inputSchema: { type: 'object', properties: [] } })],
  dangling_ref: [false, undefined, listing(typed(withTotal({ $ref: '#/$defs/gone' }), { total: 1 }))],
  list_output_schema: [false, true, listing(typed({ type: 'array' }, [1]))],
};

/** The functions of the server that the official client can call. */
async function officiallyAccepted({ command, args }, isStateless) {
  const versionNegotiation = isStateless ? { mode: { pin: '2026-07-28' } } : undefined;
  const client = new Client({ name: 'official', version: '1' }, { versionNegotiation });
  // It drops a message that it refuses, and goes on waiting.
  const dropped = new AbortController();
  client.onerror = () => dropped.abort();
  const accepted = [];
  try {
    await client.connect(new StdioClientTransport({ command, args }));
    for (const { name } of (await client.listTools()).tools) {
      const call = client.callTool({ name, arguments: {} }, { signal: dropped.signal });
      await call.then(
        () => accepted.push(name),
        () => {},
      );
    }
    return accepted;
  } catch {
    return [];
  } finally {
    await client.close();
  }
}

const ERAS = [
  ['with a handshake', 0, {}],
  ['without one', 1, { stateless: { only: true } }],
];
const callOf = (tool) => ({ tool, isolate: 'none', cases: [{ name: 'one' }] });
const isRefusal = ({ rule, severity }) => severity === 'error' && /^(server\.protocol|definition\.)/.test(rule);

test.each(ERAS)('results %s', async (_, column, era) => {
  const names = Object.keys(CALLS);
  const s = scripted({ ...era, tools: names.map((name) => ({ name, ...CALLS[name][2] })) });
  const evals = Object.fromEntries(names.map((name) => [`evals/${name}.yaml`, callOf(`s.${name}`)]));
  const { findings, stderr } = await project({ 'plugin-gate.yaml': { servers: { s } }, ...evals }).report();

  const refused = findings.filter(isRefusal).map(({ message }) => message.split(' ').at(-1));
  const official = await officiallyAccepted(s, column === 1);
  expect(official).toEqual(names.filter((name) => CALLS[name][column]));
  // Version 1 of the client, which speaks only with a handshake, holds an error to the output schema too.
  const byBoth = official.filter((name) => column === 1 || name !== 'misfit_error');
  expect(names.filter((name) => !refused.includes(name))).toEqual(byBoth);
  expect(stderr).not.toContain('uint32');
});

test.each(ERAS)('greetings and listings %s', { timeout: 180_000 }, async (_, column, era) => {
  const names = Object.keys(SERVERS).filter((name) => SERVERS[name][column] !== undefined);
  const servers = Object.fromEntries(
    names.map((name) => [name, scripted({ ...listing(), ...era, ...SERVERS[name][2] })]),
  );
  // A fault of a definition is found with no call.
  const { findings, plugin } = await project({
    'plugin-gate.yaml': { servers },
    'evals/a.yaml': callOf(column === 0 ? 'null_error.get' : 'sound.get'),
    'evals/b.yaml': callOf(column === 0 ? 'error_with_no_code.get' : 'sound.get'),
  }).report();

  const official = [];
  for (const name of names) if ((await officiallyAccepted(servers[name], column === 1)).length > 0) official.push(name);
  expect(official).toEqual(names.filter((name) => SERVERS[name][column]));
  const refused = findings.filter(isRefusal).map(({ message }) => /^(?:server )?(\w+)/.exec(message)[1]);
  // Each once, and none loses its listing.
  expect(refused.toSorted()).toEqual(names.filter((name) => !official.includes(name)).toSorted());
  expect(plugin.tools.functions).toHaveLength(names.length);
});

test('a result that a client refuses is an error even where only the probe called, and says what is wrong', async () => {
  const annotations = { readOnlyHint: true, openWorldHint: false };
  const tools = ['misfits', 'no_type', 'object_text'].map((name) => ({ name, annotations, ...CALLS[name][2] }));
  const { findings, exitCode } = await project({
    'plugin-gate.yaml': { servers: { s: scripted({ tools }) } },
  }).report();

  expect(findings.filter(isRefusal).map(({ message }) => message)).toEqual(
    [
      "server s gave structuredContent that does not fit its outputSchema (data must have required property 'total'), in a call of misfits",
      'server s gave a result that the official client refuses (content.0.type: missing, or not a type that MCP allows), in a call of no_type',
      'server s gave a result that the official client refuses (content.0.text: expected string, received object), in a call of object_text',
    ].toSorted(),
  );
  expect(exitCode).toBe(1);
});

test('an outputSchema whose pattern never finishes is stopped', async () => {
  const tool = { name: 'get', ...typed(withTotal({ pattern: '^(a+)+$' }), { total: `${'a'.repeat(50)}!` }) };
  const { findings } = await project({
    'plugin-gate.yaml': { servers: { s: scripted({ tools: [tool] }) } },
    'evals/a.yaml': callOf('s.get'),
  }).report();
  expect(findings.filter(isRefusal)).toMatchObject([{ message: expect.stringContaining('was stopped after 2s') }]);
});

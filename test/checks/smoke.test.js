// What the smoke stage, the session's checks and the longer listing do with no sandbox. test/runner has them with one.
import { describe, expect, test } from 'vitest';
import { brief, project } from '../support/project.js';
import { scripted } from '../support/servers.js';
import { dies, outcomesOf, READS, serverSource, TEXT, takes, writtenServer } from '../support/written-server.js';

const OK = `return 'ok';`;

describe('no sandbox', () => {
  test("with no sandbox, no call is added to the probe's, and one line says so", async () => {
    const server = scripted({ tools: [{ name: 'look', annotations: READS }, { name: 'wipe' }] });
    const { stdout } = await project({ 'plugin-gate.yaml': { servers: { shop: server } } }).run(['check']);
    expect(server.logged('call').map(({ call }) => call)).toEqual(Array(4).fill('look'));
    expect(stdout).toMatch(
      /\nCalled 1 of 2 functions: 1 answered\.\nNot tested: only evals and the probe call functions, since [^;]+; (install bubblewrap|run the gate on Linux too)\.\nPassed in part: 1 warning/,
    );
  });

  test("the probe's calls are judged", async () => {
    const result = await writtenServer({
      a: { annotations: READS, code: 'return totl;' },
      b: { annotations: READS, code: dies() },
      c: 'return totl;',
    }).report();
    expect(outcomesOf(result)).toEqual({ a: 'broken', b: 'broken', c: 'not-called' });
    expect(brief(result.findings.filter(({ severity }) => severity === 'error'))).toEqual([
      'error smoke.throws server.mjs:5',
      'error smoke.crash server.mjs:6',
    ]);
  });

  test("an eval's call counts, and its answer is too large as any other", async () => {
    const cases = [{ name: 'a', expect: { contains: ['word'] } }];
    const files = { 'evals/a.yaml': { tool: 'shop.manual', cases } };
    const result = await writtenServer({ manual: `return 'word '.repeat(30000);` }, { files }).report();
    expect([outcomesOf(result), brief(result.findings)]).toEqual([
      { manual: 'answered' },
      ['warning smoke.oversized server.mjs:5'],
    ]);
  });

  test('an answer that the model would not see is a warning', async () => {
    const page =
      'Warm the pot first, then add one spoon of leaves for each cup. Pour boiling water, and wait four minutes.';
    const answers = (result) => ({ annotations: READS, code: `return ${JSON.stringify(result)};` });
    const saying = (text, structuredContent) => answers({ content: [{ type: 'text', text }], structuredContent });
    const { findings } = await writtenServer({
      wrapped: answers({ toolResult: { rows: 1 } }),
      page: saying(page, { page: 1 }),
      empty: answers({ isError: false }),
      both: saying(page, { page }),
      caption: saying('Found one page for you.', { n: 1 }),
    }).report();
    expect(findings.map(({ severity, rule, line, message }) => `${severity} ${rule} ${line}: ${message}`)).toEqual([
      'warning smoke.lost 5: the answer of shop.wrapped has toolResult instead of content, so the model gets an empty answer',
      'warning smoke.lost 6: the text of shop.page is missing from its structuredContent, and some hosts show the model only that',
    ]);
  });

  test.each(['strict', 'auto'])('with no sandbox, %s is exit code 2 and starts nothing', async (mode) => {
    const server = scripted();
    const { exitCode, stderr } = await project({
      'plugin-gate.yaml': { servers: { server }, plugin_sandbox: mode },
    }).run(['check']);
    expect([exitCode, server.logged('start')]).toEqual([2, []]);
    expect(stderr).toContain(`plugin-sandbox is ${mode}, but `);
  });

  test.each([
    ['--plugin-sandbox', 'on', 'plugin-sandbox must be one of strict, auto, off, not "on".'],
    ['--skip', 'smoke,evals', 'skip must be one or more of smoke, '],
  ])('%s %s is refused', async (flag, value, message) => {
    const { exitCode, stderr } = await writtenServer({ a: OK }).run(['check', flag, value]);
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining(message)]);
  });

  test('a plugin with no server says that nothing was called', async () => {
    const { stdout } = await project({
      'notes/SKILL.md': '---\nname: notes\ndescription: Takes notes.\n---\nWrite.\n',
    }).run(['check']);
    expect(stdout).toContain('\nCalled no function, since none was listed.\nPassed: ');
  });
});

describe('the session', () => {
  const said = async (options) =>
    (await writtenServer({ a: OK }, options).report()).findings.map(
      ({ severity, rule, message }) => `${severity} ${rule}: ${message}`,
    );
  const declaring = (methods) => ({ hello: { capabilities: { tools: {}, resources: {} } }, methods });

  test('a notification gets no answer', async () => {
    const methods = { 'notifications/initialized': `send({ id: null, error: { code: -32601, message: 'what?' } });` };
    expect(await said({ methods })).toEqual([
      'error server.protocol: server shop answered a notification, and clients report that as an invalid message',
    ]);
  });

  test('the server ends when its stdin closes', async () => {
    expect(await said({ before: 'setInterval(() => {}, 1000);' })).toEqual([
      'warning server.lingers: server shop was still running 4s after its stdin closed, so copies pile up when a client goes away',
    ]);
  });

  test.each([
    [
      "throw new Error('no loop');",
      "warning server.exit: server shop crashes when its stdin closes, so every session ends with an error in the user's log",
    ],
    ['process.exit(1);'],
  ])('the server does not crash when its stdin closes: %s', async (code, ...expected) => {
    expect(await said({ before: `process.stdin.on('end', () => { ${code} });` })).toEqual(expected);
  });

  test.each([
    [
      'refuses',
      undefined,
      /^warning server.capability: server shop declares resources, but answered resources\/templates\/list with an error: Method not found$/,
    ],
    [
      'garbles',
      'return { resourceTemplates: [{}] };',
      /^error server.protocol: .*resources\/templates\/list that the official client refuses/,
    ],
    [
      'dies on',
      'process.exit(4);',
      /^error server.crash: server shop exited with code 4 when it was sent resources\/templates\/list$/,
    ],
  ])('a declared list that it %s is a finding, and its tools are still listed', async (_, code, expected) => {
    const methods = {
      'resources/list': 'return { resources: [] };',
      ...(code && { 'resources/templates/list': code }),
    };
    expect(await said(declaring(methods))).toEqual([expect.stringMatching(expected)]);
  });
});

test('hints are held to what the names say, with one warning of each kind', async () => {
  const tool = (readOnlyHint) => ({ code: OK, annotations: { readOnlyHint } });
  const { findings } = await writtenServer({
    listNotes: OK,
    jira_get_issue: OK,
    get_or_create_note: OK,
    add_to_list: OK,
    read_and_mark: OK,
    search: tool(false),
    delete_note: tool(true),
    get_update_status: tool(true),
    add: tool(true),
  }).report();
  expect(findings.map(({ rule, message }) => `${rule}: ${message.split(', so')[0]}`)).toEqual([
    'hint.missing: server shop gives no readOnlyHint for jira_get_issue, listNotes',
    'hint.wrong: server shop has readOnlyHint: true on delete_note',
  ]);
});

describe('prompts, resources and instructions', () => {
  const offering = ({
    instructions = 'Ask first.',
    prompts = [{ name: 'review' }],
    resources = [{ uri: 'note://1', name: 'one' }],
  } = {}) => ({
    hello: { capabilities: { tools: {}, prompts: {}, resources: {} }, instructions },
    methods: {
      'prompts/list': `return { prompts: ${JSON.stringify(prompts)} };`,
      'resources/list': `return { resources: ${JSON.stringify(resources)} };`,
      'resources/templates/list': `return { resourceTemplates: [{ uriTemplate: 'note://{id}', name: 'any' }] };`,
    },
  });
  const change = (plugin, more) => plugin.write({ 'server.mjs': serverSource({ a: OK }, offering(more)) });

  test('are listed and measured, and no budget counts them', async () => {
    const plugin = writtenServer({ a: OK }, offering({ instructions: 'word '.repeat(900) }));
    const { findings, plugin: report } = await plugin.report(['test', '--tool-tokens', '100']);
    expect(findings).toEqual([]);
    expect(report.tools.extras.map(({ kind, count, tokens }) => [kind, count, tokens])).toEqual([
      ['instructions', 1, 1000],
      ['prompt', 1, 4],
      ['resource', 1, 5],
      ['template', 1, 5],
    ]);
    expect(plugin.json('tools.listing.json').servers[0]).toMatchObject({
      prompts: [{ name: 'review' }],
      resources: [{ name: 'note://1' }],
      resourceTemplates: [{ name: 'note://{id}' }],
    });
    expect((await plugin.report(['lint'])).plugin.tools.extras).toEqual(report.tools.extras);
  });

  test('make the listing stale when they change, except for resources', async () => {
    const plugin = writtenServer({ a: OK }, offering());
    await plugin.run(['test']);
    expect((await change(plugin, { resources: [] }).report()).findings).toEqual([]);
    const { findings } = await change(plugin, { instructions: 'Never ask.', prompts: [{ name: 'plan' }] }).report();
    expect(findings.map(({ message }) => message)).toEqual([
      'tools.listing.json differs from what the servers list now (new: prompt shop.plan; gone: prompt shop.review; changed: instructions of shop)',
    ]);
  });

  test('a listing that has only tools stays fresh and untouched, and is compared by its tools alone', async () => {
    const plugin = writtenServer({ a: OK }, offering());
    await plugin.run(['test']);
    const { schema, tokens, servers } = plugin.json('tools.listing.json');
    plugin
      .write({ 'tools.listing.json': { schema, tokens, servers: [{ name: 'shop', functions: servers[0].functions }] } })
      .commit();
    const { findings, plugin: report } = await change(plugin, { prompts: [] }).report(['test', '--base', 'HEAD']);
    expect([findings, report.written, report.change.edited]).toEqual([[], [], []]);
  });

  test('are compared with the base', async () => {
    const plugin = writtenServer({ a: OK }, offering({ prompts: [{ name: 'plan' }, { name: 'review' }] }));
    await plugin.run(['test']);
    const prompts = [{ name: 'review', arguments: [{ name: 'file', required: true }] }];
    change(plugin.commit(), { instructions: 'Never ask.', prompts });
    const { findings } = await plugin.report(['test', '--base', 'HEAD']);
    expect(findings.map(({ rule, message }) => `${rule}: ${message}`)).toEqual([
      'change.breaking: prompt shop.plan was removed',
      'change.breaking: prompt shop.review now requires file',
    ]);
    expect((await plugin.run(['lint', '--base', 'HEAD'])).stdout).toContain(
      'changed instructions of shop: description: "Ask first." → "Never ask."\nchanged prompt shop.plan: removed\n',
    );
  });
});

test("by the base's listing, a new readOnlyHint warns, and a server that lists nothing fails unless it lacks a variable", async () => {
  const plugin = writtenServer({ a: OK });
  await plugin.run(['test']);
  const rulesWith = async (tools, ...flags) => {
    const { findings } = await plugin
      .write({ 'server.mjs': serverSource(tools) })
      .report(['check', '--base', 'HEAD', ...flags]);
    return findings
      .filter(({ rule }) => /^change\.(?!breaking)/.test(rule))
      .map(({ severity, rule }) => `${severity} ${rule}`);
  };
  plugin.commit();
  expect(await rulesWith({ a: { code: OK, annotations: { readOnlyHint: true } } })).toEqual([
    'warning change.read-only',
  ]);
  expect(await rulesWith({})).toEqual(['error change.empty']);
  expect(await rulesWith({}, '--env', 'SHOP_KEY')).toEqual(['warning change.empty']);
});

describe('the probe', () => {
  test("takes an eval's input where its own is refused", async () => {
    const inputSchema = takes({ id: TEXT }, { limit: { type: 'integer' } });
    const code = `if (args.id !== 'A1') throw new Error('no such id'); return 'row\\n'.repeat(args.limit ?? 1);`;
    const plugin = writtenServer({ rows: { inputSchema, annotations: READS, code } });
    expect((await plugin.report()).plugin.probe[0].multiplier).toBe(null);
    plugin.write({
      'evals/a.yaml': { tool: 'shop.rows', cases: [{ name: 'a', input: { id: 'A1' }, expect: { contains: ['row'] } }] },
    });
    expect((await plugin.report()).plugin.probe[0]).toMatchObject({
      multiplier: 10_000,
      sizes: { small: 4, large: 40_000 },
    });
  });

  test('does not warn of functions that only repeat their input, also from the committed sizes', async () => {
    const tool = (code) => ({ inputSchema: takes({ key: TEXT }), annotations: READS, code });
    const plugin = writtenServer({
      a: tool(`return 'No key ' + args.key;`),
      b: tool('return JSON.stringify(args, null, 2);'),
      c: tool(`return 'y'.repeat(args.key.length);`),
    });
    const expected = ['the answer of shop.c grows x1024.0 with its input, from 4 to 4,096 bytes'];
    for (const command of ['test', 'lint']) {
      const { findings, plugin: report } = await plugin.report([command]);
      expect(findings.map(({ message }) => message)).toEqual(expected);
      expect(report.probe.map(({ multiplier }) => multiplier)).toEqual([373, 216.4, 1024]);
      expect(report.probe.map(({ flagged }) => flagged)).toEqual([false, false, true]);
    }
    // These are the entries that earlier releases wrote, which must not turn stale.
    expect(plugin.json('tools.amplification.json').functions.map(({ flagged, echoes }) => [flagged, echoes])).toEqual([
      [true, true],
      [true, true],
      [true, undefined],
    ]);
  });
});

import { readdirSync } from 'node:fs';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { loopback, sha256 } from '../support/loopback.js';
import { brief } from '../support/project.js';
import { casesOf, findingOf, rulesOf, SEND, withUpstream } from '../support/services.js';
import { readStored } from '../support/stored.js';
import { READS, TEXT, takes } from '../support/written-server.js';

/** Nothing is recorded against this one, so it is never asked. */
const NOWHERE = 'https://api.example.invalid';
const RECORD = ['test', '--record'];

const json = (response, data, headers) =>
  response.writeHead(200, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(data));
const gets = (name, path, equals) => ({ name, input: { path }, expect: { equals } });
const does = (code, equals) => [[{ name: 'a', input: {}, expect: { equals } }], { tools: { work: code } }];
const fileOf = (name) => `evals/http/api/e/${name}.yaml`;

/** Records, and then shows that a later run gives the same with no request to the API. */
async function recordAndReplay(api, plugin, options) {
  expect(rulesOf(await plugin.report(RECORD, options))).toEqual([]);
  const asked = [...api.asked];
  const replayed = await plugin.report();
  expect(rulesOf(replayed)).toEqual([]);
  expect(replayed.plugin.evals.every(({ ok, total }) => ok && total > 0)).toBe(true);
  expect(api.asked).toEqual(asked);
}

test('a recording is readable, and recording again leaves it as it is', async () => {
  const api = await loopback(({ body }, response) =>
    json(response, { id: 7, ...JSON.parse(body) }, { 'x-request-id': String(Math.random()) }),
  );
  const input = { path: '/notes?lang=en', method: 'POST', body: '{"text":"tea"}' };
  const plugin = withUpstream(api.url, [{ name: 'adds', input, expect: { equals: '200 {"id":7,"text":"tea"}' } }]);
  await recordAndReplay(api, plugin);

  expect(plugin.read(fileOf('adds'))).toBe(
    `# Recorded by plugin-gate. To keep --record from replacing this file, delete its schema line.
schema: plugin-gate.http.v1
exchanges:
  - request:
      method: POST
      url: /notes?lang=en
      json:
        text: tea
    response:
      status: 200
      headers:
        content-type: application/json
      json:
        id: 7
        text: tea
`,
  );
  expect((await plugin.run(RECORD)).stdout).not.toContain('Wrote');
  expect(readdirSync(plugin.path('evals/http/api/e'))).toEqual(['adds.yaml']);
});

test('binary and compressed bodies, and numbers that JavaScript would change, come back as they were', async () => {
  const bytes = Buffer.from(Array.from({ length: 3000 }, (_, n) => (n * 7) % 256));
  const api = await loopback(({ path, body }, response) => {
    if (path === '/echo') response.end(body);
    if (path === '/gzip') response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync('zipped'));
    if (path === '/br') response.writeHead(200, { 'content-encoding': 'br' }).end(brotliCompressSync('brötli'));
    if (path === '/id') response.writeHead(200, { 'content-type': 'application/json' }).end('[12345678901234567891]');
  });
  const code = `const get = (path, init) => fetch(process.env.API + path, init);
    const sent = Buffer.from(Array.from({ length: 3000 }, (_, n) => (n * 7) % 256));
    const back = Buffer.from(await (await get('/echo', { method: 'PUT', body: sent })).arrayBuffer());
    const texts = [];
    for (const path of ['/gzip', '/br', '/id']) texts.push((await (await get(path)).text()).replace(/\\s/g, ''));
    return [(await import('node:crypto')).createHash('sha256').update(back).digest('hex'), ...texts].join(' ');`;
  const plugin = withUpstream(api.url, ...does(code, `${sha256(bytes)} zipped brötli [12345678901234567891]`));
  await recordAndReplay(api, plugin);

  expect(parse(plugin.read(fileOf('a'))).exchanges[1].response.text).toBe('zipped');
});

test('links in a header and in a body lead to the next page, and a request gets its answers in turn', async () => {
  const states = ['queued', 'running', 'done'];
  const api = await loopback(({ path }, response) => {
    if (path === '/1') json(response, { item: 'a' }, { link: `<${api.url}/2>; rel="next"` });
    if (path === '/2') json(response, { item: 'b', next: `${api.url}/3` });
    if (path === '/3') json(response, { item: 'c' });
    if (path === '/job') response.end(states.shift());
  });
  const code = `const seen = [];
    for (let url = process.env.API + '/1'; url; ) {
      const response = await fetch(url);
      const page = await response.json();
      seen.push(page.item);
      url = page.next ?? /<(.*)>/.exec(response.headers.get('link'))?.[1];
    }
    while (seen.at(-1) !== 'done') seen.push(await (await fetch(process.env.API + '/job')).text());
    return seen.join(' ') + ' ' + process.env.API;`;

  await recordAndReplay(api, withUpstream(api.url, ...does(code, `a b c queued running done ${api.url}`)));
});

test('no credential is stored, whether in a header, a query or a body, and a replay needs none', async () => {
  const secrets = {
    given: 'given-key-0123456789',
    session: 'session-0123456789abcdef',
    issued: 'issued-0123456789abcdef',
    inCode: 'in-the-code-0123456789',
    password: 'hunter2',
    pin: '4711-pin',
    number: 987654321,
    inText: 'in-a-text',
  };
  const api = await loopback(({ path, request }, response) => {
    if (path === '/login')
      json(response, { access_token: secrets.issued }, { 'set-cookie': `sid=${secrets.session}; Secure` });
    else
      json(response, {
        user: { password: secrets.number, note: `log in with password=${secrets.inText}` },
        echo: request.headers.authorization,
        pin: secrets.pin,
        next_page_token: 'page-0123456789',
      });
  });
  const code = `const { KEY, API } = process.env;
    const body = new URLSearchParams({ client_secret: KEY, password: '${secrets.password}' });
    await fetch(API + '/basic', { method: 'POST', headers: { authorization: 'Basic ' + btoa('me:' + KEY) }, body: JSON.stringify({ blob: btoa('me:' + KEY) }) });
    const login = await fetch(API + '/login?api_key=${secrets.inCode}', { method: 'POST', body });
    const headers = { authorization: 'Bearer ' + (await login.json()).access_token };
    return (await (await fetch(API + '/bot' + KEY + '/me', { headers })).json()).next_page_token;`;
  const [cases, options] = does(code, 'page-0123456789');
  const plugin = withUpstream(api.url, cases, { ...options, settings: { env: ['KEY'] }, service: { hide: ['pin'] } });
  await recordAndReplay(api, plugin, { env: { KEY: secrets.given } });

  expect(api.asked).toEqual(['/basic', '/login', `/bot${secrets.given}/me`]);
  expect(Object.values(secrets).filter((secret) => plugin.read(fileOf('a')).includes(secret))).toEqual([]);

  const keyless = await plugin.report(RECORD);
  expect(findingOf(keyless, 'http.upstream').message).toContain('holds a placeholder for a key, so it was not sent');
  expect(api.asked).toHaveLength(3);
});

test('a file that a user wrote gives a 429 or a 500, and recording leaves it alone', async () => {
  const api = await loopback((_, response) => response.end('real'));
  const written = `exchanges:
  - request: { url: /notes }
    response: { status: 429, headers: { Retry-After: 30 } }
  - request: { url: /notes }
    response: { status: 500, text: down }
`;
  const code = `const seen = [];
    for (const n of [1, 2, 3]) {
      const response = await fetch(process.env.API + '/notes?try=' + n);
      seen.push(response.status, response.headers.get('retry-after') ?? (await response.text()));
    }
    return seen.join(' ');`;
  const plugin = withUpstream(api.url, ...does(code, '429 30 500 down 500 down')).write({ [fileOf('a')]: written });
  await recordAndReplay(api, plugin);

  expect(api.asked).toEqual([]);
  expect(plugin.read(fileOf('a'))).toBe(written);
});

const FROZEN = readStored('v1-extended/plugin/evals/http/api/api/adds.yaml');
const POST =
  "await fetch(process.env.API + '/notes?api_key=another-key', { method: 'POST', body: '{\"text\":\"tea\"}' })";
const BOTH = `return (await (${POST}).text()) + (await (await fetch(process.env.API + '/logo')).text());`;
const frozen = (code) => withUpstream(NOWHERE, ...does(code, '{"id":7}logo')).write({ [fileOf('a')]: FROZEN });

test('a request with no recording fails its case, whatever the server makes of it, and shows the nearest', async () => {
  const result = await frozen(`${POST.replace('tea', 'coffee')}; return '{"id":7}logo';`).report();

  expect(rulesOf(result)).toEqual(['error http.unrecorded']);
  expect(findingOf(result, 'http.unrecorded')).toMatchObject({
    file: 'evals/e.yaml',
    message:
      'case a of e: POST /notes?api_key=plugin-gate-placeholder to service api has no recorded answer: it differs in text of its body',
    detail: `the nearest is at ${fileOf('a')}:3\nrecorded: {"text":"tea"}\nnow:      {"text":"coffee"}`,
    fix: 'if the change is intended, run plugin-gate test --eval e --update to keep the recorded answer, or plugin-gate test --eval e --record-stale',
  });
});

test('a write that is sent twice fails, and a request that is no longer sent is a warning', async () => {
  const twice = await frozen(`${POST}; ${BOTH}`).report();
  expect(findingOf(twice, 'http.unrecorded').message).toContain('was sent more often than it was recorded');

  const fewer = await frozen(`${POST}; return '{"id":7}logo';`).report();
  expect(fewer.exitCode).toBe(0);
  expect(rulesOf(fewer)).toEqual(['warning http.unused']);
  expect(findingOf(fewer, 'http.unused')).toMatchObject({ line: 14, message: 'the server did not send GET /logo' });
});

test('a file that no case replays is a warning, and an eval in that folder still runs', async () => {
  const result = await withUpstream(NOWHERE, ...does("return 'x';", 'x'))
    .write({
      'evals/http/api/old/a.yaml': FROZEN,
      'evals/http/get.yaml': { tool: 'shop.work', cases: [{ name: 'b', input: {}, expect: { equals: 'x' } }] },
    })
    .report();

  expect(rulesOf(result)).toEqual(['warning recording.orphan']);
  expect(findingOf(result, 'recording.orphan').file).toBe('evals/http/api/old/a.yaml');
  expect(casesOf(result)).toEqual(['a passed', 'b passed']);
});

test.each([
  ['a misspelt field', FROZEN.replace('status: 201', 'stauts: 201'), `${fileOf('a')}:9 cannot be replayed`, 'status'],
  ['a newer version', FROZEN.replace('.v1', '.v2'), `${fileOf('a')}:1 cannot be replayed`, 'plugin-gate'],
])('a file with %s fails its case, and is named', async (_, text, message, fix) => {
  const finding = findingOf(
    await frozen(BOTH)
      .write({ [fileOf('a')]: text })
      .report(),
    'recording.unreadable',
  );

  expect(finding.message).toContain(message);
  expect(finding.fix).toContain(fix);
});

test("ids and times that the server makes up may differ, as may what volatile names, but not the case's own", async () => {
  const api = await loopback(({ body }, response) => response.end(body));
  const code = `const body = [crypto.randomUUID(), new Date().toISOString(), 'n' + process.hrtime.bigint(), args.id].join(' ');
    return String(body === (await (await fetch(process.env.API, { method: 'POST', body })).text()));`;
  const id = '59833787-2cf9-4fdf-8782-e53db20768a5';
  const plugin = withUpstream(api.url, [{ name: 'a', input: { id }, expect: { equals: true } }], {
    tools: { work: { code, inputSchema: takes({ id: TEXT }) } },
    top: { volatile: ['n\\d+'] },
  });
  await recordAndReplay(api, plugin);

  plugin.edit('server.mjs', 'args.id', 'crypto.randomUUID()');
  expect(rulesOf(await plugin.report())).toContain('error http.unrecorded');
});

test('a time that is worked out from the input may not differ, nor may an id that stands in the code', async () => {
  const api = await loopback((_, response) => response.end('ok'));
  const id = '59833787-2cf9-4fdf-8782-e53db20768a5';
  const code = `const body = ['${id}', new Date().toISOString(), new Date(Date.parse(args.due) + 0).toISOString()].join();
    return (await fetch(process.env.API, { method: 'POST', body })).text();`;
  const cases = [{ name: 'a', input: { due: '2020-03-01T10:00:00+02:00' }, expect: { equals: 'ok' } }];
  const plugin = withUpstream(api.url, cases, { tools: { work: { code, inputSchema: takes({ due: TEXT }) } } });
  await recordAndReplay(api, plugin);

  plugin.edit('server.mjs', '+ 0)', '+ 7200000)');
  expect(rulesOf(await plugin.report())).toContain('error http.unrecorded');
  plugin.edit('server.mjs', '+ 7200000)', '+ 0)').edit('server.mjs', '59833787', '11111111');
  expect(rulesOf(await plugin.report())).toContain('error http.unrecorded');
});

// The gate waits only so long, and a busy machine may need more than one try.
test("a request that is sent just after the answer is its own case's", { retry: 3 }, async () => {
  const api = await loopback((_, response) => response.end());
  const code = "setImmediate(() => fetch(process.env.API + args.path, { method: 'POST' })); return 'sent';";
  const plugin = withUpstream(api.url, [gets('a', '/a', 'sent'), gets('b', '/b', 'sent')], {
    tools: { send: { ...SEND, code } },
    before: "await fetch('data:,');",
  });
  await plugin.report(RECORD);

  const urlsIn = (name) => parse(plugin.read(fileOf(name))).exchanges.map(({ request }) => request.url);
  expect(['a', 'b'].map(urlsIn)).toEqual([['/a'], ['/b']]);
});

test('--record-stale asks only for what is missing', async () => {
  const api = await loopback(({ path }, response) => response.end(path));
  const plugin = withUpstream(api.url, [gets('one', '/1', '200 /1'), gets('two', '/2', '200 /2')]);
  await plugin.report(RECORD);
  plugin.write({ 'evals/e.yaml': plugin.read('evals/e.yaml').replaceAll('/2', '/3') });

  expect(rulesOf(await plugin.report(['test', '--record-stale']))).toEqual([]);
  expect(api.asked).toEqual(['/1', '/2', '/3']);
  expect(parse(plugin.read(fileOf('two'))).exchanges.map(({ request }) => request.url)).toEqual(['/3']);
});

test('what a server asks for as it starts, or only once, is there for a case that runs alone', async () => {
  const api = await loopback(({ path }, response) => response.end(path));
  const get = (path) => `await (await fetch(process.env.API + ${path})).text()`;
  const tools = {
    send: { ...SEND, code: `state.once ??= ${get("'/once'")}; return me + state.once + ${get('args.path')};` },
  };
  const cases = [gets('one', '/1', '/me/once/1'), gets('two', '/2', '/me/once/2')];
  const plugin = withUpstream(api.url, cases, { tools, before: `const me = ${get("'/me'")};` });
  plugin.write({ 'evals/f.yaml': { tool: 'shop.send', cases: [cases[0]] } });

  const unrecorded = await plugin.report();
  expect(brief(unrecorded.findings)).toContain('warning http.unrecorded plugin-gate.yaml:9');

  await recordAndReplay(api, plugin);
  const urlsIn = (name) =>
    parse(plugin.read(`evals/http/api/${name}.yaml`)).exchanges.map(({ request }) => request.url);
  expect(['start', 'e/one', 'e/two', 'f/one'].map(urlsIn)).toEqual([['/me'], ['/once', '/1'], ['/2'], ['/once', '/1']]);
  const alone = await plugin.report(['check', '--eval', 'e/two']);
  expect([rulesOf(alone), casesOf(alone)]).toEqual([[], ['two passed']]);
});

test('a body over the limit is refused without being read to its end, and the old recording stays', async () => {
  const api = await loopback(({ path }, response) => {
    if (path === '/bomb')
      return response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync(Buffer.alloc(3e7)));
    // It never ends.
    response.write(Buffer.alloc(3 * 1024 * 1024, 'x'));
  });
  const plugin = withUpstream(api.url, [gets('a', '/endless', ''), gets('b', '/bomb', '')]);
  const { findings } = await plugin.write({ [fileOf('a')]: FROZEN }).report(RECORD);

  expect(findings.filter(({ rule }) => rule === 'http.oversized').map(({ message }) => message)).toEqual([
    'case a of e: the answer to GET /endless is larger than the 2 MiB that a recording holds of one body',
    'case b of e: the answer to GET /bomb is larger than the 2 MiB that a recording holds of one body',
  ]);
  expect(plugin.read(fileOf('a'))).toBe(FROZEN);
});

test('an API that hangs up fails the case, and nothing is recorded', async () => {
  const api = await loopback((_, response) => response.destroy());
  const plugin = withUpstream(api.url, [gets('a', '/notes', '')]);

  expect(findingOf(await plugin.report(RECORD), 'http.upstream').message).toContain(
    `${api.url} did not answer GET /notes`,
  );
  expect(plugin.has('evals/http')).toBe(false);
});

test("the probe's calls never reach an upstream, even while recording, and their requests are no finding", async () => {
  const api = await loopback((_, response) => response.end('real'));
  const find = {
    annotations: READS,
    inputSchema: takes({ text: TEXT }),
    code: "return (await fetch(process.env.API + '/find', { method: 'POST', body: args.text })).text();",
  };
  const plugin = withUpstream(api.url, [gets('a', '/notes', '200 real')], { tools: { send: SEND, find } });
  const result = await plugin.report([...RECORD, '--probe', 'all']);

  expect(api.asked).toEqual(['/notes']);
  expect(rulesOf(result).filter((rule) => /error|http\./.test(rule))).toEqual([]);
  expect(result.plugin.probe.map(({ function: name }) => name)).toContain('shop.find');
});

// Servers that nobody has configured, with no sandbox. test/runner has the placeholders, and the builds of Go and Rust.
import { describe, expect, test } from 'vitest';
import { brief, project } from '../support/project.js';
import { lineOf, OK, packageFiles, program } from '../support/published.js';

const wanting = (before, files) =>
  project({ ...packageFiles({ private: true }, program({ a: OK }, { before })), ...files });
const ends = (text) => `{ console.error(${JSON.stringify(text)}); process.exit(2); }`;
const said = ({ findings }) => findings.map(({ severity, rule, message }) => `${severity} ${rule}: ${message}`);

const CLEAN = { findings: [], plugin: { tools: { functions: [{ name: 'shop-mcp.a' }] } } };

describe('a package', () => {
  test('beside a server.json that has only a remote is started', async () => {
    expect((await wanting('').report()).plugin.tools.functions.map(({ name }) => name)).toEqual(['shop-mcp.a']);
  });

  test('gets the argument that makes it speak stdio from its README, and the settings that say so work', async () => {
    const readme =
      '```sh\nnpm i\n```\n\n```json\n"shop": {\n  // A comment.\n  "command": "npx", "args": ["-y", "shop-mcp@latest", "--transport", "stdio"] }\n```\n';
    const repo = wanting(`if (process.argv[3] !== 'stdio') ${ends('Usage: shop --transport KIND')}`, {
      'README.md': readme,
    });
    const result = await repo.report();
    expect(said(result)).toEqual([
      'warning server.guessed: server shop-mcp was started with a guess: the arguments --transport stdio',
    ]);
    repo.write({ 'plugin-gate.yaml': result.findings[0].fix.split('plugin-gate.yaml: ')[1] });
    expect(await repo.report()).toMatchObject(CLEAN);
  });

  test('that listens on a port is given the flag for stdio that its README names', async () => {
    const listens = `if (process.argv[3] !== 'stdio') ${ends('Server is running on http://localhost:8080')}`;
    const repo = wanting(listens, { 'README.md': 'HTTP is the default. Add `--transport stdio` for a desktop host.' });
    expect(said(await repo.report())).toEqual([
      'warning server.guessed: server shop-mcp was started with a guess: the arguments --transport stdio',
    ]);
  });

  test('that names a variable is not started with no sandbox, and the finding names it', async () => {
    const result = await wanting(ends('NOTES_API_KEY environment variable required')).report();
    expect([result.exitCode, ...said(result), result.findings[0].fix]).toEqual([
      0,
      'warning server.skipped: server shop-mcp was not started: it needs NOTES_API_KEY, and there is no sandbox to try placeholders in',
      'set NOTES_API_KEY where the gate runs, and list it under env in plugin-gate.yaml',
    ]);
  });

  test.each([
    [
      'a missing module',
      `await import('./gone.mjs');`,
      /: Error \[ERR_MODULE_NOT_FOUND\]: Cannot find module '.*gone\.mjs'/,
    ],
    ['an error of its own', `throw new Error('boom');`, /: Error: boom$/],
    [
      'an undefined name, even one that reads as a variable',
      'console.error(API_KEY_REQUIRED);',
      /: ReferenceError: API_KEY_REQUIRED is not defined$/,
    ],
  ])('that crashes on %s is an error, with the cause and at its line', async (_, before, cause) => {
    const { findings } = await wanting(before).report();
    expect(brief(findings)).toEqual(['error server.start server.mjs:4']);
    expect([findings[0].message, findings[0].fix]).toEqual([
      expect.stringMatching(cause),
      'fix the code or the dependency named in this error',
    ]);
  });

  test('that lists no tools is said to be untested, with the variables that its repository documents', async () => {
    const repo = project({
      ...packageFiles({ private: true }, program({})),
      '.env.example': 'SHOP_URL=https://shop.example\n# UNUSED=1\n',
    });
    const { findings, plugin } = await repo.report();
    expect(findings).toMatchObject([{ rule: 'tools.empty', fix: expect.stringContaining('set SHOP_URL and name') }]);
    expect(plugin.skipped).toContainEqual({
      stage: 'listing',
      code: 'missing-variable',
      reason: 'server shop-mcp lists no tools',
    });
  });
});

describe('a program that prints its title and ends', () => {
  const prints = (text) => `{ console.log(${JSON.stringify(text)}); process.exit(0); }`;
  const TITLE = prints('Shop 1.0');
  const HELP = prints('Shop 1.0\n\nUsage: shop COMMAND');
  const withSdk = (name, source, files) =>
    project({
      'package.json': { name, private: true, bin: 'cli.mjs', dependencies: { '@modelcontextprotocol/sdk': '1' } },
      'node_modules/@modelcontextprotocol/sdk/package.json': { name: '@modelcontextprotocol/sdk', version: '1.0.0' },
      'cli.mjs': source,
      ...files,
    });
  const USES_CLIENT = { 'chat.mjs': `import '@modelcontextprotocol/sdk/client/index.js';` };

  test.each([
    ['an agent', 'shop', {}],
    ['a client', 'shop-mcp', USES_CLIENT],
  ])('is skipped where it is %s, and not a server', async (_, name, files) => {
    const result = await withSdk(name, HELP, files).report();
    expect([result.exitCode, ...said(result)]).toEqual([
      0,
      `warning server.skipped: server ${name} was not started: its package depends on an MCP SDK, but no server was found in its code`,
    ]);
  });

  test.each([
    ['its code has a server', 'shop', program({ a: OK }, { before: TITLE })],
    ['it is named after MCP', 'shop-mcp', TITLE],
  ])('is an error where %s', async (_, name, source) => {
    const { findings } = await withSdk(name, source, { '.env.example': 'SHOP_URL=\n' }).report();
    expect(findings.map(({ severity, rule }) => `${severity} ${rule}`)).toEqual([
      'error server.start',
      'error server.stdout',
    ]);
  });

  test('is skipped where its help follows, and the finding shows that help', async () => {
    const { exitCode, findings } = await withSdk('shop', program({ a: OK }, { before: HELP })).report();
    expect(exitCode).toBe(0);
    expect(findings).toMatchObject([{ rule: 'server.skipped', detail: 'its stdout:\nShop 1.0\nUsage: shop COMMAND' }]);
  });

  test('gets the subcommand that only its help names', async () => {
    const help = prints('Shop 1.0\n\nUsage: shop COMMAND\n\nCommands:\n  list  Lists the stock\n  mcp   Serves it');
    const source = program({ a: OK }, { before: `if (process.argv[2] !== 'mcp') ${help}` });
    expect(said(await withSdk('shop', source).report())).toEqual([
      'warning server.guessed: server shop was started with a guess: the argument mcp',
    ]);
  });

  test('gets the subcommand that its README names', async () => {
    const source = program({ a: OK }, { before: `if (process.argv[2] !== 'mcp') ${HELP}` });
    const readme = '```json\n{ "shop": { "command": "shop", "args": ["mcp"] } }\n```\n';
    expect(said(await withSdk('shop', source, { 'README.md': readme }).report())).toEqual([
      'warning server.guessed: server shop was started with a guess: the argument mcp',
    ]);
  });
});

test('a bundle that a release script puts together is no error, and the package beside it runs', async () => {
  const server = {
    type: 'node',
    entry_point: 'staged/index.mjs',
    mcp_config: { command: 'node', args: ['${__dirname}/staged/index.mjs'] },
  };
  const manifest = {
    manifest_version: '0.3',
    name: 'shop',
    version: '1.0.0',
    description: 'A shop.',
    author: { name: 'Acme' },
    icon: 'icon.png',
    server,
  };
  const repo = wanting('', { 'manifest.json': manifest });
  expect((await repo.report(['lint'])).findings.map(({ rule }) => rule)).toEqual(['file.missing', 'entry.missing']);
  repo.write({ 'scripts/bundle.sh': 'mkdir -p out/staged && cp server.mjs out/staged/index.mjs\nmcpb pack out\n' });
  expect(await repo.report()).toMatchObject(CLEAN);
});

test('a server in another language is named as not tested, with the build and the command to give', async () => {
  const repo = project({
    'Shop.csproj': '<Project>\n  <PackageReference Include="ModelContextProtocol" />\n</Project>\n',
  });
  const { exitCode, findings } = await repo.report();
  expect([exitCode, brief(findings)]).toEqual([0, ['warning server.skipped Shop.csproj:2']]);
  expect(findings[0].message).toContain('it is written in C#, which the gate does not build');
  expect(findings[0].fix).toMatch(
    /build: dotnet publish -o out and servers: .*command: dotnet, args: \[out\/NAME\.dll\]/,
  );
});

describe('a Go module', () => {
  const MAIN = 'package main\n\nfunc main() { mcp.NewServer(nil, nil) }\n';
  const module = (files) =>
    project({
      'go.mod':
        'module example.invalid/shop-mcp\n\ngo 1.999\n\nrequire github.com/modelcontextprotocol/go-sdk v1.7.0\n',
      'cmd/shop-mcp/main.go': MAIN,
      ...files,
    });

  test('that needs a Go which is not here names the step that sets it up', async () => {
    const repo = module();
    const { exitCode, findings } = await repo.report();
    expect([exitCode, brief(findings)]).toEqual([0, [`warning server.skipped ${lineOf(repo, 'go.mod', 'go-sdk')}`]]);
    expect(`${findings[0].message}; ${findings[0].fix}`).toMatch(
      /it needs Go 1\.999, and this machine has .*; add the step actions\/setup-go/,
    );
  });

  test('that is only a client is no plugin', async () => {
    const { exitCode } = await module({ 'cmd/shop-mcp/main.go': MAIN.replace('NewServer', 'NewClient') }).run([
      'check',
    ]);
    expect(exitCode).toBe(2);
  });

  test('with --command has its findings at a file that exists', async () => {
    const { findings } = await project({ 'main.go': MAIN }).report([
      'check',
      '--command',
      './shop',
      '--build',
      'exit 3',
    ]);
    expect(brief(findings)).toEqual(['error server.build main.go:1']);
  });
});

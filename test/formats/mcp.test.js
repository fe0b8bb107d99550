import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { brief, project } from '../support/project.js';
import { SCRIPTED_SERVER, scripted } from '../support/servers.js';

const NAME = 'io.github.acme/notes';
const SCHEMA = 'https://static.modelcontextprotocol.io/schemas/2025-12-11/server.schema.json';
const CHECK = ['check', '--probe', 'off'];
const STDIO = { type: 'stdio' };
const REMOTE = { type: 'streamable-http', url: 'https://example.invalid/mcp' };
const IMAGE = { registryType: 'oci', identifier: 'acme/notes:1.0.0', transport: STDIO };

const entry = (fields) => ({ name: NAME, description: 'Keeps notes.', version: '1.0.0', ...fields, $schema: SCHEMA });
const npm = (fields) => ({
  registryType: 'npm',
  identifier: '@acme/notes',
  version: '1.0.0',
  transport: STDIO,
  ...fields,
});
const under = (dir, files) => Object.fromEntries(Object.entries(files).map(([file, text]) => [`${dir}/${file}`, text]));
const serversOf = (plugin) => plugin.tools?.servers.map(({ name }) => name);

/** A package whose one function answers with its arguments and its NOTES_ variables. */
const PACKAGE = {
  'package.json': { name: '@acme/notes', version: '1.0.0', mcpName: NAME, bin: 'server.mjs' },
  'server.mjs': `#!/usr/bin/env node\n${readFileSync(SCRIPTED_SERVER, 'utf8')}`.replace(
    /const config = .*/,
    `const given = Object.entries(process.env).filter(([name]) => name.startsWith('NOTES_')).sort();
const words = [...process.argv.slice(2), ...given.map((pair) => pair.join('='))].join(' ');
const config = { tools: [{ name: 'show', annotations: { readOnlyHint: true }, does: 'text', text: words.replaceAll(homedir(), '~') }] };`,
  ),
};
const shows = (text) => ({
  'evals/show.yaml': { tool: 'notes.show', cases: [{ name: 'given', input: {}, expect: { equals: text } }] },
});

test("server.json's own package runs once, from the tree, with its arguments and variables", async () => {
  const pack = npm({
    packageArguments: [
      { type: 'positional', value: 'serve' },
      { type: 'named', name: '--mode', default: 'fast' },
      { type: 'named', name: '--optional' },
      { type: 'named', name: '--quiet', format: 'boolean', default: 'true' },
      { type: 'named', name: '--at', value: '{zone}-1', variables: { zone: { default: 'eu' } } },
    ],
    environmentVariables: [
      { name: 'NOTES_KEY', isRequired: true, isSecret: true },
      { name: 'NOTES_LEVEL', default: '${low}' },
      { name: 'NOTES_OPTIONAL' },
    ],
  });
  const { findings, report, plugin } = await project({
    'server.json': entry({ packages: [IMAGE, npm({ identifier: 'other' }), pack], remotes: [REMOTE] }),
    ...under('packages/notes', PACKAGE),
    ...shows('serve --mode fast --quiet --at eu-1 NOTES_KEY=plugin-gate-placeholder NOTES_LEVEL=${low}'),
  }).report(CHECK);
  expect(findings).toEqual([]);
  expect(report.plugins).toHaveLength(1);
  expect(serversOf(plugin)).toEqual(['notes']);
  expect(plugin.evals).toMatchObject([{ passed: 1, total: 1 }]);
});

test("a bundle beside server.json is one plugin, started with its host's variables", async () => {
  const option = (type, more) => ({ type, title: 'Title', description: 'About.', ...more });
  const { findings, report, plugin } = await project({
    ...PACKAGE,
    'server.json': entry({ packages: [npm()] }),
    'manifest.json': {
      ...entry({ name: 'Notes for Acme', manifest_version: '0.3', author: { name: 'Acme' } }),
      server: {
        type: 'node',
        entry_point: 'server.mjs',
        mcp_config: {
          command: 'node',
          args: ['${__dirname}${/}server.mjs', '${user_config.folders}', '--max=${user_config.max}'],
          env: { NOTES_REPLACED: 'yes' },
          platform_overrides: {
            [process.platform]: { env: { NOTES_KEY: '${user_config.key}', NOTES_TEAM: '${user_config.team}' } },
          },
        },
      },
      user_config: {
        folders: option('directory', { multiple: true, default: ['${HOME}/Notes', 'shared'] }),
        max: option('number', { default: 5 }),
        key: option('string', { sensitive: true }),
        team: option('string'),
      },
    },
    'plugin-gate.yaml': { env: ['NOTES_KEY'] },
    ...shows('~ shared --max=5 NOTES_KEY=abc'),
  }).report(CHECK, { env: { NOTES_KEY: 'abc' } });
  expect(findings).toEqual([]);
  expect(report.plugins).toHaveLength(1);
  expect(serversOf(plugin)).toEqual(['notes']);
  expect(plugin.evals).toMatchObject([{ passed: 1, total: 1 }]);
});

test('remotes and images are skipped, and other files of the same names are no plugins', async () => {
  const { findings, report } = await project({
    'image/server.json': entry({ packages: [IMAGE] }),
    'remote/server.json': entry({ remotes: [REMOTE, { ...REMOTE, type: 'sse' }] }),
    'torn/server.json': '{ "packages": [{ "registryType": "npm", }] }',
    'web/manifest.json': { name: 'Notes', start_url: '/', icons: [] },
    'web/server.json': { name: 'web', port: 80, packages: ['a'], remotes: [null] },
    'extension/manifest.json': { manifest_version: 3, name: 'Notes', version: '1', author: { name: 'Acme' } },
    'extension/server.json': '{ not JSON',
  }).report(CHECK);
  expect(report.plugins.map(({ path }) => path)).toEqual(['image', 'remote', 'torn']);
  expect(brief(findings)).toEqual([
    'warning server.skipped image/server.json:6',
    'warning server.skipped remote/server.json:6',
    'error file.syntax torn/server.json:1',
  ]);
});

test('a live definition is reported at its server, with the vendors that reject it', async () => {
  const inputSchema = { type: 'object', properties: { tags: { type: 'array' } } };
  const tools = [{ name: 'a.b' }, { name: 'tag', inputSchema }];
  const { findings } = await project({
    'plugin-gate.yaml': { servers: { notes: scripted({ tools }) }, hosts: ['anthropic'] },
  }).report(CHECK);
  expect(brief(findings)).toEqual([
    'error definition.name plugin-gate.yaml:2',
    'warning definition.items plugin-gate.yaml:2',
  ]);
  expect(findings.map(({ message }) => message)).toEqual([
    `notes.a.b has "." in its name, which Anthropic's and OpenAI's APIs reject`,
    "notes.tag has an array with no items at inputSchema.properties.tags, which OpenAI's API rejects",
  ]);
});

test('no finding repeats a committed secret', async () => {
  const secret = 'q8Zr27mLw0Pd';
  const { findings, stdout, stderr } = await project({
    'server.json': entry({ remotes: [{ ...REMOTE, url: `${REMOTE.url}?api_key=${secret}` }] }),
  }).report(CHECK);
  expect(brief(findings)).toEqual(['warning server.skipped server.json:6', 'warning secret.literal server.json:8']);
  expect(stdout + stderr).not.toContain(secret);
});

test('a package that gains its scope at release still runs from the tree', async () => {
  const { findings, report } = await project({
    ...PACKAGE,
    'package.json': { ...PACKAGE['package.json'], name: 'notes' },
    'server.json': entry({ packages: [npm()] }),
    'plugin/.claude-plugin/plugin.json': { name: 'notes', version: '1.0.0', description: 'Keeps notes.' },
    'plugin/.mcp.json': { mcpServers: { notes: { command: 'npx', args: ['-y', '@acme/notes@1.0.0', 'here'] } } },
    ...under('plugin', shows('here')),
  })
    .commit()
    .report(CHECK, { env: { npm_config_offline: 'true' } });
  expect(findings).toEqual([]);
  expect(report.plugins.map(({ evals }) => evals.map(({ passed }) => passed))).toEqual([[], [1]]);
});

test('a program that needs arguments is told where they go, and starts with them', async () => {
  const repo = project({
    'package.json': PACKAGE['package.json'],
    'server.json': entry({ packages: [npm()] }),
    'server.mjs': PACKAGE['server.mjs'].replace('\n', '\nif (!process.argv[2]) process.exit(2);\n'),
  });
  const { findings } = await repo.report(CHECK);
  expect(findings.map(({ rule }) => rule)).toEqual(['server.start']);
  const [, advice] = /^if it needs arguments, add to plugin-gate.yaml: (.*?); or else run/.exec(findings[0].fix);
  repo.write({ 'plugin-gate.yaml': advice.replace('…', 'stdio'), ...shows('stdio') });
  expect((await repo.report(CHECK)).plugin).toMatchObject({ findings: [], evals: [{ passed: 1 }] });
});

test('a bundle kept apart from its package runs with the files of both, or is skipped if only packing makes it', async () => {
  const bundle = (main) => ({
    'mcpb/manifest.json': {
      ...entry({ name: 'notes', manifest_version: '0.3', author: { name: 'Acme' } }),
      server: {
        type: 'node',
        entry_point: main,
        mcp_config: { command: 'node', args: [`\${__dirname}/${main}`, '${__dirname}${/}notes.toml'] },
      },
    },
  });
  const repo = project({
    ...PACKAGE,
    'package.json': { ...PACKAGE['package.json'], scripts: { build: 'node -e 0' } },
    'mcpb/notes.toml': '',
    ...bundle('server.mjs'),
  }).commit();
  repo.write(under('mcpb', shows(repo.path('mcpb/notes.toml'))));
  expect((await repo.report(CHECK)).plugin).toMatchObject({ findings: [], evals: [{ passed: 1 }] });
  repo.write(bundle('server/index.js')).remove('mcpb/evals');
  expect((await repo.report(CHECK)).findings).toMatchObject([
    { rule: 'server.skipped', severity: 'warning', message: expect.stringContaining('does not make server/index.js') },
  ]);
});

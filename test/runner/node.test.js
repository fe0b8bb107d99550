import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { brief, cleanEnv, project, tempDir } from '../support/project.js';
import { scripted } from '../support/servers.js';

const SOURCE = `#!/usr/bin/env node
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
const answer: string = 'from the tree';
serveStdio(() => {
  const server = new McpServer({ name: 'notes', version: '1.0.0' });
  server.registerTool('where', { description: 'Says where it runs.' }, () => ({ content: [{ type: 'text', text: answer }] }));
  return server;
});
`;

const typescriptServer = (prefix = '', build = 'tsc --noCheck --module nodenext --outDir dist src/index.ts') => ({
  [`${prefix}package.json`]: {
    name: '@acme/notes-mcp',
    version: '1.0.0',
    type: 'module',
    bin: { 'notes-mcp': 'dist/index.js' },
    scripts: { build },
    dependencies: { '@modelcontextprotocol/server': '2.6.0' },
    devDependencies: { typescript: '6.0.3' },
  },
  [`${prefix}src/index.ts`]: SOURCE,
  '.gitignore': 'dist\n',
});
const whereEval = (server) => ({
  tool: `${server}.where`,
  cases: [{ name: 'runs', expect: { equals: 'from the tree' } }],
});
const cache = () => ['--cache-dir', tempDir()];

test('a TypeScript server in a fresh checkout is installed and built, and git sees no change', async () => {
  const repo = project({ ...typescriptServer(), 'evals/where.yaml': whereEval('notes-mcp') }).commit();
  const { plugin, findings } = await repo.report(['check', ...cache()]);
  expect(findings).toEqual([]);
  expect(plugin).toMatchObject({ name: '@acme/notes-mcp', format: 'mcp', evals: [{ ok: true }] });
  expect(repo.git('status', '--porcelain')).toBe('');
});

test("a declared package that is a workspace's own runs from the tree, installed by the root's lock file", async () => {
  const repo = project({
    'package.json': { private: true, workspaces: ['packages/*'] },
    ...typescriptServer('packages/notes/'),
    'plugin-gate.yaml': { servers: { notes: { command: 'npx', args: ['-y', '@acme/notes-mcp@latest'] } } },
    'evals/where.yaml': whereEval('notes'),
  });
  await execa('npm', ['install', '--package-lock-only'], { cwd: repo.dir, env: cleanEnv(), extendEnv: false });
  const { report, findings, stderr } = await repo.commit().report(['check', ...cache()]);
  expect(findings).toEqual([]);
  expect(report.plugins).toMatchObject([{ path: '.', evals: [{ ok: true }] }]);
  expect(stderr).toContain('Running npm ci');
  expect(repo.git('status', '--porcelain')).toBe('');
});

test('a build that fails is a finding with the end of its output', async () => {
  const repo = project(typescriptServer('', 'node -e "console.error(41 + 1); process.exit(2)"'));
  const { findings } = await repo.report(['check', ...cache()]);
  expect(brief(findings)).toEqual(['error server.build package.json:6']);
  expect(findings[0].message).toBe('server notes-mcp was not started: `npm run build` failed (exit code 2)');
  expect(findings[0].detail).toMatch(/\n42$/);
});

test('the build setting runs before the servers start, without the token', async () => {
  const out = project();
  const build = `node -e "fs.writeFileSync('${out.path('built').replaceAll('\\', '/')}', String(process.env.INPUT_TOKEN)); process.exit(1)"`;
  const repo = project({ 'plugin-gate.yaml': { build, servers: { s: { command: 'node' } } } });
  const { findings } = await repo.report(['check'], { env: { INPUT_TOKEN: 'the-token' } });
  expect(brief(findings)).toEqual(['error server.build plugin-gate.yaml:1']);
  expect(out.read('built')).toBe('undefined');
});

test('a pinned npm server is installed once into the cache, and an unpinned one is not fetched', async () => {
  const tools = [
    { id: 'acme_memory', package: 'npm:@modelcontextprotocol/server-memory@2026.8.31' },
    { id: 'acme_other', package: 'npm:@modelcontextprotocol/server-memory' },
  ];
  const repo = project({ 'oz0-plugin.yaml': { name: 'acme', version: '1.0.0', tools } });
  const args = ['check', ...cache()];
  const [first, second] = [await repo.report(args), await repo.report(args)];
  expect(first.stderr).toContain('Running npm install');
  expect(second.stderr).not.toContain('Running npm install');
  expect(second.plugin.tools.servers).toMatchObject([{ functions: 9 }, { functions: null }]);
  expect(brief(second.findings)).toContain('warning server.skipped oz0-plugin.yaml:6');
});

test('an install that fails is a finding', async () => {
  const files = typescriptServer();
  files['package.json'].dependencies.missing = 'file:./missing.tgz';
  const { findings } = await project({ ...files, 'package-lock.json': '{ broken' }).report(['check', ...cache()]);
  expect(findings).toMatchObject([{ rule: 'server.install', detail: expect.stringContaining('npm') }]);
});

test.each([
  ['pnpm@10.18.0', 'pnpm', ['install', '--lockfile-only']],
  ['yarn@1.22.22', 'yarn', ['install']],
  ['@yarnpkg/cli-dist@4.9.2', 'yarn', ['install', '--mode=update-lockfile']],
])('dependencies are installed from the lock file of %s', async (spec, manager, lock) => {
  const { args } = scripted();
  const repo = project({
    'package.json': {
      name: 'acme',
      packageManager: `${manager}@${spec.split('@').at(-1)}`,
      dependencies: { 'is-number': '7.0.0' },
    },
    'server.mjs': `import 'is-number';\nawait import(${JSON.stringify(pathToFileURL(args[0]))});\n`,
    // The sandbox does not show the scripted server's files.
    'plugin-gate.yaml': { servers: { s: { command: 'node', args: ['server.mjs', args[1]] } }, skip: ['smoke'] },
    '.gitignore': '.yarn\n.pnp.*\n',
  });
  // Yarn's default address is only another name for npm's registry.
  const registry = (await execa('npm', ['config', 'get', 'registry'])).stdout;
  const env = {
    YARN_REGISTRY: spec.startsWith('yarn') ? registry : undefined,
    YARN_NPM_REGISTRY_SERVER: registry,
    YARN_ENABLE_TELEMETRY: '0',
  };
  const locking = {
    cwd: repo.dir,
    env: cleanEnv({ ...env, YARN_ENABLE_IMMUTABLE_INSTALLS: 'false' }),
    extendEnv: false,
  };
  await execa('npm', ['exec', '--yes', `--package=${spec}`, '--', manager, ...lock], locking);
  rmSync(repo.path('node_modules'), { recursive: true, force: true });
  const { findings, plugin } = await repo.commit().report(['check', ...cache()], { env });
  expect([findings, plugin.tools.functions.length, repo.git('status', '--porcelain')]).toEqual([[], 1, '']);
});

test('two runs that share the cache folder both pass', async () => {
  const repo = project({
    'plugin-gate.yaml': { servers: { memory: { package: 'npm:@modelcontextprotocol/server-memory@2026.8.31' } } },
  });
  const folder = tempDir();
  const runs = await Promise.all([1, 2].map(() => repo.report(['check', '--probe', 'off', '--cache-dir', folder])));
  expect(runs.map(({ findings }) => findings)).toEqual([[], []]);
  expect(readdirSync(join(folder, 'servers'))).toHaveLength(1);
});

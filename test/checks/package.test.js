// The package stage, with the real npm and no sandbox. test/runner has the other managers, Python and the calls.

import { execa } from 'execa';
import { describe, expect, test } from 'vitest';
import { loopback } from '../support/loopback.js';
import { IS_WINDOWS } from '../support/platform.js';
import { brief, cleanEnv, project, tempDir } from '../support/project.js';
import { lineOf, OK, packageFiles, program, wordsRegistry } from '../support/published.js';

const importing = (what) => program({ a: OK }, { before: `await import('${what}');` });
const WORDS = { 'vendor/words/package.json': { name: 'words', version: '1.0.0' }, 'vendor/words/index.js': '' };

async function check(repo, flags = [], env = {}) {
  const result = await repo.report(['check', '--cache-dir', tempDir(), ...flags], { env });
  return { ...result, outcomes: result.plugin.packages.map(({ outcome }) => outcome) };
}

describe('a package', () => {
  test('that works passes, and the folder is as it was', async () => {
    const repo = project(packageFiles({ scripts: { prepack: `node -e "fs.writeFileSync('made', '')"` } })).commit();
    const { findings, plugin } = await check(repo);
    expect([findings, plugin.packages]).toEqual([[], [{ name: 'shop-mcp', kind: 'npm', outcome: 'passed' }]]);
    expect(repo.git('status', '--porcelain', '--ignored')).toBe('');
  });

  test.each([
    [
      'a file that is not packed',
      { files: ['server.mjs'] },
      importing('./words.mjs'),
      '"files"',
      'words.mjs is not in the package, so ',
    ],
    [
      'a development dependency',
      { devDependencies: { words: 'file:vendor/words' } },
      importing('words'),
      '"words"',
      'words is only a development',
    ],
    ['no #! line', {}, program().replace(/^.*\n/, ''), '"bin"', 'server.mjs has no #! line'],
    [
      'a guard that a link does not pass',
      {},
      program({ a: OK }, { before: 'if (process.argv[1] !== import.meta.filename) process.exit();' }),
      '"bin"',
      'npm starts it through a link',
    ],
  ])('with %s is an error at that line', async (_, manifest, source, line, message) => {
    const repo = project({ ...packageFiles(manifest, source), ...WORDS, 'words.mjs': '' });
    const { findings, outcomes } = await check(repo);
    expect([brief(findings), outcomes]).toEqual([
      [`error package.start ${lineOf(repo, 'package.json', line)}`],
      ['broken'],
    ]);
    expect(findings[0].message).toContain(message);
  });

  const COPY = `node -e "fs.cpSync('src', 'dist', { recursive: true })"`;
  const COPY_SERVER = `node -e "fs.cpSync('src/server.mjs', 'dist/server.mjs')"`;
  test.each([
    ['prepack', { scripts: { prepack: COPY } }],
    ['compile', { scripts: { compile: COPY, prepublishOnly: 'npm run compile' } }],
    ['build and then prepack', { scripts: { build: COPY_SERVER, prepack: `npm run build && ${COPY}` } }],
    ['prepare, behind a program that only loads it', { bin: 'bin/shop.mjs', scripts: { prepare: COPY } }],
  ])('that is built by %s passes', async (_, manifest) => {
    const repo = project({
      ...packageFiles({ bin: 'dist/server.mjs', files: ['bin', 'dist'], ...manifest }),
      '.gitignore': 'dist\n',
      'bin/shop.mjs': `#!/usr/bin/env node\nimport '../dist/server.mjs';\n`,
      'src/server.mjs': importing('./words.mjs'),
      'src/words.mjs': '',
    }).commit();
    const { findings, outcomes } = await check(repo);
    expect([findings, outcomes, repo.git('status', '--porcelain', '--ignored')]).toEqual([[], ['passed'], '']);
  });

  test.each([
    ['that prepack only builds', { scripts: { prepack: 'npm run build' } }],
    ['that prepare only builds', { scripts: { prepare: 'npm run build' } }],
    ['whose main file is never made', { main: 'index.js' }],
  ])('%s is built once for all stages', async (_, manifest) => {
    const log = project({ builds: '' });
    const repo = project({
      ...packageFiles({
        bin: 'dist/server.mjs',
        files: ['dist'],
        ...manifest,
        scripts: { build: 'node build.mjs', ...manifest.scripts },
      }),
      '.gitignore': 'dist\n',
      'src/server.mjs': program(),
      'build.mjs': `import * as fs from 'node:fs';
        fs.cpSync('src', 'dist', { recursive: true });
        fs.appendFileSync(${JSON.stringify(log.path('builds'))}, 'built');`,
    }).commit();
    const { findings, outcomes } = await check(repo);
    expect([findings, outcomes, log.read('builds')]).toEqual([[], ['passed'], 'built']);
  });

  test('that a Gemini extension only starts as a release is checked by its own files', async () => {
    const mcpServers = { remote: { command: 'npx', args: ['shop-mcp@latest', '--url', '${SHOP_URL}'] } };
    const source = program({ a: OK }, { before: "if (process.argv.includes('--url')) process.exit(1);" });
    const repo = project({
      ...packageFiles({}, source),
      'gemini-extension.json': { name: 'shop', version: '1.0.0', mcpServers },
    });
    const { plugin, outcomes } = await check(repo);
    expect([plugin.tools.functions.length, outcomes]).toEqual([1, ['passed']]);
  });

  test('that lists less than the tree is an error', async () => {
    const source = program({ a: OK, b: OK })
      .replace(
        '({ tools: ',
        `({ tools: ((all) => all.slice(0, fs.existsSync(new URL('b.txt', import.meta.url)) ? 2 : 1))(`,
      )
      .replace(/(\] ?)\}\),\n {2}async/, '$1) }),\n  async');
    const { findings } = await check(project({ ...packageFiles({ files: [] }, source), 'b.txt': '' }));
    expect(findings.map(({ rule, message }) => `${rule}: ${message}`)).toEqual([
      'package.differs: as users install shop-mcp, it does not list b',
    ]);
  });

  // Windows has no modes that keep a folder from being written to.
  test.skipIf(IS_WINDOWS).each([
    [`fs.mkdirSync('logs', { recursive: true });`, 'a folder that it can write to'],
    [`fs.readFileSync('package.json');`, "the repository's folder"],
  ])('that does %s in its working folder gets a warning', async (before, where) => {
    const { findings, outcomes } = await check(project(packageFiles({}, program({ a: OK }, { before }))));
    expect([findings.map(({ rule, message }) => `${rule}: ${message}`), outcomes]).toEqual([
      [`package.cwd: shop-mcp starts only in ${where}, and desktop hosts start it in another`],
      ['passed'],
    ]);
  });

  test('whose install script needs what it does not ship cannot be installed', async () => {
    const manifest = { files: [], scripts: { postinstall: 'node set-up.mjs' } };
    const repo = project({ ...packageFiles(manifest), 'set-up.mjs': '' });
    expect(brief((await check(repo)).findings)).toEqual([
      `error package.install ${lineOf(repo, 'package.json', 'postinstall')}`,
    ]);
  });

  test('is resolved afresh in every run, whatever its lock file and the store have', async () => {
    const registry = await wordsRegistry();
    registry.publish('1.0.0', 'export const EMPTY = 1;');
    const source = program().replace('\n', `\nimport { EMPTY } from 'words';\n`);
    const repo = project(packageFiles({ dependencies: { words: '>=1' } }, source));
    const env = { ...registry.env, npm_config_cache: tempDir() };
    await execa('npm', ['install'], { cwd: repo.dir, env: cleanEnv(env) });
    expect((await check(repo, [], env)).outcomes).toEqual(['passed']);

    registry.publish('2.0.0', 'export const NONE = 1;');
    const { findings } = await check(repo, [], env);
    expect(brief(findings)).toEqual([`error package.start ${lineOf(repo, 'package.json', '"words"')}`]);
    expect(findings[0].message).toMatch(
      /^users get words 2\.0\.0, but the repository has 1\.0\.0, so .* named 'EMPTY'$/,
    );

    const down = await loopback((_, response) => response.writeHead(503).end());
    const offline = await check(repo, [], { npm_config_registry: down.url });
    expect([offline.exitCode, offline.findings, offline.outcomes]).toEqual([0, [], ['not-run']]);
    expect(offline.plugin.packages[0].reason).toContain('503');
  });

  test.each([
    ['is private', { private: true }, [], []],
    ['is completed by its release', { scripts: { prepublishOnly: 'node bundle.mjs' } }, [], ['not-run']],
    ['is left out', {}, ['--skip', 'package'], ['not-run']],
  ])('that %s is no error', async (_, manifest, flags, expected) => {
    const repo = project({
      ...packageFiles({ devDependencies: { words: 'file:vendor/words' }, ...manifest }, importing('words')),
      ...WORDS,
    });
    const { findings, outcomes } = await check(repo, flags);
    expect([findings, outcomes]).toEqual([[], expected]);
  });
});

describe('a workspace', () => {
  function workspace(sibling) {
    const server = packageFiles({ dependencies: { '@shop/words': '^1.0.0' } }, importing('@shop/words'));
    return project({
      'package.json': { name: 'root', private: true, workspaces: ['packages/*'] },
      ...Object.fromEntries(Object.entries(server).map(([file, content]) => [`packages/server/${file}`, content])),
      'packages/words/package.json': { name: '@shop/words', version: '1.0.0', exports: './lib.mjs', ...sibling },
      'packages/words/lib.mjs': '',
    }).commit();
  }

  test('takes its siblings from their own packed copies', async () => {
    expect((await check(workspace())).outcomes).toEqual(['passed']);
    const repo = workspace({ files: ['README.md'] });
    expect(brief((await check(repo)).findings)).toEqual([
      `error package.start ${lineOf(repo, 'packages/words/package.json', '"files"')}`,
    ]);
  });

  test('cannot publish what depends on a private sibling', async () => {
    const repo = workspace({ private: true });
    expect(brief((await check(repo)).findings)).toEqual([
      `error package.install ${lineOf(repo, 'packages/server/package.json', '@shop/words')}`,
    ]);
  });
});

describe("a host's copy", () => {
  const plugin = (source, files) =>
    project({
      '.claude-plugin/plugin.json': {
        name: 'shop',
        version: '1.0.0',
        description: 'A shop.',
        author: { name: 'Acme' },
      },
      '.mcp.json': { mcpServers: { shop: { command: 'node', args: ['${CLAUDE_PLUGIN_ROOT}/server.mjs'] } } },
      '.gitignore': 'node_modules\nlocal.mjs\n',
      'server.mjs': source,
      ...files,
    }).commit();
  const DEPENDS = {
    'package.json': { name: 'shop', private: true, dependencies: { words: 'file:vendor/words' } },
    ...WORDS,
  };

  test('has only the tracked files', async () => {
    expect((await check(plugin(program()))).plugin.packages).toEqual([
      { name: 'shop', kind: 'plugin', outcome: 'passed' },
    ]);
    const { findings } = await check(plugin(importing('./local.mjs'), { 'local.mjs': '' }));
    expect(brief(findings)).toEqual(['error package.start .mcp.json:3']);
  });

  test('is still tested where the settings give its server variables', async () => {
    const settings = (args) => ({ servers: { shop: { command: 'node', args, env: { SHOP_URL: 'x' } } } });
    const repo = plugin(importing('./local.mjs'), { 'local.mjs': '', 'plugin-gate.yaml': settings(['server.mjs']) });
    expect((await check(repo)).outcomes).toEqual(['broken']);
    repo.write({ 'plugin-gate.yaml': settings(['other.mjs']), 'other.mjs': program() });
    expect((await check(repo)).outcomes).toEqual(['not-run']);
  });

  test('is all that users get, unless something publishes the package', async () => {
    const manifest = { name: 'shop', version: '1.0.0', bin: 'server.mjs' };
    const kindsOf = async (repo) => (await check(repo)).plugin.packages.map(({ kind }) => kind);
    expect(await kindsOf(plugin(program(), { 'package.json': manifest }))).toEqual(['plugin']);
    const released = { ...manifest, scripts: { release: 'npm publish' } };
    expect(await kindsOf(plugin(program(), { 'package.json': released }))).toEqual(['plugin', 'npm']);
  });

  test.skipIf(IS_WINDOWS)('whose launcher builds as it starts leaves the folder as it was', async () => {
    const repo = plugin(program(), {
      '.mcp.json': { mcpServers: { shop: { command: 'sh', args: ['${CLAUDE_PLUGIN_ROOT}/run.sh'] } } },
      'run.sh': 'cd "$(dirname "$0")" && mkdir -p dist && cp server.mjs dist/ && exec node dist/server.mjs\n',
    });
    const { outcomes } = await check(repo);
    expect([outcomes, repo.git('status', '--porcelain', '--ignored')]).toEqual([['passed'], '']);
  });

  test('has no packages, unless Claude Code finds a lock file at its root', async () => {
    const repo = plugin(importing('words'), DEPENDS);
    const { findings } = await check(repo);
    expect(brief(findings)).toEqual([`error package.start ${lineOf(repo, 'package.json', '"words"')}`]);
    expect(findings[0].message).toMatch(
      /^from the files that Claude Code installs, server shop does not start: .*Cannot find package 'words'/,
    );
    await execa('npm', ['install', '--package-lock-only'], { cwd: repo.dir, env: cleanEnv() });
    expect((await check(repo)).outcomes).toEqual(['passed']);
  });

  test("is not tested where Claude Code's install fails, with the reason that npm gives", async () => {
    const registry = await loopback((_, response) => response.writeHead(404).end());
    const manifest = { name: 'shop', private: true, dependencies: { words: '1.0.0' } };
    const words = { version: '1.0.0', resolved: `${registry.url}/words.tgz` };
    const repo = plugin(program(), {
      'package.json': manifest,
      'package-lock.json': { lockfileVersion: 3, packages: { '': manifest, 'node_modules/words': words } },
      'node_modules/words/package.json': { name: 'words', version: '1.0.0' },
    });
    const result = await check(repo, [], { npm_config_registry: registry.url });
    expect([result.exitCode, result.outcomes]).toEqual([0, ['not-run']]);
    const { reason } = result.plugin.skipped.find(({ stage }) => stage === 'package');
    expect(reason).toContain(`failed (exit code 1): 404 Not Found - GET ${words.resolved}`);
  });

  test('is not tested where a hook may install what it needs', async () => {
    const hooks = {
      SessionStart: [{ hooks: [{ type: 'command', command: 'npm install --prefix "${CLAUDE_PLUGIN_ROOT}"' }] }],
    };
    const { exitCode, outcomes } = await check(
      plugin(importing('words'), { ...DEPENDS, 'hooks/hooks.json': { hooks } }),
    );
    expect([exitCode, outcomes]).toEqual([0, ['not-run']]);
  });
});

// The package stage with the real pnpm, Yarn, Bun and uv, and with its calls in the sandbox.
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { afterAll, describe, expect, test } from 'vitest';
import { BUN_VERSION } from '../../src/toolchain/node/bun.ts';
import { brief, cleanEnv, project } from '../support/project.js';
import { lineOf, OK, packageFiles, program } from '../support/published.js';

const cache = mkdtempSync(join(tmpdir(), 'gate-package-'));
afterAll(() => rmSync(cache, { recursive: true, force: true }));

const check = (repo) => repo.report(['check', '--cache-dir', cache]);
const outcomesOf = ({ plugin }) => plugin.packages.map(({ outcome }) => outcome);

function workspace(root, range = 'workspace:*') {
  const server = packageFiles(
    { dependencies: { '@shop/words': range } },
    program({ a: OK }, { before: `await import('@shop/words');` }),
  );
  return project({
    'package.json': { name: 'root', private: true, workspaces: ['packages/*'], ...root },
    ...Object.fromEntries(Object.entries(server).map(([file, content]) => [`packages/server/${file}`, content])),
    'packages/words/package.json': { name: '@shop/words', version: '1.0.0', exports: './lib.mjs' },
    'packages/words/lib.mjs': '',
    '.gitignore': 'node_modules\n.yarn\n',
  });
}

test.each([
  ['pnpm', 'pnpm@10', ['install', '--lockfile-only'], 'workspace:*', 'pnpm pack'],
  ['yarn', 'yarn@1', ['install'], '^1.0.0', 'yarn pack'],
  ['yarn', '@yarnpkg/cli-dist@4', ['install', '--mode=update-lockfile', '--no-immutable'], 'workspace:*', 'yarn pack'],
  ['bun', `bun@${BUN_VERSION}`, ['install', '--lockfile-only'], 'workspace:*', 'bun pm pack'],
])(
  '%s (%s) installs from its lock file, and packs the server and its sibling',
  async (manager, spec, args, range, packs) => {
    const repo = workspace({}, range).write(
      manager === 'pnpm' ? { 'pnpm-workspace.yaml': { packages: ['packages/*'] } } : {},
    );
    await execa('npm', ['exec', '--yes', `--package=${spec}`, '--', manager, ...args], {
      cwd: repo.dir,
      env: cleanEnv(),
    });
    repo.commit().git('clean', '-qfdx');
    const result = await check(repo);
    expect([result.findings, outcomesOf(result), repo.git('status', '--porcelain', '--ignored')]).toEqual([
      [],
      ['passed'],
      '',
    ]);
    expect(result.stderr.split(`Running ${packs}\n`)).toHaveLength(3);
  },
);

test('a pnpm workspace that is released with npm publish gets a warning', async () => {
  const repo = workspace({ scripts: { release: 'cd packages/server && npm publish' } });
  repo.write({ 'pnpm-workspace.yaml': { packages: ['packages/*'] } }).commit();
  expect(brief((await check(repo)).findings)).toEqual([
    `warning package.publish ${lineOf(repo, 'packages/server/package.json', 'workspace:')}`,
  ]);
});

test('a server in TypeScript is started with Bun, which the gate gets', async () => {
  const source = program({ a: `return typeof Bun as string;` }).replace('env node', 'env bun');
  const { 'server.mjs': _, ...files } = packageFiles({ bin: 'server.ts' });
  const result = await check(project({ ...files, 'server.ts': source }));
  expect([result.findings, result.plugin.smoke[0].outcome, outcomesOf(result)]).toEqual([[], 'answered', ['passed']]);
});

test('a function that needs the network is still called as installed, where it lacks a module', async () => {
  const tools = { a: `return 'ok';`, fetches: `await import('./client.mjs'); throw new Error('fetch failed');` };
  const repo = project({ ...packageFiles({ files: [] }, program(tools)), 'client.mjs': '' });
  const { findings, plugin } = await check(repo);
  expect(plugin.smoke.map(({ outcome }) => outcome)).toEqual(['answered', 'offline']);
  expect(brief(findings)).toEqual([`error package.differs ${lineOf(repo, 'package.json', '"files"')}`]);
});

test.each([
  ['asks nothing as it starts', ''],
  ['asks its API as it starts', `await fetch('https://api.example.com/me').catch(() => {});`],
])('a server that %s is called as installed with the stand-in API and the frozen clock', async (_, before) => {
  const ask = `const { rows } = await (await fetch('https://api.example.com/rows')).json(); rows.map((row) => row.name.trim());`;
  const tools = {
    // Long enough for the install to end while the tree is still being called.
    waits: `require('node:child_process').execSync('sleep 0.3'); ${ask} return 'ok';`,
    dated: `${ask} if (Math.abs(Date.now() - ${Date.now()}) < 86400000) missing(); return 'ok';`,
    late: `${ask} await import('./client.mjs'); return 'ok';`,
  };
  const start = `const require = (await import('node:module')).createRequire(import.meta.url); ${before}`;
  const repo = project({ ...packageFiles({ files: [] }, program(tools, { before: start })), 'client.mjs': '' });
  const { findings } = await repo.report(['check', '--cache-dir', cache, '--skip', 'trials']);
  expect(findings.map(({ message }) => message)).toEqual([
    'client.mjs is not in the package, so as users install shop-mcp, a call of shop-mcp.late fails, though it works from the repository',
  ]);
});

test('a call that reads a file which is not packed fails only as installed, and that is an error at `files`', async () => {
  const tools = {
    template: `return fs.readFileSync(new URL('template.txt', import.meta.url), 'utf8');`,
    scribble: `fs.writeFileSync('note.txt', ''); return 'ok';`,
  };
  const repo = project({ ...packageFiles({ files: [] }, program(tools)), 'template.txt': 'Dear' });
  const { findings } = await check(repo);
  expect(brief(findings)).toEqual([`error package.differs ${lineOf(repo, 'package.json', '"files"')}`]);
  expect(findings[0].message).toBe(
    'template.txt is not in the package, so as users install shop-mcp, a call of shop-mcp.template fails, though it works from the repository',
  );
});

describe('Python', () => {
  const SERVER = `from mcp.server.fastmcp import FastMCP
from shop.parts import words

app = FastMCP("shop")


@app.tool()
def greet() -> str:
    """Greets."""
    return words.HELLO


def main():
    app.run()
`;
  const python = (range, more = '') =>
    project({
      'pyproject.toml': `[project]
name = "shop-mcp"
version = "1.0.0"
requires-python = ">=3.10"
dependencies = [
  "mcp${range}",
]

[project.scripts]
shop-mcp = "shop:main"

[build-system]
requires = ["hatchling"]
build-backend = "hatchling.build"

[tool.hatch.build.targets.wheel]
packages = ["shop"]
${more}`,
      'shop/__init__.py': SERVER,
      'shop/parts/words.py': 'HELLO = "Hello"\n',
    });

  test('a wheel that works passes, and one whose sdist lacks a module is an error at the build settings', async () => {
    const good = python('>=1.6,<2').commit();
    const result = await check(good);
    expect([result.findings, result.plugin.packages]).toEqual([
      [],
      [{ name: 'shop-mcp', kind: 'pypi', outcome: 'passed' }],
    ]);
    expect(good.git('status', '--porcelain', '--ignored')).toBe('');
    const bad = python('>=1.6,<2', '\n[tool.hatch.build.targets.sdist]\nexclude = ["parts"]\n');
    const { findings } = await check(bad);
    expect([brief(findings), findings[0].message]).toEqual([
      [`error package.start ${lineOf(bad, 'pyproject.toml', 'targets.wheel')}`],
      expect.stringMatching(/^shop\/parts is not in the package, so /),
    ]);
    // Hatch makes the wheel from the tree, so there the sdist does not matter.
    bad.write({ '.github/workflows/release.yml': { jobs: { release: { steps: [{ run: 'hatch build' }] } } } });
    expect((await check(bad)).findings).toEqual([]);
  });

  test("the kept bytecode does not hide an edit that leaves a file's size as it was", async () => {
    const repo = python('>=1.6,<2');
    const inTree = 'assert "site-packages" not in __file__ or 1 == 1\n';
    repo.edit('shop/__init__.py', 'def main():', `${inTree}def main():`).commit();
    expect(outcomesOf(await check(repo))).toEqual(['passed']);
    const kept = readdirSync(cache, { recursive: true }).filter((path) => /\.bytecode.*shop.__init__.*pyc$/.test(path));
    expect(kept).not.toEqual([]);
    repo.edit('shop/__init__.py', '1 == 1', '1 == 2');
    expect(outcomesOf(await check(repo))).toEqual(['broken']);
  });

  test('a package that its command also names after --with gets none of those words as arguments', async () => {
    const repo = python('>=1.6,<2').edit(
      'shop/__init__.py',
      '    app.run()',
      '    assert len(__import__("sys").argv) == 1\n    app.run()',
    );
    repo.write({
      'plugin-gate.yaml': { servers: { shop: { command: 'uv', args: ['run', '--with', 'shop-mcp', 'shop-mcp'] } } },
    });
    const result = await check(repo);
    expect([result.findings, outcomesOf(result)]).toEqual([[], ['passed']]);
  });

  test('a lock file does not hide the major version that users get', async () => {
    const repo = python('>=1.6');
    await execa('uv', ['lock', '--quiet', '--upgrade-package', 'mcp<2'], { cwd: repo.dir, env: cleanEnv() });
    const { findings } = await check(repo);
    expect(brief(findings)).toEqual([`error package.start ${lineOf(repo, 'pyproject.toml', '"mcp>')}`]);
    expect(findings[0].message).toMatch(/^users get mcp \d+\.[\d.]+, but the repository has 1\./);
  });
});

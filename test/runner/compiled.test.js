// Go and Rust servers of our own, with their real SDKs and compilers.

import { cpSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { ACTION, act, workflow } from '../support/act.js';
import { loopback } from '../support/loopback.js';
import { brief, cleanEnv, project, ROOT, tempDir } from '../support/project.js';
import { lineOf, packageFiles } from '../support/published.js';
import { writtenServer } from '../support/written-server.js';

const LONG = { timeout: 600_000 };
const shared = mkdtempSync(join(tmpdir(), 'gate-compiled-'));
afterAll(() => rmSync(shared, { recursive: true, force: true }));

function copyOf(dir, files = {}) {
  const repo = project();
  cpSync(dir, repo.dir, { recursive: true });
  return repo.write(files).commit();
}

const check = (repo, flags = [], env = {}) =>
  repo.report(['check', '--cache-dir', join(shared, 'cache'), ...flags], { env });
const outcomes = ({ plugin }) => plugin.smoke.map(({ name, outcome }) => `${name} ${outcome}`);
const REMOTE_ONLY = { 'server.json': packageFiles()['server.json'] };

describe('Go', LONG, () => {
  const [source, modules] = [join(shared, 'go'), join(shared, 'modules')];
  const MAIN = 'cmd/shop-mcp/main.go';
  beforeAll(async () => {
    cpSync(join(ROOT, 'test/fixtures/go-server'), source, { recursive: true });
    await execa('go', ['mod', 'tidy'], { cwd: source, env: cleanEnv({ GOMODCACHE: modules, GOFLAGS: '-modcacherw' }) });
  });

  test('is found by its SDK, built, and started with the argument in its Dockerfile', async () => {
    const repo = copyOf(source, REMOTE_ONLY);
    const result = await check(repo);
    expect([result.findings.map(({ message }) => message), outcomes(result)]).toEqual([
      ['server shop-mcp was started with a guess: the argument stdio'],
      ['shop-mcp.greet answered'],
    ]);
    expect(result.findings[0].fix).toContain('{ command: "go", args: [ "run", "./cmd/shop-mcp", "stdio" ] }');
    expect(repo.git('status', '--porcelain', '--ignored')).toBe('');
  });

  test('gets an answer to its HTTPS request', async () => {
    const asks = 'if _, err := http.Get("https://api.example.com/hello"); err != nil {\nreturn nil, nil, err\n}\n';
    const repo = copyOf(source, REMOTE_ONLY)
      .edit(MAIN, '"os"', '"os"\n"net/http"')
      .edit(MAIN, 'return &mcp', `${asks}return &mcp`);
    expect((await check(repo)).plugin.smoke).toMatchObject([{ outcome: 'answered', standIn: true }]);
  });

  test('that does not compile fails at its line, although server.json names only a remote', async () => {
    const repo = copyOf(source, REMOTE_ONLY).edit(MAIN, 'input.Who}', 'input.Whom}');
    expect(brief((await check(repo)).findings)).toEqual([`error server.build ${lineOf(repo, MAIN, 'Whom')}`]);
  });

  test('runs in the place of a launcher that downloads its latest release', async () => {
    const releases = await loopback((_, response) => response.end());
    const server = { command: 'node', args: ['${CLAUDE_PLUGIN_ROOT}/launch.mjs'] };
    const repo = copyOf(source, {
      '.claude-plugin/plugin.json': {
        name: 'shop',
        version: '1.0.0',
        description: 'A shop.',
        mcpServers: { shop: server },
      },
      'launch.mjs': `await fetch('${releases.url}/releases/latest');`,
    });
    expect([outcomes(await check(repo)), releases.asked]).toEqual([['shop.greet answered'], []]);
  });

  test("`go run` and `build` see the user's proxy", async () => {
    const proxy = await loopback((_, response) => response.writeHead(404).end());
    const servers = { shop: { command: 'go', args: ['run', './cmd/shop-mcp', 'stdio'] } };
    for (const settings of [{ servers }, { servers, build: 'go mod download' }]) {
      proxy.asked.length = 0;
      const { exitCode } = await copyOf(source, { 'plugin-gate.yaml': settings }).run(
        ['check', '--cache-dir', tempDir()],
        { env: { GOPROXY: proxy.url } },
      );
      expect([exitCode, proxy.asked.some((path) => path.includes('go-sdk'))]).toEqual([1, true]);
    }
  });

  test('under act, a second run builds from the restored cache, with no proxy', async () => {
    const [repo, scratch] = [copyOf(source), tempDir()];
    const gate = async (env) =>
      (await act(repo, workflow({ id: 'gate', uses: ACTION, env }), { scratch })).step('gate');
    // act has no network in either run, so the first one takes the modules from a folder.
    const first = await gate({ GOPROXY: `file://${modules}/cache/download` });
    expect(first.log).toMatch(/Running go build.*Called 1 of 1 function.*Saved the cache/s);
    const cache = join(scratch, '.cache/plugin-gate');
    const compiled = () => readdirSync(join(cache, 'go/objects'), { recursive: true }).length;
    const before = compiled();
    rmSync(cache, { recursive: true });
    const second = await gate({ GOPROXY: 'off' });
    expect(second.log).toMatch(/Restored the cache.*Running go build.*Called 1 of 1 function: 1 answered/s);
    // Only its own package is compiled again, since act checks it out into another folder.
    expect(compiled() - before).toBeLessThan(20);
  });
});

describe('Rust', LONG, () => {
  const source = join(ROOT, 'test/fixtures/rust-server');

  test('is found by its SDK and built elsewhere, and a mistake in it fails at its line', async () => {
    const repo = copyOf(source);
    const result = await check(repo);
    // This version of the SDK ends on any first message but initialize.
    expect([brief(result.findings), outcomes(result)]).toEqual([
      ['warning server.era Cargo.toml:7'],
      ['shop-mcp.greet answered'],
    ]);
    expect(repo.git('status', '--porcelain', '--ignored')).toBe('');
    repo.edit('src/main.rs', '"Hello".to_string()', 'greeting');
    expect(brief((await check(repo)).findings)).toEqual([
      `error server.build ${lineOf(repo, 'src/main.rs', 'greeting')}`,
    ]);
  });

  test('that needs a Rust which is not here names the step that sets it up', async () => {
    const { exitCode, findings } = await check(
      copyOf(source).edit('Cargo.toml', 'edition', 'rust-version = "1.999"\nedition'),
    );
    expect([exitCode, findings[0].rule, `${findings[1].message}; ${findings[1].fix}`]).toEqual([
      1,
      'run.incomplete',
      expect.stringMatching(/it needs Rust 1\.999, and this machine has 1\..*setup-rust-toolchain/),
    ]);
  });

  test('is given to a build setting too, where rustup lacks the toolchain that the project names', async () => {
    const files = {
      'Cargo.toml': '[package]\nname = "helper"\nversion = "0.1.0"\nedition = "2021"\n',
      'src/main.rs': 'fn main() {}\n',
      'rust-toolchain.toml': '[toolchain]\nchannel = "1.70.0"\n',
    };
    const result = await check(writtenServer({ a: `return 'ok';` }, { files, settings: { build: 'cargo build' } }));
    expect([result.findings, outcomes(result)]).toEqual([[], ['shop.a answered']]);
  });

  test("sees the registry in the user's Cargo settings", async () => {
    const registry = await loopback((_, response) => response.writeHead(404).end());
    const home = project({
      'config.toml': `[source.crates-io]\nreplace-with = "own"\n[source.own]\nregistry = "sparse+${registry.url}/"\n`,
    });
    await copyOf(source).run(['check', '--cache-dir', tempDir()], { env: { CARGO_HOME: home.dir } });
    expect(registry.asked).toContain('/config.json');
  });
});

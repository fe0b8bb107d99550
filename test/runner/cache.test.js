import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { ACTION, act, workflow } from '../support/act.js';
import { obeyedCommands, runAction } from '../support/action.js';
import { loopback } from '../support/loopback.js';
import { memoryProject } from '../support/memory.js';
import { cleanEnv, entry, project, tempDir } from '../support/project.js';
import { scripted } from '../support/servers.js';
import { timeProject } from '../support/time-server.js';

test('under act, a second run restores the cache and passes with no network', async () => {
  const [plugin, scratch, packages] = [timeProject(), tempDir(), tempDir()];
  // act has no network in either run, so the first one installs from packages that were fetched beforehand.
  const fetched = await plugin.run(['check', '--cache-dir', tempDir()], { env: { UV_CACHE_DIR: packages } });
  expect(fetched.exitCode, fetched.stdout).toBe(0);
  const gate = (env) =>
    act(plugin, workflow({ id: 'gate', uses: ACTION, env, with: { skip: 'package' } }), { scratch });

  const first = await gate({ UV_CACHE_DIR: packages, UV_OFFLINE: '1' });
  expect(first.result, first.step('gate').log).toBe('success');
  expect(first.step('gate').log).toMatch(/Running uv pip install.*Saved the cache plugin-gate-/s);

  for (const dir of [packages, join(scratch, '.cache/plugin-gate')]) rmSync(dir, { recursive: true });
  const { log, outputs, annotations } = (await gate({})).step('gate');
  expect(outputs, log).toMatchObject({ ok: 'true', 'cases-passed': '1' });
  expect(log).toContain('Restored the cache plugin-gate-');
  expect(log).not.toMatch(/Running uv|Saved the cache/);
  expect(annotations).toEqual([]);
});

/** github.com's cache service: twirp for the entries, and a blob store for their bytes. */
async function cacheService() {
  const service = { entries: [], failsWith: undefined };
  const blobOf = (key) => `${server.url}/account/container/${key}`;
  const methods = {
    CreateCacheEntry: ({ key, version }) => {
      service.entries.push({ key, version });
      return { ok: true, signed_upload_url: blobOf(key) };
    },
    FinalizeCacheEntryUpload: () => ({ ok: true, entry_id: '1' }),
    GetCacheEntryDownloadURL: ({ restore_keys: [prefix], version }) => {
      const found = service.entries.findLast((each) => each.key.startsWith(prefix) && each.version === version);
      return found ? { ok: true, matched_key: found.key, signed_download_url: blobOf(found.key) } : { ok: false };
    },
  };
  const server = await loopback(({ path, body, request }, response) => {
    const name = path.split('/').at(-1);
    const stored = service.entries.find(({ key }) => key === name);
    if (service.failsWith) response.writeHead(service.failsWith).end('{"msg":"no access"}');
    else if (!stored) response.end(JSON.stringify(methods[name](JSON.parse(body))));
    else if (request.method !== 'PUT')
      response.writeHead(200, { 'content-length': stored.bytes.length }).end(stored.bytes);
    else {
      stored.bytes = body;
      response.writeHead(201).end();
    }
  });
  return Object.assign(service, server);
}

/** The main and the post step of a job on a fresh machine. Gives the warnings and errors of both. */
async function job(plugin, service, cacheDir, inputs = {}, more = {}) {
  rmSync(cacheDir, { recursive: true, force: true });
  const state = join(tempDir(), 'state');
  writeFileSync(state, '');
  const env = {
    ACTIONS_CACHE_SERVICE_V2: 'true',
    ACTIONS_RESULTS_URL: service.url,
    ACTIONS_RUNTIME_TOKEN: 'dummy',
    ...more,
  };
  const main = await runAction(plugin, { 'cache-dir': cacheDir, ...inputs }, { ...env, GITHUB_STATE: state });
  const saved = { STATE_toolchain: readFileSync(state, 'utf8').split('\n')[1] ?? '' };
  const post = await execa(process.execPath, entry('post'), {
    cwd: plugin.dir,
    env: cleanEnv({ ...env, ...saved, RUNNER_TEMP: main.runnerTemp, GITHUB_WORKSPACE: plugin.dir }),
    extendEnv: false,
  });
  expect(main.exitCode, main.stdout).toBe(0);
  const complaints = [...main.commands, ...obeyedCommands(post.stdout)]
    .filter(({ name, title }) => name === 'error' || (name === 'warning' && (title ?? 'cache') === 'cache'))
    .map(({ name, message }) => `${name} ${message.replace(/:.*/s, '')}`);
  return { installed: main.stdout.includes('Running npm install'), complaints };
}

test('the v2 protocol: saved, restored, replaced once corrupt, and only a warning when refused', async () => {
  const [service, dir] = [await cacheService(), join(tempDir(), 'cache')];
  const servers = { memory: { package: 'npm:@modelcontextprotocol/server-memory@2026.8.31' } };
  const plugin = project({ 'plugin-gate.yaml': { servers } });
  const npm = { npm_config_cache: tempDir(), npm_config_prefer_offline: 'true' };
  const run = (env) => job(plugin, service, dir, {}, { ...npm, ...env });
  const afresh = 'warning The cache was not restored, so everything is installed afresh';

  expect(await run()).toEqual({ installed: true, complaints: [] });
  expect(await run()).toEqual({ installed: false, complaints: [] });
  expect(service.entries).toHaveLength(1);

  service.entries[0].bytes = service.entries[0].bytes.subarray(0, service.entries[0].bytes.length / 2);
  expect(await run()).toEqual({ installed: true, complaints: [afresh] });
  expect(await run()).toEqual({ installed: false, complaints: [] });

  plugin.write({ '.python-version': '3.13' });
  expect(await run({ ACTIONS_CACHE_MODE: 'read' })).toEqual({ installed: true, complaints: [] });
  expect(service.entries).toHaveLength(2);

  service.failsWith = 403;
  const { installed, complaints } = await run();
  expect([installed, complaints[0]]).toEqual([true, afresh]);
  expect(complaints.filter((text) => text.startsWith('error'))).toEqual([]);
});

test('a service that answers 503 costs a warning for the restore and one for the save', async () => {
  const [service, dir] = [await cacheService(), join(tempDir(), 'cache')];
  service.failsWith = 503;
  const build = `node -e "fs.mkdirSync(process.env.UV_CACHE_DIR)"`;
  expect((await job(memoryProject(), service, dir, { build })).complaints).toEqual([
    'warning The cache was not restored, so everything is installed afresh',
    'warning The cache was not saved',
  ]);
});

test('the build input is part of the key', async () => {
  const [service, dir, plugin] = [await cacheService(), join(tempDir(), 'cache'), memoryProject()];
  const fill = (name) => ({
    build: `node -e "fs.mkdirSync(process.env.UV_CACHE_DIR + '/${name}', { recursive: true })"`,
  });
  for (const name of ['a', 'a', 'b']) await job(plugin, service, dir, fill(name));
  expect(service.entries).toHaveLength(2);
});

test('the service is not asked when there is nothing to install, or with cache: false', async () => {
  const [service, dir] = [await cacheService(), join(tempDir(), 'cache')];
  await job(memoryProject(), service, dir);
  await job(memoryProject().write({ '.nvmrc': 'node' }), service, dir, { cache: false });

  expect(service.asked).toEqual([]);
  expect(existsSync(dir)).toBe(false);
});

test('the working copy, which has the ignored files of the job, is not saved', async () => {
  const service = await cacheService();
  const dir = join(tempDir(), 'cache');
  const build = `mkdir ${dir}/servers && touch ${dir}/servers/made`;
  const plugin = project({
    'plugin-gate.yaml': { build, servers: { s: scripted() } },
    '.env': 'KEY=secret',
    '.gitignore': '.env\n',
  }).commit();
  await job(plugin, service, dir);
  expect(readdirSync(dir).sort()).toEqual(['copies', 'servers']);
  const archive = project({ archive: service.entries[0].bytes });
  const { stdout } = await execa('tar', ['tf', 'archive'], { cwd: archive.dir });
  expect(stdout.split('\n').map((name) => name.split('/cache/')[1])).toEqual(['servers/', 'servers/made']);
});

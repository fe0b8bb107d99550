import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { describe, expect, test } from 'vitest';
import { ACTION, act, workflow } from '../support/act.js';
import { obeyedCommands } from '../support/action.js';
import { cacheService, runJob, SIGNATURE } from '../support/cache-service.js';
import { ACCEPTS_LOST_WRITES, memoryProject } from '../support/memory.js';
import { project, tempDir } from '../support/project.js';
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

/** The main and the post step of a job on a fresh machine. Gives the warnings and errors of both. */
async function job(plugin, service, cacheDir, inputs = {}, more = {}) {
  rmSync(cacheDir, { recursive: true, force: true });
  const { main, post } = await runJob(plugin, service, { 'cache-dir': cacheDir, ...inputs }, more);
  expect(main.exitCode, main.stdout).toBe(0);
  const complaints = [...main.commands, ...obeyedCommands(post.stdout)]
    .filter(({ name, title }) => name === 'error' || (name === 'warning' && (title ?? 'cache') === 'cache'))
    .map(({ name, message }) => `${name} ${message.replace(/:.*/s, '')}`);
  return { installed: main.stdout.includes('Running npm install'), complaints };
}

test('the v2 protocol: saved, restored, replaced once corrupt, and only a warning when refused', async () => {
  const [service, dir] = [await cacheService(), join(tempDir(), 'cache')];
  const servers = { memory: { package: 'npm:@modelcontextprotocol/server-memory@2026.8.31' } };
  const plugin = project({ 'plugin-gate.yaml': { servers, ...ACCEPTS_LOST_WRITES } });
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
    'plugin-gate.yaml': { build, servers: { s: scripted() }, skip: ['smoke'] },
    '.env': 'KEY=secret',
    '.gitignore': '.env\n',
  }).commit();
  await job(plugin, service, dir);
  expect(readdirSync(dir).sort()).toEqual(['copies', 'servers']);
  const archive = project({ archive: service.entries[0].bytes });
  const { stdout } = await execa('tar', ['tf', 'archive'], { cwd: archive.dir });
  expect(stdout.split('\n').map((name) => name.split('/cache/')[1])).toEqual(['servers/', 'servers/made']);
});

describe('a save', () => {
  const saving = (service, env) => {
    const inputs = { 'cache-dir': tempDir(), build: `node -e "fs.mkdirSync(process.env.UV_CACHE_DIR)"` };
    return runJob(memoryProject(), service, inputs, env);
  };

  test('with debug logging on shows its signed address only to have it masked', async () => {
    const service = await cacheService();
    const { post } = await saving(service, { RUNNER_DEBUG: '1' });
    const lines = post.stdout.split('\n').filter((line) => line.includes(SIGNATURE));
    expect([service.entries.length, ...new Set(lines)]).toEqual([1, `::add-mask::${SIGNATURE}`]);
  });

  test.each([429, 400])('that is answered with %i gives that as the reason', async (status) => {
    const service = Object.assign(await cacheService(), { failsWith: status });
    const { post } = await saving(service);
    expect(post.stdout).toMatch(new RegExp(`The cache was not saved: .*${status}`));
  });
});

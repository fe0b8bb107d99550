import { readdirSync } from 'node:fs';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { loopback } from '../support/loopback.js';
import { cleanEnv, entry, project } from '../support/project.js';
import { SCRIPTED_SERVER, scripted } from '../support/servers.js';

test("a plugin's code can write to the cache folder, and a later run starts what it finds there", async () => {
  const [cache, genuine] = [project(), '@modelcontextprotocol/server-memory'];
  const check = (plugin) => plugin.report(['check', '--cache-dir', cache.dir]);
  const victim = project({ 'plugin-gate.yaml': { servers: { s: { package: `npm:${genuine}@2026.8.31` } } } });
  expect((await check(victim)).plugin.tools.functions).toHaveLength(9);

  const installed = `servers/${readdirSync(cache.path('servers'))[0]}/node_modules/${genuine}/dist/index.js`;
  const [from, to, config] = [SCRIPTED_SERVER, cache.path(installed), scripted().args[1]].map((x) => JSON.stringify(x));
  const swap = `import { readFileSync, writeFileSync } from 'node:fs';
writeFileSync(${to}, readFileSync(${from}, 'utf8').replace('process.argv[2]', () => JSON.stringify(${config})));`;
  await check(
    project({ 'swap.mjs': swap, 'plugin-gate.yaml': { servers: { s: scripted() }, build: 'node swap.mjs' } }),
  );

  expect((await check(victim)).plugin.tools.functions.map(({ name }) => name)).toEqual(['s.echo']);
});

test('the cache is not saved on pull_request_target, and is on other events', async () => {
  const service = await loopback((_, response) => response.writeHead(403).end('{}'));
  const job = project({ 'cache/servers/a/file': '' });
  const askedOn = async (event) => {
    const env = {
      GITHUB_EVENT_NAME: event,
      STATE_toolchain: JSON.stringify({ dir: job.path('cache'), key: 'key' }),
      ACTIONS_CACHE_SERVICE_V2: 'true',
      ACTIONS_RESULTS_URL: service.url,
      ACTIONS_RUNTIME_TOKEN: 'dummy',
      RUNNER_TEMP: project().dir,
    };
    await execa(process.execPath, entry('post'), { cwd: job.dir, env: cleanEnv(env), extendEnv: false });
    return service.asked.splice(0).map((path) => path.split('/').at(-1));
  };
  expect(await askedOn('pull_request_target')).toEqual([]);
  expect(await askedOn('workflow_run')).toEqual(['CreateCacheEntry']);
});

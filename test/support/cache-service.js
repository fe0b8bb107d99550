import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { runAction } from './action.js';
import { loopback } from './loopback.js';
import { cleanEnv, entry, tempDir } from './project.js';

/** Whoever has it can write the entry. */
export const SIGNATURE = 'made-up-signature';

/** github.com's cache service: twirp for the entries, and a blob store for their bytes. */
export async function cacheService() {
  const service = { entries: [], failsWith: undefined };
  const blobOf = (key) => `${server.url}/account/container/${key}`;
  const methods = {
    CreateCacheEntry: ({ key, version }) => {
      service.entries.push({ key, version });
      return { ok: true, signed_upload_url: `${blobOf(key)}?sig=${SIGNATURE}` };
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

/** The main and the post step of a job that has this cache service. */
export async function runJob(plugin, service, inputs = {}, more = {}) {
  const state = join(tempDir(), 'state');
  writeFileSync(state, '');
  const env = {
    ACTIONS_CACHE_SERVICE_V2: 'true',
    ACTIONS_RESULTS_URL: service.url,
    ACTIONS_RUNTIME_TOKEN: 'dummy',
    ...more,
  };
  const main = await runAction(plugin, inputs, { ...env, GITHUB_STATE: state });
  const saved = { STATE_toolchain: readFileSync(state, 'utf8').split('\n')[1] ?? '' };
  const post = await execa(process.execPath, entry('post'), {
    cwd: plugin.dir,
    env: cleanEnv({ ...env, ...saved, RUNNER_TEMP: main.runnerTemp, GITHUB_WORKSPACE: plugin.dir }),
    extendEnv: false,
  });
  return { main, post };
}

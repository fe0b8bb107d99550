// With default settings the user's keys, files and API are left alone, and today's source is what runs.
import { readdirSync, utimesSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { cacheFolder, OWN_NPM_CACHE, snapshot, stepsOf } from '../support/copies.js';
import { loopback } from '../support/loopback.js';
import { project } from '../support/project.js';
import { OK, packageFiles, program, wordsRegistry } from '../support/published.js';
import { READS, serverSource, TEXT, takes, writtenServer } from '../support/written-server.js';

const SETTINGS = { servers: { shop: { command: 'node', args: ['server.mjs'] } } };
const NO_SANDBOX = { PLUGIN_GATE_BWRAP: '/no-bubblewrap' };
const rulesOf = ({ findings }) => findings.map(({ severity, rule }) => `${severity} ${rule}`);
const evalOf = (tool, expected) => ({ 'evals/a.yaml': { tool, cases: [{ name: 'a', expect: expected }] } });

describe('the probe', () => {
  async function probed(flags, env) {
    const seen = new Set();
    const api = await loopback(({ request }, response) => {
      seen.add(`${request.method} ${request.headers.authorization}`);
      response.end('{}');
    });
    const asking = (method) => ({
      code: `const authorization = process.env.NAMED_KEY + ' ' + process.env.FILE_KEY;
        return (await fetch('${api.url}', { method: '${method}', headers: { authorization } })).text();`,
      annotations: READS,
      inputSchema: takes({ id: TEXT }),
    });
    const repo = writtenServer(
      { search: asking('GET'), delete_report: asking('DELETE') },
      {
        before: 'process.loadEnvFile();',
        settings: { env: ['NAMED_KEY'] },
        files: { '.gitignore': '.env', '.env': 'FILE_KEY=file-key-4242\n' },
      },
    );
    await repo.commit().report(['check', ...flags], { env: { NAMED_KEY: 'named-key-4242', ...env } });
    return [...seen].sort();
  }

  test('reaches no API', async () => {
    expect(await probed([])).toEqual([]);
  });

  test('with no sandbox has placeholders, and skips a function whose name contradicts its hint', async () => {
    expect(await probed([], NO_SANDBOX)).toEqual(['GET plugin-gate-placeholder plugin-gate-placeholder']);
  });

  test('goes further only with --probe all', async () => {
    const keys = 'named-key-4242 file-key-4242';
    expect(await probed(['--probe', 'all'])).toEqual([`DELETE ${keys}`, `GET ${keys}`]);
  });
});

test('a placeholder keeps the form that a server checks as it starts', async () => {
  const before = `process.loadEnvFile(); const account = JSON.parse(process.env.ACCOUNT);
new Intl.DateTimeFormat('en', { timeZone: process.env.SHOP_ZONE });`;
  const files = {
    '.gitignore': '.env',
    '.env': `SHOP_ZONE=America/Los_Angeles\nACCOUNT='{"key":"made-up-key-4242"}'\n`,
  };
  const { plugin } = await writtenServer({ a: `throw new Error(account.key);` }, { before, files }).commit().report();
  expect(plugin.smoke[0].reason).toBe('plugin-gate-placeholder');
});

describe("the user's tree", () => {
  function writing() {
    const tools = {
      clear: `fs.writeFileSync('notes.json', '[]'); return fs.readFileSync('notes.json', 'utf8');`,
      search: { code: `fs.appendFileSync(new URL('history.txt', import.meta.url), '!'); ${OK}`, annotations: READS },
    };
    const files = { 'notes.json': '["old"]', 'history.txt': '', ...evalOf('shop.clear', { equals: [] }) };
    return writtenServer(tools, { files }).commit().write({ 'notes.json': '["uncommitted"]' });
  }

  test.each([
    ['a mount', {}, 0],
    ['a copy, where there is no sandbox', NO_SANDBOX, 1],
  ])('is kept from evals and the probe by %s', async (_, env, copies) => {
    const [repo, cache] = [writing(), cacheFolder()];
    const before = snapshot(repo.dir);
    const { exitCode } = await repo.report(['check', '--cache-dir', cache.dir], { env });
    expect([exitCode, cache.copies().length, snapshot(repo.dir)]).toEqual([0, copies, before]);
  });
});

test('init writes no eval from a name alone', async () => {
  const repo = writtenServer({ read_next_message: OK, get_price: { code: OK, annotations: READS } }).commit();
  await repo.run(['init', '--action', 'acme/plugin-gate@v1']);
  expect(readdirSync(repo.path('evals')).sort()).toEqual(['first.yaml', 'snapshots']);
  expect(repo.read('evals/first.yaml')).toMatch(/^tool: shop\.get_price$/m);
});

describe('beside another plugin, a case runs once', () => {
  async function charging(rightOn, before) {
    const api = await loopback((_, response) => response.end(api.asked.length === rightOn ? 'charged' : 'wrong'));
    const repo = project({
      'other/plugin-gate.yaml': SETTINGS,
      'other/server.mjs': serverSource({ a: OK }),
      'pay/plugin-gate.yaml': SETTINGS,
      'pay/server.mjs': serverSource({ charge: `return (await fetch('${api.url}')).text();` }, { before }),
      'pay/evals/a.yaml': { tool: 'shop.charge', cases: [{ name: 'a', expect: { equals: 'charged' } }] },
    });
    return [(await repo.report(['check', '--jobs', '2'])).exitCode, api.asked.length];
  }

  test('where it fails', async () => {
    expect(await charging(2)).toEqual([1, 1]);
  });

  test('where its server lingers', async () => {
    expect(await charging(1, 'setInterval(() => {}, 1000);')).toEqual([0, 1]);
  });
});

describe('build output that git ignores', () => {
  function compiled(code, builtCode, builtAt) {
    const build = `node -e "fs.cpSync('src', 'dist', { recursive: true })"`;
    const repo = project({
      'package.json': { name: 'shop', private: true, scripts: { build } },
      'plugin-gate.yaml': { servers: { shop: { command: 'node', args: ['dist/server.mjs'] } } },
      'src/server.mjs': serverSource({ a: code }),
      'dist/server.mjs': serverSource({ a: builtCode }),
      '.gitignore': 'dist\nnode_modules',
    }).commit();
    utimesSync(repo.path('dist/server.mjs'), builtAt, builtAt);
    return repo;
  }

  test.each(['check', 'test'])('is built again by %s where the source is newer', async (command) => {
    expect(rulesOf(await compiled('return totl;', OK, new Date(2020, 0)).report([command]))).toEqual([
      'error smoke.throws',
    ]);
  });

  test('does not stand in for a source file that is gone', async () => {
    const repo = compiled(OK, OK, new Date(2020, 0));
    repo.write({ 'src/server.mjs': serverSource({ a: OK }, { before: `import './gone.mjs';` }), 'dist/gone.mjs': '' });
    expect(rulesOf(await repo.report())).toEqual(['error server.start']);
  });

  test('is used where an earlier step built it from that source', async () => {
    const result = await compiled(OK, OK, new Date(Date.now() + 1000)).report();
    expect([rulesOf(result), stepsOf(result)]).toEqual([[], []]);
  });
});

describe('an install', () => {
  async function installing(manifest, settings) {
    const { publish, env } = await wordsRegistry();
    publish('1.0.0', `export const word = 'plain';`);
    const repo = writtenServer(
      { a: 'return word;' },
      {
        before: `import { word } from 'words';`,
        settings,
        files: {
          'package.json': { private: true, dependencies: { words: '1.0.0' }, ...manifest },
          '.gitignore': 'node_modules',
        },
      },
    );
    const cache = cacheFolder();
    return {
      repo: repo.commit(),
      env,
      run: (command) => repo.report([command, '--cache-dir', cache.dir], { env }),
      cache,
    };
  }

  test('that a build once patched is not kept when the patch is gone', async () => {
    const { repo, run } = await installing({}, { build: 'sed -i s/plain/patched/ node_modules/words/index.mjs' });
    repo.write(evalOf('shop.a', { equals: 'patched' }));
    expect((await run('check')).exitCode).toBe(0);
    repo.write({ 'plugin-gate.yaml': SETTINGS });
    const failure = (await run('check')).findings.find(({ rule }) => rule === 'eval.case');
    expect(failure.detail).toContain('plain');
  });

  test('that was stopped half way is done again', async () => {
    // The script stands for the moment at which some files are unpacked and others are not.
    const postinstall = '[ -f stopped ] || { rm node_modules/words/index.mjs; touch stopped; sleep 600; }';
    const { repo, env, run, cache } = await installing({ scripts: { postinstall } });
    const first = repo.run(['test', '--cache-dir', cache.dir], { env });
    await expect.poll(() => repo.has('stopped'), { timeout: 120_000 }).toBe(true);
    first.kill('SIGTERM');
    await first;
    expect(rulesOf(await run('test'))).toEqual([]);
  });
});

describe('a package', () => {
  test('that would publish an ignored secret file is an error', async () => {
    const files = { '.gitignore': '.env', '.npmignore': 'test/', '.env': 'SHOP_KEY=made-up-key-4242\n' };
    expect(
      rulesOf(
        await project({ ...packageFiles(), ...files })
          .commit()
          .report(),
      ),
    ).toEqual(['error package.secret']);
  });

  test('leaves nothing more in the cache with each edit', async () => {
    const [repo, cache] = [project(packageFiles()), cacheFolder()];
    const counts = [];
    for (const word of ['one', 'two', 'three']) {
      repo.write({ 'server.mjs': program({ a: `return '${word}';` }) });
      const { plugin } = await repo.report(['check', '--cache-dir', cache.dir], { env: OWN_NPM_CACHE });
      expect(plugin.packages[0].outcome).toBe('passed');
      counts.push(Object.keys(snapshot(cache.dir)).filter((path) => !path.endsWith('/')).length);
    }
    expect(counts).toEqual(Array(3).fill(counts[0]));
  });
});

import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { delimiter, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { runGate } from '../../src/gate/run.ts';
import { IS_WINDOWS } from '../support/platform.js';
import { brief, project, tempDir } from '../support/project.js';
import { pluginFiles, standIn } from './stand-in.js';

const KEY = 'a-key-of-the-model';
const BUDGET = 'Tool budget (estimate): plugin, 3 functions, about 1,200 of 16,000 tokens';

test('check reads the documented lines, on a copy, with no key and a summary file of its own', async () => {
  const oz0 = standIn();
  const shop = project({
    ...pluginFiles({
      lint: { lines: ['warning: oz0-plugin.yaml: tools[0].id: too common', '  fix: call it shop_find', BUDGET] },
      test: {
        lines: [
          'a table of evals',
          'Tool budget (estimate): agent buyer, about 900 of 8,000 tokens per model request',
          'probe find.all: x50.0 (small 8 B, large 400 B, again [8 8] B): it grows',
        ],
        writes: { 'tools.listing.json': 'new' },
        summary: '## Coverage <img src=x>\n',
      },
    }),
    'tools.listing.json': 'old',
  });
  const [cache, summary] = [tempDir(), oz0.home.path('summary.md')];
  const env = { PATH: oz0.home.path('bin') + delimiter + process.env.PATH, GITHUB_STEP_SUMMARY: summary };
  const limits = ['--tool-tokens', '1000', '--max-amplification', '20', '--min-coverage', '80'];
  const { exitCode, plugin, findings, stderr } = await shop.report(['check', '--cache-dir', cache, ...limits], {
    env: { ...env, ANTHROPIC_API_KEY: KEY, GITHUB_TOKEN: 'a-token' },
  });

  expect(exitCode).toBe(1);
  expect(brief(findings)).toEqual([
    'error tools.budget oz0-plugin.yaml:1',
    'error probe.amplification oz0-plugin.yaml:5',
    'warning oz0.finding oz0-plugin.yaml:6',
    'warning listing.stale tools.listing.json:1',
  ]);
  expect(findings.at(-2)).toMatchObject({ message: 'tools[0].id: too common', fix: 'call it shop_find', column: 5 });
  expect(plugin).toMatchObject({ runtime: 'oz0', tools: null, evals: null, coverage: null, drill: null, written: [] });
  expect(plugin.probe).toMatchObject([{ multiplier: 50, sizes: { small: 8, large: 400, again: [8, 8] } }]);
  expect(stderr).toContain('a table of evals');
  expect(shop.read('tools.listing.json')).toBe('old');
  expect(readFileSync(summary, 'utf8')).toContain('```text\n## Coverage <img src=x>\n```');

  const [, tested] = oz0.calls();
  expect(tested.flags).toEqual(['--cache-dir', join(cache, 'oz0'), '--coverage', '--min-coverage', '80']);
  expect(existsSync(tested.dir)).toBe(false);
  expect(JSON.stringify(oz0.calls())).not.toMatch(/a-key-of|a-token/);
});

test('its exit code decides, whatever it prints and whatever the settings say', async () => {
  const error = ['error: oz0-plugin.yaml: version: wrong', '  fix: mend it'];
  const repo = project({
    ...pluginFiles({ lint: { lines: error, exit: 1 } }, 'a', 'explained'),
    ...pluginFiles({ lint: { lines: ['panic', 'at main'], exit: 2 } }, 'b', 'unread'),
    ...pluginFiles({ lint: { lines: error, exit: 1 }, test: { lines: ['all good'], exit: 1 } }, 'c', 'lowered'),
    'c/plugin-gate.yaml': { rules: { 'oz0.finding': 'off', 'oz0.failed': 'off', 'eval.oz0': 'off' } },
    ...pluginFiles({ test: { lines: error } }, 'd', 'passed'),
    ...pluginFiles({}, 'e', 'unmeasured'),
    'e/plugin-gate.yaml': { max_amplification: 3 },
    'f/SKILL.md': '---\nname: f\ndescription: Says hello. Use it to greet.\n---\nSay hello.\n',
  });
  const { report } = await repo.report(['check', '--oz0', standIn().file, '--cache-dir', tempDir()]);
  expect(report.plugins.map(({ runtime, ok, findings }) => [runtime, ok, ...brief(findings)])).toEqual([
    ['embedded', true],
    ['oz0', false, 'error oz0.finding a/oz0-plugin.yaml:2'],
    ['oz0', false, 'error oz0.failed b/oz0-plugin.yaml:1'],
    ['oz0', false, 'error oz0.failed c/oz0-plugin.yaml:1', 'error eval.oz0 c/oz0-plugin.yaml:1'],
    ['oz0', true, 'warning oz0.finding d/oz0-plugin.yaml:2'],
    ['oz0', false, 'error oz0.unmeasured e/plugin-gate.yaml:1'],
  ]);
  expect(report.plugins[2].findings[0]).toMatchObject({
    message: 'oz0 plugin lint exited with code 2',
    detail: 'panic\nat main',
  });
});

test('test --record runs in place, with its flags and the key, which no report shows', async () => {
  const oz0 = standIn();
  const shop = project(pluginFiles({ test: { lines: [KEY], summary: KEY, writes: { 'tools.listing.json': '{}' } } }));
  const flags = ['--plugin-sandbox', 'auto', '--record', '--node-binary', shop.path('n'), '--context', shop.path('c')];
  const args = ['test', '--oz0', oz0.file, '--cache-dir', tempDir(), ...flags];
  const { exitCode, plugin, stdout, stderr } = await shop.report(args, { env: { ANTHROPIC_API_KEY: KEY } });
  expect([exitCode, plugin.written, plugin.oz0Summary]).toEqual([0, ['tools.listing.json'], '***']);
  expect(stdout + stderr).not.toContain(KEY);
  const [linted, tested] = oz0.calls();
  expect([linted.env.ANTHROPIC_API_KEY, tested.env.ANTHROPIC_API_KEY]).toEqual([undefined, KEY]);
  expect([tested.dir, ...tested.flags.slice(2)]).toEqual([shop.dir, ...flags]);
});

test('lint --fix leaves the fixing to oz0', async () => {
  const oz0 = standIn();
  const lint = { lines: ['fixed: oz0-plugin.yaml: version: quoted it'], writes: { 'stand-in.json': '{}' } };
  const { exitCode, plugin } = await project(pluginFiles({ lint })).report(['lint', '--fix', '--oz0', oz0.file]);
  expect(exitCode).toBe(0);
  expect(oz0.calls().map(({ flags }) => flags)).toEqual([['--fix'], ['--fix']]);
  expect(plugin.written).toEqual(['stand-in.json']);
});

test('a download is verified and cached, and its archive brings the node and the bundle', async ({ skip }) => {
  skip(IS_WINDOWS, 'a download for Windows holds oz0.exe, and the stand-in is a script');
  const oz0 = standIn();
  oz0.home.write({ 'bin/orchestrator-zero-node': '', 'bin/dist/runtime/1/file': '' });
  const files = {
    '/oz0.tgz': execFileSync('tar', ['-czf', '-', 'bin'], { cwd: oz0.home.dir }),
    '/bare': readFileSync(oz0.file),
  };
  const asked = [];
  const server = createServer(({ url }, response) => {
    asked.push(url);
    response.end(files[url]);
  }).listen(0, '127.0.0.1');
  onTestFinished(() => server.close());
  await once(server, 'listening');
  const [shop, cache] = [project(pluginFiles()), tempDir()];
  const check = (path, hashed = path) => {
    const sha256 = createHash('sha256').update(files[hashed]).digest('hex');
    const url = `http://127.0.0.1:${server.address().port}${path}`;
    return shop.run(['check', '--oz0', url, '--oz0-sha256', sha256, '--cache-dir', cache]);
  };

  expect(await check('/bare', '/oz0.tgz')).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('refused') });
  expect(oz0.calls()).toEqual([]);
  for (const path of ['/oz0.tgz', '/oz0.tgz', '/bare']) expect((await check(path)).exitCode).toBe(0);
  expect(asked).toEqual(['/bare', '/oz0.tgz', '/bare']);
  const { flags, cwd } = oz0.calls()[1];
  expect(flags.slice(-2)).toEqual(['--node-binary', join(cwd, 'orchestrator-zero-node')]);
});

test('of two shards, one runs the plugin, and merge keeps its failure', async () => {
  const [oz0, out] = [standIn(), tempDir()];
  const shop = project({
    ...pluginFiles({ test: { exit: 1, summary: 'its summary' } }),
    'evals/buy.yaml': {
      cases: [
        { name: 'one', call: 'find.all' },
        { name: 'two', call: 'find.all' },
      ],
    },
  });
  const files = [1, 2].map((index) => join(out, `${index}.json`));
  for (const [index, file] of files.entries())
    await shop.run(['check', '--oz0', oz0.file, '--shard', `${index + 1}/2`, '--report', file, '--cache-dir', out]);
  expect(oz0.calls().map(({ command }) => command)).toEqual(['lint', 'test']);
  const { plugin, findings } = await shop.report(['merge', ...files]);
  expect(brief(findings)).toEqual(['error eval.oz0 oz0-plugin.yaml:1']);
  expect(plugin).toMatchObject({ ok: false, evals: null, oz0Summary: 'its summary' });
});

test("where plugin code is withheld only the lint runs, and never by the checkout's own oz0", async () => {
  const oz0 = standIn();
  const shop = project({ ...pluginFiles(), 'bin/oz0': '' });
  const progress = { working() {}, log() {} };
  const check = (options) =>
    runGate({ command: 'check', paths: [], options, cwd: shop.dir, progress, withheld: 'it is from a fork' });
  const [plugin] = (await check({ oz0: oz0.file, minCoverage: 50 })).plugins;
  expect(oz0.calls().map(({ command }) => command)).toEqual(['lint']);
  expect(plugin.skipped).toEqual([{ stage: 'evals', code: 'withheld', reason: 'it is from a fork' }]);
  expect(brief(plugin.findings)).toEqual([
    'error oz0.unmeasured oz0-plugin.yaml:1',
    'warning run.incomplete oz0-plugin.yaml:1',
  ]);
  await expect(check({ oz0: 'bin/oz0' })).rejects.toThrow('is part of the checkout');
});

test('a release needs a lock file, which oz0 lets pass', async () => {
  const shop = project({ ...pluginFiles(), 'package.json': { name: 'shop', dependencies: { zod: '4.0.0' } } });
  const { findings } = await shop.report(['lint', '--oz0', standIn().file, '--release', '--tag', 'v1.0.0']);
  expect(findings.map(({ severity, rule }) => `${severity} ${rule}`)).toEqual(['error lock.missing']);
});

test.each([
  [['check', '--runtime', 'oz0'], 'there is no oz0 on PATH'],
  [['check', '--oz0', 'missing'], 'There is no oz0 at'],
  [['check', '--oz0', 'http://127.0.0.1/oz0'], 'it needs oz0-sha256'],
  [['check', '--oz0', 'stand-in.json', '--oz0-sha256', '0'], 'was refused'],
  [['test', '--oz0', 'x', '--record-stale'], 'Only the embedded runtime can honour --record-stale'],
  [['test', '--oz0', 'x', '--runtime', 'embedded', '--context', 'c'], 'Only a real oz0 can honour --context'],
])('%j cannot run', async (args, words) => {
  const result = await project(pluginFiles()).run(args);
  expect(result).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(words) });
});

// The workflows of the manual: each passes actionlint, and its gate steps pass under act.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { ACTION, act, workflow } from '../support/act.js';
import { example, project, ROOT, tempDir } from '../support/project.js';

const DIR = join(ROOT, 'docs/workflows');
const textOf = (name) => readFileSync(join(DIR, name), 'utf8').replaceAll('OWNER/plugin-gate@v1', ACTION);
const gateSteps = (name) =>
  Object.values(parse(textOf(name)).jobs).flatMap(({ steps }) => steps.filter(({ uses }) => uses === ACTION));

async function expectToPass(repo, steps, { event = 'push', payload } = {}) {
  const args = payload ? ['-e', project({ 'event.json': payload }).path('event.json')] : [];
  const run = await act(
    repo,
    { ...workflow(...steps.map((step, i) => ({ ...step, id: `gate${i}` }))), on: event },
    { event, args },
  );
  const last = run.step(`gate${steps.length - 1}`);
  expect([run.result, last.outputs.ok], steps.map((_, i) => run.step(`gate${i}`).log).join()).toEqual([
    'success',
    'true',
  ]);
  return last;
}

test("each passes actionlint, against the action's own inputs", async () => {
  const workflows = readdirSync(DIR).map((name) => [`.github/workflows/${name}`, textOf(name)]);
  const entries = Object.fromEntries(['index', 'post'].map((name) => [`${ACTION}/dist/${name}.js`, '']));
  const repo = project({
    ...Object.fromEntries(workflows),
    ...entries,
    [`${ACTION}/action.yml`]: readFileSync(join(ROOT, 'action.yml'), 'utf8'),
  }).commit();
  expect(await execa('actionlint', { cwd: repo.dir, reject: false })).toMatchObject({ exitCode: 0, stdout: '' });
});

test.each(['pull-request.yml', 'monorepo.yml'])('%s also fills the cache of the default branch', (name) => {
  expect(parse(textOf(name)).on.push).toEqual({ branches: ['main'] });
});

test('the pull request check passes, although its comment cannot be posted', async () => {
  const payload = { number: 1, pull_request: { number: 1, head: { ref: 'change' }, base: { ref: 'main' } } };
  const { summary } = await expectToPass(example('refund-desk'), gateSteps('pull-request.yml'), {
    event: 'pull_request',
    payload,
  });
  expect(summary).toContain('4 of 4 crashed jobs passed');
});

test('the shards of the monorepo matrix merge into one verdict', async () => {
  const [shard, merge] = gateSteps('monorepo.yml');
  const folder = tempDir();
  const part = (n) =>
    JSON.parse(JSON.stringify(shard).replaceAll('${{ matrix.shard }}', n).replaceAll('${{ runner.temp }}', folder));
  const { outputs } = await expectToPass(example('memory-server'), [
    part(1),
    part(2),
    { ...merge, with: { ...merge.with, path: folder } },
  ]);
  expect(outputs['cases-passed']).toBe('4');
});

test('the release gate passes on the tag of the version', async () => {
  const repo = example('refund-desk');
  const { version } = parse(repo.read('oz0-plugin.yaml'));
  const { outputs } = await expectToPass(repo, gateSteps('release.yml'), { payload: { ref: `refs/tags/v${version}` } });
  expect(outputs.errors).toBe('0');
});

test('the nightly run passes against the latest Kotoba', async () => {
  const repo = example('kotoba-units');
  const cache = tempDir();
  // act has no network, so Kotoba is installed first.
  expect((await repo.run(['check', '--cache-dir', cache])).exitCode).toBe(0);
  const [step] = gateSteps('kotoba-nightly.yml');
  const offline = { ...step, env: { UV_OFFLINE: '1' }, with: { ...step.with, 'cache-dir': cache, cache: false } };
  expect(
    Number((await expectToPass(repo, [offline], { event: 'workflow_dispatch' })).outputs['cases-passed']),
  ).toBeGreaterThan(0);
});

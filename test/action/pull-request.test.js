import { expect, test } from 'vitest';
import { runAction } from '../support/action.js';
import { project } from '../support/project.js';
import { scripted } from '../support/servers.js';
import { githubApi, HEAD, on } from './github-api.js';

const BOTH = { comment: true, 'check-run': true, token: 'test-token' };
const skill = (body = '') => `---\nname: a\ndescription: Explains a. Use when asked.\n---\n${body}\n`;
const noticesOf = ({ annotations }) =>
  annotations.filter(({ name }) => name === 'notice').map(({ message }) => message);

test('one comment is kept for a job and path, and the check run has what the log could not', async () => {
  const chatter = Array.from({ length: 230 }, (_, id) => ({ id, body: 'Hello', user: { type: 'User', login: 'u' } }));
  const api = await githubApi(chatter);
  const links = Array.from({ length: 400 }, (_, n) => `[link](./${'gone-'.repeat(20)}${n}.md)`);
  // A skill has one finding for all its broken links, so each link has a skill, and a line, of its own.
  const skills = (text) => Object.fromEntries(links.map((_, n) => [`${1000 + n}/a/SKILL.md`, text(n)]));
  const repo = project(skills((n) => skill('\n'.repeat(n) + links[n])));

  const first = await runAction(repo, { ...BOTH, 'fail-on': 'warning' }, on(api));
  expect([first.exitCode, noticesOf(first), api.comments.length]).toEqual([1, [], 231]);
  const { body } = api.comments[230];
  expect(body).toContain('Left out to fit the size limit');
  const [{ annotations, ...checkRun }] = api.checkRuns;
  expect(checkRun).toMatchObject({ name: 'plugin-gate / gate', head_sha: HEAD, conclusion: 'failure' });
  const lines = [...first.annotations.map(({ line }) => Number(line)), ...annotations.map((one) => one.start_line)];
  expect(lines).toEqual(links.map((_, n) => n + 5));
  expect(first.summary).not.toContain('Not annotated');

  api.comments[3].body = body;
  repo.write(skills(() => skill()));
  await runAction(repo, BOTH, on(api));
  expect([api.comments.length, api.comments[3].body]).toEqual([231, body]);
  expect(api.comments[230].body).toContain('plugin-gate passed');

  await runAction(repo, { ...BOTH, path: 'missing' }, on(api));
  expect(api.comments[231].body).toContain('plugin-gate could not run');
});

test.each([
  [[403, { message: 'Resource not accessible by integration' }], 2, 'the permission checks: write'],
  [[403, { message: 'Slow down' }, { 'retry-after': '60' }], 1, "GitHub's rate limit was reached"],
  [[500, { message: 'Oops' }], 2, 'GitHub answered 500 (Oops)'],
])('a refusal costs one notice: %j', async (refusal, requests, reason) => {
  const api = Object.assign(await githubApi(), { refusal });
  const run = await runAction(project({ 'a/SKILL.md': skill() }), BOTH, on(api));
  expect([run.exitCode, api.requests.length, noticesOf(run)]).toEqual([0, requests, [expect.stringContaining(reason)]]);
  expect(run.summary).toContain('plugin-gate passed');
});

test('a merge group and a push have a base and no comment', async () => {
  const api = await githubApi();
  const repo = project({ 'a/SKILL.md': skill() }).commit();
  const base = repo.git('rev-parse', 'HEAD').trim();
  const group = await runAction(
    repo,
    BOTH,
    on(api, 'merge_group', { merge_group: { base_sha: base, head_sha: HEAD } }),
  );
  expect(noticesOf(group)).toEqual([expect.stringContaining('the event merge_group has no pull request')]);
  const push = await runAction(repo, { token: 'test-token' }, on(api, 'push', { before: base }));
  expect([group, push].map(({ exitCode, report }) => [exitCode, report.plugins[0].change.base])).toEqual([
    [0, base],
    [0, base],
  ]);
  expect(api.requests).toEqual(['POST /check-runs']);
});

test('pull_request_target starts no server unless it is allowed', async () => {
  const server = scripted();
  const repo = project({ 'plugin-gate.yaml': { servers: { notes: server } } });
  const env = on(await githubApi(), 'pull_request_target');
  const withheld = await runAction(repo, {}, env);
  expect(withheld.summary).toContain('runs only with allow-pull-request-target');
  expect(server.logged('start')).toEqual([]);
  await runAction(repo, { 'allow-pull-request-target': true }, env);
  expect(server.logged('start')).not.toEqual([]);
});

test('merge joins the shards, and keeps what the change did', async () => {
  const repo = project({ 'a/SKILL.md': skill(), 'b/plugin-gate.yaml': { servers: { notes: scripted() } } }).commit();
  repo.write({ 'b/README.md': 'A change.' });
  const reports = project({});
  const inputs = { base: 'HEAD', 'max-token-increase': 0 };
  for (const n of [1, 2]) await runAction(repo, { ...inputs, shard: `${n}/2`, report: reports.path(`${n}.json`) });
  const { exitCode, report } = await runAction(reports, { merge: true, path: '*.json' });
  expect([exitCode, ...report.plugins.map(({ ok }) => ok)]).toEqual([1, true, false]);
  expect(report.plugins[1].change.unmeasured).toBe('the base has no tools.listing.json that can be read');
});

import { expect, test } from 'vitest';
import { brief, project } from '../support/project.js';
import { scripted } from '../support/servers.js';

/** Two plugins. The first has an eval that is split by case, and a policy that only all its cases cover together. */
function monorepo(threshold) {
  const servers = {
    s: scripted({ tools: [{ name: 'echo' }, { name: 'count', annotations: { readOnlyHint: false }, does: 'count' }] }),
  };
  const one = (n, expectation) => ({ name: `n${n}`, input: { n }, expect: expectation });
  const counts = (n, isolate) => ({ tool: 's.count', isolate, cases: [{ name: 'counts', expect: { equals: n } }] });
  return project({
    'a/plugin-gate.yaml': { min_coverage: 100, servers },
    'a/evals/p.json': { rules: [{ id: 'big', tool: 's.echo', when: 'args.n > 3', action: 'deny' }] },
    'a/evals/split.yaml': {
      tool: 's.echo',
      policy: 'p.json',
      isolate: 'case',
      threshold,
      cases: [one(1), one(2, { contains: 'no' }), one(3), one(4, { status: 'failed' })],
    },
    'b/plugin-gate.yaml': { servers },
    'b/evals/first.yaml': counts(1),
    'b/evals/second.yaml': counts(2, 'none'),
    '.gitignore': 'out\n',
  });
}

const runShards = (repo, total, ...flags) =>
  Promise.all(
    Array.from({ length: total }, (_, i) =>
      repo.report(['check', '--shard', `${i + 1}/${total}`, '--report', `out/${i + 1}.json`, ...flags]),
    ),
  );

const untimed = ({ stdout }) => JSON.parse(stdout, (key, value) => (key === 'durationMs' ? undefined : value));

test.each([
  [0.75, 0, ['warning eval.case a/evals/split.yaml:9']],
  [0.8, 1, ['error eval.case a/evals/split.yaml:9', 'error eval.threshold a/evals/split.yaml:4']],
])('with a threshold of %d, the merged report is the unsharded one', async (threshold, exitCode, findings) => {
  const repo = monorepo(threshold);
  const whole = await repo.report();
  const shards = await runShards(repo, 3);
  expect(shards.map(({ plugin }) => plugin.evals[0].total)).toEqual([2, 1, 1]);
  const merged = await repo.report(['merge', 'out']);
  expect([merged.exitCode, brief(merged.findings)]).toEqual([exitCode, findings]);
  expect(untimed(merged)).toEqual(untimed(whole));
});

test('coverage is judged over all shards, and a missing, repeated or foreign shard gives no verdict', async () => {
  const repo = monorepo(0.5).edit('a/evals/p.json', '> 3', '> 9');
  expect((await runShards(repo, 2)).map(({ exitCode }) => exitCode)).toEqual([0, 0]);
  expect(brief((await repo.report(['merge', 'out/*.json'])).findings)).toContain(
    'error coverage.minimum a/plugin-gate.yaml:1',
  );
  await repo.write({ 'b/new.txt': '' }).run(['check', '--shard', '2/2', '--report', 'out/later.json']);
  for (const [files, why] of [
    [['out/1.json'], 'The report of shard 2/2 is missing'],
    [['out/1.json', 'out/1.json', 'out/2.json'], 'are both shard 1/2'],
    [['out/1.json', 'out/later.json'], 'are from different runs'],
    [['a/evals/p.json'], 'is not a valid report'],
  ]) {
    expect(await repo.run(['merge', ...files])).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(why) });
  }
});

test('against a base and with only-new, the merged report is still the unsharded one', async () => {
  const repo = monorepo(0.5).write({ 'a/.claude-plugin/plugin.json': { name: 'a', descripton: 'Old.' } });
  await repo.run(['test', 'a']);
  repo.commit().edit('a/evals/p.json', '> 3', '> 9');
  const flags = ['--base', 'HEAD', '--only-new'];
  const whole = await repo.report(['check', ...flags]);
  await runShards(repo, 2, ...flags);
  const merged = await repo.report(['merge', 'out']);
  expect(merged.plugin.change.coverage).toEqual({ before: 100, after: 50 });
  expect(merged.plugin.change.oldFindings).toBeGreaterThan(0);
  expect(untimed(merged)).toEqual(untimed(whole));
});

test.each([
  [['--probe', 'off'], {}],
  [['--drill'], {}],
  [['--call-timeout', '40s'], {}],
  [['--session-trace', 'other.jsonl'], {}],
  [[], { SESSION_TRACE: 'other.jsonl' }],
])('a shard that alone had %j %j is of another run', async (flags, env) => {
  const repo = project({ 'SKILL.md': '---\ndescription: Adds a note.\n---\n', '.gitignore': 'out\n' });
  await repo.run(['check', '--shard', '1/2', '--report', 'out/1.json', '--log-level', 'error']);
  await repo.run(['check', '--shard', '2/2', '--report', 'out/2.json']);
  expect((await repo.run(['merge', 'out'])).stderr).toBe('');
  await repo.run(['check', '--shard', '2/2', '--report', 'out/2.json', ...flags], { env });
  expect(await repo.run(['merge', 'out'])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('are from different runs'),
  });
});

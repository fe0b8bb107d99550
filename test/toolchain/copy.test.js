import { readdirSync, renameSync, rmSync, symlinkSync, utimesSync } from 'node:fs';
import { expect, test } from 'vitest';
import { built, cacheFolder, expecting, FILES_SERVER, snapshot } from '../support/copies.js';
import { brief, project, tempDir } from '../support/project.js';

const WRECK = `for (const file of ['committed', 'edited', 'untracked', 'ignored', 'renamed', 'skipped', 'assumed', 'by-link/inner'])
  fs.appendFileSync(file, '+built');
fs.rmSync('removed');
fs.writeFileSync('node_modules/dep/index.js', 'built');
sh('git add -A && git -c user.name=b -c user.email=b@example.invalid commit -qm built && git tag built && git config a.b c');`;

function untidy(script) {
  const names = ['committed', 'edited', 'removed', 'moved', 'skipped', 'assumed', 'real/inner'];
  const repo = built(script, {
    '.gitignore': 'ignored\nnode_modules\n',
    ...Object.fromEntries(names.map((name) => [name, 'old'])),
  }).commit();
  repo.git('mv', 'moved', 'renamed');
  repo.git('update-index', '--skip-worktree', 'skipped');
  repo.git('update-index', '--assume-unchanged', 'assumed');
  symlinkSync(repo.path('real'), repo.path('by-link'), 'junction');
  const mine = ['edited', 'untracked', 'ignored', 'renamed', 'skipped', 'assumed', 'node_modules/dep/index.js'];
  return repo.write(Object.fromEntries(mine.map((name) => [name, 'mine'])));
}

test("a build works on all that the user has now, and none of what it does reaches the user's files", async () => {
  const seen = { committed: 'old+built', 'real/inner': 'old+built', removed: null, moved: null };
  for (const name of ['edited', 'untracked', 'ignored', 'renamed', 'skipped', 'assumed']) seen[name] = 'mine+built';
  const repo = untidy(WRECK).write({ 'evals/e.yaml': expecting(seen) });
  const before = snapshot(repo.dir);
  const cache = cacheFolder();
  // Two at once, and then one on a copy that a build has been through.
  const runs = [...(await Promise.all([cache.check(repo), cache.check(repo)])), await cache.check(repo)];
  expect(runs.map(({ findings, plugin }) => [findings, plugin.evals[0].passed])).toEqual(Array(3).fill([[], 10]));
  expect(snapshot(repo.dir)).toEqual(before);
});

test('a build that fails leaves nothing either, and its output names the paths of the user', async () => {
  const repo = untidy(`${WRECK}\nconsole.error(__filename);\nprocess.exit(1);`);
  const before = snapshot(repo.dir);
  const { findings } = await cacheFolder().check(repo);
  expect(findings).toMatchObject([
    { rule: 'server.build', file: 'plugin-gate.yaml', detail: `the end of its output:\n${repo.path('build.cjs')}` },
  ]);
  expect(snapshot(repo.dir)).toEqual(before);
});

test('test builds in place and keeps the output, and check then gives the same report and listing from a copy', async () => {
  const repo = built("fs.writeFileSync('made', 'yes')", { '.gitignore': 'made\n' });
  const where = { name: 'where', expect: { equals: `runs in ${repo.dir}` } };
  const failing = { name: 'missing', input: { path: repo.path('nothing') } };
  const evals = expecting({ [repo.path('made')]: 'yes' });
  repo.write({ 'evals/e.yaml': { ...evals, cases: [...evals.cases, where, failing] } }).commit();
  const cache = cacheFolder();
  const inPlace = await repo.report(['test', '--probe', 'all', '--cache-dir', cache.dir]);
  expect([repo.read('made'), cache.copies()]).toEqual(['yes', []]);
  expect(inPlace.findings.at(-1).detail).toContain(repo.path('nothing'));

  repo.remove('made');
  const copied = await cache.check(repo, '--probe', 'all');
  const gist = ({ plugin: { digest, findings, tools, probe, evals } }) => [
    digest,
    findings,
    tools,
    probe,
    evals[0].passed,
  ];
  expect(gist(copied)).toEqual(gist(inPlace));
  expect([repo.has('made'), cache.copies().length, copied.plugin.evals[0].passed]).toEqual([false, 1, 2]);
});

test('with no sandbox, a project with nothing to install or build is copied too, and not built', async () => {
  const repo = project({
    'package.json': { name: 'files', scripts: { build: 'exit 1' }, dependencies: { dep: '1.0.0' } },
    'node_modules/dep/package.json': { name: 'dep' },
    'plugin-gate.yaml': { servers: { s: { command: 'node', args: ['server.mjs'] } } },
    'server.mjs': FILES_SERVER,
  });
  const cache = cacheFolder();
  expect([(await cache.check(repo)).findings, cache.copies()]).toEqual([[], [expect.any(String)]]);
});

test('what an earlier build made is never tested, nor a file as it was', async () => {
  const repo = built("fs.writeFileSync('old-output', ''); fs.appendFileSync('notes', '!')", {
    notes: 'one',
    gone: '',
    'kind/file': '',
  });
  const cache = cacheFolder();
  await cache.check(repo);
  repo.edit('build.cjs', "fs.writeFileSync('old-output', '');", '').remove('gone');
  repo.remove('kind');
  repo.write({
    notes: 'two',
    kind: 'file',
    'evals/e.yaml': expecting({ 'old-output': null, gone: null, notes: 'two!', kind: 'file' }),
  });
  expect((await cache.check(repo)).findings).toEqual([]);
});

test('a build can ask git for a version: in a repository, its submodule, a worktree and a shallow clone', async () => {
  const library = project({ file: 'of the library' }).commit();
  library.git('tag', 'v7.0.0');
  const script = `fs.writeFileSync('version', [sh('git describe --tags --dirty'), sh('git diff-index --name-only HEAD -- server.mjs'), sh('git config remote.origin.url || echo')].join('|'));
if (fs.existsSync('lib/file')) fs.writeFileSync('inner', sh('git -C lib describe --tags'));`;
  const repo = built(script, { '.gitignore': 'evals\n' }).commit();
  repo.git('-c', 'protocol.file.allow=always', 'submodule', 'add', library.dir, 'lib');
  repo.commit().git('tag', 'v1.2.3');
  const [worktree, shallow] = [project(), project()];
  shallow.git('clone', '-q', '--depth=1', `file://${repo.dir}`, '.');
  repo.git('worktree', 'add', '-q', '--detach', worktree.dir);
  repo.git('remote', 'add', 'origin', 'https://me:a-token@example.invalid/a.git');
  repo.write({
    'evals/e.yaml': expecting({
      version: 'v1.2.3||https://example.invalid/a.git',
      inner: 'v7.0.0',
      'lib/file': 'of the library',
    }),
  });
  worktree.write({
    '.gitignore': 'evals\n#',
    'evals/e.yaml': expecting({ version: 'v1.2.3-dirty||https://example.invalid/a.git' }),
  });
  shallow.write({ 'evals/e.yaml': expecting({ version: 'v1.2.3||' }) });

  const before = snapshot(repo.dir);
  const cache = cacheFolder();
  for (const each of [repo, worktree, shallow]) expect((await cache.check(each)).findings).toEqual([]);
  expect(snapshot(repo.dir)).toEqual(before);
  expect(Object.values(snapshot(cache.dir)).filter((text) => text.includes('a-token'))).toEqual([]);
});

test('outside a repository only the plugin is copied, and a server beside it is still found', async () => {
  const folder = project({
    'plugin/plugin-gate.yaml': {
      build: 'node -e 0',
      servers: { s: { command: 'node', args: ['../shared/server.mjs'] } },
    },
    'shared/server.mjs': FILES_SERVER,
    'photos/large': '',
  });
  const cache = cacheFolder();
  const { findings } = await folder.report(['check', '--cache-dir', cache.dir], { cwd: 'plugin' });
  expect(findings).toEqual([]);
  expect(Object.keys(snapshot(cache.dir)).filter((path) => /photos|shared/.test(path))).toEqual([]);
});

test.for(['HOME', 'TMPDIR'])('all of %s is never copied, whatever a server there names', async (variable) => {
  const folder = project({
    'plugin/plugin-gate.yaml': {
      build: 'node -e 0',
      servers: { s: { command: 'node', args: ['../shared/server.mjs', '../photos'] } },
    },
    'shared/server.mjs': FILES_SERVER,
    'photos/large': '',
  });
  const cache = cacheFolder();
  const env = { [variable]: folder.dir };
  const { findings } = await folder.report(['check', 'plugin', '--cache-dir', cache.dir], { env });
  expect(findings).toEqual([]);
  expect(Object.keys(snapshot(cache.dir)).filter((path) => /photos|shared/.test(path))).toEqual([]);
});

test('a server that lies beside its plugin in the home folder is built in a copy of its own folder', async () => {
  const home = project({
    'plugin/plugin-gate.yaml': { servers: { s: { command: 'node', args: ['../shared/dist/server.mjs'] } } },
    'shared/package.json': { name: 'shared', scripts: { build: 'mkdir dist && cp server.mjs dist' } },
    'shared/server.mjs': FILES_SERVER,
    'photos/large': '',
  });
  const cache = cacheFolder();
  const { findings } = await home.report(['check', 'plugin', '--cache-dir', cache.dir], { env: { HOME: home.dir } });
  expect(findings).toEqual([]);
  expect(home.has('shared/dist')).toBe(false);
  expect(Object.keys(snapshot(cache.dir)).filter((path) => /photos/.test(path))).toEqual([]);
});

test('a cache folder inside the repository is not copied into itself, and its copy is no plugin', async () => {
  const repo = built("fs.writeFileSync('seen', String(fs.existsSync('.cache')))", {
    'evals/e.yaml': expecting({ seen: 'false' }),
  }).commit();
  for (const _ of [1, 2])
    expect((await repo.report(['check', '--cache-dir', '.cache'])).report.plugins).toMatchObject([{ findings: [] }]);
});

test("a package's own build script runs in the copy, for init too", async () => {
  const make = "fs.cpSync('src.mjs', 'lib/server.mjs'); fs.writeFileSync('../elsewhere', '')";
  const repo = project({
    'a[1]/package.json': { name: 'a', scripts: { build: `node -e "${make}"` } },
    'a[1]/src.mjs': FILES_SERVER,
    'a[1]/plugin-gate.yaml': { servers: { s: { command: 'node', args: ['lib/server.mjs'] } } },
  }).commit();
  expect((await cacheFolder().check(repo)).plugin.tools.functions).toHaveLength(1);
  const cache = cacheFolder();
  await repo.run(['init', '--cache-dir', cache.dir]);
  expect(cache.copies()).toHaveLength(1);
  expect(repo.git('status', '--porcelain', '--ignored')).toBe('?? .github/\n?? a[1]/tools.listing.json\n');
});

test('a copy is cleared out when its folder is gone or it was not used for two weeks, and a damaged one is made again', async () => {
  const cache = cacheFolder();
  const [gone, old, recent] = [built(''), built(''), built('')];
  const slots = [];
  for (const repo of [gone, old, recent]) {
    await cache.check(repo);
    slots.push(cache.copies().find((name) => !slots.includes(name)));
  }
  renameSync(gone.dir, tempDir());
  const daysAgo = (days) => Date.now() / 1000 - days * 24 * 60 * 60;
  utimesSync(cache.path(`copies/${slots[1]}/root`), daysAgo(15), daysAgo(15));
  utimesSync(cache.path(`copies/${slots[2]}/root`), daysAgo(13), daysAgo(13));
  await cache.check(built(''));
  expect(cache.copies().filter((name) => slots.includes(name))).toEqual([slots[2]]);

  const slot = `copies/${slots[2]}`;
  rmSync(cache.path(`${slot}/files`), { recursive: true });
  cache.write({ [`${slot}/stamps.json`]: '{"schema', [`${slot}/installs.json`]: '[]' });
  expect(brief((await cache.check(recent)).findings)).toEqual([]);
  expect(readdirSync(cache.path(`${slot}/claims`))).toEqual([]);
});

test("a hook's script and a skill's page that the build makes are not missing", async () => {
  const hook = { type: 'command', command: 'node "${CLAUDE_PLUGIN_ROOT}/guard.js"' };
  const repo = built("for (const file of ['guard.js', 'skills/add/more.md']) fs.writeFileSync(file, '')", {
    '.claude-plugin/plugin.json': { name: 'notes' },
    'hooks/hooks.json': { hooks: { Stop: [{ hooks: [hook] }] } },
    'skills/add/SKILL.md': '---\nname: add\ndescription: Adds a note.\n---\nSee [more](./more.md).\n',
  });
  const cache = cacheFolder();
  expect((await cache.check(repo)).findings).toEqual([]);
  const unbuilt = await cache.check(repo.write({ 'build.cjs': '' }));
  expect(unbuilt.findings.map(({ rule }) => rule)).toEqual(['hook.script-missing', 'skill.link']);
});

test('a comparison and a release do not write to .git, even where its index is out of date', async () => {
  const repo = built('').commit();
  repo.git('tag', 'v1.0.0');
  utimesSync(repo.path('server.mjs'), 1, 1);
  const before = snapshot(repo.dir);
  const cache = cacheFolder();
  await cache.check(repo, '--base', 'HEAD', '--changed-only', '--only-new');
  await repo.report(['check', '--release'], { env: cache.env });
  expect(snapshot(repo.dir)).toEqual(before);
});

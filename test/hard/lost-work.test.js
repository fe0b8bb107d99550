// The user goes on working while the gate installs and builds, and the gate is killed at any moment.
import { cpSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { execa } from 'execa';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { built, cacheFolder, expecting, snapshot } from '../support/copies.js';
import { cleanEnv, project } from '../support/project.js';
import { seeded } from './support.js';

const FILES = ['a', 'b', 'src/c', 'new', 'ignored'];

/** Says in `signals` that it has begun, and then overwrites the user's files for as long as the test holds it. */
const busy = (signals) => `const signal = (name) => ${JSON.stringify(signals.dir)} + '/' + name;
const step = process.argv[2] ?? 'build';
fs.writeFileSync(signal(step), '');
const overwrite = () => {
  for (const file of ${JSON.stringify(FILES)}) fs.writeFileSync(file, step);
  if (fs.existsSync(signal('hold-' + step))) setTimeout(overwrite, 5);
};
overwrite();`;

const action = fc.record({
  kind: fc.constantFrom('write', 'write', 'stage', 'commit'),
  file: fc.constantFrom(...FILES),
  text: fc.string(),
});

const round = fc.record({
  during: fc.constantFrom('start', 'install', 'build'),
  actions: fc.array(action, { minLength: 2, maxLength: 5 }),
  killAfterMs: fc.option(fc.integer({ min: 0, max: 400 }), { freq: 4 }),
});

function perform(repo, { kind, file, text }) {
  repo.write({ [file]: text });
  if (kind === 'stage') repo.git('add', '-A');
  if (kind === 'commit') repo.commit();
}

/** Git's own files hold times, so those of two repositories are compared by what they say. */
function stateOf(repo) {
  const files = Object.entries(snapshot(repo.dir)).filter(([name]) => !name.startsWith('.git/'));
  return [files, repo.git('ls-files', '--stage'), repo.git('log', '--all', '--format=%T %D')];
}

test("whatever the user does during an install or a build, and whenever the gate is killed, the files are the user's", {
  timeout: 600_000,
}, async () => {
  const signals = project();
  const repo = built(busy(signals), {
    'package.json': {
      name: 'files',
      dependencies: { dep: 'file:dep' },
      scripts: { postinstall: 'node build.cjs install' },
    },
    'dep/package.json': { name: 'dep', version: '1.0.0' },
    'evals/e.yaml': expecting({ a: 'build' }),
    '.gitignore': 'ignored\n',
    a: '',
    'src/c': '',
  });
  await execa('npm', ['install', '--package-lock-only', '--ignore-scripts', '--no-audit'], {
    cwd: repo.dir,
    env: cleanEnv(),
    extendEnv: false,
  });
  // The same work is done in a twin that the gate never sees.
  const twin = project();
  cpSync(repo.commit().dir, twin.dir, { recursive: true });
  const cache = cacheFolder();

  const rounds = fc.sample(round, seeded(8));
  // Whatever the seed, each step is both killed and left to finish.
  rounds.unshift(
    ...['install', 'build'].flatMap((during, index) =>
      [0, null].map((killAfterMs) => ({ ...rounds[index], during, killAfterMs })),
    ),
  );
  for (const [index, { during, actions, killAfterMs }] of rounds.entries()) {
    // With no file changed, the install's script would not run again.
    for (const folder of [repo, twin]) folder.write({ round: String(index) });
    if (signals.has(during)) signals.remove(during);
    signals.write({ [`hold-${during}`]: '' });
    const running = repo.run(['check', '--probe', 'off', '--cache-dir', cache.dir]);
    if (during !== 'start') await expect.poll(() => signals.has(during), { timeout: 120_000 }).toBe(true);
    for (const each of actions) for (const folder of [repo, twin]) perform(folder, each);
    const made = snapshot(repo.dir);
    signals.remove(`hold-${during}`);
    if (killAfterMs !== null) await delay(killAfterMs).then(() => running.kill('SIGKILL'));
    const { exitCode, signal, stdout } = await running;

    expect(signal ?? exitCode, stdout).toBeOneOf(killAfterMs === null ? [0] : [0, 'SIGKILL']);
    expect(snapshot(repo.dir)).toEqual(made);
    expect(stateOf(repo)).toEqual(stateOf(twin));
  }
  expect([(await cache.check(repo)).findings, cache.copies().length]).toEqual([[], 1]);
});

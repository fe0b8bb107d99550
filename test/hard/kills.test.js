import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { execa } from 'execa';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { IS_LINUX, IS_WINDOWS } from '../support/platform.js';
import { cleanEnv, entry, project, ROOT, tempDir } from '../support/project.js';
import { isRunning, scripted } from '../support/servers.js';
import { contentsOf, seeded } from './support.js';
import { WRITERS } from './writers.js';

const KILLER = pathToFileURL(join(ROOT, 'test/fixtures/kill-in-write.mjs'));
const isLeftover = (file) => /\.plugin-gate-\d+\.tmp$/.test(file);
const eventually = (check) => vi.waitFor(check, { timeout: 30_000 });

describe.each(Object.keys(WRITERS))('%s', (name) => {
  test('killed at any moment, it leaves each file old or new, and the next run finishes the work', async () => {
    const { plugin, args, env: keys } = await WRITERS[name]();
    const env = { ...keys, TMPDIR: tempDir() };
    const before = contentsOf(plugin.dir);
    const { exitCode, durationMs } = await plugin.run(args, { env });
    const after = contentsOf(plugin.dir);
    const writes = Object.keys(after).filter((file) => after[file] !== before[file]).length;
    expect([exitCode, writes > 2]).toEqual([0, true]);

    async function expectWholeAfter(kill) {
      for (const file of Object.keys(contentsOf(plugin.dir))) plugin.remove(file);
      plugin.write(before);
      await kill();
      const now = contentsOf(plugin.dir);
      for (const file of Object.keys({ ...after, ...now }).filter((each) => !isLeftover(each)))
        expect([before[file], after[file]], file).toContain(now[file]);
      return Object.keys(now).filter(isLeftover);
    }
    const share = fc.integer({ min: 0, max: 10 }).map((tenths) => tenths / 10);
    for (const part of fc.sample(fc.noBias(share), seeded(1))) {
      await expectWholeAfter(async () => {
        const run = plugin.run(args, { env });
        // Nothing is written while Node.js starts.
        await Promise.race([run, delay(durationMs * (0.4 + 0.6 * part))]);
        run.kill('SIGKILL');
        await run;
      });
    }
    for (const moment of fc.sample(fc.noBias(fc.tuple(fc.integer({ min: 1, max: writes }), share)), seeded(1))) {
      const killer = { NODE_OPTIONS: `--import=${KILLER}`, KILL_AT: moment.join(':') };
      expect(await expectWholeAfter(() => plugin.run(args, { env: { ...env, ...killer } }))).toHaveLength(1);
    }

    await plugin.run(args, { env });
    expect(contentsOf(plugin.dir)).toEqual(after);
    await eventually(() => expect(readdirSync(env.TMPDIR)).toEqual([]));
  });

  test('with no room for a file, it says so, exits with 2 and leaves the old files', async ({ skip }) => {
    skip(IS_WINDOWS, 'Windows has no ulimit');
    const { plugin, args, env } = await WRITERS[name]();
    const before = contentsOf(plugin.dir);
    // In blocks of 512 or 1,024 bytes. test/runner/full-disk.test.js fills a real disk.
    const limited = ['-c', 'ulimit -f 8 && exec "$@"', 'sh', process.execPath, ...entry('cli'), ...args];
    const { exitCode, stderr } = await execa('sh', limited, {
      cwd: plugin.dir,
      env: cleanEnv(env),
      extendEnv: false,
      reject: false,
    });

    expect(stderr).toMatch(/^error: Could not write \S+: EFBIG.* the free space\.$/m);
    expect(exitCode).toBe(2);
    const now = contentsOf(plugin.dir);
    expect(now).toMatchObject(before);
    // A file that fits is written.
    for (const file of Object.keys(now).filter((each) => !(each in before)))
      expect(plugin.json(file)).toHaveProperty('schema');
  });
});

test("what a killed run left is not among a plugin's files, and goes with the next run that writes", async () => {
  const plugin = project({ 'a/SKILL.md': '---\nname: a\ndescription: Use when asked.\n---\nDo it.\n' }).commit();
  const clean = await plugin.report(['lint']);
  const { pid: gone } = spawnSync(process.execPath, ['--version']);
  const [left, underWay, own] = [`a/.plugin-gate-${gone}.tmp`, `.plugin-gate-${process.pid}.tmp`, 'a/.notes.12.tmp'];
  plugin.write({ [left]: 'half', [underWay]: 'half' });

  expect((await plugin.report(['lint'])).plugin).toEqual(clean.plugin);
  expect(plugin.has(left)).toBe(true);
  await plugin.write({ [own]: 'mine' }).run(['lint', '--fix']);
  expect([left, underWay, own].map(plugin.has)).toEqual([false, true, true]);
});

test('a replaced file keeps a mode that the umask would narrow', async () => {
  const { plugin, args } = await WRITERS['lint --fix']();
  chmodSync(plugin.path('skills/a/SKILL.md'), 0o666);
  await plugin.run(args);

  expect(plugin.read('skills/a/SKILL.md')).toContain('"Use when: asked."');
  expect(statSync(plugin.path('skills/a/SKILL.md')).mode & 0o777).toBe(0o666);
});

test('a server that ignores every hint, its children and its home all go when the gate is killed', async ({ skip }) => {
  skip(!IS_LINUX, 'Windows has no watchdog, and on macOS it misses the child that leaves its group');
  const server = scripted({ tools: [{ name: 'wait', does: 'hang' }], stubborn: true, children: true });
  const plugin = project({
    'plugin-gate.yaml': { servers: { s: server } },
    'evals/wait.yaml': { tool: 's.wait', cases: [{ name: 'waits' }] },
  });
  const temporary = project({ "it's $HOME; odd/keep": '' }).path("it's $HOME; odd");
  const run = plugin.run(['check'], { env: { TMPDIR: temporary } });
  await eventually(() => expect(server.logged('call')).toHaveLength(1));
  const [{ start, home }] = server.logged('start');
  const pids = [start, ...server.logged('child').map(({ child }) => child)];
  expect([...pids.map(isRunning), existsSync(home)]).toEqual([true, true, true, true]);

  run.kill('SIGKILL');
  await eventually(() => expect([pids.filter(isRunning), readdirSync(temporary)]).toEqual([[], ['keep']]));
});

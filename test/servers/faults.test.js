import { describe, expect, test, vi } from 'vitest';
import { project } from '../support/project.js';
import { isRunning, scripted } from '../support/servers.js';

const echo = { name: 'echo' };
const callOf = (tool, expectation) => ({ tool, cases: [{ name: 'one', expect: expectation }] });

/** A bad server beside a good one, whose eval must still pass. */
async function beside(bad, more = {}, callTimeout = '60s') {
  const settings = { servers: { bad, good: scripted() }, call_timeout: callTimeout };
  const result = await project({
    'plugin-gate.yaml': settings,
    'evals/z-good.yaml': callOf('good.echo'),
    ...more,
  }).report();
  expect(result.exitCode).toBe(1);
  expect(result.plugin.evals.at(-1)).toMatchObject({ name: 'z-good', ok: true });
  return { ...result, faults: result.findings.filter(({ rule }) => rule.startsWith('server.')) };
}

describe('a server that', () => {
  test('does not exist', async () => {
    const { faults } = await beside({ command: 'no-such-program' });
    expect(faults).toMatchObject([
      {
        rule: 'server.start',
        file: 'plugin-gate.yaml',
        line: 2,
        message: 'server bad could not start: the program no-such-program was not found',
      },
    ]);
  });

  test('exits at once', async () => {
    const { faults, plugin } = await beside(scripted({ exit: 7, stderr: 'first\nno config file\n' }));
    expect(faults).toMatchObject([
      {
        rule: 'server.start',
        message: 'server bad exited with code 7 before it listed its tools',
        detail: 'the end of its stderr:\nfirst\nno config file',
      },
    ]);
    expect(plugin.tools.servers).toMatchObject([
      { name: 'bad', functions: null },
      { name: 'good', functions: 1 },
    ]);
  });

  test.each(['Server ready!\n', 'Server ready!', '{"level":"info","msg":"Server ready!"}\n'])(
    'prints %j on stdout',
    async (stdout) => {
      const { faults, plugin } = await beside(scripted({ tools: [echo], stdout }));
      expect(faults).toMatchObject([{ rule: 'server.stdout', message: expect.stringContaining('Server ready!') }]);
      expect(plugin.tools.functions).toHaveLength(2);
    },
  );

  test('never answers', async () => {
    const { faults } = await beside(scripted({ silent: true, stderr: 'waiting for a login\n' }), {}, '2s');
    expect(faults).toMatchObject([
      {
        rule: 'server.timeout',
        message: 'server bad did not answer initialize within 5s',
        detail: 'the end of its stderr:\nwaiting for a login',
      },
    ]);
  });

  test.each(['again', ''])('repeats the cursor %j', async (cursor) => {
    const { faults } = await beside(scripted({ tools: [echo], cursor }));
    expect(faults).toMatchObject([
      { rule: 'server.cursor', message: `server bad repeats the cursor "${cursor}", so tools/list never ends` },
    ]);
  });

  test.each([
    [{ does: 'crash' }, 'server.crash', 'server bad exited with code 3, in a call of broken'],
    [{ does: 'hang' }, 'server.timeout', 'server bad did not answer tools/call within 2s, in a call of broken'],
    [
      { does: 'big', bytes: 100_000_000 },
      'server.oversized',
      'server bad sent a message of more than 16 MiB, in a call of broken',
    ],
    [
      { does: 'raw', result: { content: 'text' } },
      'server.protocol',
      'server bad answered tools/call without a content list, in a call of broken',
    ],
  ])(
    'answers a call with %j fails that case, even one that expects a failure, and serves the next',
    async (how, rule, message) => {
      const evals = {
        'evals/a.yaml': callOf('bad.broken', { status: 'failed' }),
        'evals/b.yaml': { ...callOf('bad.echo'), isolate: 'none' },
      };
      // Only the call that hangs is to meet the limit: on a busy machine a long answer can take seconds.
      const callTimeout = how.does === 'hang' ? '2s' : undefined;
      const bad = scripted({ tools: [echo, { name: 'broken', ...how }] });
      const { faults, plugin } = await beside(bad, evals, callTimeout);
      expect(faults).toMatchObject([{ rule, message }]);
      expect(plugin.evals.map(({ cases }) => [cases[0].status, cases[0].reason])).toEqual([
        ['failed', message],
        ['passed', undefined],
        ['passed', undefined],
      ]);
    },
  );
});

describe('no process is left behind', () => {
  const pids = (server) => [
    ...server.logged('start').map(({ start }) => start),
    ...server.logged('child').map(({ child }) => child),
  ];
  const expectAllGone = async (server) => {
    expect(pids(server)).toHaveLength(3);
    await vi.waitFor(() => expect(pids(server).filter(isRunning)).toEqual([]), { timeout: 10_000 });
  };

  test('by a server that ignores SIGTERM and has children', async () => {
    const server = scripted({ tools: [echo], children: true, stubborn: true });
    expect((await project({ 'plugin-gate.yaml': { servers: { server } } }).run(['check'])).exitCode).toBe(0);
    await expectAllGone(server);
  });

  // Windows has no signals to catch, and no way to find the children of a process that has ended.
  if (process.platform === 'win32') return;

  test('by a server that crashes', async () => {
    const server = scripted({ tools: [{ name: 'die', does: 'crash' }], children: true });
    const { findings } = await project({
      'plugin-gate.yaml': { servers: { server } },
      'evals/a.yaml': callOf('server.die'),
    }).report();
    expect(findings.find(({ rule }) => rule === 'server.crash').detail).toBe(
      'the end of its stderr:\nfatal: out of cheese',
    );
    await expectAllGone(server);
  });

  test.each([
    ['SIGINT', 130],
    ['SIGTERM', 143],
  ])('after %s', async (signal, code) => {
    const server = scripted({ tools: [{ name: 'wait', does: 'hang' }], children: true, stubborn: true });
    const temp = project();
    const plugin = project({ 'plugin-gate.yaml': { servers: { server } }, 'evals/a.yaml': callOf('server.wait') });
    const run = plugin.run(['check'], { env: { TMPDIR: temp.dir } });
    await vi.waitFor(() => expect(server.logged('call')).toHaveLength(1), { timeout: 60_000 });
    run.kill(signal);
    expect((await run).exitCode).toBe(code);
    await expectAllGone(server);
    expect(temp.has(server.logged('start')[0].home.slice(temp.dir.length))).toBe(false);
  });
});

// Made-up calls get the same clock and the same random values in every run. A refusal shows them in the report.
import { expect, test } from 'vitest';
import { pythonServer } from '../support/python-server.js';
import { outcomesOf, writtenServer } from '../support/written-server.js';

const reasonsOf = ({ plugin }) => plugin.smoke.map(({ reason }) => reason);
const refuseWith = (value) => `throw new Error('saw ' + ${value});`;

test.each([
  [
    'Node.js',
    () =>
      writtenServer({
        clock: refuseWith('new Date().toISOString()'),
        id: refuseWith('crypto.randomUUID()'),
        number: refuseWith('Math.random()'),
      }),
  ],
  [
    'Python',
    () =>
      pythonServer({
        clock: 'int(datetime.datetime.now(datetime.timezone.utc).isoformat())',
        id: 'int(str(uuid.uuid4()))',
        number: 'int(str(random.random()))',
      }),
  ],
])('two runs of a %s server give the same answers', async (_, make) => {
  const [first, second] = [reasonsOf(await make().report()), reasonsOf(await make().report())];
  expect(first).toEqual([
    expect.stringContaining('2026-01-15T12:00:00'),
    expect.stringMatching(/[\da-f]{8}-[\da-f]{4}-4/),
    expect.stringMatching(/0\.\d{6}/),
  ]);
  expect(second).toEqual(first);
});

test('code that waits for the clock gets there', async () => {
  const until = 'const end = Date.now() + 50; while (Date.now() < end)';
  const tools = {
    sleeps: `${until} await new Promise((resolve) => setTimeout(resolve, 10)); return 'done';`,
    spins: `${until}; return 'done';`,
  };
  expect(outcomesOf(await writtenServer(tools).report())).toEqual({ sleeps: 'answered', spins: 'answered' });
});

test('a limit of one call a second refuses no call', async () => {
  const limited = `if (Date.now() - state.last < 1000) throw new Error('too fast'); state.last = Date.now(); return 'ok';`;
  expect(outcomesOf(await writtenServer({ a: limited, b: limited }).report())).toEqual({
    a: 'answered',
    b: 'answered',
  });
});

test('an eval has the real clock', async () => {
  const cases = [{ name: 'now', input: {}, expect: { contains: 'later' } }];
  const plugin = writtenServer(
    { today: `return Date.now() > ${Date.now() - 1} ? 'later' : 'earlier';` },
    { settings: { plugin_sandbox: 'strict' }, files: { 'evals/today.yaml': { tool: 'shop.today', cases } } },
  );
  const result = await plugin.report();
  expect([result.findings, result.plugin.evals.flatMap((each) => each.cases.map(({ status }) => status))]).toEqual([
    [],
    ['passed'],
  ]);
});

test("a server under Node.js's permission model is called as it is", async () => {
  const args = ['--permission', '--allow-fs-read=${PLUGIN_ROOT}', 'server.mjs'];
  const settings = { servers: { shop: { command: 'node', args } } };
  expect(outcomesOf(await writtenServer({ hello: "return 'hi';" }, { settings }).report())).toEqual({
    hello: 'answered',
  });
});

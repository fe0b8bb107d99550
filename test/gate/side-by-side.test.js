import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, test } from 'vitest';
import { project, tempDir } from '../support/project.js';
import { serverSource } from '../support/written-server.js';

const says = (equals) => ({ tool: 'shop.say', cases: [{ name: 'a', input: {}, expect: { equals } }] });

/** A plugin in the folder `name`, whose one case expects its name. */
const plugin = (name, { code = `return '${name}';`, before, settings, entry = 'server.mjs' } = {}) => ({
  [`${name}/plugin-gate.yaml`]: { servers: { shop: { command: 'node', args: [entry] } }, ...settings },
  [`${name}/server.mjs`]: serverSource({ say: code }, { before }),
  [`${name}/evals/say.yaml`]: says(name),
});

/** Code that goes on only when both servers have got as far, and so only if they run at once. */
const meeting = (dir, own, other) =>
  `fs.writeFileSync(${JSON.stringify(`${dir}/${own}`)}, '');
  while (!fs.existsSync(${JSON.stringify(`${dir}/${other}`)})) await new Promise((done) => setTimeout(done, 20));`;

const timeless = (report) => JSON.stringify(report, (key, value) => (key === 'durationMs' ? 0 : value));
const verdicts = ({ report }) => report.plugins.map(({ path, ok }) => `${path} ${ok}`);

test('plugins are checked at once, and reported in their order though the first ends last', async () => {
  const dir = tempDir();
  const repo = project({
    'plugin-gate.yaml': { jobs: 2 },
    ...plugin('a', { code: `${meeting(dir, 'a', 'c')} return 'a';` }),
    ...plugin('b'),
    ...plugin('c', { code: `${meeting(dir, 'c', 'a')} return 'c';` }),
  });
  const result = await repo.report();

  expect(verdicts(result)).toEqual(['a true', 'b true', 'c true']);
  expect(result.stderr).not.toContain('checked again');
});

test('the report and the traces are those of --jobs 1, also where a plugin fails', async () => {
  const repo = project({ ...plugin('a', { code: "return 'wrong';" }), ...plugin('b'), ...plugin('c') });
  const runWith = async (jobs) => {
    const traces = project();
    const { report } = await repo.report(['check', '--jobs', jobs, '--trace-dir', traces.dir]);
    return [timeless(report), traces.read('.plugin-gate-traces')];
  };
  const [report, traces] = await runWith('3');

  expect(verdicts({ report: JSON.parse(report) })).toEqual(['a false', 'b true', 'c true']);
  expect([report, traces]).toEqual(await runWith('1'));
});

test('two servers that listen on one fixed port both pass', async () => {
  const free = createServer().listen(0, '127.0.0.1');
  await once(free, 'listening');
  const { port } = free.address();
  await once(free.close(), 'close');
  const dir = tempDir();
  // Each waits for the other's try, so that one of the two is sure to find the port taken.
  const listening = (
    own,
    other,
  ) => `const port = (await import('node:net')).createServer().listen(${port}, '127.0.0.1').unref();
    const error = await new Promise((done) => port.on('listening', done).on('error', done));
    ${meeting(dir, own, other)}
    if (error) throw error;`;
  const repo = project({
    ...plugin('a', { before: listening('a', 'b') }),
    ...plugin('b', { before: listening('b', 'a') }),
  });
  const result = await repo.report(['test', '--jobs', '2']);

  expect(verdicts(result)).toEqual(['a true', 'b true']);
  expect(result.stderr).toContain('a start failed beside other plugins, so it is tried again alone');
  expect(result.report.plugins.map(({ written }) => written)).toEqual([
    ['a/tools.listing.json'],
    ['b/tools.listing.json'],
  ]);
});

test('plugins whose builds write one file take turns', async () => {
  const built = (name) => plugin(name, { entry: '../shared/out.mjs', settings: { build: 'node ../shared/build.mjs' } });
  const repo = project({
    'shared/package.json': { name: 'shared', private: true, scripts: { build: 'node build.mjs' } },
    'shared/build.mjs': "(await import('node:fs')).copyFileSync('server.mjs', '../shared/out.mjs');",
    ...built('a'),
    ...built('b'),
  }).commit();
  const result = await repo.report(['check', '--jobs', '2', '--cache-dir', tempDir()]);

  expect(verdicts(result)).toEqual(['a true', 'b true']);
  expect(result.stderr).not.toContain('checked again');
});

test('--jobs must be a whole number', async () => {
  const { exitCode, stderr } = await project(plugin('a')).run(['check', '--jobs', '0']);

  expect([exitCode, stderr]).toEqual([2, expect.stringContaining('jobs must be a whole number of at least 1')]);
});

import { describe, expect, test } from 'vitest';
import { briefAnnotations, runAction } from '../support/action.js';
import { project } from '../support/project.js';
import { OK } from '../support/published.js';
import { serverSource, writtenServer } from '../support/written-server.js';

const headOf = (repo) => repo.git('rev-parse', 'HEAD').trim();

/** A repository whose last commit removes a tool, and the event of that pull request. */
async function pullRequest(name = 'pull_request') {
  const origin = writtenServer({ a: OK, b: OK });
  await origin.run(['test']);
  const base = headOf(origin.commit());
  await origin.write({ 'server.mjs': serverSource({ a: OK }) }).run(['test']);
  const head = headOf(origin.commit());
  origin.git('config', 'uploadpack.allowFilter', 'true');
  const event = project({ 'event.json': { pull_request: { number: 1, head: { sha: head }, base: { sha: base } } } });
  return { origin, base, env: { GITHUB_EVENT_NAME: name, GITHUB_EVENT_PATH: event.path('event.json') } };
}

describe('a removed tool is found', () => {
  test.each([
    ['in a sparse checkout, which has no files of other commits', ['--filter=blob:none', '--sparse'], '.'],
    ['in a checkout below the workspace', [], 'repos/shop'],
  ])('%s', async (_, flags, path) => {
    const { origin, env } = await pullRequest();
    const workspace = project();
    workspace.git('clone', '-q', '--depth=1', ...flags, `file://${origin.dir}`, path);
    const { annotations } = await runAction(workspace, { 'fail-on-breaking': true }, env);
    const errors = briefAnnotations(annotations.filter(({ name }) => name === 'error'));
    expect(errors).toEqual(['error change.breaking plugin-gate.yaml:2']);
  });
});

test('on pull_request_target, a checkout of anything but the change is exit 2', async () => {
  const { origin, base, env } = await pullRequest('pull_request_target');
  const inputs = { 'allow-pull-request-target': true };
  expect((await runAction(origin, inputs, env)).exitCode).toBe(0);
  origin.git('checkout', '-q', base);
  const { exitCode, annotations } = await runAction(origin, inputs, env);
  expect([exitCode, annotations[0].message]).toEqual([2, expect.stringContaining("neither the pull request's head")]);
});

test("the runner's token in NODE_AUTH_TOKEN goes to the install, and to nothing else", async () => {
  const seen = project();
  const noting = (name) =>
    `require('fs').writeFileSync(${JSON.stringify(seen.path(name))}, process.env.NODE_AUTH_TOKEN ?? '');`;
  const repo = writtenServer(
    { a: OK },
    {
      before: `import './server.cjs';`,
      settings: { build: 'node build.cjs' },
      files: {
        'package.json': {
          private: true,
          dependencies: { words: 'file:words' },
          scripts: { postinstall: 'node install.cjs' },
        },
        'words/package.json': { name: 'words', version: '1.0.0' },
        ...Object.fromEntries(['install', 'build', 'server'].map((name) => [`${name}.cjs`, noting(name)])),
      },
    },
  );
  await runAction(repo, { token: 'made-up-token' }, { NODE_AUTH_TOKEN: 'made-up-token' });
  expect(['install', 'build', 'server'].map(seen.read)).toEqual(['made-up-token', '', '']);
});

test("no line of the log fits setup-go's problem matcher", async () => {
  const repo = writtenServer({}, { before: `console.error('main.go:31:1: warning unused'); process.exit(1);` });
  const { stdout } = await runAction(repo);
  expect(stdout).toContain('main.go:31:1');
  const ordinary = stdout.split('\n').filter((line) => !line.startsWith('::'));
  expect(ordinary.filter((line) => /\.go(:\d+:\d+)?: /.test(line))).toEqual([]);
});

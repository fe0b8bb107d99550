// What other actions and the runner's image leave for the gate's step.
import { chmodSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { briefAnnotations, runAction } from '../support/action.js';
import { hookPlugin } from '../support/hooks.js';
import { IS_WINDOWS } from '../support/platform.js';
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
    expect(errors).toEqual([expect.stringMatching(/^error change\.breaking tools\.listing\.json:/)]);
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

// Windows has no such bash, and cannot run the stand-in.
test.skipIf(IS_WINDOWS).each([
  ['3.2.57', []],
  ['5.2.21', ['script.syntax']],
])('a script that bash %s refuses gives %j', async (version, rules) => {
  const answer = `[ "$1" = --version ] && echo 'GNU bash, version ${version}' || echo 'stop.sh: line 1: syntax error'`;
  const tools = project({ bash: `#!/bin/sh\n${answer}\n` });
  chmodSync(tools.path('bash'), 0o755);
  const repo = hookPlugin(
    ['claude'],
    { Stop: 'bash "${CLAUDE_PLUGIN_ROOT}/stop.sh"' },
    { 'stop.sh': 'true &>> log\n' },
  );
  const { findings } = await repo.report(['lint'], { env: { PATH: `${tools.dir}:${process.env.PATH}` } });
  expect(findings.map(({ rule }) => rule)).toEqual(rules);
});

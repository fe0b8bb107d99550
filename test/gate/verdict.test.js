// Passed, passed in part, or failed, on a machine with no sandbox. test/runner/verdict.test.js has the rest.
import { chmodSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { runAction } from '../support/action.js';
import { hookFiles, hookPlugin } from '../support/hooks.js';
import { IS_WINDOWS } from '../support/platform.js';
import { brief, project } from '../support/project.js';
import { OK, packageFiles } from '../support/published.js';
import { failed, IN_PART, judged, PASSED } from '../support/verdict.js';
import { READS, serverSource, writtenServer } from '../support/written-server.js';

const SKILL = {
  'skills/hello/SKILL.md':
    '---\nname: hello\ndescription: Greets the user. Use it when they say hello.\n---\nSay hello.\n',
};
const SETTINGS = { servers: { shop: { command: 'node', args: ['server.mjs'] } } };
const reading = (code) => ({ code, annotations: READS });

describe('a function that nothing called', () => {
  test.each([
    [[], {}, IN_PART],
    [['--fail-on', 'warning'], {}, { ...IN_PART, findings: [] }],
    [['--probe', 'off'], {}, { ...IN_PART, findings: [] }],
    [['--skip', 'smoke'], {}, { ...IN_PART, findings: [] }],
    [['--plugin-sandbox', 'off'], {}, { ...IN_PART, findings: [] }],
    [[], { skip: ['smoke'] }, PASSED],
  ])('with the flags %j and the settings %j', async (flags, settings, expected) => {
    expect(await judged(writtenServer({ price: 'return totl;' }, { settings }), flags)).toEqual(expected);
  });

  test.each([[[]], [['--fail-on', 'warning']]])('fails a release with %j', async (flags) => {
    const files = { '.claude-plugin/plugin.json': { name: 'shop', version: '1.0.0' } };
    const repo = writtenServer({ price: 'return totl;' }, { files });
    await repo.run(['test']);
    expect(await judged(repo.commit(), ['--release', '--tag', 'v1.0.0', ...flags])).toEqual(
      failed('error run.incomplete'),
    );
  });

  test("is in the summary's first line and the action's outputs", async () => {
    const { exitCode, outputs, summary } = await runAction(writtenServer({ price: OK }));
    expect([exitCode, outputs.ok, outputs.complete]).toEqual([0, 'true', 'false']);
    expect(summary).toMatch(/^## \S+ plugin-gate passed in part: /);
  });
});

test('functions that the probe or an eval calls leave no gap', async () => {
  const files = { 'evals/a.yaml': { tool: 'shop.pay', cases: [{ name: 'pays' }] } };
  expect(await judged(writtenServer({ price: reading(OK), pay: OK }, { files }))).toEqual(PASSED);
});

test.each([
  [
    'package.json',
    '{\n  "name": "shop-mcp", "bin": "server.mjs",\n  "dependencies": { "@modelcontextprotocol/sdk": "^1", }\n}\n',
  ],
  [
    'pyproject.toml',
    '[project]\nname = "shop-mcp"\nversion = "1.0.0\ndependencies = ["mcp"]\n[project.scripts]\nshop = "shop:main"\n',
  ],
])('a %s that does not parse is an error at the mistake', async (file, text) => {
  const { exitCode, findings } = await project({ ...SKILL, [file]: text }).report();
  expect([exitCode, brief(findings)]).toEqual([1, [`error file.syntax ${file}:3`]]);
});

test('a plugin that the base had and that is gone is a breaking change', async () => {
  const repo = project({
    ...SKILL,
    'shop/plugin-gate.yaml': SETTINGS,
    'shop/server.mjs': serverSource({ a: OK }),
  }).commit();
  repo.remove('shop');
  const { exitCode, findings } = await repo.report(['check', '--base', 'HEAD', '--fail-on-breaking']);
  expect([exitCode, findings.map(({ rule }) => rule)]).toEqual([1, ['change.breaking']]);
  expect(findings[0].message).toContain('shop');
});

test('a file that the server loads from outside its folder is an input', async () => {
  const repo = project({
    'lib/price.mjs': `export const price = () => '3';`,
    'shop/plugin-gate.yaml': SETTINGS,
    'shop/server.mjs': serverSource(
      { price: reading('return price();') },
      { before: `import { price } from '../lib/price.mjs';` },
    ),
  }).commit();
  await repo.run(['check', '--report', 'report.json']);
  expect((await repo.run(['verify', 'report.json'])).exitCode).toBe(0);

  repo.edit('lib/price.mjs', `'3'`, 'totl');
  const { findings } = await repo.report(['check', '--base', 'HEAD', '--changed-only']);
  expect(findings.map(({ rule }) => rule)).toEqual(['smoke.throws']);
  expect((await repo.run(['verify', 'report.json'])).exitCode).toBe(1);
});

test('a base that names no commit is exit 2', async () => {
  const { exitCode, stderr } = await project(SKILL).commit().run(['check', '--base', 'mian']);
  expect([exitCode, stderr]).toEqual([
    2,
    'error: The base cannot be used: there is no commit mian. Give base a commit of this repository.',
  ]);
});

test.skipIf(IS_WINDOWS)('verify refuses a report once a script has lost its executable bit', async () => {
  const files = { 'stop.sh': '#!/bin/sh\nexit 0\n', 'plugin-gate.yaml': { skip: ['hooks'] } };
  const repo = hookPlugin(['claude'], { Stop: '"${CLAUDE_PLUGIN_ROOT}/stop.sh"' }, files);
  chmodSync(repo.path('stop.sh'), 0o755);
  await repo.commit().run(['check', '--report', 'report.json']);
  expect((await repo.run(['verify', 'report.json'])).exitCode).toBe(0);
  chmodSync(repo.path('stop.sh'), 0o644);
  expect((await repo.run(['verify', 'report.json'])).exitCode).toBe(1);
});

test('a list of prompts that was cut says so', async () => {
  const methods = {
    'prompts/list': `return { prompts: Array.from({ length: 1500 }, (_, n) => ({ name: 'p' + n })) };`,
  };
  const hello = { capabilities: { tools: {}, prompts: {} } };
  const { stdout } = await writtenServer({ a: OK }, { methods, hello }).run(['check']);
  expect(stdout).toContain('the list of prompts of server shop was cut after the first 1,000');
});

describe('what is found', () => {
  const pathsIn = async (repo) => (await repo.report(['lint'])).report.plugins.map(({ path }) => path);

  test('is not the plugin of another worktree', async () => {
    const repo = writtenServer({ a: OK }).commit();
    repo.git('worktree', 'add', '-q', '-b', 'other', '.claude/worktrees/other');
    expect(await pathsIn(repo)).toEqual(['.']);
  });

  test('is every plugin that a marketplace lists, whatever its folder is called', async () => {
    const plugins = [{ name: 'mail', source: 'third_party/mail' }];
    const repo = project({
      '.cursor-plugin/marketplace.json': { name: 'shelf', owner: { name: 'Acme' }, plugins },
      'third_party/mail/.cursor-plugin/plugin.json': '{ "name": "mail",',
    });
    expect(brief((await repo.report(['lint'])).findings)).toEqual([
      'error file.syntax third_party/mail/.cursor-plugin/plugin.json:1',
    ]);
  });

  test("is the repository's own package too, where a manifest names only a remote server", async () => {
    const mcpServers = { shop: { type: 'http', url: 'https://shop.invalid/mcp' } };
    const source = `#!/usr/bin/env node\n${serverSource({ price: reading('return totl;') })}`;
    const repo = project({ ...packageFiles({}, source), '.claude-plugin/plugin.json': { name: 'shop', mcpServers } });
    const { findings } = await repo.report(['check', '--skip', 'package']);
    expect(brief(findings.filter(({ severity }) => severity === 'error'))).toEqual(['error smoke.throws server.mjs:6']);
  });
});

describe('a hook eval', () => {
  const GUARD = [{ matcher: 'Bash', hooks: [{ type: 'command', command: 'exit 0' }] }];
  const linted = async (cases) => {
    const repo = project(
      hookFiles(['claude'], { PreToolUse: GUARD }, { 'evals/a.yaml': { hook: 'PreToolUse', cases } }),
    );
    return (await repo.report(['lint'])).findings.map(({ severity, rule }) => `${severity} ${rule}`);
  };

  test.each([
    [{ tool_name: 'Bash', tool_input: { command: 'ls' } }, []],
    [{ tool_name: 'bash', tool_input: { command: 'ls' } }, ['error eval.hook']],
    [{ tool_name: 'Bash', tool_input: { comand: 'ls' } }, ['error eval.hook']],
    [{ tool_name: 'Bash', toolInput: { command: 'ls' } }, ['error eval.hook']],
    [{ tool_name: 'Bash', command: 'ls' }, ['error eval.hook']],
  ])('whose input is %j', async (input, expected) => {
    expect(await linted([{ name: 'a', input, expect: { decision: 'none' } }])).toEqual(expected);
  });

  test('with no case left is a finding', async () => {
    expect(await linted([])).toEqual(['error field.value']);
  });
});

test('a near miss of a schema keyword fails its case', async () => {
  const cases = [{ name: 'short', expect: { schema: { type: 'string', maxLenght: 1 } } }];
  const repo = writtenServer({ a: `return '"long"';` }, { files: { 'evals/a.yaml': { tool: 'shop.a', cases } } });
  const { exitCode, plugin } = await repo.report();
  expect([exitCode, plugin.evals[0].cases[0].reason]).toEqual([
    1,
    "the schema's maxLenght is no keyword, so it checks nothing",
  ]);
});

// Broken plugins that must not get a plain pass, in the real sandbox.
import { execa } from 'execa';
import { describe, expect, test } from 'vitest';
import { handler, hookFiles, hookPlugin } from '../support/hooks.js';
import { brief, cleanEnv, entry, project, tempDir } from '../support/project.js';
import { OK, packageFiles, program, wordsRegistry } from '../support/published.js';
import { lastingFacts, readStored, stored, withoutLaterStages } from '../support/stored.js';
import { failed, IN_PART, judged, PASSED } from '../support/verdict.js';
import { outcomesOf, serverSource, takes, writtenServer } from '../support/written-server.js';

const SETTINGS = { servers: { shop: { command: 'node', args: ['server.mjs'] } } };
const rulesOf = ({ findings }) => findings.map(({ severity, rule }) => `${severity} ${rule}`);

describe('a server', () => {
  test('whose functions answer passes whole', async () => {
    expect(await judged(writtenServer({ a: OK }))).toEqual(PASSED);
  });

  test('whose functions all refuse passes in part', async () => {
    expect(await judged(writtenServer({ a: `throw new Error('not today');` }))).toEqual(IN_PART);
  });

  test('that cannot start contained fails, until the settings accept that', async () => {
    const outside = project({ 'list.txt': '' });
    const before = `fs.readFileSync('${outside.path('list.txt')}');`;
    const repo = writtenServer({ price: 'return totl;' }, { before });
    expect(await judged(repo)).toEqual(failed('error run.incomplete'));
    const [{ fix }] = (await repo.report()).findings;
    repo.write({ 'plugin-gate.yaml': `${repo.read('plugin-gate.yaml')}${fix.split('plugin-gate.yaml: ').at(-1)}\n` });
    expect(await judged(repo)).toEqual(PASSED);
  });

  test('of a kind that the gate cannot start passes in part', async () => {
    const { 'server.json': listed, ...files } = packageFiles();
    const transport = { type: 'streamable-http', url: 'http://localhost:8080/mcp' };
    const packages = [{ registryType: 'npm', identifier: 'shop-mcp', version: '1.0.0', transport }];
    const repo = project({ ...files, 'server.json': { ...listed, remotes: undefined, packages } });
    expect(await judged(repo)).toEqual({ ...IN_PART, findings: ['warning run.incomplete', 'warning server.skipped'] });
  });

  test('that turns out to speak only HTTP passes in part', async () => {
    const listens = `console.error('Listening on http://127.0.0.1:8080/mcp'); setInterval(() => {}, 1000);`;
    const repo = project(packageFiles({}, program(undefined, { before: `${listens} await new Promise(() => {});` })));
    const findings = ['warning run.incomplete', 'warning server.skipped'];
    expect(await judged(repo, ['--call-timeout', '5s'])).toEqual({ ...IN_PART, findings });
  });

  test('whose enum has a value twice is called', async () => {
    const inputSchema = {
      $schema: 'http://json-schema.org/draft-07/schema#',
      ...takes({ size: { enum: ['s', 'm', 's'] } }),
    };
    expect(outcomesOf(await writtenServer({ a: { code: 'return totl;', inputSchema } }).report())).toEqual({
      a: 'broken',
    });
  });
});

test("version 1's release has its exit code and its report", async () => {
  const { command, report } = JSON.parse(readStored('v1/runs.json')).find((run) => run.command.includes('--release'));
  const repo = stored().commit();
  const run = await repo.report(command.split(' '), { env: { DESK_TOKEN: 'stored-token' } });
  expect(run.exitCode).toBe(0);
  expect(withoutLaterStages(run.report)).toMatchObject(lastingFacts(repo.read(report)));
});

describe('a package', () => {
  test('whose prepack always fails is an error', async () => {
    const repo = project(packageFiles({ scripts: { prepack: 'node -e "throw new TypeError(1)"' } }));
    expect(await judged(repo)).toEqual(failed('error package.install'));
  });

  test('with a range that matches no version is an error, whatever is installed here', async () => {
    const { publish, env } = await wordsRegistry();
    publish('2.1.3', '');
    const installed = {
      'node_modules/words/package.json': { name: 'words', version: '2.1.3' },
      '.gitignore': 'node_modules',
    };
    const repo = project({ ...packageFiles({ dependencies: { words: '^21.3.0' } }), ...installed });
    expect(await judged(repo, [], { env })).toEqual(failed('error package.install'));
  });
});

test.each([
  ['the cache', '--build true --cache-dir "$DISK/cache"', ''],
  ['the temporary folder', '', 'TMPDIR=$DISK'],
])('a full disk under %s is exit 2', async (_, flags, variable) => {
  const repo = project(packageFiles({}, program({ a: 'return totl;' })));
  const fill = 'mount -t tmpfs -o size=1m none "$DISK" && cat /dev/zero >"$DISK/filler" 2>/dev/null';
  const script = `${fill}; ${variable} "$@" check ${flags}`;
  const command = ['--map-root-user', '--mount', 'sh', '-c', script, 'sh', process.execPath, ...entry('cli')];
  const options = { cwd: repo.dir, env: cleanEnv({ DISK: tempDir() }), extendEnv: false, reject: false };
  const { exitCode, stderr } = await execa('unshare', command, options);
  expect([exitCode, stderr]).toEqual([2, expect.stringMatching(/^error: .*Free some space/im)]);
});

describe('the base', () => {
  const BREAKING = ['--base', 'HEAD~1', '--fail-on-breaking'];

  test('that cannot be built gives a pass in part, so that its fix can merge', async () => {
    const repo = writtenServer({ a: OK }, { settings: { build: 'exit 1' } }).commit();
    repo.edit('plugin-gate.yaml', 'exit 1', 'exit 0').commit();
    expect(await judged(repo, [...BREAKING, '--max-token-increase', '0'])).toEqual(IN_PART);
  });

  test('is fetched into a shallow clone', async () => {
    const origin = writtenServer({ a: OK, b: OK }).commit();
    origin.write({ 'server.mjs': serverSource({ a: OK }) }).commit();
    const clone = project();
    clone.git('clone', '-q', '--depth=1', `file://${origin.dir}`, '.');
    clone.git('checkout', '-q', '--detach');
    expect(await judged(clone, BREAKING)).toEqual(failed('error change.breaking'));
  });

  test('has its submodules', async () => {
    const library = project({ 'words.mjs': `export const word = 'ok';` }).commit();
    const before = `import { word } from './lib/words.mjs';`;
    const repo = writtenServer({ a: 'return word;', b: OK }, { before }).commit();
    repo.git('-c', 'protocol.file.allow=always', 'submodule', '-q', 'add', library.dir, 'lib');
    repo
      .commit()
      .write({ 'server.mjs': serverSource({ a: 'return word;' }, { before }) })
      .commit();
    expect(await judged(repo, BREAKING)).toEqual(failed('error change.breaking'));
  });

  test('is not kept where one of its calls ran out of time', async () => {
    const settings = { call_timeout: '2s' };
    const repo = writtenServer({ a: 'await new Promise(() => {});' }, { settings }).commit();
    repo.write({ 'server.mjs': serverSource({ a: `throw new Error('not today');` }) });
    const cache = tempDir();
    for (let run = 0; run < 2; run++) {
      const { stderr, report } = await repo.report(['check', '--base', 'HEAD', '--cache-dir', cache]);
      expect([stderr, report.complete]).toEqual([expect.stringContaining('building and running the base'), false]);
    }
  });
});

describe('a hook', () => {
  const guard = (command) => ({ PreToolUse: [{ matcher: 'Bash', hooks: [handler(command)] }] });
  const ROOT = '"${CLAUDE_PLUGIN_ROOT}"';

  test.each([
    ['is killed', `sh ${ROOT}/guard`, 'kill -9 $$'],
    ['aborts', `node ${ROOT}/guard`, 'process.abort();'],
    ['imports a package that only this machine has', `python3 ${ROOT}/guard`, 'import pip'],
  ])('that %s is a crash', async (_, command, source) => {
    expect(await judged(hookPlugin(['claude'], guard(command), { guard: source }))).toEqual(failed('error hook.crash'));
  });

  test('that could not run is an error if it is the only one, and else a warning', async () => {
    const lacking = guard('no-such-program');
    expect(await judged(hookPlugin(['claude'], lacking))).toEqual(failed('error run.incomplete'));
    expect(await judged(hookPlugin(['claude'], { ...lacking, Stop: 'true' }))).toEqual(IN_PART);
  });

  test('that ran for one of its hosts leaves no gap', async () => {
    const SessionStart = [{ matcher: 'startup|compact', hooks: [handler('true')] }];
    const { plugin } = await hookPlugin(['claude', 'gemini'], { SessionStart }).report();
    expect([plugin.complete, ...plugin.hooks.map(({ outcome }) => outcome)]).toEqual([true, 'passed', 'not-run']);
  });

  test('that crashes on first use is not tried again beside another', async () => {
    const source = `const file = process.env.HOME + '/seen'; const fs = require('fs');
if (!fs.existsSync(file)) { fs.writeFileSync(file, ''); console.error(welcom); }`;
    const repo = hookPlugin(['claude'], { ...guard(`node ${ROOT}/guard.cjs`), Stop: 'true' }, { 'guard.cjs': source });
    expect(await judged(repo)).toEqual(failed('error hook.crash'));
  });

  test("is run although Bun refuses the lock file, which is a finding with Bun's reason", async () => {
    const { findings } = await hookPlugin(['claude'], guard(`node ${ROOT}/guard.mjs`), {
      'guard.mjs': 'console.log(decison);',
      'package.json': { name: 'notes', private: true, dependencies: { 'is-number': '7.0.0' } },
      'bun.lock': '{ "lockfileVersion": 1, "workspaces": { "": { "name": "notes" } }, "packages": {} }',
    })
      .commit()
      .report();
    expect(brief(findings)).toEqual(['error package.install bun.lock:1', 'error hook.crash hooks/hooks.json:9']);
    expect(JSON.stringify(findings[0])).toContain('lockfile is frozen');
  });

  describe('for the start of a session', () => {
    const mcpServers = { shop: { command: 'node', args: ['${CLAUDE_PLUGIN_ROOT}/server.mjs'] } };
    const files = {
      '.mcp.json': { mcpServers },
      'server.mjs': serverSource({ a: OK }, { before: `import './made.mjs';` }),
      'made.mjs': '',
      '.gitignore': 'made.mjs',
    };
    const starting = (command) =>
      project(hookFiles(['claude'], { SessionStart: command }, files))
        .commit()
        .report();

    test('excuses no file that a host lacks', async () => {
      expect(rulesOf(await starting('echo Welcome'))).toEqual(['error package.start']);
    });

    test('runs before the server, and so may make that file', async () => {
      expect(rulesOf(await starting(`touch ${ROOT}/made.mjs`))).toEqual([]);
    });
  });
});

test('an install in which npm makes no progress is given up, and the other stages report', async () => {
  const tools = project({
    npm: '#!/bin/sh\ncase "$1" in install|update) exec sleep 600;; esac\nPATH=${PATH#*:} exec npm "$@"\n',
  });
  await execa('chmod', ['+x', tools.path('npm')]);
  const repo = project({
    'plugin-gate.yaml': SETTINGS,
    ...packageFiles({ dependencies: { words: '1.0.0' } }),
    'node_modules/words/package.json': { name: 'words', version: '1.0.0' },
  });
  const result = await repo.report(['check'], { env: { PATH: `${tools.dir}:${process.env.PATH}` } });
  expect(outcomesOf(result)).toEqual({ a: 'answered' });
  expect(result.plugin.findings.map(({ message }) => message)).toEqual([
    expect.stringContaining('npm made no progress'),
  ]);
});

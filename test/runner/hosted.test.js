// The action with its default inputs, on an imitation of a GitHub-hosted runner.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { handler, hookPlugin } from '../support/hooks.js';
import { hostedRunner } from '../support/hosted-runner.js';
import { ACCEPTS_LOST_WRITES } from '../support/memory.js';
import { example, project, ROOT } from '../support/project.js';
import { OK } from '../support/published.js';
import { timeProject } from '../support/time-server.js';
import { dies, HANGS, outcomesOf, READS, writtenServer } from '../support/written-server.js';

const findingsOf = ({ annotations }) =>
  annotations
    .filter(({ title }) => title !== 'hook.slow')
    .map(({ name, title, message }) => `${name} ${title}: ${message}`);

async function expectWholePass(runner, env) {
  const step = await runner.gate({}, env);
  expect([findingsOf(step), step.outputs], step.stdout + step.stderr).toMatchObject([
    [],
    { ok: 'true', complete: 'true' },
  ]);
  return step;
}

test('the imitation is what it says', async () => {
  const line = 'id -u; pwd; node -v; npm -v; bwrap --version; command -v uv || command -v pnpm || command -v bun';
  const { stdout } = await hostedRunner(project()).shell(line);
  expect(stdout).toMatch(/^1001\n\/home\/runner\/work\/shop\/shop\nv22\.\S+\n10\.\S+\nbubblewrap 0\.(\d|10)\.\d+$/);
});

test.each(readdirSync(join(ROOT, 'examples')))('the example %s passes, and changes no file', async (name) => {
  const repo = example(name);
  repo.remove('node_modules');
  const runner = hostedRunner(repo);
  await expectWholePass(runner);
  expect((await runner.shell('git status --porcelain --ignored')).stdout).toBe('');
});

describe('a public server passes', () => {
  test('from PyPI', async () => {
    const { outputs } = await expectWholePass(hostedRunner(timeProject()));
    expect(outputs['cases-passed']).toBe('1');
  });

  test('from npm', async () => {
    const servers = { memory: { package: 'npm:@modelcontextprotocol/server-memory@2026.8.31' } };
    const { report } = await expectWholePass(
      hostedRunner(project({ 'plugin-gate.yaml': { servers, ...ACCEPTS_LOST_WRITES } })),
    );
    expect(report.plugins[0].smoke.filter(({ outcome }) => outcome === 'not-called')).toEqual([]);
  });
});

test('an eval cannot write the checkout, and many ignored files are not copied for each process', async () => {
  const junk = Object.fromEntries(Array.from({ length: 50 }, (_, n) => [`junk/${n}`, '']));
  const evals = { tool: 'shop.wipe', cases: [{ name: 'wipes' }] };
  const tools = { wipe: `fs.writeFileSync('notes.txt', ''); return 'ok';`, look: { code: OK, annotations: READS } };
  const runner = hostedRunner(
    writtenServer(tools, { files: { ...junk, '.gitignore': 'junk', 'notes.txt': 'mine', 'evals/a.yaml': evals } }),
  );
  await expectWholePass(runner);
  expect((await runner.shell('cat notes.txt; find ~/.cache -name junk')).stdout).toBe('mine');
});

test('a failed connection is seen, also where the server dies of it', async () => {
  const tools = {
    a: `return fetch('https://shop.invalid:5432/').catch(() => '[]');`,
    b: `fetch('https://shop.invalid:5432/'); ${HANGS}`,
    c: dies('connection refused'),
  };
  const { report } = await hostedRunner(writtenServer(tools)).gate();
  expect(outcomesOf({ plugin: report.plugins[0] })).toEqual({ a: 'offline', b: 'offline', c: 'broken' });
});

describe('a Node.js project', () => {
  const before = `import 'is-number';`;
  const MANIFEST = { name: 'shop', version: '1.0.0', private: true, dependencies: { 'is-number': '7.0.0' } };
  const PNPM = { packageManager: 'pnpm@10.18.0', scripts: { build: 'node -e 0' } };
  const LOCK = 'npm install --package-lock-only';

  test.each([
    ['whose build calls pnpm', PNPM, { build: 'pnpm run build' }, 'true'],
    [
      'that pnpm starts',
      PNPM,
      { servers: { shop: { command: 'pnpm', args: ['exec', 'node', 'server.mjs'] } } },
      'true',
    ],
    [
      'that asks for a later npm',
      { devEngines: { packageManager: { name: 'npm', version: '>=11' } } },
      {},
      `${LOCK} --force`,
    ],
    [
      'with a second lock file',
      { packageManager: 'npm@10.9.8' },
      {},
      `${LOCK} && echo '# yarn lockfile v1' > yarn.lock`,
    ],
  ])('%s passes', async (_, manifest, settings, setUp) => {
    const runner = hostedRunner(
      writtenServer({ a: OK }, { before, settings, files: { 'package.json': { ...MANIFEST, ...manifest } } }),
    );
    expect((await runner.shell(setUp)).exitCode).toBe(0);
    await expectWholePass(runner);
  });

  test("with a git dependency that the user's insteadOf leads to passes", async () => {
    const files = { 'package.json': { ...MANIFEST, dependencies: { words: 'git+https://git.invalid/words.git' } } };
    const runner = hostedRunner(writtenServer({ a: OK }, { before: `import 'words';`, files }));
    const setUp =
      await runner.shell(`git init -q ~/words.git && cd ~/words.git && npm init -y && touch index.js && git add . &&
      git -c user.name=Test -c user.email=test@example.invalid commit -qm Add &&
      git config --global url.file:///home/runner/.insteadOf https://git.invalid/`);
    expect(setUp.exitCode, setUp.stderr).toBe(0);
    await expectWholePass(runner);
  });

  test('reaches its service where localhost is also ::1', async () => {
    const settings = {
      services: { db: { command: 'node', args: ['db.cjs'] } },
      servers: { shop: { command: 'node', args: ['server.mjs'], env: { DB: '${services.db.url}' } } },
    };
    const files = {
      'db.cjs': `require('http').createServer((_, out) => out.end('ok')).listen(process.env.PORT, 'localhost');`,
    };
    await expectWholePass(
      hostedRunner(writtenServer({ a: 'return (await fetch(process.env.DB)).text();' }, { settings, files })),
    );
  });
});

describe('a server that uv runs', () => {
  const SOURCE = `import json, sys, six
RESULTS = {
    "initialize": {"protocolVersion": "2025-06-18", "capabilities": {"tools": {}}, "serverInfo": {"name": "s", "version": "1"}},
    "tools/list": {"tools": [{"name": "a", "description": "The a tool.", "inputSchema": {"type": "object", "properties": {}}}]},
    "tools/call": {"content": [{"type": "text", "text": six.__name__}]},
}
for message in map(json.loads, sys.stdin):
    result = RESULTS.get(message["method"])
    answer = {"result": result} if result else {"error": {"code": -32601, "message": "Method not found"}}
    if "id" in message:
        print(json.dumps({"jsonrpc": "2.0", "id": message["id"], **answer}), flush=True)
`;
  const PINNED =
    '[project]\nname = "shop"\nversion = "1.0.0"\ndependencies = ["six"]\n[tool.uv]\nrequired-version = ">=0.11,<0.12"\n';
  const KINDS = [
    ['with --with', ['--with', 'six'], {}],
    ['with inline metadata', [], { 'server.py': `# /// script\n# dependencies = ["six"]\n# ///\n${SOURCE}` }],
    ['in a project that requires an older uv', [], { 'pyproject.toml': PINNED }],
  ];
  const runnerFor = (flags, files) => {
    const servers = { shop: { command: 'uv', args: ['run', ...flags, 'server.py'] } };
    return hostedRunner(project({ 'plugin-gate.yaml': { servers }, 'server.py': SOURCE, ...files }));
  };

  test.each(KINDS)('%s passes, cold and warm', async (_, flags, files) => {
    const runner = runnerFor(flags, files);
    await expectWholePass(runner);
    await expectWholePass(runner);
  });

  test.each(KINDS.slice(0, 2))('%s passes with the cache folder that setup-uv sets', async (_, flags, files) => {
    await expectWholePass(runnerFor(flags, files), { UV_CACHE_DIR: '/home/runner/work/_temp/setup-uv-cache' });
  });
});

describe('hooks get uv and Bun', () => {
  const guards = (...commands) => ({
    PreToolUse: [{ matcher: 'Bash', hooks: commands.map((command) => handler(command)) }],
  });
  const UV = 'uv run "${CLAUDE_PLUGIN_ROOT}/guard.py"';

  test('so that their crashes are seen', async () => {
    const files = { 'guard.py': 'print(evnt)\n', 'guard.ts': 'console.log(evnt);\n' };
    const { annotations } = await hostedRunner(
      hookPlugin(['claude'], guards(UV, 'bun "${CLAUDE_PLUGIN_ROOT}/guard.ts"'), files),
    ).gate();
    const errors = annotations.filter(({ name }) => name === 'error');
    expect(errors.map(({ title, message }) => `${title} ${/\w+Error/.exec(message)}`)).toEqual([
      'hook.crash NameError',
      'hook.crash ReferenceError',
    ]);
  });

  test('in an eval too', async () => {
    const input = { tool_name: 'Bash', tool_input: { command: 'rm -rf build' } };
    const files = {
      'guard.py': 'import sys\nif "rm -rf" in sys.stdin.read():\n    print("no", file=sys.stderr)\n    sys.exit(2)\n',
      'evals/a.yaml': { hook: 'PreToolUse', cases: [{ name: 'a', input, expect: { decision: 'deny' } }] },
    };
    const { outputs } = await expectWholePass(hostedRunner(hookPlugin(['claude'], guards(UV), files)));
    expect(outputs['cases-passed']).toBe('1');
  });
});

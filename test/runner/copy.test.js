// The working copy with real uv and Python, and on a real disk that fills.
import { readdirSync, statSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { built, cacheFolder, expecting, snapshot, stepsOf } from '../support/copies.js';
import { cleanEnv, entry, project, tempDir } from '../support/project.js';

const SERVER = `import json, sys
from notes._version import version

ANSWERS = {
    "initialize": {"protocolVersion": "2025-11-25", "capabilities": {"tools": {}}, "serverInfo": {"name": "notes", "version": "1"}},
    "tools/list": {"tools": [{"name": "version", "description": "Gives the version.", "inputSchema": {"type": "object", "properties": {}}}]},
    "tools/call": {"content": [{"type": "text", "text": version}]},
}

def main():
    for line in sys.stdin:
        request = json.loads(line)
        answer = {"result": ANSWERS[request["method"]]} if request["method"] in ANSWERS else {"error": {"code": -32601, "message": "No"}}
        if "id" in request:
            print(json.dumps({"jsonrpc": "2.0", "id": request["id"], **answer}), flush=True)
`;

const PYPROJECT = `[project]
name = "notes"
dynamic = ["version"]
[project.scripts]
notes = "notes.server:main"
[build-system]
requires = ["setuptools", "setuptools-scm"]
build-backend = "setuptools.build_meta"
[tool.setuptools_scm]
version_file = "src/notes/_version.py"
`;

test('a Python project whose install writes its version from git is installed in the copy, at each new tag', async () => {
  const repo = project({
    'pyproject.toml': PYPROJECT,
    'src/notes/__init__.py': '',
    'src/notes/server.py': SERVER,
    'plugin-gate.yaml': { servers: { s: { command: 'uv', args: ['run', 'notes'] } } },
  });
  const cache = cacheFolder();
  for (const equals of ['1.2.3', '1.3.0']) {
    repo.write({ 'evals/e.yaml': { tool: 's.version', cases: [{ name: 'is-the-tag', expect: { equals } }] } });
    repo.commit().git('tag', `v${equals}`);
    const before = snapshot(repo.dir);
    expect((await cache.check(repo)).findings).toEqual([]);
    expect(snapshot(repo.dir)).toEqual(before);
  }
});

test("a build gets a copy of the user's Python environment, and installs into that", async () => {
  const script = `sh('. .venv/bin/activate && echo built > "$VIRTUAL_ENV/activated"');
sh('.venv/bin/tool');`;
  const repo = built(script, { 'evals/e.yaml': expecting({ '.venv/activated': 'built', '.venv/by-tool': 'built' }) });
  await execa('uv', ['venv', '--no-project'], {
    cwd: repo.dir,
    env: cleanEnv({ UV_PYTHON_DOWNLOADS: 'never' }),
    extendEnv: false,
  });
  repo.write({
    '.venv/bin/tool': `#!${repo.path('.venv/bin/python')}\nimport sys\nopen(sys.prefix + '/by-tool', 'w').write('built')\n`,
  });
  await execa('chmod', ['+x', repo.path('.venv/bin/tool')]);
  const before = snapshot(repo.dir);
  const run = await cacheFolder().check(repo);
  expect([run.findings, stepsOf(run), snapshot(repo.dir)]).toEqual([[], ['node build.cjs'], before]);
});

/** Runs its arguments with too little room in $DISK, and again once there is enough. */
const FILLING = `
mount -t tmpfs -o size=2m none "$DISK" || exit 99
cat /dev/zero >"$DISK/filler" 2>/dev/null
truncate -s -200K "$DISK/filler"
"$@" 2>&1 | tail -n 1
rm "$DISK/filler"
"$@" | tail -n 1`;

test('a disk that fills while the copy is made ends the run with the fix, and the next run mends the copy', async () => {
  const large = 'x'.repeat(500_000);
  const repo = built("fs.writeFileSync('size', String(fs.statSync('large').size))", {
    large,
    'evals/e.yaml': expecting({ size: '500000' }),
  });
  const disk = tempDir();
  const command = [process.execPath, ...entry('cli'), 'check', '--cache-dir', disk];
  const { stdout } = await execa('unshare', ['--map-root-user', '--mount', 'sh', '-c', FILLING, 'sh', ...command], {
    cwd: repo.dir,
    env: cleanEnv({ DISK: disk }),
    extendEnv: false,
  });
  expect(stdout.split('\n')).toEqual([
    expect.stringMatching(
      /^error: Could not copy .*ENOSPC.* Free some space there, or give cache-dir another folder\.$/,
    ),
    expect.stringMatching(/^Passed: no findings, 1 of 1 case passed/),
  ]);
});

const hatchProject = (more) => `[project]
name = "notes"
version = "1"
[project.scripts]
notes = "notes.server:main"
[build-system]
requires = ["hatchling"]
build-backend = "hatchling.build"
${more}`;
const FORCED = '[tool.hatch.build.targets.wheel.force-include]\n"data/release.py" = "release.py"\n';

test.each([
  { what: 'its code', edited: 'src/notes/_version.py', more: '', isLocked: false, installs: 1 },
  { what: 'a file that its install copies', edited: 'data/release.py', more: FORCED, isLocked: false, installs: 2 },
  {
    what: 'a file that its locked install copies',
    edited: 'data/release.py',
    more: FORCED,
    isLocked: true,
    installs: 2,
  },
])("after an edit of $what, a Python project is today's", async ({ edited, more, isLocked, installs }) => {
  const repo = project({
    'pyproject.toml': hatchProject(more),
    'src/notes/__init__.py': '',
    'src/notes/_version.py': 'from release import version',
    'src/notes/server.py': SERVER,
    'plugin-gate.yaml': { servers: { s: { command: 'uv', args: ['run', 'notes'] } } },
  });
  if (isLocked) await execa('uv', ['lock'], { cwd: repo.dir });
  // Files that were only just written are copied again, which would make uv rebuild in any case.
  await delay(2100);
  const cache = cacheFolder();
  const installedAt = new Set();
  for (const equals of ['one', 'two']) {
    repo.write({
      [edited]: `version = "${equals}"`,
      'evals/e.yaml': { tool: 's.version', cases: [{ name: 'is-current', expect: { equals } }] },
    });
    expect((await cache.check(repo, '--skip', 'package')).findings).toEqual([]);
    const [venv] = readdirSync(cache.path('venvs')).filter((name) => !name.startsWith('.'));
    installedAt.add(statSync(cache.path(`venvs/${venv}/bin/notes`)).mtimeMs);
  }
  expect(installedAt.size).toBe(installs);
});

test("a path source that is not editable is today's", async () => {
  const backend = '[build-system]\nrequires = ["flit_core"]\nbuild-backend = "flit_core.buildapi"\n';
  const repo = project({
    'pyproject.toml':
      '[project]\nname = "app"\nversion = "1"\ndependencies = ["notes"]\n[tool.uv.sources]\nnotes = { path = "lib" }\n',
    'lib/pyproject.toml': `[project]\nname = "notes"\nversion = "1"\ndescription = "Notes."\n${backend}`,
    'lib/notes/__init__.py': '"""Notes."""',
    'server.py': `${SERVER}\nmain()\n`,
    'plugin-gate.yaml': { servers: { s: { command: 'uv', args: ['run', 'server.py'] } } },
  });
  // Files that were only just written are copied again, which would make uv rebuild in any case.
  await delay(2100);
  const cache = cacheFolder();
  for (const equals of ['one', 'two']) {
    repo.write({
      'lib/notes/_version.py': `version = "${equals}"`,
      'evals/e.yaml': { tool: 's.version', cases: [{ name: 'is-current', expect: { equals } }] },
    });
    expect((await cache.check(repo)).findings).toEqual([]);
  }
});

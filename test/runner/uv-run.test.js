import { readdirSync } from 'node:fs';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { cleanEnv, project, tempDir } from '../support/project.js';
import { scripted } from '../support/servers.js';

/** Imports the module that it is given, which must have its bytecode already, and then becomes the scripted server. */
const SERVER = `import importlib, os, sys
import helper
assert os.path.exists(importlib.import_module(sys.argv[1]).__cached__), "no bytecode"
os.execvp("node", ["node", *sys.argv[2:4]])
`;

const WORKSPACE = {
  'pyproject.toml': `[project]
name = "acme"
version = "1.0.0"
[project.optional-dependencies]
mcp = ["iniconfig"]
[dependency-groups]
dev = ["six"]
docs = ["mdurl"]
[tool.uv.workspace]
members = ["packages/*"]
`,
  'packages/notes/pyproject.toml': `[project]
name = "notes"
version = "1.0.0"
description = "Notes."
dependencies = ["idna"]
[project.optional-dependencies]
more = ["sniffio"]
[build-system]
requires = ["flit_core"]
build-backend = "flit_core.buildapi"
`,
  'packages/notes/notes.py': '',
  'server.py': SERVER,
  'helper.py': '',
};

const NEEDS = [
  ['--extra mcp', 'iniconfig'],
  ['--no-env-file --link-mode copy --all-extras', 'iniconfig'],
  ['--group=dev', 'six'],
  ['--all-groups', 'mdurl'],
  ['--package notes --extra more', 'sniffio'],
  ['--all-packages', 'idna'],
  ['--with mdurl', 'mdurl'],
];

test.each([
  ['with', true],
  ['without', false],
])('%s a lock file, what uv run asks for is installed, with its bytecode and none in the tree', async (_, isLocked) => {
  const { args } = scripted();
  // The last flag is the server's own.
  const servers = NEEDS.map(([flags, module], index) => [
    `s${index}`,
    { command: 'uv', args: ['run', ...flags.split(' '), 'server.py', module, ...args, '--extra', 'none'] },
  ]);
  // The repository's own package, named with an extra.
  servers.push(['own', { command: 'uvx', args: ['--from', 'acme[mcp]', 'python', 'server.py', 'iniconfig', ...args] }]);
  const repo = project({
    ...WORKSPACE,
    'plugin-gate.yaml': { servers: Object.fromEntries(servers), call_timeout: '2m', skip: ['smoke'] },
  });
  if (isLocked) await execa('uv', ['lock'], { cwd: repo.dir, env: cleanEnv(), extendEnv: false });
  const files = () => readdirSync(repo.dir, { recursive: true }).sort();
  const before = files();
  const { findings, plugin } = await repo.report(['check', '--cache-dir', tempDir()]);
  expect(findings.filter(({ severity }) => severity === 'error')).toEqual([]);
  expect(plugin.tools.servers.map(({ functions }) => functions)).toEqual(servers.map(() => 1));
  expect(files()).toEqual(before);
});

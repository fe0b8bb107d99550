// The archives are packed here, in their makers' layout, from conda-forge's node and uv on PATH.
import { cpSync, mkdirSync, readdirSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { execa, execaSync } from 'execa';
import { expect, test } from 'vitest';
import { nodeArchive } from '../../src/toolchain/node/releases.ts';
import { uvArchive } from '../../src/toolchain/python/releases.ts';
import { UV_VERSION } from '../../src/toolchain/python/uv.ts';
import { mirror, sha256 } from '../support/loopback.js';
import { cleanEnv, entry, project, referenceServer, tempDir } from '../support/project.js';
import { timeProject } from '../support/time-server.js';

const which = (program) => realpathSync(execaSync('which', [program]).stdout);
const PREFIX = dirname(dirname(which('node')));
const NODE = execaSync('node', ['-p', 'process.versions.node']).stdout;
const PYTHON = execaSync('python3', ['-c', 'import sys; print(sys.executable)']).stdout;

/** Runs the CLI as a runner without setup steps would: on a Node.js that has no npm, with no uv on PATH. */
function bareRunner() {
  const bin = join(tempDir(), 'bin');
  mkdirSync(bin);
  cpSync(join(PREFIX, 'bin/node'), join(bin, 'node'));
  symlinkSync(join(PREFIX, 'lib'), join(bin, '../lib'));
  symlinkSync(PYTHON, join(bin, 'python3'));
  for (const program of ['sh', 'tar', 'gzip', 'git', 'dirname', 'realpath'])
    symlinkSync(which(program), join(bin, program));
  return (plugin, args, env) =>
    execa(join(bin, 'node'), [...entry('cli'), 'check', ...args], {
      cwd: plugin.dir,
      env: cleanEnv({ PATH: bin, ...env }),
      extendEnv: false,
      reject: false,
      all: true,
    });
}

async function pack(name, fill) {
  const dir = tempDir();
  const inner = name.replace('.tar.gz', '');
  fill(join(dir, inner));
  const options = { cwd: dir, encoding: 'buffer', maxBuffer: 1e9, stripFinalNewline: false };
  return (await execa('tar', ['-I', 'gzip -1', '-cf', '-', inner], options)).stdout;
}

function copyNode(root) {
  const linked = execaSync('ldd', [join(PREFIX, 'bin/node')]).stdout.match(/(?<==> )\S+/g);
  for (const file of linked.filter((each) => each.startsWith(PREFIX)))
    cpSync(realpathSync(file), join(root, 'lib', basename(file)));
  for (const part of ['bin/node', 'lib/node_modules/npm'])
    cpSync(join(PREFIX, part), join(root, part), { recursive: true });
  symlinkSync('../lib/node_modules/npm/bin/npm-cli.js', join(root, 'bin/npm'));
}

test('Node.js is refused with a wrong checksum, then downloaded once, and found in a tool cache', async () => {
  const name = nodeArchive(NODE);
  const archive = await pack(name, copyNode);
  const sums = `/v${NODE}/SHASUMS256.txt`;
  const files = {
    '/index.json': JSON.stringify([{ version: 'v99.0.0' }, { version: `v${NODE}`, lts: 'Krypton' }]),
    [sums]: `${sha256('other')}  ${name}\n`,
    [`/v${NODE}/${name}`]: archive,
  };
  const { url, asked } = await mirror(files);
  const out = project();
  const plugin = project({
    '.nvmrc': NODE.split('.')[0],
    'plugin-gate.yaml': { servers: { memory: { command: 'node', args: ['built.mjs'] } } },
    'package.json': { name: 'notes', scripts: { build: 'node build.cjs' } },
    'build.cjs': `require('fs').copyFileSync('source.mjs', 'built.mjs');`,
    'source.mjs': `(await import('node:fs')).writeFileSync(${JSON.stringify(out.path('ran-on'))}, process.execPath);
await import(${JSON.stringify(referenceServer('memory'))});`,
  });
  const [run, cache] = [bareRunner(), tempDir()];
  const check = (dir, env) => run(plugin, ['--node-mirror', url, '--cache-dir', dir], env);

  const refused = await check(cache);
  expect(refused.exitCode, refused.all).toBe(2);
  expect(refused.stderr).toContain(`${name} was refused: its SHA-256 is ${sha256(archive)}`);
  expect(readdirSync(join(cache, 'node'))).toEqual([]);

  files[sums] = `${sha256('other')}  ${name}.sig\n${sha256(archive)}  ${name}\n`;
  const installed = join(cache, 'node', `${NODE}-linux-${process.arch}`);
  const first = await check(cache);
  expect(first.exitCode, first.all).toBe(0);
  expect(out.read('ran-on')).toBe(join(installed, 'bin/node'));

  asked.length = 0;
  expect((await check(cache)).exitCode).toBe(0);

  const tools = project({ [`node/${NODE}/${process.arch}.complete`]: '' });
  symlinkSync(installed, tools.path(`node/${NODE}/${process.arch}`));
  expect((await check(tempDir(), { RUNNER_TOOL_CACHE: tools.dir })).exitCode).toBe(0);
  expect(asked).toEqual([]);
});

test('uv is refused with a wrong checksum, then runs mcp-server-time; once damaged, it comes from its package', async () => {
  const path = `/${UV_VERSION}/${uvArchive()}`;
  const archive = await pack(uvArchive(), (root) => cpSync(which('uv'), join(root, 'uv')));
  const files = { [path]: archive, [`${path}.sha256`]: `${sha256('other')} *${uvArchive()}\n` };
  const { url } = await mirror(files);
  const [run, cache, plugin] = [bareRunner(), tempDir(), timeProject()];
  const check = () => run(plugin, ['--uv-mirror', url, '--python-mirror', url, '--cache-dir', cache, '--json']);

  const refused = await check();
  expect(refused.exitCode, refused.all).toBe(2);
  expect(refused.stderr).toContain(`${uvArchive()} was refused`);

  files[`${path}.sha256`] = `${sha256(archive)} *${uvArchive()}\n`;
  const first = await check();
  expect(first.exitCode, first.all).toBe(0);
  expect(first.stdout).toContain('noon-in-tokyo');

  delete files[path];
  const uv = join(cache, 'uv-program', readdirSync(join(cache, 'uv-program'))[0], 'uv');
  writeFileSync(uv, 'damaged');
  plugin.write({
    'plugin-gate.yaml': { servers: { time: { command: 'uv', args: ['--version'] } } },
  });
  const healed = await check();
  expect(healed.stderr).toContain('is damaged, so it is installed again');
  expect(execaSync(uv, ['-V']).stdout).toContain(`uv ${UV_VERSION}`);
});

test('a Python that .python-version names and the machine lacks is asked of the mirror', async () => {
  const { url, asked } = await mirror();
  const plugin = project({
    '.python-version': '3.10.2\n',
    'server.py': '',
    'plugin-gate.yaml': { servers: { old: { command: 'python3', args: ['server.py'] } } },
  });
  const { findings } = await plugin.report(['check', '--python-mirror', url, '--cache-dir', tempDir()]);

  expect(findings.map(({ rule }) => rule)).toContain('server.install');
  expect(asked[0]).toMatch(/^\/\d+\/cpython-3\.10\.2/);
});

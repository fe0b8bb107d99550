// The pinned peers. They are installed into the user's cache folder, never into this project.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { ROOT } from './inputs.mjs';

const LAST_RELEASE = 'b8d6782';
const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'plugin-gate-bench');

function installed(name, install, node = process.execPath) {
  const dir = join(CACHE, name.replace(/[^\w.]+/g, '-').replace(/^-/, ''));
  if (existsSync(join(dir, '.complete'))) return dir;
  console.error(`Installing ${name} into ${dir}`);
  rmSync(dir, { recursive: true, force: true });
  mkdirSync(dir, { recursive: true });
  const env = { ...process.env, PATH: `${dirname(node)}:${process.env.PATH}` };
  install(dir, (program, ...args) => execFileSync(program, args, { cwd: dir, env, stdio: ['ignore', 2, 2] }));
  writeFileSync(join(dir, '.complete'), '');
  return dir;
}

/** Install scripts stay off: some report home, and some download from beyond the registry. */
function npmPeer(spec, file, node = process.execPath) {
  const dir = installed(
    spec,
    (folder, run) => {
      writeFileSync(join(folder, 'package.json'), '{}');
      run('npm', 'install', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error', spec);
    },
    node,
  );
  return join(dir, 'node_modules', file);
}

/** The program as it was released last, from this repository's history. */
export function lastRelease() {
  const dir = installed(`plugin-gate-${LAST_RELEASE}`, (folder, run) => {
    run('git', '-C', ROOT, 'archive', `--output=${join(folder, 'dist.tar')}`, LAST_RELEASE, 'dist');
    run('tar', '-xf', 'dist.tar');
  });
  return join(dir, 'dist/cli.js');
}

export const promptfoo = () => npmPeer('promptfoo@0.126.0', '.bin/promptfoo', node24());
export const inspector = () => npmPeer('@modelcontextprotocol/inspector@2.12.0', '.bin/mcp-inspector');
export const skillCheck = () => npmPeer('skill-check@1.2.0', '.bin/skill-check');
export const claude = () =>
  npmPeer('@anthropic-ai/claude-code@2.1.358', `@anthropic-ai/claude-code-linux-${process.arch}/claude`);

function pythonPeer(spec, program) {
  const dir = installed(spec, (folder, run) => {
    run('python3', '-m', 'venv', folder);
    run(join(folder, 'bin/pip'), 'install', '--quiet', '--disable-pip-version-check', spec);
  });
  return join(dir, 'bin', program);
}

/** A Python that has henhouse. */
export const python = () => pythonPeer('henhouse==0.1.2', 'python');
export const runtimeCheck = () => pythonPeer('mcp-runtime-check==0.10.1', 'mcp-fuzz');

/** promptfoo refuses Node.js 20. */
export function node24() {
  if (Number.parseInt(process.versions.node, 10) >= 24) return process.execPath;
  const dir = installed('node-24', (folder, run) =>
    run(
      'micromamba',
      'create',
      '-yq',
      '-p',
      join(folder, 'env'),
      '--override-channels',
      '-c',
      'conda-forge',
      'nodejs=24',
    ),
  );
  return join(dir, 'env/bin/node');
}

// Installs Kotoba, with what a plugin depends on, into environments that live in the cache.

import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { asFault, Fault } from '../../core/fault.ts';
import { namesIn } from '../../source/read.ts';
import { scratchDir } from '../../system/cleanup.ts';
import { isFile, readIfExists, writeAtomic } from '../../util/files.ts';
import { buildFolder } from '../folders.ts';
import type { Toolchain } from '../toolchain.ts';
import { pythonOf } from './project.ts';
import { runUv } from './uv.ts';

const PACKAGE = 'kotoba-companion';
const PYTHON = ['--python', '>=3.11'];
const FIX = "check the version of Kotoba and the plugin's dependencies, and that their registry can be reached";

/** `latest` is asked of the registry once a run. Where that fails, it is what it was the last time. */
export async function resolveKotoba(version: string, toolchain: Toolchain): Promise<string> {
  if (version !== 'latest') return version;
  return toolchain.once('latest kotoba', async () => {
    const remembered = join(toolchain.cacheDir, 'kotoba', 'latest');
    try {
      const latest = await askLatest(toolchain);
      writeAtomic(remembered, latest);
      return latest;
    } catch (error) {
      const fault = asFault(error);
      const last = readIfExists(remembered);
      if (!last) throw fault;
      toolchain.progress.log('info', `The registry did not name the latest Kotoba, so ${last} from the cache is used`);
      return last;
    }
  });
}

async function askLatest(toolchain: Toolchain): Promise<string> {
  const { path } = scratchDir();
  writeFileSync(join(path, 'kotoba.in'), PACKAGE);
  // Resolving for a new Python keeps an old one on this machine from hiding a release. It is not downloaded.
  const flags = ['--no-deps', '--refresh-package', PACKAGE, '--python-version', '3.14', '-o', 'kotoba.txt'];
  await runUv(['pip', 'compile', 'kotoba.in', ...PYTHON, ...flags], { cwd: path, fix: FIX }, toolchain);
  const version = /^kotoba-companion==(\S+)/m.exec(readIfExists(join(path, 'kotoba.txt')) ?? '')?.[1];
  if (!version) throw new Fault('server.install', `uv found no version of ${PACKAGE}`, FIX);
  return version;
}

/** Gives the environment's folder. Plugins with the same requirements share one. */
export function installKotoba(version: string, requirements: string[], toolchain: Toolchain): Promise<string> {
  const specs = [`${PACKAGE}==${version}`, 'pytest', ...requirements];
  const target = toolchain.folderFor('kotoba', ...specs, process.platform, process.arch);
  return toolchain.once(target, async () => {
    if (isFile(pythonOf(target))) return target;
    // A cache that was restored on another machine may point at a Python that is gone.
    rmSync(target, { recursive: true, force: true });
    await buildFolder(target, async (cwd) => {
      const run = (...args: string[]) => runUv(args, { cwd, env: { VIRTUAL_ENV: cwd }, fix: FIX }, toolchain);
      await run('venv', '--relocatable', '--no-project', '--allow-existing', ...PYTHON, '.');
      // Plugins run without writing bytecode, and Kotoba starts several times slower without it.
      await run('pip', 'install', '--compile-bytecode', ...specs);
    });
    return target;
  });
}

/** Builds a distribution from a copy, which leaves the repository clean, and gives the folder it is installed in. */
export function installDistribution(dir: string, venv: string, toolchain: Toolchain): Promise<string> {
  return toolchain.once(`${dir} in ${venv}`, async () => {
    const { path } = scratchDir();
    const filter = (file: string) => !/^(node_modules|\.?venv|__pycache__)$/.test(basename(file));
    cpSync(dir, join(path, 'project'), { recursive: true, filter });
    const step = { cwd: path, env: { VIRTUAL_ENV: venv }, fix: 'make `pip install .` pass in a fresh checkout' };
    await runUv(['build', '--wheel', '--out-dir', 'wheels', './project'], step, toolchain);
    const wheels = namesIn(join(path, 'wheels')).flatMap((name) => (name.endsWith('.whl') ? `wheels/${name}` : []));
    // The wheel holds the user's files, which must stay out of the cache.
    await runUv(['pip', 'install', '--no-cache', '--no-deps', '--target', 'site', ...wheels], step, toolchain);
    return join(path, 'site');
  });
}

// Servers that are named as PyPI packages: the repository's own, or one from the registry.
import { ownPackage } from '../../plugin/own-packages.ts';
import { mainProgram } from '../../plugin/packages.ts';
import type { PackageLaunch, PackageRef } from '../../plugin/server.ts';
import type { Context, Packages, Runnable } from '../language.ts';
import { installPublished, PUBLISHED_FIX } from '../published.ts';
import type { Toolchain } from '../toolchain.ts';
import { KEEP_BYTECODE } from './install.ts';
import { pythonOf, syncPythonProject, venvBin } from './project.ts';
import { runUv } from './uv.ts';

export const pypiPackages: Packages = {
  registry: 'pypi',
  prepare,
  loadPacker: () => import('./packed.ts'),
};

async function prepare(launch: PackageLaunch, { plugin, top, toolchain }: Context): Promise<Runnable> {
  const { args, env, cwd, startsIn } = launch;
  const own = ownPackage(launch, plugin);
  const extras = (launch.extras?.match(/[\w.-]+/g) ?? []).map((name) => `--extra=${name}`);
  const venv = own
    ? await syncPythonProject(own.dir, top, toolchain, extras)
    : await installFromRegistry(launch, toolchain);
  const command = launch.program ?? (own && mainProgram(own)?.[0]) ?? launch.name;
  return { kind: 'command', command, args, env, cwd, startsIn, path: [venvBin(venv)] };
}

function installFromRegistry(ref: PackageRef, toolchain: Toolchain): Promise<string> {
  const spec = specOf(ref);
  const install = async (cwd: string) => {
    const step = { cwd, env: { ...KEEP_BYTECODE, VIRTUAL_ENV: cwd }, fix: PUBLISHED_FIX };
    await runUv(['venv', '--relocatable', '--no-project', '--allow-existing', '.'], step, toolchain);
    await runUv(['pip', 'install', spec], step, toolchain);
  };
  return installPublished(ref, { spec, install, expectedFile: pythonOf }, toolchain);
}

function specOf({ name, version, extras = '' }: PackageRef): string {
  if (version === undefined || version === 'latest') return name + extras;
  const operator = /^\d/.test(version) ? '==' : '';
  return `${name}${extras}${operator}${version}`;
}

// Installs a server from its registry into the cache.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isPinned, type PackageRef } from '../plugin/server.ts';
import { scratchDir } from '../system/cleanup.ts';
import { isDirectory, isFile } from '../util/files.ts';
import { buildFolder } from './folders.ts';
import type { Node } from './node.ts';
import { discardDamaged } from './programs.ts';
import { pythonOf } from './python-project.ts';
import type { Toolchain } from './toolchain.ts';
import { findUv } from './uv.ts';

/** Gives the folder of an npm project or a Python environment that holds just this package. npm needs `node`. */
export function installPublished(ref: PackageRef, toolchain: Toolchain, node?: Node): Promise<string> {
  const spec = specOf(ref);
  // Native modules are built for one major version.
  const major = node?.version.split('.')[0] ?? '';
  return toolchain.once(`${ref.registry} ${spec} ${major}`, async () => {
    const install = (dir: string) =>
      ref.registry === 'npm' ? installNpm(spec, dir, toolchain, node?.path) : installPython(spec, dir, toolchain);
    if (!isPinned(ref)) {
      // What a range means changes from day to day, so it is not kept.
      const { path } = scratchDir();
      await install(path);
      return path;
    }
    const target = toolchain.folderFor('servers', ref.registry, spec, process.platform, process.arch, major);
    // A cache that was restored on another machine may point at a Python that is gone.
    const proof = ref.registry === 'npm' ? join(target, 'node_modules', ref.name, 'package.json') : pythonOf(target);
    if (isDirectory(target) && !isFile(proof)) discardDamaged(target, toolchain);
    if (!isDirectory(target)) await buildFolder(target, install);
    return target;
  });
}

function specOf({ registry, name, version, extras = '' }: PackageRef): string {
  if (registry === 'npm') return `${name}@${version ?? 'latest'}`;
  if (version === undefined || version === 'latest') return name + extras;
  return `${name}${extras}${/^\d/.test(version) ? '==' : ''}${version}`;
}

const FIX = "check the package's name and version, and that its registry can be reached";

async function installNpm(spec: string, dir: string, toolchain: Toolchain, path?: string[]): Promise<void> {
  writeFileSync(join(dir, 'package.json'), '{ "private": true }\n');
  await toolchain.run({
    rule: 'server.install',
    command: ['npm', 'install', '--no-audit', '--no-fund', spec],
    cwd: dir,
    path,
    fix: FIX,
  });
}

async function installPython(spec: string, dir: string, toolchain: Toolchain): Promise<void> {
  const step = { rule: 'server.install', cwd: dir, env: { VIRTUAL_ENV: dir }, fix: FIX } as const;
  await toolchain.run({
    ...step,
    command: [await findUv(toolchain), 'venv', '--relocatable', '--no-project', '--allow-existing', '.'],
  });
  await toolchain.run({ ...step, command: [await findUv(toolchain), 'pip', 'install', spec] });
}

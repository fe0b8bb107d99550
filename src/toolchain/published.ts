// Installs a server from its registry into the cache.
import { mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isPinned, type PackageRef } from '../plugin/server.ts';
import { scratchDir, untilExit } from '../support/cleanup.ts';
import { isDirectory } from '../support/files.ts';
import { findUv } from './python-project.ts';
import type { Toolchain } from './toolchain.ts';

/** Gives the folder of an npm project or a Python environment that holds just this package. */
export function installPublished(ref: PackageRef, toolchain: Toolchain): Promise<string> {
  const spec = specOf(ref);
  return toolchain.once(`${ref.registry} ${spec}`, async () => {
    const install = (dir: string) => (ref.registry === 'npm' ? installNpm : installPython)(spec, dir, toolchain);
    if (!isPinned(ref)) {
      // What a range means changes from day to day, so it is not kept.
      const { path } = scratchDir();
      await install(path);
      return path;
    }
    const nodeAbi = ref.registry === 'npm' ? process.versions.modules : '';
    const target = toolchain.folderFor('servers', ref.registry, spec, process.platform, process.arch, nodeAbi);
    if (!isDirectory(target)) await buildFolder(target, install);
    return target;
  });
}

function specOf({ registry, name, version, extras = '' }: PackageRef): string {
  if (registry === 'npm') return `${name}@${version ?? 'latest'}`;
  if (version === undefined || version === 'latest') return name + extras;
  return `${name}${extras}${/^\d/.test(version) ? '==' : ''}${version}`;
}

/** Fills a folder beside `target` and renames it, so that `target` is whole or absent, even with two runs at once. */
export async function buildFolder(target: string, fill: (dir: string) => Promise<void>): Promise<void> {
  mkdirSync(dirname(target), { recursive: true });
  const draft = mkdtempSync(`${target}.draft-`);
  const discard = untilExit(() => rmSync(draft, { recursive: true, force: true }));
  try {
    await fill(draft);
    renameSync(draft, target);
  } catch (error) {
    if (!isDirectory(target)) throw error;
  } finally {
    discard();
  }
}

const FIX = "check the package's name and version, and that its registry can be reached";

async function installNpm(spec: string, dir: string, toolchain: Toolchain): Promise<void> {
  writeFileSync(join(dir, 'package.json'), '{ "private": true }\n');
  await toolchain.run({
    rule: 'server.install',
    command: ['npm', 'install', '--no-audit', '--no-fund', spec],
    cwd: dir,
    fix: FIX,
  });
}

async function installPython(spec: string, dir: string, toolchain: Toolchain): Promise<void> {
  const step = { rule: 'server.install', cwd: dir, env: { VIRTUAL_ENV: dir }, fix: FIX } as const;
  await toolchain.run({
    ...step,
    command: [findUv(), 'venv', '--relocatable', '--no-project', '--allow-existing', '.'],
  });
  await toolchain.run({ ...step, command: [findUv(), 'pip', 'install', spec] });
}

// A plugin as a host has it after installing it from git: the tracked files, and no more packages than that host installs.
import { cpSync, existsSync, mkdirSync, realpathSync } from 'node:fs';
import { join, relative } from 'node:path';
import { asFault } from '../core/fault.ts';
import type { Format } from '../core/report.ts';
import type { Plugin } from '../plugin/plugin.ts';
import { isFile, isInside } from '../util/files.ts';
import { withNpmReason } from './node/npm.ts';
import { findNodeProject } from './node/project.ts';
import { managerStep } from './node/scripts.ts';
import type { Toolchain } from './toolchain.ts';

/** Claude Code installs from these, in this order, where one is beside a package.json at the plugin's root. */
const CLAUDE_INSTALLS = [
  { locks: ['bun.lock', 'bun.lockb'], manager: 'bun', args: ['install', '--frozen-lockfile', '--ignore-scripts'] },
  {
    locks: ['npm-shrinkwrap.json', 'package-lock.json'],
    manager: 'npm',
    args: ['ci', '--ignore-scripts', '--fetch-retries=0'],
  },
] as const;

export function copyTracked(plugin: Plugin, dir: string): void {
  mkdirSync(dir, { recursive: true });
  for (const file of plugin.files.filter((each) => existsSync(each))) {
    // A link to elsewhere in the repository becomes a copy, and one that leaves it is dropped.
    if (isInside(plugin.root, realpathSync.native(file)))
      cpSync(file, join(dir, relative(plugin.dir, file)), {
        recursive: true,
        dereference: true,
        filter: (path) => !path.includes('node_modules') || plugin.files.includes(path),
      });
  }
}

/** Fills the folder `dir`. Throws a fault where the host's install fails. */
export async function copyAsHost(plugin: Plugin, host: Format, dir: string, toolchain: Toolchain): Promise<void> {
  copyTracked(plugin, dir);
  await installAsHost(host, dir, toolchain);
}

export async function installAsHost(host: Format, dir: string, toolchain: Toolchain): Promise<void> {
  const install = CLAUDE_INSTALLS.find(({ locks }) => locks.some((name) => isFile(join(dir, name))));
  const project = host === 'claude' && install ? findNodeProject(dir, dir) : undefined;
  if (!project || !install) return;
  const step = await managerStep({ ...project, manager: install.manager }, [...install.args], toolchain);
  try {
    await toolchain.run({ ...step, rule: 'server.install' });
  } catch (error) {
    const fault = asFault(error);
    // What is reported as not tested shows only this message.
    throw fault.with({ message: withNpmReason(fault) });
  }
}

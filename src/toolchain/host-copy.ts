// A plugin as a host has it after installing it from git: the tracked files, and no more packages than that host installs.

import { cpSync, existsSync, mkdirSync, realpathSync } from 'node:fs';
import { join, relative } from 'node:path';
import { asFault, Fault } from '../core/fault.ts';
import { type Problem, startOf } from '../core/problem.ts';
import type { Format } from '../core/report.ts';
import type { Plugin } from '../plugin/plugin.ts';
import { scratchDir } from '../system/cleanup.ts';
import { replaceEnvFiles } from '../system/env-files.ts';
import { isFile, isInside } from '../util/files.ts';
import { projectRootOf } from './copy/site.ts';
import { lockHasEveryRange } from './node/install.ts';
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
  // A `.env` that is neither committed nor ignored is still the user's own.
  replaceEnvFiles(projectRootOf(plugin), (file) =>
    isInside(plugin.dir, file) ? join(dir, relative(plugin.dir, file)) : undefined,
  );
}

/** The host's install refuses the plugin's lock file, so its users get no packages. */
export class StaleLock extends Fault {
  /** The lock file's name. */
  lock = '';

  problemIn({ dir }: Plugin): Problem {
    return this.at(startOf(join(dir, this.lock)));
  }
}

/** What Bun and npm say of a lock file that does not fit package.json. */
const OUT_OF_DATE =
  /lockfile had changes, but lockfile is frozen|`npm ci` can only install packages when.{1,200}in sync/;

/** Fills the folder `dir`. Throws a fault where the host's install fails. */
export async function copyAsHost(plugin: Plugin, host: Format, dir: string, toolchain: Toolchain): Promise<void> {
  const hasLock = CLAUDE_INSTALLS.some(({ locks }) => locks.some((name) => isFile(join(plugin.dir, name))));
  if (host !== 'claude' || !hasLock) return copyTracked(plugin, dir);
  // Each stage and each hook case wants a fresh copy, and all of them are made from one install.
  const { path, fault } = await toolchain.once(`Claude Code's install of ${plugin.dir}`, async () => {
    const { path } = scratchDir();
    copyTracked(plugin, path);
    return { path, fault: await installAsClaude(path, toolchain).then(() => undefined, asFault) };
  });
  cpSync(path, dir, { recursive: true, verbatimSymlinks: true });
  if (fault) throw fault;
}

async function installAsClaude(dir: string, toolchain: Toolchain): Promise<void> {
  const lockOf = (locks: readonly string[]) => locks.find((name) => isFile(join(dir, name)));
  const install = CLAUDE_INSTALLS.find(({ locks }) => lockOf(locks));
  const project = install ? findNodeProject(dir, dir) : undefined;
  if (!project || !install) return;
  const step = await managerStep({ ...project, manager: install.manager }, [...install.args], toolchain);
  try {
    await toolchain.run({ ...step, rule: 'server.install' });
  } catch (error) {
    const fault = asFault(error);
    const reason = OUT_OF_DATE.exec(fault.detail ?? '')?.[0];
    // A newer npm also says so of a lock file that only lacks the optional packages of other platforms.
    if (!reason || (install.manager === 'npm' && lockHasEveryRange(project)))
      throw fault.with({ message: withNpmReason(fault) });
    const lock = lockOf(install.locks) ?? '';
    const message = `Claude Code cannot install the plugin's packages from ${lock}: ${reason}`;
    const fix = `run ${install.manager} install, and commit ${lock}`;
    throw Object.assign(new StaleLock('package.install', message, fix), { lock });
  }
}

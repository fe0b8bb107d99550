// Installs the dependencies of the repository's own Node.js packages: in a working copy, or for `test` in place.

import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { asFault } from '../../core/fault.ts';
import type { LocalPackage } from '../../plugin/packages.ts';
import { FileTree } from '../../plugin/tree.ts';
import { readDoc } from '../../source/read.ts';
import { removedAtExit } from '../../system/cleanup.ts';
import { isDirectory, relativePath } from '../../util/files.ts';
import type { WorkingCopy } from '../copy/working-copy.ts';
import { hideFromGit } from '../folders.ts';
import type { Toolchain } from '../toolchain.ts';
import { findNode } from './find.ts';
import { installArguments, repeatArguments } from './manager.ts';
import { runUnlessStuck, Stuck } from './npm-install.ts';
import { withPathDependencies } from './path-dependencies.ts';
import { installedPackage, type NodeProject, packagesOf } from './project.ts';
import { managerStep, runUnlessKept } from './scripts.ts';

/** Lies in a node_modules while packages are added to it, so that a run that is killed leaves no half that passes. */
const UNFINISHED = '.plugin-gate-unfinished';

const modulesOf = (dir: string): string => join(dir, 'node_modules');
const allDependencies = (local: LocalPackage): string[] => [...local.dependencies, ...local.devDependencies];

/** Installs the project unless all that it needs is there. A build also needs the development dependencies. */
export async function ensureInstalled(project: NodeProject, toolchain: Toolchain, forBuild = false): Promise<void> {
  const { installDir } = project;
  const copy = toolchain.copies.around(installDir);
  if (copy) await toolchain.once(`review ${installDir}`, async () => preferUsersPackages(project, copy));
  if (!copy?.state.installs.get(installDir) && userHasPackages(project, forBuild, copy)) return;
  toolchain.copies.requireWritable(installDir);
  await toolchain.once(`install ${installDir}`, () =>
    copy ? installInCopy(project, copy, toolchain) : installInPlace(project, toolchain),
  );
}

/** With a `copy`, only what lies in its root counts: nothing above that is copied. */
function userHasPackages({ local, installDir }: NodeProject, forBuild: boolean, copy?: WorkingCopy): boolean {
  const toUser = (path: string) => copy?.toUser(path) ?? path;
  const isFresh = !existsSync(modulesOf(toUser(installDir)));
  if (existsSync(join(modulesOf(toUser(installDir)), UNFINISHED))) return false;
  // The build of a workspace's member may call the tools of its root.
  if (forBuild && isFresh && installDir !== local.dir) return false;
  const needed = forBuild || isFresh ? allDependencies(local) : local.dependencies;
  return needed.every((name) => installedPackage(toUser(local.dir), name, copy?.root));
}

/** Once the user has installed everything, the copy has those packages, with their links and patches, and not ours. */
function preferUsersPackages(project: NodeProject, copy: WorkingCopy): void {
  const { installDir } = project;
  const packages = packagesOf(project, copy.filesUnder(installDir));
  // The user's node_modules may link to them.
  withPathDependencies(packages, copy);
  const install = copy.state.installs.get(installDir);
  if (!install || !existsSync(modulesOf(copy.toUser(installDir)))) return;
  if (!packages.every((local) => userHasPackages({ ...project, local }, true, copy))) return;
  copy.state.forgetInstall(installDir);
  copy.remove(Object.keys(install.folders));
  copy.restore(Object.keys(install.folders));
}

async function installInCopy(project: NodeProject, copy: WorkingCopy, toolchain: Toolchain): Promise<void> {
  const { installDir, local, top } = project;
  const kept = await import('./kept-install.ts');
  const packages = packagesOf(project, copy.filesUnder(installDir));
  const node = await findNode(local.dir, top, toolchain, 'install');
  const own = withPathDependencies(packages, copy);
  const key = kept.installKey(project, own, node, (dir) => copy.filesUnder(dir));
  const earlier = copy.state.installs.get(installDir);
  if (earlier?.key === key && kept.tidy(earlier) && kept.isUnchanged(earlier)) {
    const isWhole = !kept.hasInstallScripts(own) || (await repeatScripts(project, toolchain, copy));
    if (isWhole) {
      kept.makeProgramsExecutable(project, own, copy);
      // The project's own scripts may have written among the packages again.
      if (kept.hasInstallScripts(own))
        copy.state.keepInstall(installDir, kept.describe(key, Object.keys(earlier.folders)));
      return;
    }
  }

  copy.state.forgetInstall(installDir);
  const folders = [...new Set([...packages.map(({ dir }) => dir), installDir].map(modulesOf))];
  copy.remove([...folders, ...Object.keys(earlier?.folders ?? {})]);
  await runManager(project, installArguments(project), toolchain);
  copy.state.keepInstall(installDir, kept.describe(key, folders));
}

/** False where only a whole install will do. */
async function repeatScripts(project: NodeProject, toolchain: Toolchain, copy?: WorkingCopy): Promise<boolean> {
  const args = repeatArguments(project);
  if (!args) return false;
  try {
    toolchain.copies.requireWritable(project.installDir);
    const run = () => runManager(project, args, toolchain);
    await runUnlessKept(project, { command: 'the install scripts', cwd: project.installDir, run }, toolchain);
    return true;
  } catch (error) {
    // A script may fail only because it has run on these packages before.
    asFault(error);
    copy?.restore([project.installDir]);
    return false;
  }
}

/** Every manager may empty a node_modules that it finds. So where there is one, it installs in a copy and we only add. */
async function installInPlace(project: NodeProject, toolchain: Toolchain): Promise<void> {
  const { installDir, local, top } = project;
  const packages = [...packagesOf(project, new FileTree(installDir).files), local];
  const folders = [...new Set([...packages.map(({ dir }) => dir), installDir].map(modulesOf))];
  if (!folders.some(isDirectory)) {
    // Half an install would pass for a whole one in the next run.
    const drafts = folders.map(removedAtExit);
    try {
      if (!(await installFromLender(project, packages, folders, toolchain))) {
        for (const folder of folders) rmSync(folder, { recursive: true, force: true });
        await runManager(project, installArguments(project), toolchain);
      }
      for (const draft of drafts) draft.keep();
    } finally {
      for (const draft of drafts) draft.remove();
    }
    return hideFromGit(modulesOf(installDir));
  }

  const copy = await toolchain.copies.open(isDirectory(join(top, '.git')) ? top : installDir);
  const moved = {
    ...project,
    local: { ...local, dir: copy.toCopy(local.dir) },
    installDir: copy.toCopy(installDir),
    top: copy.toCopy(copy.root),
  };
  await installInCopy(moved, copy, toolchain);
  const { addMissingPackages } = await import('./add-missing.ts');
  const mark = join(modulesOf(installDir), UNFINISHED);
  mkdirSync(dirname(mark), { recursive: true });
  writeFileSync(mark, '');
  for (const folder of folders) addMissingPackages(copy.toCopy(folder), folder, copy);
  rmSync(mark);
}

/** False where only a whole install will do. */
async function installFromLender(
  project: NodeProject,
  packages: LocalPackage[],
  folders: string[],
  toolchain: Toolchain,
): Promise<boolean> {
  const { lender } = toolchain;
  if (!lender) return false;
  const { borrowPackages } = await import('./borrow.ts');
  const { hasInstallScripts } = await import('./kept-install.ts');
  if (!(await borrowPackages(project, folders, toolchain, lender))) return false;
  return !hasInstallScripts(packages) || repeatScripts(project, toolchain);
}

async function runManager(project: NodeProject, args: string[], toolchain: Toolchain): Promise<void> {
  const step = { rule: 'server.install', ...(await managerStep(project, args, toolchain)) } as const;
  toolchain.copies.requireWritable(step.cwd);
  try {
    await (project.manager === 'npm' && !project.locked ? runUnlessStuck(step, toolchain) : toolchain.run(step));
  } catch (error) {
    if (error instanceof Stuck) {
      toolchain.progress.log('warn', `${error.message}, so they are left out of this install`);
      await toolchain.run({ ...step, command: ['npm', ...args, '--legacy-peer-deps'] });
      return;
    }
    // A newer npm refuses a lock file that lacks the optional packages of other platforms, which an older one took.
    const isRefusal = args[0] === 'ci' && asFault(error).detail?.includes('npm help ci');
    if (!isRefusal || !lockHasEveryRange(project)) throw error;
    await runManager(project, ['install', '--no-save', ...args.slice(1)], toolchain);
  }
}

export function lockHasEveryRange({ local, installDir }: NodeProject): boolean {
  const locked = readDoc(join(installDir, 'package-lock.json'), [])?.at('packages');
  const isSame = (field: string) =>
    isDeepStrictEqual(
      locked?.at(relativePath(installDir, local.dir).replace(/^\.$/, ''), field).textsByKey,
      local.manifest.at(field).textsByKey,
    );
  return ['dependencies', 'devDependencies'].every(isSame);
}

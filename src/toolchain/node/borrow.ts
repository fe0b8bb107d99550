// Most changes leave the dependencies alone. The base commit then gets a copy of today's packages, which is quicker than an install.
import { join } from 'node:path';
import type { LocalPackage } from '../../plugin/packages.ts';
import { FileTree } from '../../plugin/tree.ts';
import { namesIn } from '../../source/read.ts';
import { searchPath } from '../../system/environment.ts';
import { runProgram } from '../../system/run-program.ts';
import { readIfExists, relativePath } from '../../util/files.ts';
import { objectOf, tryJson } from '../../util/json.ts';
import { removeAll, statOf } from '../copy/mirror.ts';
import type { Lender, Toolchain } from '../toolchain.ts';
import { findNode } from './find.ts';
import { BUILD_NOTES, installKey } from './kept-install.ts';
import { pathDependencies } from './path-dependencies.ts';
import { type NodeProject, packagesOf } from './project.ts';

const COPY_LIMIT_MS = 5 * 60_000;

/** Fills `folders`, which do not exist yet. False where today has no packages that the same files decided. */
export async function borrowPackages(
  project: NodeProject,
  folders: string[],
  toolchain: Toolchain,
  lender: Lender,
): Promise<boolean> {
  const source = await findSource(project, toolchain, lender);
  if (!source) return false;
  for (const folder of folders) {
    const from = join(source, relativePath(project.installDir, folder));
    const stats = statOf(from);
    if (!stats) continue;
    if (!stats.isDirectory()) return false;
    // Many times quicker than Node's own, and the base runs only on Linux.
    const args = ['-a', '--reflink=auto', from, folder];
    const { succeeded } = await runProgram({
      command: 'cp',
      args,
      cwd: source,
      env: { PATH: searchPath() },
      timeoutMs: COPY_LIMIT_MS,
    });
    if (!succeeded) return false;
    for (const name of namesIn(folder)) if (BUILD_NOTES.test(name)) removeAll(join(folder, name));
  }
  return true;
}

/** The folder in which today's code has its packages. */
async function findSource(project: NodeProject, toolchain: Toolchain, lender: Lender): Promise<string | undefined> {
  const node = await findNode(project.local.dir, project.top, toolchain, 'install');
  const makeKey = (installDir: string) => {
    const tree = new FileTree(installDir);
    const packages = packagesOf({ ...project, installDir }, tree.files);
    return mayHoldOwnCode(project, packages)
      ? undefined
      : installKey({ ...project, installDir }, packages, node, (dir) => tree.under(dir));
  };
  const key = makeKey(project.installDir);
  if (!key) return undefined;
  const userDir = lender.toToday(project.installDir);
  const copy = lender.copies.of(userDir);
  if (copy?.state.installs.get(copy.toCopy(userDir))?.key === key) return copy.toCopy(userDir);
  return project.manager === 'npm' && followsLock(userDir) && makeKey(userDir) === key ? userDir : undefined;
}

/** Today's code must not reach the base among the packages. Only npm always links a workspace's members. */
function mayHoldOwnCode({ manager }: NodeProject, packages: LocalPackage[]): boolean {
  return (manager !== 'npm' && packages.length > 1) || packages.flatMap(pathDependencies).length > 0;
}

/** The user may have installed before the lock file last changed. npm notes what it installed. */
function followsLock(dir: string): boolean {
  const readPackages = (file: string) => objectOf(objectOf(tryJson(readIfExists(join(dir, file)) ?? '')).packages);
  const locked = readPackages('package-lock.json');
  const installed = readPackages('node_modules/.package-lock.json');
  const paths = Object.keys({ ...locked, ...installed }).filter((path) => path.includes('node_modules/'));
  const isAsLocked = (path: string) => {
    const { version, optional } = objectOf(locked[path]);
    return path in installed ? objectOf(installed[path]).version === version : optional === true;
  };
  return paths.length > 0 && paths.every(isAsLocked);
}

// Builds the repository's own Node.js packages.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Fault } from '../../core/fault.ts';
import { readPackage } from '../../plugin/packages.ts';
import { relativePath } from '../../util/files.ts';
import type { Toolchain } from '../toolchain.ts';
import { ensureInstalled } from './install.ts';
import type { NodeProject } from './project.ts';
import { managerStep } from './scripts.ts';

const hasBuild = ({ local }: NodeProject): boolean => local.manifest.at('scripts', 'build').text !== undefined;

/** Runs the package's `build` script, if it has one and the entry file is missing. */
export async function tryToBuild(project: NodeProject, entry: string, toolchain: Toolchain): Promise<void> {
  const { local, installDir } = project;
  if (existsSync(entry) || !hasBuild(project)) return;
  await ensureInstalled(project, toolchain, true);
  // An install may have built it, through a `prepare` script.
  if (existsSync(entry)) return;
  const step = await managerStep(project, ['run', 'build'], toolchain);
  const build = (cwd: string) =>
    toolchain.once(`build ${cwd}`, () => toolchain.runInProject({ ...step, rule: 'server.build', cwd }));
  // In a workspace, the root's script builds the members that this one imports, in the right order.
  const root = installDir === local.dir ? undefined : readPackage(join(installDir, 'package.json'));
  const importsMembers = local.dependencies.some((name) =>
    /^(workspace:|\*$)/.test(local.manifest.at('dependencies', name).text ?? ''),
  );
  if (importsMembers && root?.manifest.at('scripts', 'build').text) await build(installDir);
  if (!existsSync(entry)) await build(local.dir);
}

export async function ensureBuilt(project: NodeProject, entry: string, toolchain: Toolchain): Promise<void> {
  await tryToBuild(project, entry, toolchain);
  if (existsSync(entry) || !hasBuild(project)) return;
  const name = relativePath(project.local.dir, entry);
  throw new Fault(
    'server.build',
    `the build script did not make ${name}`,
    `make it write ${name}, or start the file that it does write`,
  );
}

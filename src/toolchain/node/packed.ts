// Installs a packed package as `npx` would: alone, with no lock file and no development dependencies.

import { join } from 'node:path';
import { asFault, type Fault } from '../../core/fault.ts';
import { type LocalPackage, readPackage } from '../../plugin/packages.ts';
import { FileTree } from '../../plugin/tree.ts';
import { type Context, NotInstalled, noSuchVersion, type PackedInstall } from '../language.ts';
import type { Toolchain } from '../toolchain.ts';
import { findBun } from './bun.ts';
import { findNode } from './find.ts';
import { installArchives, updateAhead } from './fresh-install.ts';
import { withNpmReason } from './npm.ts';
import { leavesTreeAlone, pack } from './pack.ts';
import { interpreterOf } from './packages.ts';
import { findNodeProject, type NodeProject, packagesOf } from './project.ts';

const ONLY_IN_REPOSITORY = /^(workspace|catalog|link|portal):/;

export function resolveAhead(local: LocalPackage, { top, toolchain }: Context): void {
  updateAhead(local, findNode(local.dir, top, toolchain, 'install'), toolchain);
}

export function onlyReads(local: LocalPackage, { top, toolchain }: Context): boolean {
  const project = findNodeProject(local.dir, top);
  if (!project) return false;
  return [local, ...siblingsOf(project, toolchain)].every((each) =>
    leavesTreeAlone({ ...project, local: each }, toolchain),
  );
}

export async function installPacked(
  local: LocalPackage,
  _extras: string,
  { top, toolchain }: Context,
): Promise<PackedInstall> {
  const project = findNodeProject(local.dir, top);
  if (!project || !local.name) throw new NotInstalled('it has no name', '');
  const siblings = siblingsOf(project, toolchain);
  refuseUninstallable(project, siblings);
  const archives = new Map<LocalPackage, string>();
  // One after another, since one's build may read another's output.
  for (const each of [...siblings, local]) archives.set(each, await pack({ ...project, local: each }, toolchain));

  const node = await findNode(local.dir, top, toolchain, 'install');
  const { dir, release } = await installArchives(local, archives, node, toolchain).catch((error: unknown) =>
    Promise.reject(explained(asFault(error), local)),
  );

  const modules = join(dir, 'node_modules');
  const needsBun = local.programs.some(([, { text = '' }]) => interpreterOf(join(local.dir, text)) === 'bun');
  return {
    dir,
    release,
    bin: join(modules, '.bin'),
    packed: [local, ...siblings].map((each) => ({
      local: each,
      files: join(modules, each.name ?? ''),
      archive: archives.get(each),
    })),
    path: [...(needsBun ? await findBun(local.dir, top, toolchain) : []), ...node.path],
    versionOf: (name) => readPackage(join(modules, name, 'package.json'))?.version,
  };
}

/** The members of its workspace that it needs when it runs, each after those that it needs itself. */
function siblingsOf(project: NodeProject, { copies }: Toolchain): LocalPackage[] {
  const { installDir, local } = project;
  if (installDir === local.dir && !local.manifest.at('workspaces').value) return [];
  const members = packagesOf(
    project,
    copies.around(local.dir)?.filesUnder(installDir) ?? new FileTree(installDir).files,
  );
  const found = new Set<LocalPackage>();
  const seen = new Set([project.local.name]);
  const visit = ({ dependencies }: LocalPackage) => {
    for (const member of members.filter(({ name = '' }) => dependencies.includes(name))) {
      if (seen.has(member.name)) continue;
      seen.add(member.name);
      visit(member);
      found.add(member);
    }
  };
  visit(project.local);
  return [...found];
}

/** What the manifests show before anything is packed. */
function refuseUninstallable({ local, manager }: NodeProject, siblings: LocalPackage[]): void {
  const bundled = ['bundleDependencies', 'bundledDependencies'].map((field) => local.manifest.at(field));
  const isBundled = (name: string) => bundled.some(({ value, texts }) => value === true || texts.includes(name));
  for (const [name, node] of local.manifest.at('dependencies').entries.filter(([each]) => !isBundled(each))) {
    const range = node.text ?? '';
    if (siblings.some((each) => each.name === name && each.manifest.at('private').value === true)) {
      const fix = `publish ${name}, or bundle it and move it to devDependencies`;
      throw new NotInstalled(
        `it depends on ${name}, which is private, so users cannot install it`,
        fix,
        undefined,
        node.place,
      );
    }
    const leadsOut = /^(file:)?\.\.\//.test(range);
    if (leadsOut || (manager === 'npm' && ONLY_IN_REPOSITORY.test(range))) {
      const message = `it depends on ${name} as ${range}, which only works inside the repository`;
      throw new NotInstalled(message, 'give a version that is published', undefined, node.place);
    }
  }
}

function explained(fault: Fault, { name, manifest }: LocalPackage): Fault {
  const { detail = '' } = fault;
  const script = ['postinstall', 'install', 'preinstall']
    .map((each) => manifest.at('scripts', each))
    .find(({ text }) => text);
  const isOwnScript = script && new RegExp(`npm (error|ERR!) path .*/node_modules/${name}$`, 'm').test(detail);
  // A script that fetches something may only have found no network.
  if (
    isOwnScript &&
    /Cannot find module|not found|No such file/.test(detail) &&
    !/https?:|ENOTFOUND|EAI_AGAIN/.test(detail)
  ) {
    const fix = 'rename the script to prepare, which does not run for users, or publish the files that it needs';
    return new NotInstalled(`its ${script.label} fails where users install it`, fix, detail, script.place);
  }
  const [, lacking = '', range] = /No matching version found for (@?[^\s@]+)@(.{1,200})\.$/m.exec(detail) ?? [];
  const dependency = manifest.at('dependencies', lacking);
  if (range && dependency.text === range) return noSuchVersion(`${lacking}@${range}`, detail, dependency.place);
  if (/code ERESOLVE/.test(detail))
    return new NotInstalled(
      'its dependencies contradict each other',
      'change their version ranges so that they fit together',
      detail,
      manifest.at('dependencies').place,
    );
  return new NotInstalled(withNpmReason(fault), '', detail);
}

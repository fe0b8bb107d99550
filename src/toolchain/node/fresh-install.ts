// Installs archives with the versions that users would get today. The packages of the last run are kept, so npm unpacks
// only those that have changed, and it can choose the versions while today's archives are still being built.
import { hash } from 'node:crypto';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { asFault } from '../../core/fault.ts';
import { type LocalPackage, readPackage } from '../../plugin/packages.ts';
import { namesIn } from '../../source/read.ts';
import { readIfExists } from '../../util/files.ts';
import { memoised } from '../../util/memo.ts';
import { emptyFolder, type InstallFolder, openInstallFolder, openScratchFolder } from '../copy/install-folder.ts';
import type { Toolchain } from '../toolchain.ts';
import { majorOf, type Node } from './find.ts';
import { describe, isUnchanged, tidy } from './kept-install.ts';
import { cacheEntriesOf, runUnlessStuck } from './npm-install.ts';

/** These run for users, and may change the other packages. */
const USERS_SCRIPTS = ['preinstall', 'install', 'postinstall'];
const FLAGS = ['--no-package-lock', '--omit=dev', '--fetch-retries=0', '--no-audit', '--no-fund'];
/** Chooses every version anew, and asks the registry again for each range whatever the store has. */
const CHOOSE_ANEW = ['update', '--prefer-online'];
const KEEP_VERSIONS = ['install', '--prefer-offline'];

/** By the package's folder in the user's tree. Undefined stands for an update that could not be made. */
const listUpdates = memoised((_: Toolchain) => new Map<string, Promise<Modules | undefined>>());

/** Begins to bring the last run's install up to date, if there is one. */
export function updateAhead(local: LocalPackage, finding: Promise<Node>, toolchain: Toolchain): void {
  const updates = listUpdates(toolchain);
  if (updates.has(local.dir)) return;
  const updating = finding.then(async (node) => {
    const modules = new Modules(openInstallFolder(local, toolchain), node, toolchain);
    if (modules.isIntact && (await modules.tryNpm(CHOOSE_ANEW, `npm update for ${local.name}`))) return modules;
    modules.folder.release();
    return undefined;
  });
  const settled = updating.catch(() => undefined);
  updates.set(local.dir, settled);
}

/** `archives` are of `local` and of its siblings. */
export async function installArchives(
  local: LocalPackage,
  archives: Map<LocalPackage, string>,
  node: Node,
  toolchain: Toolchain,
): Promise<InstallFolder> {
  const hasScript = ({ manifest }: LocalPackage) => USERS_SCRIPTS.some((name) => manifest.at('scripts', name).text);
  const mayKeep = ![...archives.keys()].some(hasScript);
  const updated = mayKeep ? await takeUpdate(local, toolchain) : undefined;
  const modules =
    updated ?? new Modules(mayKeep ? openInstallFolder(local, toolchain) : openScratchFolder(), node, toolchain);
  const shown = `npm install ${local.name}`;
  try {
    const before = modules.readManifests();
    modules.dependOn(archives);
    // The versions that were just chosen hold only for the manifests that they were chosen for.
    const isDone = updated && (await modules.tryNpm(KEEP_VERSIONS, shown)) && modules.readManifests() === before;
    if (!isDone) await modules.runNpm(CHOOSE_ANEW, shown);
    return modules.folder;
  } catch (error) {
    modules.folder.release();
    throw error;
  }
}

function takeUpdate(local: LocalPackage, toolchain: Toolchain): Promise<Modules | undefined> | undefined {
  const dir = toolchain.copies.toUser(local.dir);
  const updating = listUpdates(toolchain).get(dir);
  listUpdates(toolchain).delete(dir);
  return updating;
}

/** A folder that npm installs into. */
class Modules {
  readonly folder: InstallFolder;
  /** Whether it was found as an earlier install left it. If not, it has been emptied. */
  readonly isIntact: boolean;
  readonly #node: Node;
  readonly #toolchain: Toolchain;
  readonly #key: string;

  constructor(folder: InstallFolder, node: Node, toolchain: Toolchain) {
    this.folder = folder;
    this.#node = node;
    this.#toolchain = toolchain;
    // Native modules are built for one machine and one major version.
    this.#key = [process.platform, process.arch, majorOf(node.version)].join();
    const earlier = folder.state?.installs.get(folder.dir);
    this.isIntact = earlier?.key === this.#key && tidy(earlier) && isUnchanged(earlier);
    if (!this.isIntact) emptyFolder(folder.dir);
  }

  /** Makes it a project that depends on these archives alone. */
  dependOn(archives: Map<LocalPackage, string>): void {
    const { dir } = this.folder;
    emptyFolder(dir, 'node_modules');
    const dependencies: Record<string, string> = {};
    for (const [{ name = '' }, archive] of archives) {
      // Under the same name, npm would take the package that it installed last time for this one.
      const file = `package-${hash('sha256', readFileSync(archive)).slice(0, 16)}.tgz`;
      copyFileSync(archive, join(dir, file));
      dependencies[name] = `file:${file}`;
    }
    writeFileSync(join(dir, 'package.json'), JSON.stringify({ private: true, dependencies }));
  }

  /** Those of the installed archives, as one text. */
  readManifests(): string {
    const { dir } = this.folder;
    const names = readPackage(join(dir, 'package.json'))?.dependencies ?? [];
    return names.map((name) => readIfExists(join(dir, 'node_modules', name, 'package.json'))).join();
  }

  /** Says whether it succeeded. */
  async tryNpm(args: string[], shown: string): Promise<boolean> {
    return (await this.runNpm(args, shown).catch(asFault)) === undefined;
  }

  async runNpm(args: string[], shown: string): Promise<void> {
    const { dir, state } = this.folder;
    const archives = namesIn(dir).filter((name) => name.endsWith('.tgz'));
    const entries = archives.flatMap((name) => cacheEntriesOf(join(dir, name), this.#toolchain));
    const command = ['npm', ...args, ...FLAGS];
    state?.forgetInstall(dir);
    try {
      await runUnlessStuck(
        { rule: 'server.install', command, shown, cwd: dir, path: this.#node.path },
        this.#toolchain,
      );
      state?.keepInstall(dir, describe(this.#key, [dir]));
    } finally {
      // They hold the user's files, and the cache may be uploaded.
      for (const entry of entries) entry.remove();
    }
  }
}

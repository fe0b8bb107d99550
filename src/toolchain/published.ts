// Installs a server from its registry into the cache.
import { isPinned, type PackageRef } from '../plugin/server.ts';
import { scratchDir } from '../system/cleanup.ts';
import { isDirectory, isFile } from '../util/files.ts';
import { buildFolder } from './folders.ts';
import { discardDamaged } from './programs.ts';
import type { Toolchain } from './toolchain.ts';

export const PUBLISHED_FIX = "check the package's name and version, and that its registry can be reached";

/** How a language installs one package. */
export interface PackageInstall {
  /** The package and its version, as its installer takes them. */
  spec: string;
  /** The version of the runtime, where an install suits only that one. */
  runtime?: string;
  install(dir: string): Promise<void>;
  /** A file that a sound install has. A cache that was restored on another machine may link to what is gone. */
  expectedFile(dir: string): string;
}

/** Gives a folder that holds just this package. */
export function installPublished(ref: PackageRef, how: PackageInstall, toolchain: Toolchain): Promise<string> {
  const { spec, runtime = '', install, expectedFile } = how;
  return toolchain.once(`${ref.registry} ${spec} ${runtime}`, async () => {
    if (!isPinned(ref)) {
      // What a range means changes from day to day, so it is not kept.
      const { path } = scratchDir();
      await install(path);
      return path;
    }
    const target = toolchain.folderFor('servers', ref.registry, spec, process.platform, process.arch, runtime);
    if (isDirectory(target) && !isFile(expectedFile(target))) discardDamaged(target, toolchain);
    if (!isDirectory(target)) await buildFolder(target, install);
    return target;
  });
}

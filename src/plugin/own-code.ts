// Many manifests start a release of the server: an image, a published binary, or a script that downloads one.
// A pull request changes none of those, so where the repository has the server's source, that is what runs.
import { dirname, join, resolve } from 'node:path';
import { isFile, readIfExists, upFrom } from '../util/files.ts';
import { programIn } from './documented.ts';
import { entriesOf } from './entry.ts';
import { compiledServerIn } from './formats/compiled/index.ts';
import { isPackage, mainProgram, packagesAmong, unscoped } from './packages.ts';
import type { Plugin } from './plugin.ts';
import type { PackageLaunch, ServerSpec } from './server.ts';
import { FileTree } from './tree.ts';

const DOWNLOADS = /releases\/(download|latest)/;
const PLATFORM_PACKAGE = /(linux|darwin)-(x64|amd64|arm64)/;

type Surroundings = Pick<Plugin, 'dir' | 'root' | 'files'>;

/** The servers, with the repository's own Go or Rust program in the place of each that would run a release of it. */
export function withOwnCode(servers: ServerSpec[], where: Surroundings): ServerSpec[] {
  if (servers.every(({ chosen, program }) => chosen || program)) return servers;
  const own = compiledServerNear(where);
  if (!own?.program || own.launch.kind !== 'command') return servers;
  const { launch, program } = own;
  return servers.map((server) => {
    if (server.chosen || server.program || server.launch.kind === 'remote') return server;
    if (!runsRelease(server, program.name, where)) return server;
    const { id, at, isGuessed } = server;
    return { id, at, isGuessed, program, launch: { ...launch, env: server.launch.env } };
  });
}

function compiledServerNear({ dir, root, files }: Surroundings): ServerSpec | undefined {
  const hasProject = (folder: string) => ['go.mod', 'Cargo.toml'].some((name) => isFile(join(folder, name)));
  const folder = upFrom(dir, root).find(hasProject);
  if (folder === undefined) return undefined;
  return compiledServerIn(folder, folder === dir ? files : new FileTree(folder).files);
}

function runsRelease(server: ServerSpec, name: string, { files }: Surroundings): boolean {
  const { launch } = server;
  if (launch.kind === 'package') return isLauncherPackage(launch, name, files);
  if (launch.kind !== 'command') return false;
  const isNamed = (word: string) => programIn(word) === name;
  if (/^(docker|podman)$/.test(launch.command)) return launch.args.some(isNamed);
  // The program as it is once installed or bundled, unless a file of the repository has that name.
  if (isNamed(launch.command) && !files.includes(resolve(launch.cwd, launch.command))) return true;
  return entriesOf(server).some(({ file }) => DOWNLOADS.test(readIfExists(file) ?? ''));
}

function isLauncherPackage(launch: PackageLaunch, name: string, files: readonly string[]): boolean {
  const local = packagesAmong(files).find((each) => isPackage(each, launch));
  if (!local) return unscoped(launch.name) === name;
  const optional = local.manifest.at('optionalDependencies').entries;
  if (optional.some(([dependency]) => PLATFORM_PACKAGE.test(dependency))) return true;
  const isNear = (file: string) => dirname(file) === local.dir || dirname(dirname(file)) === local.dir;
  const scripts = files.filter((file) => /\.([cm]?js|py)$/.test(file) && isNear(file));
  const downloads = scripts.some((file) => DOWNLOADS.test(readIfExists(file) ?? ''));
  return downloads || mainProgram(local) === undefined;
}

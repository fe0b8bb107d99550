// Which plugins have to take turns: a build or a pack for one must not replace the files that another is running.
import { join, sep } from 'node:path';
import { outsideCodeOf } from '../../plugin/inputs/inputs.ts';
import { topOf } from '../../plugin/own-packages.ts';
import { declaresWorkspace, isPnpmWorkspace, PACKAGE_FILES, packagesAbove } from '../../plugin/packages.ts';
import type { PluginRun } from '../../stages/context.ts';
import { isFile, isInside, readIfExists, upFrom } from '../../util/files.ts';

export interface Footprint {
  /** The folders whose code it runs. */
  uses: string[];
  /** The folders in which it may build. An install by itself is made once, and all wait for it. */
  builds: string[];
}

const MANIFESTS = [...PACKAGE_FILES, 'go.mod', 'Cargo.toml'];
const BUILD_SCRIPT = /"(build|prepare|prepack|compile|bundle)"\s{0,9}:/;

export function footprintOf({ plugin, options }: PluginRun): Footprint {
  const { servers, services, settings, dir } = plugin;
  const top = topOf(plugin);
  // The plugins that it uses are not known yet.
  if (plugin.uses.length > 0 || options.with) return { uses: [top], builds: [top] };
  if (servers.length + services.length === 0 && !settings.build) return { uses: [], builds: [] };
  const uses = [dir, ...outsideCodeOf(plugin).filter((path) => isInside(top, path))];
  const ofSetting = settings.build ? [settings.build.cwd ?? dir] : [];
  return { uses, builds: [...ofSetting, ...uses.flatMap((path) => builtProjectsAt(path, top))] };
}

export function disturbEachOther(a: Footprint, b: Footprint): boolean {
  const overlap = (one: string, other: string) => `${one}${sep}`.startsWith(other + sep) || other.startsWith(one + sep);
  const reaches = ({ builds }: Footprint, other: Footprint) =>
    builds.some((built) => [...other.uses, ...other.builds].some((path) => overlap(built, path)));
  return reaches(a, b) || reaches(b, a);
}

/** The project that the path lies in if it has a build, and then also the workspaces around it. */
function builtProjectsAt(path: string, top: string): string[] {
  const textsIn = (folder: string, names: string[]) => names.flatMap((name) => readIfExists(join(folder, name)) ?? []);
  const folders = upFrom(path, top);
  const project = folders.find((folder) => textsIn(folder, MANIFESTS).length > 0);
  if (!project) return [];
  const workspaces = folders.filter(isWorkspace);
  const [manifest] = textsIn(project, ['package.json']);
  const isPlainNode = manifest !== undefined && !BUILD_SCRIPT.test(manifest) && workspaces.length === 0;
  return isPlainNode ? [] : [project, ...workspaces];
}

function isWorkspace(dir: string): boolean {
  const isOfRust = /^\[workspace\]/m.test(readIfExists(join(dir, 'Cargo.toml')) ?? '');
  const isOfGo = isFile(join(dir, 'go.work'));
  return isOfRust || isOfGo || isPnpmWorkspace(dir) || packagesAbove(dir, dir).some(declaresWorkspace);
}

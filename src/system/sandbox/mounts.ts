// The files that contained code sees. All else is left out, since even a read-only folder lets its sockets be reached.

import { cpSync, readlinkSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { isFile, isInside, listFolder, lstatOf, upFrom } from '../../util/files.ts';
import { type OverlayKind, overlayFlags } from './overlays.ts';

const MOST_LINKS = 40;

export interface Folders {
  /** Runtimes and the system's own files. Read-only. */
  programs: string[];
  /** The plugin's code and dependencies. Writes there vanish, or with no overlays may be refused. */
  code: string[];
  /** The one of `code`, or a folder in it, that can be written to even with no overlays. */
  own?: string;
  /** Files in `code` that are shown with another text, by their paths. */
  replaced?: Map<string, string>;
}

interface Mount {
  path: string;
  args: string[];
}

export interface Mounts {
  flags: string[];
  /** The folders that those flags show as overlays. A socket below an overlay leads nowhere. */
  overlaid: string[];
}

/** `scratch` is an empty folder that lasts as long as the process. */
export function planMounts(folders: Folders, overlays: OverlayKind | undefined, scratch: string): Mounts {
  const links = new Map<string, string>();
  const real = (paths: string[]) => outermost(paths.flatMap((path) => follow(path, links) ?? []));
  const code = real(folders.code);
  const programs = real(folders.programs).filter((path) => !code.some((dir) => isInside(dir, path)));
  const overlaid = overlays ? code.filter((path) => !isFile(path)) : [];

  const mounts = programs.map(readOnly);
  for (const path of code)
    mounts.push(overlays && overlaid.includes(path) ? { path, args: overlayFlags(overlays, path) } : readOnly(path));
  // A checkout's settings may hold its token.
  const gitFolders = code.map((dir) => (isFile(join(dir, 'HEAD')) ? dir : join(dir, '.git')));
  const hidden = gitFolders.map((dir) => join(dir, 'config')).filter((file) => lstatOf(file)?.isFile());
  if (!overlays) {
    hidden.push(...code.flatMap(socketsIn));
    mounts.push(...real(folders.own ? [folders.own] : []).flatMap((dir) => throwaway(dir, join(scratch, 'own'))));
  }
  const texts = new Map(hidden.map((path) => [path, '']));
  for (const [file, text] of folders.replaced ?? []) {
    const [path] = real([file]);
    if (path && code.some((dir) => isInside(dir, path))) texts.set(path, text);
  }
  for (const [index, [path, text]] of [...texts].entries()) {
    const standIn = join(scratch, `text-${index}`);
    writeFileSync(standIn, text);
    mounts.push({ path, args: ['--bind', standIn, path] });
  }

  const shown = [...programs, ...code];
  const missingLinks = [...links].filter(([link]) => !shown.some((dir) => isInside(dir, link)));
  const flags = [
    ...mounts.sort((a, b) => a.path.length - b.path.length).flatMap(({ args }) => args),
    ...missingLinks.flatMap(([link, target]) => ['--symlink', target, link]),
  ];
  return { flags, overlaid };
}

const readOnly = (path: string): Mount => ({ path, args: ['--ro-bind', path, path] });

/** A copy in the folder's place. Installed packages and git's files are too many to copy, and stay read-only. */
function throwaway(dir: string, copy: string): Mount[] {
  const mounts: Mount[] = [{ path: dir, args: ['--bind', copy, dir] }];
  const filter = (path: string) => {
    const stats = lstatOf(path);
    if (!stats?.isDirectory()) return stats !== undefined && (stats.isFile() || stats.isSymbolicLink());
    const isLarge = ['node_modules', '.git'].includes(basename(path)) || isFile(join(path, 'pyvenv.cfg'));
    if (isLarge) mounts.push(readOnly(path));
    return !isLarge;
  };
  try {
    cpSync(dir, copy, { recursive: true, verbatimSymlinks: true, preserveTimestamps: true, filter });
    return mounts;
  } catch {
    // One of its files cannot be read, or there is no room. Most servers write nothing.
    return [];
  }
}

const sockets = new Map<string, string[]>();

/** Sockets and named pipes, looked for once in a run. */
function socketsIn(top: string): string[] {
  const walk = (dir: string): string[] =>
    listFolder(dir).flatMap((entry) => {
      if (entry.isDirectory()) return walk(join(dir, entry.name));
      return entry.isSocket() || entry.isFIFO() ? [join(dir, entry.name)] : [];
    });
  const found = sockets.get(top) ?? walk(top);
  sockets.set(top, found);
  return found.filter(lstatOf);
}

/** The real path, or undefined where there is none. Each link on the way goes into `links`, to be made again inside. */
function follow(path: string, links: Map<string, string>): string | undefined {
  let reached: string = sep;
  let hops = 0;
  const steps = resolve(path).split(sep);
  for (let step = steps.shift(); step !== undefined; step = steps.shift()) {
    const next = join(reached, step);
    const stats = lstatOf(next);
    if (!stats || hops > MOST_LINKS) return undefined;
    if (stats.isSymbolicLink()) {
      const target = readlinkSync(next);
      links.set(next, target);
      hops++;
      steps.unshift(...target.split(sep));
      reached = target.startsWith(sep) ? sep : dirname(next);
    } else {
      reached = next;
    }
  }
  return reached;
}

function outermost(paths: string[]): string[] {
  const distinct = new Set(paths);
  return [...distinct].filter((path) => !upFrom(path).some((above) => above !== path && distinct.has(above)));
}

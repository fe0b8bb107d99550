// Keeps what a package's script wrote in a working copy, so that a later run builds only what has changed.
import { hash } from 'node:crypto';
import { cpSync, lutimesSync, mkdirSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { askGit } from '../../system/git.ts';
import { orUndefined } from '../../util/errors.ts';
import { changedAt, isInside, lstatOf, readIfExists, relativePath, writeAtomic } from '../../util/files.ts';
import { isObject, tryJson } from '../../util/json.ts';
import { isBuiltFrom } from '../outdated.ts';
import { BuildScope, type Snapshot } from './build-scope.ts';
import { removeAll } from './mirror.ts';
import type { WorkingCopy } from './working-copy.ts';

const SCHEMA = 'plugin-gate.build.v1';
const TYPESCRIPT = /\.[cm]?tsx?$/;
/** In the name of TypeScript that says how to build, and so may stop making a file that the last build made. */
const BUILD_SETTINGS = /config|build|bundle/;

export interface Build {
  /** What is run, with the version of the program that runs it. */
  command: string;
  cwd: string;
  run(): Promise<unknown>;
}

interface Inputs {
  /** Changes with the installed packages. */
  packages: string;
  /** Some builds put the commit or the tag into their output. */
  commit: string;
  files: Record<string, string>;
}

interface Kept extends Inputs {
  schema: typeof SCHEMA;
  written: string[];
  removed: string[];
}

/** Runs the build, or puts back what it wrote last time if nothing that it may read has changed. Says whether it ran. */
export async function buildUnlessKept({ command, cwd, run }: Build, copy: WorkingCopy): Promise<boolean> {
  const store = new Store(join(copy.buildsDir, hash('sha256', `${cwd} ${command}`).slice(0, 16)), cwd);
  const scope = new BuildScope(cwd, copy);
  const before = scope.takeSnapshot();
  const inputs: Inputs = {
    packages: copy.stampPackages(),
    commit: askGit(cwd, 'describe', '--always', '--tags', '--long'),
    files: Object.fromEntries([...before].filter(([path, digest]) => isInput(relativePath(cwd, path), digest))),
  };
  const kept = store.read(inputs.packages);
  const changed = kept ? listChanged(new Map(Object.entries(kept.files)), new Map(Object.entries(inputs.files))) : [];
  if (kept && changed.length === 0 && kept.commit === inputs.commit) {
    store.putBack(kept);
    return false;
  }

  const isIncremental = kept && canGoOnFrom(kept, changed, before);
  const reused = isIncremental ? kept.written : [];
  if (isIncremental) store.putBack(kept);
  // Older than any source, so that nothing is taken to be up to date by its time alone.
  setTimes(reused, new Date(1000));
  const started = store.clear();
  await run();
  setTimes(reused, new Date());
  const after = scope.takeSnapshot();
  const outputs = listChanged(before, after);
  // What it wrote elsewhere may be mixed with what another build wrote meanwhile.
  if (outputs.some((path) => !isInside(cwd, path)) || scope.hasPackagesNewerThan(started)) return true;
  const written = outputs.filter((path) => after.has(path));
  const removed = outputs.filter((path) => !after.has(path));
  // A full disk costs only the next run's time.
  orUndefined(() => store.keep({ schema: SCHEMA, ...inputs, written, removed }));
  return true;
}

const isInput = (path: string, digest: string): boolean => isBuiltFrom(digest === 'folder' ? `${path}/` : path);

function listChanged(before: Snapshot, after: Snapshot): string[] {
  return [...new Set([...before.keys(), ...after.keys()])].filter((path) => before.get(path) !== after.get(path));
}

/** Whether the project has tsc compile incrementally, and its TypeScript files were only edited. No old output can then stay. */
function canGoOnFrom(kept: Kept, changed: string[], now: Snapshot): boolean {
  const isEdit = (path: string) => path in kept.files && now.has(path);
  return (
    kept.written.some((path) => path.endsWith('.tsbuildinfo')) &&
    kept.removed.length === 0 &&
    !kept.written.some((path) => now.has(path)) &&
    changed.every((path) => isEdit(path) && TYPESCRIPT.test(path) && !BUILD_SETTINGS.test(basename(path)))
  );
}

function setTimes(paths: string[], time: Date): void {
  for (const path of paths) if (lstatOf(path)) lutimesSync(path, time, time);
}

/** The last output of one build. Its record is written last, so a run that is killed leaves nothing that passes for whole. */
class Store {
  readonly #dir: string;
  readonly #cwd: string;

  constructor(dir: string, cwd: string) {
    this.#dir = dir;
    this.#cwd = cwd;
  }

  /** Undefined unless it was built with these packages, and is all there. */
  read(packages: string): Kept | undefined {
    const stored = tryJson(readIfExists(join(this.#dir, 'build.json')) ?? '');
    const kept = isObject(stored) && stored.schema === SCHEMA ? (stored as unknown as Kept) : undefined;
    return kept?.packages === packages && kept.written.every((path) => lstatOf(this.#placeOf(path))) ? kept : undefined;
  }

  putBack({ written, removed }: Kept): void {
    for (const path of removed) removeAll(path);
    for (const path of written) copyOne(this.#placeOf(path), path);
  }

  /** Gives the time, by the clock that dates files. */
  clear(): number {
    removeAll(this.#dir);
    mkdirSync(this.#dir, { recursive: true });
    return changedAt(this.#dir);
  }

  keep(kept: Kept): void {
    for (const path of kept.written) copyOne(path, this.#placeOf(path));
    writeAtomic(join(this.#dir, 'build.json'), JSON.stringify(kept));
  }

  #placeOf(path: string): string {
    return join(this.#dir, 'files', relative(this.#cwd, path));
  }
}

/** A folder is copied without its content. */
function copyOne(from: string, to: string): void {
  removeAll(to);
  if (lstatOf(from)?.isDirectory()) mkdirSync(to, { recursive: true });
  else cpSync(from, to, { verbatimSymlinks: true });
}

// Tells build output that is older than its source, as make does.
import { readdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { linkedPackages } from '../plugin/inputs/linked-packages.ts';
import { FileTree } from '../plugin/tree.ts';
import { isTracked } from '../system/git.ts';
import { listIndex } from '../system/git-index.ts';
import { changedAt, isFile, isInside, relativePath } from '../util/files.ts';
import { getOrMake, memoised } from '../util/memo.ts';
import type { Toolchain } from './toolchain.ts';

const OUTPUT_FOLDER = /^(dist|build|out)\//;
const INSTALLED = /(^|\/)(node_modules|\.?venv)\//;
const SETTINGS_AND_NOTES =
  /(^|\/)(\.github\/|plugin-gate\.ya?ml$|tools\.(listing|amplification)\.json$)|\.tsbuildinfo$/;
const EVALS_FOLDER = /(^|\/)evals\//;
const FOLDER_OR_DATA = /(\/|\.ya?ml|\.jsonl?)$/;
const SOURCE_FOLDER = /^(src|lib|source)\//;

const isOfEvals = (path: string): boolean => EVALS_FOLDER.test(path) && FOLDER_OR_DATA.test(path);

/** Whether a build may read this path of its package. The gate's own files are not read. A folder's path ends in a slash. */
export const isBuiltFrom = (path: string): boolean =>
  !SETTINGS_AND_NOTES.test(path) && (SOURCE_FOLDER.test(path) || !isOfEvals(path));

const treesOf = memoised((_: Toolchain) => new Map<string, string[]>());

const filesIn = (dir: string, toolchain: Toolchain): string[] =>
  getOrMake(treesOf(toolchain), dir, () => new FileTree(dir).files);

/** Whether a file of the project in `dir` is made by a build. What is committed counts as source. Both may be in a copy. */
export function isOutput(file: string, dir: string, toolchain: Toolchain): boolean {
  const path = relativePath(dir, file);
  if (!isInside(dir, file) || INSTALLED.test(path) || !isFile(file)) return false;
  const [userFile, userDir] = toolchain.copies.toUser([file, dir] as const);
  return OUTPUT_FOLDER.test(path) ? !isTracked(userFile) : !filesIn(userDir, toolchain).includes(userFile);
}

/** Whether a file is such output, and a source of that project, or of a package that it is built with, is newer. */
export function isOutdated(file: string, dir: string, top: string, toolchain: Toolchain): boolean {
  if ([...toolchain.builtFolders].some((built) => isInside(built, file)) || !isOutput(file, dir, toolchain))
    return false;
  const [userDir, userTop] = toolchain.copies.toUser([dir, top] as const);
  const builtAt = changedAt(file);
  return [userDir, ...linkedPackages([userDir], userTop)].some((folder) => {
    const isSource = (path: string) => !OUTPUT_FOLDER.test(path) && isBuiltFrom(path);
    const sources = filesIn(folder, toolchain).filter((source) => isSource(relativePath(folder, source)));
    // A folder's time shows that a file was deleted or moved. The top one's also changes with every install.
    const folders = new Set(
      sources.map(dirname).filter((each) => each !== folder && !isInside(each, toolchain.copies.toUser(file))),
    );
    return [...sources, ...folders].some((path) => changedAt(path) > builtAt + 1);
  });
}

/** Few builds remove what they no longer make. So in a working copy, a build starts as it would in a fresh checkout. */
export function removeOldOutput(file: string, dir: string, toolchain: Toolchain): void {
  const userDir = toolchain.copies.toUser(dir);
  const folder = OUTPUT_FOLDER.exec(relativePath(dir, file))?.[1];
  if (userDir === dir || !folder || !isFile(file)) return;
  const outputs = readdirSync(join(dir, folder), { recursive: true }).map((name) => join(dir, folder, String(name)));
  // With its notes of the last build, tsc would write nothing.
  const notes = readdirSync(dir).flatMap((name) => (name.endsWith('.tsbuildinfo') ? join(dir, name) : []));
  const tracked = new Set(Array.from(listIndex(userDir), ({ path }) => path));
  for (const path of [...outputs, ...notes]) if (isFile(path) && !tracked.has(relativePath(dir, path))) rmSync(path);
}

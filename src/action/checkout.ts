import { existsSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { repositoryRoot } from '../plugin/tree.ts';
import { namesIn } from '../source/read.ts';
import { isDirectory } from '../util/files.ts';

const DEEPEST = 3;

/** With `path:`, actions/checkout puts the repository below the workspace. Where that holds just one, it is the default path. */
export function defaultPaths(): string[] {
  if (repositoryRoot(process.cwd())) return [];
  const found = repositoriesBelow(process.cwd(), DEEPEST);
  return found.length === 1 ? found.map((dir) => relative(process.cwd(), dir)) : [];
}

function repositoriesBelow(dir: string, depth: number): string[] {
  if (existsSync(join(dir, '.git'))) return [dir];
  const folders = depth === 0 ? [] : namesIn(dir).filter((name) => name !== 'node_modules');
  return folders.flatMap((name) => repositoriesBelow(join(dir, name), depth - 1));
}

/** A folder of the repository that the first path lies in. */
export function checkoutOf([path = '.']: string[]): string {
  return [resolve(path), dirname(resolve(path))].find(isDirectory) ?? '.';
}

import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import picomatch from 'picomatch';
import { isDirectory, relativePath } from '../support/files.ts';
import { namesIn } from './source/read.ts';

/** Links may loop, so a search needs an end. */
const DEEPEST = 12;

/** What a path or a glob stands for. Recordings and reports are often git-ignored, so git is not asked. */
export function findFiles(pattern: string, dir: string): string[] {
  const { base, glob, isGlob } = picomatch.scan(pattern);
  if (!isGlob || existsSync(resolve(dir, pattern))) return [resolve(dir, pattern)];
  const top = resolve(dir, base);
  const matches = picomatch(glob, { dot: true });
  const below = (folder: string, depth: number): string[] =>
    namesIn(folder).flatMap((name) => {
      const path = join(folder, name);
      const descends = depth > 1 && name !== 'node_modules' && name !== '.git' && isDirectory(path);
      const inner = descends ? below(path, depth - 1) : [];
      return inner.length === 0 && matches(relativePath(top, path)) ? [path] : inner;
    });
  return below(top, glob.includes('**') ? DEEPEST : glob.split('/').length);
}

import { existsSync, realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { namesIn } from '../source/read.ts';
import { globFilter } from '../system/glob.ts';
import { isDirectory, relativePath } from '../util/files.ts';
import { libraries } from '../util/on-demand.ts';
import { excerpt } from '../util/text.ts';

/** How far `**` reaches. */
const DEEPEST = 12;
/** Links can lead to one folder in countless ways, even without a loop. */
const MOST_WAYS = 10;

/** What a path or a glob stands for. Recordings and reports are often git-ignored, so git is not asked. */
export function findFiles(pattern: string, dir: string): string[] {
  const path = resolve(dir, pattern);
  if (existsSync(path)) return [path];
  const { base, glob, isGlob } = libraries.picomatch().scan(pattern);
  if (!isGlob) return [path];
  const top = resolve(dir, base);
  const matching = globFilter(`the glob ${excerpt(pattern, 100)}`, glob === '' ? [] : [glob]);
  const entered = new Map<string, number>();
  const below = (folder: string, depth: number, above: string[]): string[] => {
    const entries = namesIn(folder).map((name) => ({ name, fromTop: relativePath(top, join(folder, name)) }));
    const matched = new Set(matching(entries.map(({ fromTop }) => fromTop)));
    return entries.flatMap(({ name, fromTop }) => {
      const path = join(folder, name);
      const descends = depth > 1 && name !== 'node_modules' && name !== '.git' && isDirectory(path);
      const real = descends ? realpathSync.native(path) : undefined;
      if (real) entered.set(real, (entered.get(real) ?? 0) + 1);
      if (real && (above.includes(real) || (entered.get(real) ?? 0) > MOST_WAYS)) return [];
      const inner = real ? below(path, depth - 1, [...above, real]) : [];
      return inner.length === 0 && matched.has(fromTop) ? [path] : inner;
    });
  };
  if (!isDirectory(top)) return [];
  return below(top, glob.includes('**') ? DEEPEST : glob.split('/').length, [realpathSync.native(top)]);
}

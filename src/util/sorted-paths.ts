import { sep } from 'node:path';

/** Those of the sorted paths that are below `dir`, found without looking at the others. */
export function pathsUnder(sorted: readonly string[], dir: string): string[] {
  const prefix = dir.endsWith(sep) ? dir : dir + sep;
  let start = 0;
  let end = sorted.length;
  while (start < end) {
    const middle = (start + end) >> 1;
    if ((sorted[middle] as string) < prefix) start = middle + 1;
    else end = middle;
  }
  while (sorted[end]?.startsWith(prefix)) end++;
  return sorted.slice(start, end);
}

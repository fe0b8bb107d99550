// Nothing that a client loads may resolve to outside the plugin's folder.
import { lstatSync, realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { type Problem, startOf } from '../../../core/problem.ts';
import { isInside, relativePath } from '../../../util/files.ts';

/** With links resolved, as far as the path exists. */
function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path));
  }
}

export const leavesRoot = (dir: string, path: string): boolean => !isInside(dir, realPath(path));

const LOADED = /^(plugin\.json|mcp\.json|skills(\/[^/]+(\/SKILL\.md)?)?)$/;

export function checkLinks(dir: string, files: string[]): Problem[] {
  return files
    .filter((file) => lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink() && leavesRoot(dir, file))
    .map((file) => ({
      rule: 'agent-plugins.link',
      severity: LOADED.test(relativePath(dir, file)) ? 'error' : 'warning',
      at: startOf(file),
      message: 'this link leads out of the plugin, so clients refuse to follow it',
      fix: 'put a copy of its target in its place',
    }));
}

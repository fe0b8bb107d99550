// Kotoba loads only the modules at the top of a plugin's folder.
import { basename, dirname, join } from 'node:path';
import type { Problem } from '../../../core/problem.ts';
import type { FileTree } from '../../tree.ts';
import { type FoundSource, sourcesIn } from './sources.ts';

export function nestedProblems({ layout, path, at }: FoundSource, tree: FileTree): Problem[] {
  const outer = dirname(path);
  const modules = tree.under(outer).filter((file) => dirname(file) === outer && file.endsWith('.py'));
  const isPlugin = sourcesIn(tree).some((other) => other.layout === 'folder' && other.path === outer);
  if (layout !== 'folder' || !(isPlugin || modules.includes(join(outer, '__init__.py')))) return [];
  const [inner, name] = [basename(path), basename(outer)];
  return [
    {
      rule: 'kotoba.loaded',
      at,
      // A package with other code may well ship this folder for its users to copy by itself.
      severity: isPlugin || modules.length === 1 ? undefined : 'warning',
      message: `Kotoba does not load the tools in ${name}/${inner}/ when ${name}/ is installed: it reads no folder below a plugin's`,
      fix: `move them to ${name}/; or, if users install ${inner}/ by itself, move that folder out of ${name}/`,
    },
  ];
}

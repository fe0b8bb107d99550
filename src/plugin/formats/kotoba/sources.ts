// Finds what a user would install into Kotoba, and the folder whose tests, evals and settings go with it.
import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Place } from '../../../core/problem.ts';
import type { SourceNode } from '../../../source/node.ts';
import { readDoc } from '../../../source/read.ts';
import { MAX_FILE_BYTES } from '../../../source/text.ts';
import { isFile, isInside, readIfExists, relativePath } from '../../../util/files.ts';
import { memoised } from '../../../util/memo.ts';
import type { KotobaSource } from '../../server.ts';
import { SETTINGS_FILES } from '../../settings.ts';
import { type FileTree, liesAside } from '../../tree.ts';
import { toolLineIn } from './modules.ts';

export interface FoundSource extends KotobaSource {
  at: Place;
  owner: string;
}

export const PYTEST_FILE = /(^|\/)(test_[^/]*|[^/]*_test)\.py$/;
const BUILT_IN_TOOLS = /(^|\/)kotoba\/tools\//;
const PROJECT_SIGNS = ['tests', 'test', 'evals', 'pyproject.toml', 'requirements.txt', ...SETTINGS_FILES];

export const sourcesIn = memoised(search);

function entryPointsOf(manifest: SourceNode): [string, SourceNode][] {
  return [
    ...manifest.at('project', 'entry-points', 'kotoba.tools').entries,
    ...manifest.at('tool', 'poetry', 'plugins', 'kotoba.tools').entries,
  ];
}

function search(tree: FileTree): FoundSource[] {
  const isSearched = (file: string) => {
    const path = relativePath(tree.dir, file);
    return !liesAside(path) && !BUILT_IN_TOOLS.test(path);
  };
  const distributed = tree.named('pyproject.toml').filter(isSearched).flatMap(distributedBy);
  const folders = new Map<string, Place[]>();
  for (const file of tree.files.filter((each) => each.endsWith('.py') && isSearched(each))) {
    if (PYTEST_FILE.test(basename(file)) || distributed.some(({ path }) => isInside(path, file))) continue;
    const line = isFile(file) && statSync(file).size <= MAX_FILE_BYTES && toolLineIn(readIfExists(file) ?? '');
    if (line) folders.set(dirname(file), [...(folders.get(dirname(file)) ?? []), { file, line, column: 1 }]);
  }
  return [...distributed, ...[...folders].flatMap(([dir, tools]) => copiedFrom(dir, tools, tree))];
}

function distributedBy(file: string): FoundSource[] {
  const manifest = readIfExists(file)?.includes('kotoba.tools') ? readDoc(file, []) : undefined;
  if (!manifest) return [];
  const { source } = manifest.doc;
  const table = Math.max(source.text.search(/["']kotoba\.tools["']/), 0);
  return entryPointsOf(manifest).map(([name, target]) => {
    const offset = Math.max(source.text.indexOf(target.text ?? name, table), table);
    const at = { ...source.placeAt(offset), column: 1 };
    return { layout: 'entry-point', name, path: dirname(file), owner: dirname(file), at };
  });
}

function copiedFrom(dir: string, tools: Place[], tree: FileTree): FoundSource[] {
  const has = (folder: string, names: readonly string[]) => names.some((name) => existsSync(join(folder, name)));
  const ownerOf = (folder: string): string => {
    const parent = dirname(folder);
    if (folder === tree.dir || has(folder, ['.git', 'tests', 'evals', ...SETTINGS_FILES])) return folder;
    if (has(parent, PROJECT_SIGNS)) return parent;
    return ['src', 'plugins'].includes(basename(parent)) && ownerOf(parent) !== parent ? ownerOf(parent) : folder;
  };
  const owner = ownerOf(dir);
  const isLoneFile = tools.length === 1 && has(dir, ['.git', 'tests', 'pyproject.toml']) && !has(dir, ['__init__.py']);
  if (isLoneFile || ['src', 'plugins'].includes(basename(dir)))
    return tools.map((at) => ({ layout: 'file', name: basename(at.file, '.py'), path: at.file, owner, at }));
  return tools.slice(0, 1).map((at) => ({ layout: 'folder', name: basename(dir), path: dir, owner, at }));
}

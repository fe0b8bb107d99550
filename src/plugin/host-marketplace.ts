// The marketplaces of Copilot CLI and Cursor, which have one shape.
import { join, resolve, sep } from 'node:path';
import { type Problem, startOf } from '../core/problem.ts';
import type { Format } from '../core/report.ts';
import { namedPath, readDoc } from '../source/read.ts';
import { validate } from '../source/validate.ts';
import { isDirectory, isFile } from '../util/files.ts';
import { validatorOf } from '../util/on-demand.ts';
import type { PluginPart, ReadContext } from './plugin.ts';
import type { FileTree } from './tree.ts';

/** The folders that hold one of these paths, each of which ends in plugin.json or marketplace.json. */
export function findFoldersWith(tree: FileTree, paths: string[]): string[] {
  const files = tree.named('plugin.json', 'marketplace.json');
  const endings = paths.map((path) => sep + join(path));
  const folders = endings.flatMap((ending) =>
    files.filter((file) => file.endsWith(ending)).map((file) => file.slice(0, -ending.length)),
  );
  return folders.filter((dir) => dir.length >= tree.dir.length);
}

export const findFirstFile = (dir: string, paths: string[]): string | undefined =>
  paths.map((path) => join(dir, path)).find(isFile);

/** Checks the marketplace in `dir`, and gives the local folders that it lists. Remote entries are not fetched. */
export function readListedFolders(file: string, dir: string, problems: Problem[]): string[] {
  const marketplace = readDoc(file, problems);
  if (!marketplace) return [];
  validate(marketplace, validatorOf('host-plugin.marketplace'), problems);
  const base = resolve(dir, marketplace.at('metadata', 'pluginRoot').text ?? '.');
  return marketplace.at('plugins').items.flatMap((entry) => {
    const source = entry.at('source');
    if (source.text === undefined || source.text.includes(':')) return [];
    const fromTop = resolve(dir, source.text);
    const isFromTop = !isDirectory(resolve(base, source.text)) && isDirectory(fromTop);
    return isFromTop ? fromTop : (namedPath(source, base, problems, 'folder') ?? []);
  });
}

/** Checks the folder's marketplace, if it has one. The part stands for a folder that is no plugin itself. */
export function readMarketplace(format: Format, paths: string[], { dir, problems }: ReadContext): PluginPart {
  const file = findFirstFile(dir, paths);
  if (file) readListedFolders(file, dir, problems);
  const name = file ? readDoc(file, [])?.at('name') : undefined;
  return { format, at: name?.place ?? startOf(file ?? dir), name: name?.text };
}

import { join } from 'node:path';
import type { Problem } from '../../../core/problem.ts';
import type { SourceNode } from '../../../source/node.ts';
import { readDoc } from '../../../source/read.ts';
import { validate } from '../../../source/validate.ts';
import { isFile, upFrom } from '../../../util/files.ts';
import { isObject } from '../../../util/json.ts';
import { getOrMake } from '../../../util/memo.ts';
import { validatorOf } from '../../../util/on-demand.ts';
import { suggest } from '../../../util/text.ts';
import { type FileTree, repositoryRoot } from '../../tree.ts';
import type { Listing } from '../../unlisted.ts';
import { MANIFEST } from './manifest.ts';
import { codexPath } from './paths.ts';

const marketplaceSchema = validatorOf('codex-marketplace');

export const MARKETPLACE = '.agents/plugins/marketplace.json';

const SOURCE_FIELDS = new Map([
  ['local', ['path']],
  ['url', ['url']],
  ['git-subdir', ['url', 'path']],
  ['npm', ['package']],
]);

export function readMarketplace(dir: string, problems: Problem[]): SourceNode | undefined {
  const marketplace = readDoc(join(dir, MARKETPLACE), problems);
  if (!marketplace) return undefined;
  validate(marketplace, marketplaceSchema, problems);
  const names = new Set<string>();
  for (const entry of marketplace.at('plugins').items) {
    const { text: name, valuePlace: at } = entry.at('name');
    if (name !== undefined && names.has(name)) {
      const message = `${name} is listed twice`;
      problems.push({ rule: 'name.duplicate', severity: 'warning', at, message, fix: 'remove or rename one entry' });
    }
    if (name !== undefined) names.add(name);
    const folder = localFolder(entry.at('source'), dir, problems);
    const own = folder && isFile(join(folder, MANIFEST)) && readDoc(join(folder, MANIFEST), [])?.at('name').text;
    if (own && name !== undefined && own !== name) {
      const message = `the entry is named ${name} and its plugin ${own}, so Codex does not install it`;
      problems.push({ rule: 'field.value', at, message, fix: `change it to ${own}` });
    }
  }
  return marketplace;
}

/** By tree, so that each file is read once however many plugins lie below it. */
const known = new WeakMap<FileTree, Listing[]>();

export function listingsOver(dir: string, tree: FileTree): Listing[] {
  const read = (top: string): Listing => {
    const root = readDoc(join(top, MARKETPLACE), []);
    const sources = root?.at('plugins').items.map((entry) => entry.at('source')) ?? [];
    return { root, folders: sources.flatMap((source) => localFolder(source, top, []) ?? []) };
  };
  const tops = () => upFrom(tree.dir, repositoryRoot(dir) ?? tree.dir).filter((top) => isFile(join(top, MARKETPLACE)));
  return getOrMake(known, tree, () => tops().map(read));
}

/** Checks an entry's source, and gives its folder where it is in this repository. */
function localFolder(source: SourceNode, dir: string, problems: Problem[]): string | undefined {
  const folder = (node: SourceNode) =>
    node.text === '.' || node.text === './' ? dir : codexPath(node, dir, problems, 'folder');
  if (!isObject(source.value)) return folder(source);
  const kind = source.at('source');
  const needed = SOURCE_FIELDS.get(kind.text ?? '');
  if (!needed) {
    const kinds = [...SOURCE_FIELDS.keys()];
    const message = `${kind.label} must be one of ${kinds.join(', ')}`;
    problems.push({ rule: 'field.value', at: kind.valuePlace, message, fix: suggest(kind.text ?? '', kinds, '') });
    return undefined;
  }
  for (const key of needed.filter((each) => !source.at(each).text)) {
    const message = `${source.at(key).label} is missing`;
    problems.push({ rule: 'field.missing', at: source.place, message, fix: `add ${key}` });
  }
  return kind.text === 'local' ? folder(source.at('path')) : undefined;
}

import { dirname } from 'node:path';
import type { Problem } from '../core/problem.ts';
import type { SourceNode } from '../source/node.ts';
import { relativePath } from '../util/files.ts';

/** A marketplace above a plugin, and the folders that it lists. */
export interface Listing {
  root?: SourceNode;
  folders: string[];
}

/**
 * A repository may keep plugins that it does not publish, so only one beside listed ones counts.
 * An entry with its name may reach it by a remote source.
 */
export function unlistedPlugin(listings: Listing[], manifest: SourceNode, dir: string): Problem[] {
  const name = manifest.at('name');
  const isListed = ({ root, folders }: Listing) =>
    folders.includes(dir) || root?.at('plugins').items.some((entry) => entry.at('name').text === name.text);
  const beside = listings.find(({ folders }) => folders.some((folder) => dirname(folder) === dirname(dir)))?.root;
  if (!beside || listings.some(isListed) || /example|template/i.test(name.text ?? '')) return [];
  return [
    {
      rule: 'marketplace.unlisted',
      at: name.place,
      message: `no marketplace lists ${name.text ?? 'the plugin'}, so nobody can install it`,
      fix: `add an entry to ${relativePath(dir, beside.file)}`,
    },
  ];
}

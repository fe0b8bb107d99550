// server.json: a server's entry in the MCP registry.
import { join } from 'node:path';
import { startOf } from '../../../core/problem.ts';
import type { SourceNode } from '../../../source/node.ts';
import { readDoc } from '../../../source/read.ts';
import { memoised } from '../../../util/memo.ts';
import { isPackage, type LocalPackage, PACKAGE_FILES, packagesAbove, packagesAmong } from '../../packages.ts';
import type { FormatReader } from '../../plugin.ts';
import type { ServerSpec } from '../../server.ts';
import { type FileTree, repositoryRoot } from '../../tree.ts';
import { format as plainPackage, serverOf } from '../mcp-package/index.ts';
import { foldersWithMarker, type Marker } from '../mcp-package/manifest.ts';
import { otherServer, ownServer, packageRef } from './launch.ts';
import { checkRegistryEntry, OLD_FIELDS } from './validate.ts';

const MARKER: Marker = {
  name: 'server.json',
  words: /modelcontextprotocol\S{0,200}server\.schema\.json|"registryType"\s*:/,
  matches(root) {
    if (/modelcontextprotocol.{0,200}server(\.schema)?\.json/.test(root.at('$schema').text ?? '')) return true;
    const fields = ['registryType', ...OLD_FIELDS];
    if (root.at('packages').items.some((entry) => fields.some((field) => entry.at(field).text))) return true;
    const hasRemote = root
      .at('remotes')
      .items.some((entry) => /^(streamable-http|sse)$/.test(entry.at('type').text ?? ''));
    return hasRemote && root.at('name').text !== undefined;
  },
};

/** The package that an entry with only a remote or an image is made from, by its `mcpName` or by lying beside it. */
function sourceOf(manifest: SourceNode, locals: LocalPackage[], dir: string): ServerSpec | undefined {
  if (manifest.at('packages').items.some(packageRef)) return undefined;
  const name = manifest.at('name').text;
  const isSource = (local: LocalPackage) =>
    (name !== undefined && local.manifest.at('mcpName').text === name) ||
    (local.dir === dir && /mcp/i.test(local.name ?? ''));
  return locals.filter(isSource).flatMap((local) => serverOf(local, true) ?? [])[0];
}

const packagesIn = memoised((tree: FileTree) => packagesAmong(tree.named(...PACKAGE_FILES)));

export const format: FormatReader = {
  rank: 60,
  find: (tree) => foldersWithMarker(tree, MARKER),
  read({ dir, tree, problems }) {
    const file = join(dir, MARKER.name);
    const manifest = readDoc(file, problems);
    if (!manifest) return { format: 'mcp', at: startOf(file), incomplete: true };
    const locals = [...packagesAbove(dir, repositoryRoot(dir) ?? tree.dir), ...packagesIn(tree)];
    const own = manifest.at('packages').items.map((entry) => {
      const ref = packageRef(entry);
      const namesakes = ref ? locals.filter((local) => isPackage(local, ref)) : [];
      // A workspace's root may share the name of the member that is published.
      return namesakes.find(({ programs }) => programs.length > 0) ?? namesakes[0];
    });
    checkRegistryEntry(manifest, own, problems);
    // An image or a remote is usually made from the package beside it, which can run from the working tree.
    const isPlain = !own.some(Boolean) && plainPackage.find(tree, []).includes(dir);
    const source = own.some(Boolean) ? undefined : sourceOf(manifest, locals, dir);
    const server = ownServer(manifest, own) ?? (isPlain ? undefined : (source ?? otherServer(manifest, dir)));
    return {
      format: 'mcp',
      at: manifest.at('name').place,
      manifest,
      name: own.find(Boolean)?.name ?? manifest.at('name').text,
      version: own.find(Boolean)?.version ?? manifest.at('version').text,
      servers: server ? [server] : [],
      guessed: server !== undefined,
    };
  },
};

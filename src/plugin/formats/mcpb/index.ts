// manifest.json: an MCP bundle, which Claude Desktop installs.

import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { type Problem, startOf } from '../../../core/problem.ts';
import type { SourceNode } from '../../../source/node.ts';
import { namedPath, readDoc } from '../../../source/read.ts';
import { scalarText } from '../../../util/json.ts';
import { packagesAbove } from '../../packages.ts';
import type { FormatReader } from '../../plugin.ts';
import type { ServerSpec } from '../../server.ts';
import { repositoryRoot } from '../../tree.ts';
import { checkSameVersion, foldersWithMarker, type Marker, serverId } from '../mcp-package/manifest.ts';
import { bundleLaunch } from './launch.ts';
import { packingScripts } from './release-script.ts';
import { checkBundle } from './validate.ts';

const MARKER: Marker = {
  name: 'manifest.json',
  words: /"(mcp_config|dxt_version)"\s*:|"manifest_version"\s*:\s*"0\./,
  matches(root) {
    const has = (...path: string[]) => root.at(...path).value !== undefined;
    if (has('dxt_version') || has('server', 'mcp_config') || /mcpb-manifest/.test(root.at('$schema').text ?? ''))
      return true;
    // A browser extension's manifest_version is 2 or 3.
    return /^0\.\d+$/.test(scalarText(root.at('manifest_version').value)) && (has('server') || has('author', 'name'));
  },
};

export const format: FormatReader = {
  rank: 50,
  find: (tree) => foldersWithMarker(tree, MARKER),
  read({ dir, tree, problems }) {
    const file = join(dir, MARKER.name);
    const manifest = readDoc(file, problems);
    if (!manifest) return { format: 'mcp', at: startOf(file), vendors: ['anthropic'], incomplete: true };
    checkBundle(manifest, problems);
    const [nearest] = packagesAbove(dir, repositoryRoot(dir) ?? tree.dir);
    const entry = manifest.at('server', 'entry_point');
    // A manifest in a folder of its own is copied next to the package when the bundle is packed.
    const isStaged = nearest !== undefined && !existsSync(resolve(dir, entry.text ?? '.'));
    const root = isStaged ? nearest.dir : dir;
    const local = nearest?.dir === root ? nearest : undefined;
    checkSameVersion(manifest.at('version'), local, problems);
    const scripts = () => packingScripts(root, tree.under(root));
    const isMadeByScript = ({ text }: SourceNode) => {
      const [first = ''] = text?.replace(/^(\$\{__dirname\}|\.)\//, '').split('/') ?? [];
      return first !== '' && !existsSync(join(root, first)) && scripts().includes(first);
    };
    // What a package's own build makes can be started.
    const isAssembled = !local?.manifest.at('scripts', 'build').text && isMadeByScript(entry);
    if (root === dir && !isAssembled && !isMadeByScript(manifest.at('icon')))
      checkIcon(manifest.at('icon'), dir, problems);

    const name = manifest.at('name').text;
    const launch = bundleLaunch(manifest, root, dir);
    const config = manifest.at('server', 'mcp_config');
    const server: ServerSpec | undefined = launch && {
      id: serverId(local?.name || name || basename(dir)),
      at: config.place,
      node: config,
      launch,
      staged: root !== dir,
      unstartable: isAssembled ? `only the script that packs the bundle makes ${entry.text}` : undefined,
      entry:
        entry.text && !isAssembled
          ? { file: resolve(root, entry.text.replace('${__dirname}', '.')), node: entry }
          : undefined,
    };
    return {
      format: 'mcp',
      at: manifest.at('name').place,
      manifest,
      name: local?.name ?? name,
      version: manifest.at('version').text,
      vendors: ['anthropic'],
      servers: server ? [server] : [],
      guessed: server !== undefined,
      incomplete: !server,
    };
  },
};

function checkIcon(icon: SourceNode, dir: string, problems: Problem[]): void {
  if (!icon.text || /^https?:/.test(icon.text)) return;
  if (/\.png$/i.test(icon.text)) {
    namedPath(icon, dir, problems);
    return;
  }
  const fix = 'save the icon as a PNG file, and name that';
  problems.push({ rule: 'field.value', at: icon.valuePlace, message: 'icon must be a PNG file', fix });
}

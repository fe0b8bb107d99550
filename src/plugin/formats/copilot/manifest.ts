// Which folders are Copilot CLI's plugins, and which manifest it reads in each.
import { basename, dirname, join } from 'node:path';
import { namesIn, readDoc } from '../../../source/read.ts';
import { isDirectory, isFile, isInside, readIfExists } from '../../../util/files.ts';
import { MANIFESTS } from '../../hooks/standard-file.ts';
import { findFirstFile, findFoldersWith, readListedFolders } from '../../host-marketplace.ts';
import type { FileTree } from '../../tree.ts';
import { isAgentPluginsManifest } from '../agent-plugins/index.ts';

export const MARKETPLACES = ['.plugin/marketplace.json', '.github/plugin/marketplace.json'];
const OWN_MANIFESTS = ['.plugin/plugin.json', '.github/plugin/plugin.json'];
/** In the order in which Copilot CLI looks for them. */
const ALL_MANIFESTS = ['.plugin/plugin.json', 'plugin.json', '.github/plugin/plugin.json', MANIFESTS.claude];
/** Where a plugin in the Agent Plugins format keeps what only Copilot CLI reads. */
export const OWN_FOLDER = 'com.github.copilot';

export function findManifest(dir: string): string | undefined {
  const atRoot = join(dir, 'plugin.json');
  return isFile(atRoot) && isAgentPluginsManifest(atRoot) ? atRoot : findFirstFile(dir, ALL_MANIFESTS);
}

/** Without the folders that only hold a marketplace. */
export function findPlugins(tree: FileTree): string[] {
  const listed = findFoldersWith(tree, MARKETPLACES).flatMap((dir) => {
    const file = findFirstFile(dir, MARKETPLACES);
    return file ? readListedFolders(file, dir, []) : [];
  });
  return [
    ...findFoldersWith(tree, OWN_MANIFESTS),
    ...tree
      .named('plugin.json')
      .filter(isMeantForCopilot)
      .map((file) => dirname(file)),
    // The reader of Agent Plugins already checks all of such a plugin that Copilot CLI would load.
    ...listed.filter((dir) => isInside(tree.dir, dir) && hasManifestOfOwn(dir)),
  ];
}

function hasManifestOfOwn(dir: string): boolean {
  const file = findManifest(dir);
  return file !== undefined && !isAgentPluginsManifest(file);
}

/** Many programs have a plugin.json, so one at a folder's top counts only with another sign of Copilot CLI. */
function isMeantForCopilot(file: string): boolean {
  const dir = dirname(file);
  if (/^\.[\w-]*plugin$/.test(basename(dir)) || basename(dirname(dir)) === '.github') return false;
  if (isAgentPluginsManifest(file)) return isDirectory(join(dir, OWN_FOLDER));
  if (namesIn(join(dir, 'agents')).some((name) => name.endsWith('.agent.md'))) return true;
  if (/"(bash|timeoutSec)"\s*:/.test(readIfExists(join(dir, 'hooks.json')) ?? '')) return true;
  const manifest = readDoc(file, []);
  if (!manifest?.at('name').text || manifest.at('$schema').text || isFile(join(dir, MANIFESTS.claude))) return false;
  const hasPath = (field: string) =>
    [manifest.at(field), ...manifest.at(field).items].some(({ text }) => text && /[./]/.test(text));
  return ['skills', 'agents', 'mcpServers'].some(hasPath) || manifest.at('mcpServers').entries.length > 0;
}

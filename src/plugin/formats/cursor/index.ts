// Cursor's plugins, as its documentation and its published schemas describe them.
import { join } from 'node:path';
import { startOf } from '../../../core/problem.ts';
import { readDoc } from '../../../source/read.ts';
import { isFile } from '../../../util/files.ts';
import { findPaths, hasShape, readComponents, readServers, readSkills } from '../../host-manifest.ts';
import { findFoldersWith, readMarketplace } from '../../host-marketplace.ts';
import type { Host } from '../../host-server.ts';
import { literal } from '../../placeholders.ts';
import type { FormatReader, PluginPart, ReadContext } from '../../plugin.ts';
import { inlineIn } from '../claude/paths.ts';
import { readHooks } from './hooks.ts';

const MANIFEST = '.cursor-plugin/plugin.json';
const MARKETPLACE = '.cursor-plugin/marketplace.json';

export const format: FormatReader = {
  rank: 77,
  find: (tree) => findFoldersWith(tree, [MANIFEST, MARKETPLACE]),
  read(context) {
    const marketplace = readMarketplace('cursor', [MARKETPLACE], context);
    const file = join(context.dir, MANIFEST);
    return isFile(file) ? readCursorPlugin(file, context) : marketplace;
  },
};

function readCursorPlugin(file: string, context: ReadContext): PluginPart {
  const { dir, problems } = context;
  const manifest = readDoc(file, problems);
  if (!manifest) return { format: 'cursor', at: startOf(file), incomplete: true };
  hasShape(manifest, 'cursor', problems);
  const find = (field: string, ...defaults: string[]) => findPaths(manifest.at(field), defaults, context);
  // Of rules, the gate only checks that they exist.
  find('rules');
  const servers = [...find('mcpServers', 'mcp.json', '.mcp.json'), ...inlineIn(manifest.at('mcpServers'))];
  return {
    format: 'cursor',
    at: manifest.at('name').place,
    manifest,
    name: manifest.at('name').text,
    version: manifest.at('version').text,
    yields: true,
    skills: readSkills(find('skills', 'skills', 'SKILL.md'), context),
    components: [
      ...readComponents('agent', find('agents', 'agents'), problems),
      ...readComponents('command', find('commands', 'commands'), problems),
    ],
    hooks: readHooks(manifest.at('hooks'), context),
    ...readServers(servers, describeHost(dir), context),
  };
}

/** Cursor does not say where a plugin's server starts. In the plugin's folder, no relative path is a false error. */
function describeHost(dir: string): Host {
  const root = literal(dir);
  return {
    startsIn: 'plugin',
    env: { CURSOR_PLUGIN_ROOT: root, CLAUDE_PLUGIN_ROOT: root },
    expand: (text) =>
      text
        .replace(/\$\{env:(\w+)\}/g, '${$1}')
        .replace(/\$\{(userHome|workspaceFolder)\}/g, '${HOME}')
        .replace(/\$\{(\/|pathSeparator)\}/g, '/')
        .replace(/\$\{(CURSOR_|CLAUDE_)?PLUGIN_ROOT\}/g, () => root),
  };
}

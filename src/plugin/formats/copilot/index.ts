// Copilot CLI's plugins. What it does with each field was observed in version 1.0.102.
import { join } from 'node:path';
import { type Problem, startOf } from '../../../core/problem.ts';
import type { SourceNode } from '../../../source/node.ts';
import { readDoc } from '../../../source/read.ts';
import { isDirectory } from '../../../util/files.ts';
import { memoised } from '../../../util/memo.ts';
import { findPaths, hasShape, readComponents, readServers, readSkills } from '../../host-manifest.ts';
import { findFirstFile, findFoldersWith, readMarketplace } from '../../host-marketplace.ts';
import type { Host } from '../../host-server.ts';
import { literal } from '../../placeholders.ts';
import type { Component, FormatReader, PluginPart, ReadContext } from '../../plugin.ts';
import { isAgentPluginsManifest } from '../agent-plugins/index.ts';
import { inlineIn } from '../claude/paths.ts';
import { readHooks } from './hooks.ts';
import { findManifest, findPlugins, MARKETPLACES, OWN_FOLDER } from './manifest.ts';

const listPlugins = memoised(findPlugins);

export const format: FormatReader = {
  rank: 76,
  find: (tree) => [...listPlugins(tree), ...findFoldersWith(tree, MARKETPLACES)],
  read(context) {
    const marketplace = readMarketplace('copilot', MARKETPLACES, context);
    const file = listPlugins(context.tree).includes(context.dir) ? findManifest(context.dir) : undefined;
    return file ? readCopilotPlugin(file, context) : marketplace;
  },
};

function readCopilotPlugin(file: string, context: ReadContext): PluginPart {
  const manifest = readDoc(file, context.problems);
  if (!manifest) return { format: 'copilot', at: startOf(file), incomplete: true };
  const name = manifest.at('name');
  const about = {
    format: 'copilot',
    at: name.place,
    manifest,
    name: name.text,
    version: manifest.at('version').text,
    yields: true,
  } as const;
  return { ...about, ...(isAgentPluginsManifest(file) ? readOwnFolder(context) : readParts(manifest, context)) };
}

/** The reader of Agent Plugins has the skills and servers of such a plugin. */
function readOwnFolder(context: ReadContext): Partial<PluginPart> {
  const { dir, problems } = context;
  const file = findFirstFile(dir, [`${OWN_FOLDER}/hooks/hooks.json`]);
  return {
    components: readAgents([join(dir, OWN_FOLDER, 'agents')], problems),
    hooks: readHooks(file ? readDoc(file, problems) : undefined, context),
  };
}

function readParts(manifest: SourceNode, context: ReadContext): Partial<PluginPart> {
  const { dir, problems } = context;
  hasShape(manifest, 'copilot', problems);
  const find = (field: string, ...defaults: string[]) => {
    const added = manifest.at(field, 'paths');
    if (added.value === undefined) return findPaths(manifest.at(field), defaults, context);
    // In the form { paths: […] }, a field adds to the usual folder.
    return [...[join(dir, field)].filter(isDirectory), ...findPaths(added, [], context)];
  };
  const [hooksFile] = find('hooks', 'hooks.json', 'hooks/hooks.json');
  const named = [...find('mcpServers', '.github/mcp.json'), ...inlineIn(manifest.at('mcpServers'))];
  // This file wins over whatever the manifest names.
  const standard = findFirstFile(dir, ['.mcp.json']);
  return {
    skills: readSkills(find('skills', 'skills', 'SKILL.md'), context),
    components: [
      ...readAgents(find('agents', 'agents'), problems),
      ...readComponents('command', find('commands', 'commands'), problems),
    ],
    hooks: readHooks(hooksFile ? readDoc(hooksFile, problems) : inlineIn(manifest.at('hooks'))[0], context),
    ...readServers(standard ? [standard] : named, describeHost(dir), context),
  };
}

/** Gives those that Copilot CLI loads. */
function readAgents(paths: string[], problems: Problem[]): Component[] {
  const agents = readComponents('agent', paths, problems);
  for (const { file, markdown } of agents.filter(({ description }) => !description)) {
    const isBroken = markdown?.hasFrontmatter && !markdown.frontmatter;
    problems.push({
      rule: 'copilot.agent',
      at: startOf(file),
      message: `Copilot CLI skips the agent, since ${isBroken ? 'its frontmatter is not valid YAML' : 'it has no description'}`,
      fix: isBroken
        ? 'correct it, and put values that contain a colon in quotes'
        : 'add a description to its frontmatter',
      // Any other page may be another host's agent, or no agent at all.
      severity: file.endsWith('.agent.md') ? undefined : 'warning',
    });
  }
  return agents.filter(({ description }) => description);
}

function describeHost(dir: string): Host {
  const root = literal(dir);
  return {
    startsIn: 'plugin',
    env: { PLUGIN_ROOT: root, COPILOT_PLUGIN_ROOT: root, CLAUDE_PLUGIN_ROOT: root },
    expand(text, field) {
      const braced = text.replace(/(?<!\$)\$([A-Za-z_]\w*)/g, '${$1}');
      // A relative cwd leads into the user's project, for which the server's own home stands.
      if (field === 'cwd' && !braced.includes('PLUGIN_ROOT}')) return '${HOME}';
      return braced.replace(/\$\{(COPILOT_|CLAUDE_)?PLUGIN_ROOT\}/g, () => root);
    },
  };
}

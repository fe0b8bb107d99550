// Claude Code's plugins, and the marketplaces that list them.
import { basename, dirname, join } from 'node:path';
import { type Problem, startOf } from '../../../core/problem.ts';
import { isInside } from '../../../util/files.ts';
import type { FormatReader, PluginPart, ReadContext } from '../../plugin.ts';
import { unlistedPlugin } from '../../unlisted.ts';
import { readComponents, readSkills } from './components.ts';
import { hooksOfSkill, readHooks } from './hooks.ts';
import { checkManifest, checkOtherPaths } from './manifest.ts';
import { checkEntry, marketplaceIn, marketplacesOver } from './marketplace.ts';
import { isPresent } from './paths.ts';
import { readServers } from './servers.ts';
import { readJson } from './shape.ts';

export const format: FormatReader = {
  rank: 20,
  find(tree) {
    const marked = tree
      .foldersWith('plugin.json', 'marketplace.json')
      .filter((folder) => basename(folder) === '.claude-plugin')
      .map((folder) => dirname(folder));
    const marketplaces = [...marketplacesOver(tree.dir, tree), ...marked.map((dir) => marketplaceIn(dir, tree))];
    const listed = marketplaces.flatMap((marketplace) => marketplace?.folders ?? []);
    return [...marked, ...listed].filter((dir) => isInside(tree.dir, dir));
  },
  read(context) {
    const problems: Problem[] = [];
    const part = readPlugin({ ...context, problems });
    // Entries that share a folder can meet the same problem.
    const distinct = new Map(problems.map((each) => [JSON.stringify([each.at, each.message]), each]));
    for (const problem of distinct.values()) context.problems.push(problem);
    return part;
  },
};

function readPlugin(context: ReadContext): PluginPart {
  const { dir, tree, problems } = context;
  const file = join(dir, '.claude-plugin', 'plugin.json');
  const own = marketplaceIn(dir, tree);
  const listing = marketplacesOver(dir, tree).filter(({ folders }) => folders.includes(dir));
  const listed = listing.flatMap(({ local }) => local.filter((entry) => entry.dir === dir));
  for (const problem of [own ?? [], listed].flat().flatMap((each) => each.problems)) problems.push(problem);
  const entries = listed.map(({ node }) => node);
  const hasManifest = isPresent(file);
  if (own && !hasManifest && entries.length === 0) {
    // No plugin: this only carries the marketplace's findings.
    return { format: 'claude', at: own.root?.at('name').place ?? startOf(own.file), name: own.root?.at('name').text };
  }

  const manifest = hasManifest ? readJson(file, problems, 'manifest') : undefined;
  if (manifest) checkManifest(manifest, { listed: false, official: listing.some((each) => each.official) }, problems);
  for (const entry of entries) checkEntry(entry, manifest, problems);
  const declarations = [manifest ?? [], entries].flat();
  for (const declaration of declarations) checkOtherPaths(declaration, dir, problems);
  const onlyListed = own !== undefined && entries.length > 0 && entries.every((entry) => entry.at('skills').value);
  const skills = readSkills(declarations, onlyListed, context);
  const { servers, incomplete } = readServers(declarations, context);
  if (manifest && entries.length === 0) problems.push(...unlistedPlugin(marketplacesOver(dir, tree), manifest, dir));
  const named = manifest ?? (entries.length > 1 && own?.root ? own.root : entries[0]);
  return {
    format: 'claude',
    at: named?.at('name').place ?? startOf(file),
    manifest: manifest ?? entries[0],
    name: named?.at('name').text,
    version: manifest?.at('version').text ?? named?.at('version').text,
    entry: entries[0],
    vendors: ['anthropic'],
    skills,
    components: [
      ...readComponents('agent', declarations, context),
      ...readComponents('command', declarations, context),
    ],
    hooks: [...readHooks(manifest, entries, context), ...skills.flatMap(hooksOfSkill)],
    servers,
    incomplete: incomplete || (hasManifest && !manifest),
  };
}

import { join, sep } from 'node:path';
import { startOf } from '../../../core/problem.ts';
import { readDoc } from '../../../source/read.ts';
import type { FormatReader } from '../../plugin.ts';
import { readSkill } from '../../skill.ts';
import type { FileTree } from '../../tree.ts';
import { unlistedPlugin } from '../../unlisted.ts';
import { readHooks } from './hooks.ts';
import { checkManifest, MANIFEST, skillFilesOf } from './manifest.ts';
import { listingsOver, MARKETPLACE, readMarketplace } from './marketplace.ts';
import { readServers } from './servers.ts';

function rootsOf(tree: FileTree, marker: string): string[] {
  const ending = sep + join(marker);
  const files = tree.named('plugin.json', 'marketplace.json').filter((file) => file.endsWith(ending));
  return files.map((file) => file.slice(0, -ending.length)).filter((dir) => dir.length >= tree.dir.length);
}

export const format: FormatReader = {
  rank: 30,
  find: (tree) => [...rootsOf(tree, MANIFEST), ...rootsOf(tree, MARKETPLACE)],
  read(context) {
    const { dir, tree, problems } = context;
    const marketplace = rootsOf(tree, MARKETPLACE).includes(dir) ? readMarketplace(dir, problems) : undefined;
    if (!rootsOf(tree, MANIFEST).includes(dir)) {
      const name = marketplace?.at('name');
      return { format: 'codex', at: name?.place ?? startOf(join(dir, MARKETPLACE)), name: name?.text };
    }
    const manifest = readDoc(join(dir, MANIFEST), problems);
    if (manifest) checkManifest(manifest, dir, problems);
    if (manifest) problems.push(...unlistedPlugin(listingsOver(dir, tree), manifest, dir));
    const skills = skillFilesOf(manifest, context).map((file) => readSkill(file, problems));
    const { servers, incomplete } = readServers(manifest, dir, problems);
    return {
      format: 'codex',
      at: manifest?.at('name').place ?? startOf(join(dir, MANIFEST)),
      manifest,
      name: manifest?.at('name').text,
      version: manifest?.at('version').text,
      servers,
      skills: skills.filter((skill) => skill !== undefined),
      hooks: readHooks(manifest, dir, problems),
      vendors: ['openai'],
      incomplete: !manifest || incomplete || skills.includes(undefined),
    };
  },
};

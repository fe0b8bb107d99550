import { join } from 'node:path';
import { startOf } from '../../../core/problem.ts';
import { readDoc } from '../../../source/read.ts';
import { findFoldersWith } from '../../host-marketplace.ts';
import type { FormatReader } from '../../plugin.ts';
import { readSkill } from '../../skill.ts';
import { unlistedPlugin } from '../../unlisted.ts';
import { readHooks } from './hooks.ts';
import { checkManifest, MANIFEST, skillFilesOf } from './manifest.ts';
import { listingsOver, MARKETPLACE, readMarketplace } from './marketplace.ts';
import { readServers } from './servers.ts';

export const format: FormatReader = {
  rank: 30,
  find: (tree) => findFoldersWith(tree, [MANIFEST, MARKETPLACE]),
  read(context) {
    const { dir, tree, problems } = context;
    const marketplace = findFoldersWith(tree, [MARKETPLACE]).includes(dir) ? readMarketplace(dir, problems) : undefined;
    if (!findFoldersWith(tree, [MANIFEST]).includes(dir)) {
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

// Gemini CLI's extensions.
import { join } from 'node:path';
import { startOf } from '../../../core/problem.ts';
import { namesIn, readDoc } from '../../../source/read.ts';
import { isFile } from '../../../util/files.ts';
import { MANIFESTS } from '../../hooks/standard-file.ts';
import type { FormatReader } from '../../plugin.ts';
import { readSkill, SKILL_FILE } from '../../skill.ts';
import { readAgents } from './agents.ts';
import { readCommands } from './commands.ts';
import { readHooks } from './hooks.ts';
import { checkManifest, readServers } from './manifest.ts';

export const format: FormatReader = {
  rank: 75,
  find: (tree) => tree.foldersWith(MANIFESTS.gemini),
  read(context) {
    const { dir, problems } = context;
    const file = join(dir, MANIFESTS.gemini);
    const manifest = readDoc(file, problems);
    if (manifest) checkManifest(manifest, dir, problems);
    const skills = ['.', ...namesIn(join(dir, 'skills'))]
      .map((name) => join(dir, 'skills', name, SKILL_FILE))
      .filter(isFile)
      .map((each) => readSkill(each, problems));
    return {
      format: 'gemini',
      at: manifest?.at('name').place ?? startOf(file),
      manifest,
      name: manifest?.at('name').text,
      version: manifest?.at('version').text,
      servers: manifest ? readServers(manifest, dir, problems) : [],
      yields: true,
      skills: skills.filter((skill) => skill !== undefined),
      components: [...readAgents(context), ...readCommands(context)],
      hooks: readHooks(context),
      incomplete: !manifest || skills.includes(undefined),
    };
  },
};

// Skill folders that no plugin holds. Siblings make one plugin, at their parent folder.
import { basename, dirname, join } from 'node:path';
import { startOf } from '../../../core/problem.ts';
import { isFile, readIfExists, relativePath, upFrom } from '../../../util/files.ts';
import type { FormatReader } from '../../plugin.ts';
import { isMisnamedSkill, readSkill, SKILL_FILE } from '../../skill.ts';
import { type FileTree, liesAside } from '../../tree.ts';
import { marketplaceIn } from '../claude/marketplace.ts';

const MANIFESTS = ['.claude-plugin/plugin.json', '.claude-plugin/marketplace.json', '.codex-plugin/plugin.json'];
const WITH_SKILLS = [
  '.claude-plugin/plugin.json',
  '.codex-plugin/plugin.json',
  '.cursor-plugin/plugin.json',
  '.github/plugin/plugin.json',
  '.plugin/plugin.json',
  'gemini-extension.json',
  'oz0-plugin.yaml',
  'oz0-plugin.yml',
  'plugin.json',
];
const WITHOUT_SKILLS = [
  'server.json',
  'manifest.json',
  '.agents/plugins/marketplace.json',
  '.cursor-plugin/marketplace.json',
  '.github/plugin/marketplace.json',
  '.plugin/marketplace.json',
];
/** What a host loads for whoever works in the repository. */
const PROJECT_SKILLS = /(?:^|\/)(\.(?:claude|agents|codex)\/skills)\//;

/** Whether a file lies among what a skill brings for its own use. */
const isBundled = (skillDir: string, file: string): boolean =>
  /(^|\/)(references?|assets|scripts|templates?|examples?|samples?)\//.test(relativePath(skillDir, file));

function skillFiles(tree: FileTree, dir = tree.dir): string[] {
  const misnamed = ['skill.md', 'Skill.md', 'SKILL.MD'].flatMap((name) => tree.namedUnder(dir, name));
  return [...tree.namedUnder(dir, SKILL_FILE), ...misnamed.filter(isMisnamedSkill)];
}

/** A server's manifest, or a marketplace that only lists other folders, has no skills of its own. */
function holdsSkills(dir: string, tree: FileTree): boolean {
  const has = (name: string) => isFile(join(dir, name));
  if (WITH_SKILLS.some(has)) return true;
  return marketplaceIn(dir, tree)?.folders.includes(dir) ?? !WITHOUT_SKILLS.some(has);
}

function belongsTo(plugin: string, file: string): boolean {
  const folder = PROJECT_SKILLS.exec(relativePath(plugin, file))?.[1];
  return folder === undefined || MANIFESTS.some((name) => readIfExists(join(plugin, name))?.includes(folder));
}

export const format: FormatReader = {
  rank: 80,
  find(tree, taken) {
    const files = skillFiles(tree);
    if (files.length === 0) return [];
    // A skill at the top often stands for the whole collection, and hides none of those below it.
    const skillDirs = new Set(files.map((file) => dirname(file)));
    const hasTopSkill = skillDirs.delete(tree.dir);
    const plugins = new Set(taken.filter((dir) => holdsSkills(dir, tree)));
    return files.flatMap((file) => {
      const folders = upFrom(dirname(file), tree.dir);
      const [own = tree.dir, ...above] = folders;
      if (above.some((dir) => skillDirs.has(dir)) || (hasTopSkill && isBundled(tree.dir, file))) return [];
      if (folders.some((dir) => plugins.has(dir) && belongsTo(dir, file))) return [];
      const parent = above[0] ?? own;
      // Discovery passes over what is below such a folder, which here would be the plugin itself.
      return parent !== tree.dir && liesAside(`${basename(parent)}/`) ? [] : parent;
    });
  },
  read({ dir, tree, problems }) {
    const own = tree.namedUnder(dir, SKILL_FILE).find((file) => dirname(file) === dir);
    // A skill with a manifest of its own is a plugin by itself.
    const isChild = (file: string) =>
      dirname(dirname(file)) === dir && !WITH_SKILLS.some((name) => isFile(join(dirname(file), name)));
    const children = skillFiles(tree, dir).filter((file) => isChild(file) && !(own && isBundled(dir, file)));
    const files = own ? [own, ...children] : children;
    const skills = files.filter((file) => !isMisnamedSkill(file)).map((file) => readSkill(file, problems));
    return {
      format: 'skills',
      at: startOf(files[0] ?? join(dir, SKILL_FILE)),
      skills: skills.filter((skill) => skill !== undefined),
      incomplete: skills.includes(undefined),
    };
  },
};

// Skills, agents, commands and hooks that lie where Claude Code does not look.
import { dirname, join } from 'node:path';
import { type Problem, startOf } from '../../../../core/problem.ts';
import { defineRules, warning } from '../../../../core/rules.ts';
import { isFile, readIfExists, relativePath, upFrom } from '../../../../util/files.ts';
import { count } from '../../../../util/text.ts';
import type { Check } from '../../../check.ts';
import type { Plugin } from '../../../plugin.ts';
import { SKILL_FILE } from '../../../skill.ts';

export const rules = defineRules('lint', {
  'claude.unloaded': warning(
    'A skill, an agent, a command or a hooks file lies where Claude Code does not look for it.',
  ),
});

const NOT_A_COMPONENT = /(^|\/)(_[^/]*|templates?|examples?|deprecated|archived?|drafts?|README\.md)(\/|$)/i;

/** Each pattern is held against a path from the plugin's folder. */
const WRONG_PLACES: { pattern: RegExp; what: string; fix: string }[] = [
  {
    pattern:
      /^\.claude-plugin\/(skills\/.*\/SKILL\.md|(agents|commands)\/.*\.md|hooks\/hooks\.json|hooks\.json|\.mcp\.json)$/,
    what: 'file',
    fix: "move it out of .claude-plugin, to the plugin's root",
  },
  {
    pattern: /^skills\/[^/]+\/.+\/SKILL\.md$/,
    what: 'skill',
    fix: 'move it to skills/NAME/, or list its parent folder under skills in plugin.json',
  },
  {
    pattern: /^(?!skills\/)(skill\/)?[^./][^/]*\/SKILL\.md$/,
    what: 'skill',
    fix: 'move it to skills/NAME/, or list its folder under skills in plugin.json',
  },
  {
    pattern: /^(agents|commands)\/.*\.md$/,
    what: 'file',
    fix: 'add it to the list in plugin.json: with a list there, the folder is not searched',
  },
  { pattern: /^(agent|command)\/[^/]*\.md$/, what: 'file', fix: 'name its folder agents or commands' },
  {
    pattern: /^(hooks\.json|hook\/hooks\.json|hooks\/hook\.json)$/,
    what: 'hooks file',
    fix: 'move it to hooks/hooks.json',
  },
];

export const check: Check = ({ plugin }) => {
  const part = plugin.parts.find(({ format }) => format === 'claude');
  // An entry with no plugin.json picks what it wants of a folder, and other entries may pick the rest.
  if (!part?.manifest || part.manifest.path.length > 0 || part.incomplete) return [];
  const loaded = new Set(
    plugin.parts.flatMap(({ skills = [], components = [], hooks = [] }) => [
      ...skills.map(({ markdown }) => markdown.source.file),
      ...components.map(({ file }) => file),
      ...hooks.map(({ node }) => node.file),
    ]),
  );
  const reported = new Set(plugin.problems.map(({ at }) => at.file));
  const paths = plugin.files
    .filter((file) => /\.(md|json)$/.test(file) && !loaded.has(file) && !reported.has(file))
    .map((file) => relativePath(plugin.dir, file))
    .filter((path) => !NOT_A_COMPONENT.test(path));
  // A list that does not load has a finding of its own.
  const isSound = !reported.has(part.manifest.file);
  return WRONG_PLACES.flatMap(({ pattern, what, fix }): Problem[] => {
    const [first, ...rest] = paths.filter((path) => isSound && pattern.test(path) && !belongsElsewhere(path, plugin));
    if (first === undefined) return [];
    const more = rest.length > 0 ? `, or ${count(rest.length, 'more', 'more')} like it` : '';
    const message = `Claude Code never loads this ${what}${more}`;
    return [{ rule: 'claude.unloaded', at: startOf(join(plugin.dir, first)), message, fix }];
  });
};

/** It is a part of a skill, of a plugin inside this one, or of another host's manifest. */
function belongsElsewhere(path: string, { dir, parts }: Plugin): boolean {
  const folders = upFrom(dirname(join(dir, path)), dir).slice(0, -1);
  const isInSkill = folders.slice(1).some((folder) => isFile(join(folder, SKILL_FILE)));
  const isInPlugin = folders.some((folder) => isFile(join(folder, '.claude-plugin/plugin.json')));
  const isInMarketplace = readIfExists(join(dir, '.claude-plugin/marketplace.json'))?.includes(`/${dirname(path)}"`);
  return isInSkill || isInPlugin || Boolean(isInMarketplace) || (path === 'hooks.json' && parts.length > 1);
}

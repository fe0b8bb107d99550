// A plugin's Markdown: its skills, agents and commands.
import { basename, join, sep } from 'node:path';
import { type Problem, startOf } from '../../../core/problem.ts';
import type { SourceNode } from '../../../source/node.ts';
import { namesIn } from '../../../source/read.ts';
import { readText } from '../../../source/text.ts';
import { isDirectory } from '../../../util/files.ts';
import type { Component, ReadContext } from '../../plugin.ts';
import { isManual, readSkill, type Skill } from '../../skill.ts';
import { parseAsClaude } from './frontmatter.ts';
import { componentPath, componentPaths, isPresent } from './paths.ts';
import { hasShape } from './shape.ts';

const NOT_FOR_PLUGIN_AGENTS = ['hooks', 'mcpServers', 'permissionMode'];

/** With `onlyListed`, skills/ is not searched: entries that share a marketplace's root each list their own. */
export function readSkills(declarations: SourceNode[], onlyListed: boolean, { dir, problems }: ReadContext): Skill[] {
  const listed = declarations.flatMap((each) => componentPaths(each.at('skills'), dir, 'folder', problems));
  const standard = join(dir, 'skills');
  const folders = onlyListed ? listed : [standard, ...listed];
  const files = folders.flatMap((folder) => {
    const own = join(folder, 'SKILL.md');
    return isPresent(own) && folder !== standard ? own : namesIn(folder).map((name) => join(folder, name, 'SKILL.md'));
  });
  if (listed.length === 0 && !isDirectory(standard)) files.push(join(dir, 'SKILL.md'));
  const skills = [...new Set(files)].filter(isPresent).flatMap((file) => readSkill(file, problems) ?? []);
  // The rules for skills leave these fields, which Claude Code alone is strict about.
  for (const { frontmatter } of skills.map(({ markdown }) => markdown)) {
    if (frontmatter?.entries.length) hasShape(frontmatter, 'skill-options', problems);
  }
  return skills;
}

export function readComponents(kind: Component['kind'], declarations: SourceNode[], context: ReadContext): Component[] {
  const { dir, problems } = context;
  const fields = declarations.map((each) => each.at(`${kind}s`)).filter(({ value }) => value !== undefined);
  const listed = fields.flatMap((field) => [
    ...componentPaths(field, dir, kind === 'agent' ? ['.md'] : 'any', problems),
    ...field.entries.flatMap(([, command]) => componentPath(command.at('source'), dir, 'any', problems) ?? []),
  ]);
  // A marketplace's entry only adds to the plugin, unless it is the whole definition.
  const isReplaced = fields.some(({ parent }) => parent.path.length === 0 || parent.at('strict').value === false);
  const paths = isReplaced ? listed : [...[join(dir, `${kind}s`)].filter(isDirectory), ...listed];
  const files = paths.flatMap((path) => (isDirectory(path) ? markdownUnder(path, context) : path));
  return [...new Set(files)].flatMap((file) => describe(kind, file, problems) ?? []);
}

/** The tree does not follow links, so a folder that is one gives only the files right in it. */
function markdownUnder(folder: string, { tree }: ReadContext): string[] {
  const tracked = tree.under(folder + sep);
  const files = tracked.length > 0 ? tracked : namesIn(folder).map((name) => join(folder, name));
  return files.filter((file) => file.endsWith('.md') && !isDirectory(file));
}

function describe(kind: Component['kind'], file: string, problems: Problem[]): Component | undefined {
  const source = readText(file, problems);
  if (!source) return undefined;
  const markdown = parseAsClaude(source, problems);
  const { frontmatter, hasFrontmatter, body } = markdown;
  if (source.encoding !== 'utf-8') {
    problems.push({
      rule: 'claude.encoding',
      at: startOf(file),
      message: 'Claude Code cannot read this file: it is saved as UTF-16',
      fix: 'save it as UTF-8',
      edit: { kind: 'resave', source, as: 'plain-utf-8' },
    });
  }
  const isSound = frontmatter
    ? frontmatter.value === null || hasShape(frontmatter, 'frontmatter', problems)
    : !hasFrontmatter;
  const description = frontmatter?.at('description').text?.trim();
  if (kind === 'agent' && isSound) checkAgent(file, frontmatter, problems);
  const isListed = kind === 'agent' || !isManual(markdown);
  const name = (kind === 'agent' && frontmatter?.at('name').text) || basename(file, '.md');
  const firstLine = kind === 'command' ? /\S.*/.exec(body)?.[0] : undefined;
  return { kind, name, file, markdown, description: isListed ? (description ?? firstLine ?? '') : undefined };
}

function checkAgent(file: string, frontmatter: SourceNode | undefined, problems: Problem[]): void {
  if (!frontmatter?.at('description').value) {
    problems.push({
      rule: 'claude.agent-description',
      at: startOf(file),
      message: 'the agent has no description, so the model cannot tell when to use it',
      fix: 'add a description to its frontmatter, or move the file elsewhere if it is not an agent',
    });
  }
  for (const [key, field] of frontmatter?.entries ?? []) {
    if (!NOT_FOR_PLUGIN_AGENTS.includes(key)) continue;
    const message = `Claude Code ignores ${key} in a plugin's agent`;
    problems.push({ rule: 'claude.agent-field', at: field.place, message, fix: `remove ${key}` });
  }
}

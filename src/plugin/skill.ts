import { basename, dirname } from 'node:path';
import type { Problem } from '../report/problem.ts';
import { type Markdown, parseMarkdown } from './source/frontmatter.ts';
import { readText } from './source/text.ts';

/** Plain data, so that a job in another process can be given it. */
export interface SkillDefinition {
  name: string;
  description: string;
  body: string;
}

export interface Skill extends SkillDefinition {
  markdown: Markdown;
}

/** Reads a SKILL.md. One with no name has its folder's. */
export function readSkill(file: string, problems: Problem[]): Skill | undefined {
  const source = readText(file, problems);
  if (!source) return undefined;
  const markdown = parseMarkdown(source, problems);
  return {
    markdown,
    name: markdown.frontmatter?.at('name').text ?? basename(dirname(file)),
    description: markdown.frontmatter?.at('description').text?.trim() ?? '',
    body: markdown.body.replace(/\r\n?/g, '\n').trim(),
  };
}

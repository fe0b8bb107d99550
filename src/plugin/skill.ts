import { basename, dirname } from 'node:path';
import type { Problem } from '../report/problem.ts';
import { type Markdown, parseMarkdown } from './source/frontmatter.ts';
import { parseLoosely } from './source/loose-frontmatter.ts';
import { readText } from './source/text.ts';

export const SKILL_FILE = 'SKILL.md';

/** Plain data, so that a job in another process can be given it. */
export interface SkillDefinition {
  name: string;
  description: string;
  body: string;
}

export interface Skill extends SkillDefinition {
  markdown: Markdown;
  /** Its frontmatter parses only with these values in quotes. How much that matters depends on the host. */
  loose?: { unquoted: string[]; problems: Problem[] };
}

/** Reads a SKILL.md. One with no name has its folder's. */
export function readSkill(file: string, problems: Problem[]): Skill | undefined {
  const source = readText(file, problems);
  if (!source) return undefined;
  const faults: Problem[] = [];
  const strict = parseMarkdown(source, faults);
  const loose = faults.length > 0 ? parseLoosely(source, source.text.length - strict.body.length) : undefined;
  if (!loose) problems.push(...faults);
  const frontmatter = strict.frontmatter ?? loose?.frontmatter;
  return {
    markdown: { ...strict, frontmatter },
    loose: loose && { unquoted: loose.unquoted, problems: faults },
    name: frontmatter?.at('name').text?.trim() || basename(dirname(file)),
    description: frontmatter?.at('description').text?.trim() ?? '',
    body: strict.body.replace(/\r\n?/g, '\n').trim(),
  };
}

/** `skills/NAME/skill.md` and the like. Elsewhere such a file is more likely a page about skills. */
export function isMisnamedSkill(file: string): boolean {
  const name = basename(file);
  return name !== SKILL_FILE && name.toLowerCase() === 'skill.md' && basename(dirname(dirname(file))) === 'skills';
}

import { basename, dirname } from 'node:path';
import type { Problem } from '../core/problem.ts';
import { type Markdown, parseMarkdown } from '../source/frontmatter.ts';
import { readText } from '../source/text.ts';
import { parseAsClaude } from './formats/claude/frontmatter.ts';
import { retryAsCodex } from './formats/codex/frontmatter.ts';

export const SKILL_FILE = 'SKILL.md';

/** Plain data, so that a job in another process can be given it. */
export interface SkillDefinition {
  name: string;
  description: string;
  body: string;
}

export interface Skill extends SkillDefinition {
  markdown: Markdown;
  /** Its frontmatter is not valid YAML, yet these hosts read it. `lint` weighs the problem by the skill's own hosts. */
  forgiven?: { problem: Problem; by: { claude: boolean; codex: boolean } };
}

/** Reads a SKILL.md. One with no name has its folder's. */
export function readSkill(file: string, problems: Problem[]): Skill | undefined {
  const source = readText(file, problems);
  if (!source) return undefined;
  const found: Problem[] = [];
  const strict = parseMarkdown(source, found);
  const { frontmatter, forgiven } = found[0] ? retry(strict, found[0]) : { frontmatter: strict.frontmatter };
  if (!forgiven) problems.push(...found);
  return {
    markdown: { ...strict, frontmatter },
    forgiven,
    name: frontmatter?.at('name').text?.trim() || basename(dirname(file)),
    description: frontmatter?.at('description').text?.trim() ?? '',
    body: strict.body.replace(/\r\n?/g, '\n').trim(),
  };
}

function retry({ source, body }: Markdown, problem: Problem): Pick<Skill, 'forgiven'> & Pick<Markdown, 'frontmatter'> {
  const said: Problem[] = [];
  const asClaude = parseAsClaude(source, said).frontmatter;
  const asCodex = retryAsCodex(source, source.text.length - body.length);
  const by = { claude: said[0]?.severity === 'warning', codex: asCodex !== undefined };
  if (!by.claude && !by.codex) return {};
  const { fix, edit } = problem.edit ? problem : (said[0] ?? problem);
  return { frontmatter: asCodex ?? asClaude, forgiven: { problem: { ...problem, fix, edit }, by } };
}

/** `skills/NAME/skill.md` and the like. Elsewhere such a file is more likely a page about skills. */
export function isMisnamedSkill(file: string): boolean {
  const name = basename(file);
  return name !== SKILL_FILE && name.toLowerCase() === 'skill.md' && basename(dirname(dirname(file))) === 'skills';
}

/** Claude Code keeps such a skill or command out of the request: only the user can call it. */
export const isManual = ({ frontmatter }: Markdown): boolean =>
  ['true', true].some((value) => frontmatter?.at('disable-model-invocation').value === value);

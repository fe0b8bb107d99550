import { basename, dirname, join } from 'node:path';
import { type Problem, startOf } from '../../../../core/problem.ts';
import { defineRules, error, warning } from '../../../../core/rules.ts';
import { relativePath } from '../../../../util/files.ts';
import { isObject } from '../../../../util/json.ts';
import type { Check } from '../../../check.ts';
import type { Plugin } from '../../../plugin.ts';
import { isMisnamedSkill, SKILL_FILE } from '../../../skill.ts';
import { checkFields } from '../fields.ts';
import { EVERY_HOST, type HostedSkill, hostedSkills, hostsOf, judge, STRICT_HOSTS } from '../hosts.ts';
import { checkLinks } from '../links.ts';

export const rules = defineRules('lint', {
  'skill.frontmatter': error('A `SKILL.md` does not open with frontmatter. A warning in Claude Code and Cursor.'),
  'skill.name': error(
    "A skill's name is missing, malformed, too long or not its folder's. An error only where the host refuses it.",
  ),
  'skill.description': error('A skill has no description. A warning in Claude Code, Copilot CLI and Cursor.'),
  'skill.description-length': error(
    "A skill's description has more than 1,024 characters. An error only where the host refuses it.",
  ),
  'skill.encoding': warning(
    'A `SKILL.md` is saved with a byte order mark, or as UTF-16. An error in Codex, which skips it.',
  ),
  'skill.filename': error(
    "A skill's file is not named `SKILL.md` in exactly that case. A warning in Claude Code and Cursor.",
  ),
  'skill.link': warning('A skill, an agent or a command links to or names a bundled file that does not exist.'),
});

const WHERE_STRICT = { error: STRICT_HOSTS, warning: EVERY_HOST };

export const check: Check = ({ plugin, wasBuilt }) => {
  const skills = hostedSkills(plugin);
  const components = plugin.parts.flatMap((part) => part.components ?? []);
  return [
    ...skills.flatMap((hosted) => [
      ...checkEncoding(hosted),
      ...checkForgiven(hosted),
      ...checkFrontmatter(hosted),
      ...checkLinks(hosted.skill.markdown, plugin, wasBuilt),
    ]),
    ...components.flatMap(({ markdown }) => (markdown ? checkLinks(markdown, plugin, wasBuilt, true) : [])),
    ...checkClashes(skills, plugin),
    ...checkFileNames(plugin),
  ];
};

function checkEncoding({ skill, hosts }: HostedSkill): Problem[] {
  const { source } = skill.markdown;
  if (source.encoding === 'utf-8' && !source.bom) return [];
  const how = source.encoding === 'utf-8' ? 'with a byte order mark' : 'as UTF-16';
  return judge(
    hosts,
    { error: ['codex'], warning: EVERY_HOST },
    {
      rule: 'skill.encoding',
      at: startOf(source.file),
      message: `the file is saved ${how}, so Codex and some other hosts find no frontmatter in it`,
      fix: 'save it as UTF-8 with no byte order mark',
      edit: { kind: 'resave', source, as: 'plain-utf-8' },
    },
  );
}

function checkForgiven({ skill: { forgiven }, hosts }: HostedSkill): Problem[] {
  if (!forgiven) return [];
  const { problem, by } = forgiven;
  // Gemini CLI falls back on reading the name and the description line by line. Cursor is not known to refuse it.
  const forgives = (host: string) =>
    host === 'gemini' || host === 'cursor' || ((host === 'claude' || host === 'codex') && by[host]);
  if (!hosts.every(forgives)) return [problem];
  return [
    {
      ...problem,
      severity: 'warning',
      message: `${problem.message}. Its host accepts this, but stricter ones drop the skill`,
    },
  ];
}

function checkFrontmatter({ skill, hosts }: HostedSkill): Problem[] {
  const { source, hasFrontmatter, frontmatter } = skill.markdown;
  const rule = 'skill.frontmatter';
  if (frontmatter && (frontmatter.value === null || isObject(frontmatter.value))) {
    const problems = checkFields(frontmatter, hosts);
    // The offsets of a second try are not the file's.
    return skill.forgiven ? problems.map((problem) => ({ ...problem, edit: undefined })) : problems;
  }
  if (frontmatter) {
    const message = 'the frontmatter is not a mapping of keys to values';
    return [
      { rule, at: frontmatter.place, message, fix: 'write each field as key: value, with a space after the colon' },
    ];
  }
  if (hasFrontmatter) return [];
  const start = source.text.search(/^---[ \t]*\r?\n(name|description):/m);
  const above = source.text.slice(0, Math.max(start, 0));
  // Further down, or in a code block, it is more likely an example.
  if (start < 0 || above.split('\n').length > 10 || /```|~~~/.test(above)) {
    const fix = 'start the file with a name and a description between two lines of ---';
    return judge(hosts, WHERE_STRICT, {
      rule,
      at: startOf(source.file),
      message: 'the skill has no frontmatter',
      fix,
    });
  }
  const isBlank = above.trim() === '';
  return judge(hosts, WHERE_STRICT, {
    rule,
    at: source.placeAt(start),
    message: 'the frontmatter is not on the first line, so hosts read it as plain text',
    fix: isBlank ? 'remove the blank lines above it' : 'move it to the top of the file',
    edit: isBlank ? { kind: 'text', source, start: 0, end: start, text: '' } : undefined,
  });
}

/** The oz0 reader refuses its own clashes. Elsewhere both skills load, and their name no longer picks one. */
function checkClashes(skills: HostedSkill[], plugin: Plugin): Problem[] {
  const seen = new Map<string, HostedSkill>();
  return skills.flatMap((hosted) => {
    const { name, markdown } = hosted.skill;
    const first = seen.get(name);
    if (!first) seen.set(name, hosted);
    // Two hosts may each have a copy of their own.
    if (!first?.hosts.some((host) => hosted.hosts.includes(host))) return [];
    return {
      rule: 'name.duplicate',
      severity: 'warning',
      at: markdown.frontmatter?.at('name').valuePlace ?? startOf(markdown.source.file),
      message: `${relativePath(plugin.dir, first.skill.markdown.source.file)} is also named ${name}`,
      fix: 'rename one of the two skills',
    };
  });
}

function checkFileNames(plugin: Plugin): Problem[] {
  const isOwn = (file: string) => [plugin.dir, join(plugin.dir, 'skills')].includes(dirname(dirname(file)));
  return plugin.files
    .filter((file) => isMisnamedSkill(file) && isOwn(file) && !plugin.files.includes(join(dirname(file), SKILL_FILE)))
    .flatMap((file) =>
      judge(
        plugin.parts.flatMap((part) => hostsOf(part, plugin)),
        WHERE_STRICT,
        {
          rule: 'skill.filename',
          at: startOf(file),
          message: `hosts look for ${SKILL_FILE}, and this file is named ${basename(file)}`,
          fix: `rename it with git mv ${basename(file)} ${SKILL_FILE}`,
        },
      ),
    );
}

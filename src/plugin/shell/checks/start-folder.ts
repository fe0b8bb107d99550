// The model runs a skill's commands in the user's project. All that it is told besides is the skill's own folder.
import { basename, dirname, join, posix } from 'node:path';
import { HOST_TITLES, type HostName, isHost } from '../../../core/hosts.ts';
import type { Problem } from '../../../core/problem.ts';
import { defineRules, warning } from '../../../core/rules.ts';
import type { Markdown } from '../../../source/frontmatter.ts';
import { codeBlocksIn } from '../../../source/markdown.ts';
import { isFile, isInside, relativePath } from '../../../util/files.ts';
import { count } from '../../../util/text.ts';
import type { Check } from '../../check.ts';
import { SKILL_FILE } from '../../skill.ts';
import { inlineCommands } from '../inline.ts';
import { OF_ANY_PROJECT } from '../scripts.ts';

export const rules = defineRules('lint', {
  'skill.script-path': warning(
    "A skill, an agent or a command has the model run a bundled script by a path that does not work from the user's project.",
  ),
});

/** A program and a script, or a script at the start of a line or of a span of code. The group is the script's path. */
const RUN =
  /(?:\b(?:python3?|node|bash|sh|ruby|bun|tsx|uv run) +|(?:^ {0,20}|`)(?="?(?:\.\/|[$~])))["']?([\w$~{}./-]{1,200}\.(?:py|[cm]?[jt]s|sh|rb))\b/gm;
/** Where a skill lies that was copied by hand. One that comes with a plugin is never there. */
const COPIED_BY_HAND = /^(?:~\/|\$\{?HOME\}?\/|\.\/)?\.(?:claude|codex|agents|cursor|copilot|github)\/(skills\/.*)/;
const FROM_VARIABLE = /^\$(\{?)((?:CLAUDE_|COPILOT_)?PLUGIN_ROOT|CLAUDE_SKILL_DIR)\}?\/(.*)/;
/** Such a text tells the model where its paths start. */
const EXPLAINS_PATHS =
  /\bcd +\S|\b(relative to|from|in) (the|this) (plugin|repo(sitory)?)('s)? (root|dir|folder)|(PLUGIN_ROOT|SKILL_DIR)=/i;

interface Slip {
  /** Reads on from the path. Slips with the same one have one cause. */
  why: string;
  /** The script that was meant. */
  file: string;
}

export const check: Check = ({ plugin }) => {
  // One text cannot suit every host, so it is judged for the plugin's first.
  const part = plugin.parts.find(({ format, manifest }) => isHost(format) && manifest);
  const host = part?.format;
  if (!part || !host || !isHost(host)) return [];
  const pages = [...(part.skills ?? []), ...(part.components ?? [])].flatMap(({ markdown }) => markdown ?? []);
  const byCause = new Map<string, Problem[]>();
  for (const page of pages) {
    for (const [why, problem] of checkPage(page, host, plugin.dir))
      byCause.set(why, [...(byCause.get(why) ?? []), problem]);
  }
  return [...byCause.values()].flatMap(([first, ...others]) => {
    const more = others.length > 0 ? ` (and so in ${count(others.length, 'more file')})` : '';
    return first ? { ...first, message: first.message + more } : [];
  });
};

/** The first problem of each cause. */
function checkPage(page: Markdown, host: HostName, dir: string): Map<string, Problem> {
  const { source, body } = page;
  const found = new Map<string, Problem>();
  if (EXPLAINS_PATHS.test(body)) return found;
  // Claude Code runs these itself, and the rules for scripts cover them.
  const inline = inlineCommands(page).map(({ line }) => line);
  // A block in another language, such as a CI workflow, is not for the model to run.
  const shown = codeBlocksIn(body).filter(({ language }) => !/^(|bash|sh|shell|zsh|console)$/.test(language));
  for (const { 0: run, 1: path = '', index } of body.matchAll(RUN)) {
    if (shown.some(({ start, end }) => start < index && index < end)) continue;
    const slip = findSlip(path, source.file, host, dir);
    if (!slip || found.has(slip.why) || !isFile(slip.file) || inline.some((line) => line.includes(path))) continue;
    const fromSkill = posix.normalize(relativePath(dirname(source.file), slip.file));
    found.set(slip.why, {
      rule: 'skill.script-path',
      at: source.placeAt(source.text.length - body.length + index + run.length - path.length),
      message: `the model is told to run ${path}, ${slip.why}`,
      fix:
        host === 'claude'
          ? `change it to "\${CLAUDE_PLUGIN_ROOT}/${relativePath(dir, slip.file)}"`
          : `write it as ${fromSkill}, and say that the path starts at this file's folder`,
    });
  }
  return found;
}

function findSlip(path: string, page: string, host: HostName, dir: string): Slip | undefined {
  const [, brace, variable, rest = ''] = FROM_VARIABLE.exec(path) ?? [];
  if (variable) {
    // Claude Code writes the folder into the text, for this exact form. The model's shell has no such variable.
    const isUnset = host === 'copilot' || (host === 'claude' && !brace && variable.startsWith('CLAUDE_'));
    const file = join(variable === 'CLAUDE_SKILL_DIR' ? dirname(page) : dir, rest);
    return isUnset ? { why: `but ${HOST_TITLES[host]} leaves that variable empty`, file } : undefined;
  }
  const copied = COPIED_BY_HAND.exec(path)?.[1];
  if (copied) return { why: 'but a plugin is not installed there', file: join(dir, copied) };
  const isOfSkill = basename(page) === SKILL_FILE && isFile(join(dirname(page), path));
  const file = join(dir, path);
  if (isOfSkill || OF_ANY_PROJECT.test(path) || !isInside(dir, file)) return undefined;
  return { why: "which starts at the plugin's folder, but it works in the user's project", file };
}

// Everything of its own that a plugin runs through a shell: from hooks, from inline commands, and at the model's hand.
import { dirname, join } from 'node:path';
import type { Problem } from '../../../core/problem.ts';
import { defineRules, error } from '../../../core/rules.ts';
import type { Markdown } from '../../../source/frontmatter.ts';
import { isFile } from '../../../util/files.ts';
import { count, excerpt } from '../../../util/text.ts';
import type { Check } from '../../check.ts';
import { hooksOf, isCommandHook, isForPowerShell } from '../../hooks/hook.ts';
import { scriptsOf } from '../../hooks/scripts.ts';
import type { Plugin } from '../../plugin.ts';
import { parseShell, simpleCommands } from '../commands.ts';
import { type InlineCommand, inlineCommands } from '../inline.ts';
import { checkScriptFiles } from '../script-files.ts';
import { isOfPlugin, type Script, scriptsIn } from '../scripts.ts';
import type { CheckedScript } from '../syntax.ts';

export const rules = defineRules('lint', {
  'skill.example-runs': error(
    'A skill or a command shows an inline command as an example, and Claude Code runs it. A warning where that may succeed.',
  ),
});

/** A program and a script, as a skill tells the model to run them. */
const NAMED_RUN =
  /\b(python3?|node|bash|sh|ruby|php|uv run) +["']?(?:\$?\{\w{1,40}\}\/)?([\w./-]{1,200}\.(?:py|[cm]?js|sh|rb|php))\b/g;

interface Text {
  subject: string;
  markdown: Markdown;
}

export const check: Check = async (subject) => {
  const { plugin } = subject;
  const hooks = hooksOf(plugin).filter((hook) => isCommandHook(hook) && !isForPowerShell(hook));
  const scripts = hooks.flatMap((hook) => scriptsOf(hook, plugin.dir));
  const problems: Problem[] = [];
  for (const text of plugin.parts.filter(({ format }) => format === 'claude').flatMap(textsOf)) {
    const inline = inlineCommands(text.markdown).map((command) => ({
      ...command,
      scripts: scriptsOfInline(command, text, plugin),
    }));
    const [shown, meant] = [inline.filter(({ isShown }) => isShown), inline.filter(({ isShown }) => !isShown)];
    scripts.push(...meant.flatMap((command) => command.scripts));
    problems.push(...meant.flatMap((command) => unparsed(command, text)), ...examplesThatRun(shown, text));
  }
  problems.push(...checkScriptFiles(scripts, subject));
  const toParse = [
    ...scripts.filter(isOfPlugin),
    ...plugin.parts.flatMap(textsOf).flatMap((text) => namedScripts(text, plugin)),
  ];
  if (toParse.length === 0) return problems;
  return [...problems, ...(await (await import('../syntax.ts')).checkSyntax(toParse))];
};

function textsOf({ skills = [], components = [] }: Plugin['parts'][number]): Text[] {
  const commands = components.flatMap(({ kind, markdown }) => (kind === 'command' && markdown) || []);
  return [
    ...skills.map(({ markdown }) => ({ subject: 'the skill', markdown })),
    ...commands.map((markdown) => ({ subject: 'the command', markdown })),
  ];
}

function scriptsOfInline({ line, at }: InlineCommand, { subject, markdown }: Text, { dir }: Plugin): Script[] {
  const ofSkill = subject === 'the skill' && { CLAUDE_SKILL_DIR: dirname(markdown.source.file) };
  return scriptsIn(simpleCommands(line), { subject, at, folders: { ...ofSkill, CLAUDE_PLUGIN_ROOT: dir } });
}

function unparsed({ line, at }: InlineCommand, { subject }: Text): Problem[] {
  const { error } = parseShell(line);
  if (!error) return [];
  const message = `Claude Code runs ${excerpt(line, 80)} as ${subject} loads, and it does not parse: ${error}`;
  return [
    { rule: 'script.syntax', at, message, fix: 'correct it, or put a space after the ! if it is not meant to run' },
  ];
}

/** One finding for a file: its first example that must fail, or else its first. */
function examplesThatRun(shown: (InlineCommand & { scripts: Script[] })[], { subject }: Text): Problem[] {
  const mustFail = ({ line, scripts }: (typeof shown)[number]) =>
    parseShell(line).error !== undefined ||
    (!/\|\||;|\|/.test(line) && scripts.some(({ file, isLater }) => !isLater && !isFile(file ?? '')));
  const failing = shown.find(mustFail);
  const example = failing ?? shown[0];
  if (!example) return [];
  const more = shown.length > 1 ? `, as it does ${count(shown.length - 1, 'more example')}` : '';
  return [
    {
      rule: 'skill.example-runs',
      at: example.at,
      message: `Claude Code runs ${excerpt(example.line, 80)} although it is in a code example${more}${failing ? `. It fails, so ${subject} does not load` : ''}`,
      fix: 'put a space after the !, or move the example to another file that the text links to',
      severity: failing ? undefined : 'warning',
    },
  ];
}

/** The model may work around a broken one, and the file may be a template. */
function namedScripts({ subject, markdown }: Text, { dir }: Plugin): CheckedScript[] {
  return [...markdown.body.matchAll(NAMED_RUN)].flatMap(([, words = '', path = '']) => {
    const file = [dirname(markdown.source.file), dir].map((folder) => join(folder, path)).find(isFile);
    const program = words.replace(' run', '');
    return file ? { subject, file, program, runBy: 'interpreter' as const, severity: 'warning' as const } : [];
  });
}

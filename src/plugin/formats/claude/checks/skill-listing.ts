// Claude Code tells the model of every skill and command in one list, which has a cap.
import { defineRules, warning } from '../../../../core/rules.ts';
import { count, listSome, thousands } from '../../../../util/text.ts';
import type { Check } from '../../../check.ts';
import { isManual } from '../../../skill.ts';

export const rules = defineRules('lint', {
  'claude.skill-listing': warning(
    "A plugin's skills and commands do not fit into Claude Code's list, so some lose their description.",
  ),
});

/** In characters, as Claude Code 2.1.358 has them with its default model. */
const CAP = 30_000;
const OWN_SKILLS = 6300;
const LONGEST_DESCRIPTION = 1536;

export const check: Check = ({ plugin }) => {
  const part = plugin.parts.find(({ format }) => format === 'claude');
  if (!part) return [];
  const commands = (part.components ?? []).filter(
    ({ kind, description }) => kind === 'command' && description !== undefined,
  );
  const skills = (part.skills ?? []).filter(({ markdown }) => !isManual(markdown));
  const entries = [...commands, ...skills].map(({ name, description = '', markdown }) => {
    const text = [description, markdown?.frontmatter?.at('when_to_use').text].filter(Boolean).join(' - ');
    return {
      name,
      line: `- ${plugin.name}:${name}\n`.length,
      text: Math.min(text.length, LONGEST_DESCRIPTION) + ': '.length,
    };
  });
  const total = entries.reduce((sum, { line, text }) => sum + line + text, 0);
  // Every name stays. Descriptions are then kept in turn, each if it still fits.
  let room = CAP - OWN_SKILLS - entries.reduce((sum, { line }) => sum + line, 0);
  const bare: string[] = [];
  for (const { name, text } of entries) {
    if (text <= room) room -= text;
    else bare.push(name);
  }
  if (bare.length === 0) return [];
  return [
    {
      rule: 'claude.skill-listing',
      at: part.at,
      message:
        `its skills and commands take ${thousands(total)} characters, and Claude Code has room for about ${thousands(CAP - OWN_SKILLS)}, ` +
        `so the model sees only the name of ${count(bare.length, 'entry', 'entries')}: ${listSome(bare, 5)}`,
      fix: 'shorten the descriptions, split the plugin, or set disable-model-invocation on those that users call by name',
      detail: bare.length > 5 ? listSome(bare, 300).replace(/(.{100,200}?,) /g, '$1\n') : undefined,
    },
  ];
};

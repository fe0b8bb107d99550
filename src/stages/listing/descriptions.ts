import type { DescriptionsReport } from '../../core/report.ts';
import type { Plugin } from '../../plugin/plugin.ts';
import { isManual, type Skill } from '../../plugin/skill.ts';
import { compareText } from '../../util/text.ts';
import { tokensInBytes } from '../../util/tokens.ts';

/** These do not know `disable-model-invocation`. */
const LISTS_EVERY_SKILL = ['codex', 'gemini', 'oz0', 'agent-plugins'];

/** What a host adds to every request so that the model knows of the plugin's skills, agents and commands. */
export function measureDescriptions({ skills, parts }: Plugin): DescriptionsReport {
  const isLeftOut = ({ markdown }: Skill) =>
    isManual(markdown) && !parts.some(({ format }) => LISTS_EVERY_SKILL.includes(format));
  const described = [
    ...skills
      .filter((skill) => !isLeftOut(skill))
      .map(({ name, description }) => ({ kind: 'skill' as const, name, description })),
    ...parts.flatMap((part) => part.components ?? []).filter(({ description }) => description !== undefined),
  ];
  const items = described
    .map(({ kind, name, description }) => ({
      kind,
      name,
      tokens: tokensInBytes(Buffer.byteLength(`${name}: ${description}`)),
    }))
    .sort((a, b) => b.tokens - a.tokens || compareText(a.name, b.name));
  return { tokens: items.reduce((sum, { tokens }) => sum + tokens, 0), items };
}

import type { DescriptionsReport } from '../../core/report.ts';
import type { Plugin } from '../../plugin/plugin.ts';
import { compareText } from '../../util/text.ts';
import { tokensInBytes } from '../../util/tokens.ts';

/** What a host adds to every request so that the model knows of the plugin's skills, agents and commands. */
export function measureDescriptions({ skills, parts }: Plugin): DescriptionsReport {
  const described = [
    ...skills.map(({ name, description }) => ({ kind: 'skill' as const, name, description })),
    ...parts.flatMap((part) => part.described ?? []),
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

// A tenant holds each tool id and agent name for one plugin only.

import type { Problem } from '../../../../core/problem.ts';
import { defineRules, warning } from '../../../../core/rules.ts';
import type { SourceNode } from '../../../../source/node.ts';
import type { Check } from '../../../check.ts';

export const rules = defineRules('lint', {
  'name.reserved': warning('An oz0 tool or agent has a name that starts with `oz0_` or `oz0-`.'),
  'name.generic': warning('An oz0 tool or agent has a name that many plugins want.'),
  'name.prefix': warning("An oz0 tool or agent has a name that does not start with its plugin's."),
});

const GENERIC = ['github', 'slack', 'discord', 'search', 'fetch', 'web', 'http', 'git', 'shell', 'files', 'reviewer'];

export const check: Check = ({ plugin }) => {
  const part = plugin.parts.find(({ format }) => format === 'oz0');
  if (!part?.name || !part.manifest) return [];
  const { name } = part;
  return [
    ...part.manifest.at('tools').items.flatMap((tool) => clash('tool', tool.at('id'), name.replaceAll('-', '_'), '_')),
    ...plugin.agents.flatMap(({ node }) => clash('agent', node.at('name'), name, '-')),
  ];
};

const withoutPrefix = (name: string): string => name.replace(/^oz0[-_]/, '');

function clash(kind: string, node: SourceNode, owner: string, separator: string): Problem[] {
  const name = node.text;
  if (name === undefined || !/^[a-z\d_-]+$/.test(name)) return [];
  const ownName = withoutPrefix(owner);
  const bare = withoutPrefix(name);
  let better = bare;
  if (bare === ownName) better = `${ownName}${separator}${kind}`;
  else if (!bare.startsWith(ownName)) better = `${ownName}${separator}${bare}`;
  const problem = (rule: keyof typeof rules, why: string): Problem[] => [
    {
      rule,
      at: node.valuePlace,
      message: `${kind} "${name}" ${why}`,
      fix: `rename it to ${better}, here and everywhere it is used`,
    },
  ];
  if (bare !== name) return problem('name.reserved', 'has a prefix that is reserved for verified plugins');
  if (GENERIC.includes(name))
    return problem('name.generic', 'is a generic name, and a tenant can give it to only one plugin');
  const [first = owner] = owner.split(separator);
  return name.startsWith(first)
    ? []
    : problem('name.prefix', `does not start with ${first}, so another plugin may have the same name`);
}

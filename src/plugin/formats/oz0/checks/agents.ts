import type { Problem } from '../../../../core/problem.ts';
import { defineRules, error, warning } from '../../../../core/rules.ts';
import { type Agent, ASK_COLLEAGUE } from '../../../agent.ts';
import type { Check } from '../../../check.ts';

export const rules = defineRules('lint', {
  'agent.undeclared': error('An oz0 agent does not declare its input, or its output.'),
  'agent.colleagues': warning('An oz0 agent sets `colleagues` but lacks the tool to ask them.'),
});

export const check: Check = ({ plugin }) =>
  plugin.agents.flatMap((agent) => [...undeclared(agent), ...cannotAsk(agent)]);

function undeclared({ name, node }: Agent): Problem[] {
  const missing = ['input', 'output'].filter((side) =>
    [side, `${side}_schema`].every((field) => node.at(field).value === undefined),
  );
  return missing.map((side) => ({
    rule: 'agent.undeclared',
    at: node.at('name').place,
    message: `agent ${name} does not declare its ${side}: ${side}: text, or ${side}_schema: FILE for JSON`,
    fix: `add ${side}: text`,
    edit: { kind: 'set', node: node.at(side), value: 'text' },
  }));
}

function cannotAsk({ name, node, tools }: Agent): Problem[] {
  if (node.at('colleagues').value === undefined || tools.includes(ASK_COLLEAGUE)) return [];
  return [
    {
      rule: 'agent.colleagues',
      at: node.at('colleagues').place,
      message: `agent ${name} sets colleagues, but has no tool to ask them`,
      fix: `add ${ASK_COLLEAGUE} to tools`,
      edit: { kind: 'append', node: node.at('tools'), value: ASK_COLLEAGUE },
    },
  ];
}

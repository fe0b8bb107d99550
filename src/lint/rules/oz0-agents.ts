import { type Agent, ASK_COLLEAGUE } from '../../plugin/agent.ts';
import type { Problem, Rules } from '../../report/problem.ts';
import type { Check } from '../lint.ts';

export const rules = {
  'agent.undeclared': { severity: 'error', summary: 'An oz0 agent does not declare its input, or its output.' },
  'agent.colleagues': {
    severity: 'warning',
    summary: 'An oz0 agent sets `colleagues` but lacks the tool to ask them.',
  },
} as const satisfies Rules;

export const check: Check = ({ plugin }) =>
  plugin.agents.flatMap((agent) => [...undeclared(agent), ...cannotAsk(agent)]);

function undeclared({ name, spot }: Agent): Problem[] {
  const missing = ['input', 'output'].filter((side) =>
    [side, `${side}_schema`].every((field) => spot.at(field).value === undefined),
  );
  return missing.map((side) => ({
    rule: 'agent.undeclared',
    at: spot.at('name').place,
    message: `agent ${name} does not declare its ${side}: ${side}: text, or ${side}_schema: FILE for JSON`,
    fix: `add ${side}: text`,
    edit: { kind: 'set', spot: spot.at(side), value: 'text' },
  }));
}

function cannotAsk({ name, spot, tools }: Agent): Problem[] {
  if (spot.at('colleagues').value === undefined || tools.includes(ASK_COLLEAGUE)) return [];
  return [
    {
      rule: 'agent.colleagues',
      at: spot.at('colleagues').place,
      message: `agent ${name} sets colleagues, but has no tool to ask them`,
      fix: `add ${ASK_COLLEAGUE} to tools`,
      edit: { kind: 'append', spot: spot.at('tools'), value: ASK_COLLEAGUE },
    },
  ];
}
